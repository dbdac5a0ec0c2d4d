"""Ask: questions about the table, whose answers are read out and can be stepped through."""

from collections.abc import Sequence

from games.catalogue import Plural, Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.context import Context
from games.screens.screen import Screen, menu_page, not_hidden
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button, buttons
from games.text import answers
from games.text.achievements import goal, par_and_score
from games.text.answers import outline
from games.text.grammar import sentences
from games.text.names import card_at

_MORE_ON_REQUEST = Template("For more, choose Next or Read all")
_HOW_MANY_MOVES = Plural("There is {count} move", "There are {count} moves")
_AT_THE_TABLE = Template("{game} table")
_MOVES_MADE = Plural("{count} move made", "{count} moves made")
_HOLDING = Template("You are holding {card}")
_ON = Template("You are on {stop}")
_NOTHING_SAID = Template("Nothing has been said yet")


_MOST_MOVES_BESIDE_TABLE = 6


def _open(context: Context) -> None:
    context.open(menu_page(ASK, lambda _: buttons(BACK, *TABLE_QUESTIONS, WHERE_AM_I, SAY_AGAIN)))


def _game_state(context: Context) -> None:
    state = context.table.state
    short = outline(state.game, state.position)
    _show(context, ListReader(GAME_STATE, answers.game_state(state.nodes), short))


def _available_moves(context: Context) -> None:
    state = context.table.state
    state.mark_moves()
    items = answers.available_moves(state.game, state.position)
    if len(items) <= _MOST_MOVES_BESIDE_TABLE:
        _show(context, ListReader(AVAILABLE_MOVES, items, beside=True))
    else:
        short = [_HOW_MANY_MOVES(len(items)), items[0]]
        _show(context, ListReader(AVAILABLE_MOVES, items, short))


def _open_cards(context: Context) -> None:
    _show(context, ListReader(OPEN_CARDS, answers.open_cards(context.table.state.nodes)))


def _show(context: Context, answer: Screen) -> None:
    context.back_to_table()
    context.open(answer)


def _where_am_i(context: Context) -> None:
    stop = "" if _close_the_menu(context) else context.highlighted
    facts = [name_of_screen(context)]
    if not context.screen:
        state = context.table.state
        facts.append(_MOVES_MADE(state.play.reached))
        if context.settings[keys.SHOW_SCORE]:
            facts += par_and_score(state.play.saved())
        if state.play.challenge:
            facts.append(goal(state.play.challenge))
        facts += outline(state.game, state.position)
        if spot := state.held_spot:
            facts.append(_HOLDING(card=card_at(state.game, state.position, spot)))
    if stop:
        facts.append(_ON(stop=stop))
    context.say(sentences(*facts))


def _say_again(context: Context) -> None:
    _close_the_menu(context)
    if not context.say_again():
        context.say(_NOTHING_SAID())


def _close_the_menu(context: Context) -> bool:
    """A question that is chosen from the Ask menu is about the table, not about that menu."""
    is_open = bool(context.screen and context.screen.key == ASK)
    if is_open:
        context.back_to_table()
    return is_open


ASK = Command("ask", Template("Ask"), Icon.ASK, _open, only_opens=True, shown_by=keys.SHOW_ASK)
GAME_STATE = Command("game-state", Template("Game state"), Icon.LIST, _game_state, only_opens=True)
AVAILABLE_MOVES = Command(
    "available-moves", Template("Available moves"), Icon.MOVES, _available_moves, only_opens=True
)
OPEN_CARDS = Command("open-cards", Template("Open cards"), Icon.CARDS, _open_cards, only_opens=True)
TABLE_QUESTIONS = (GAME_STATE, AVAILABLE_MOVES, OPEN_CARDS)
WHERE_AM_I = Command("where-am-i", Template("Where am I"), Icon.PLACE, _where_am_i)
SAY_AGAIN = Command("say-again", Template("Say that again"), Icon.SPEECH, _say_again)

_REPEAT = Command("repeat", Template("Repeat"), Icon.RESTART, only_opens=True)
_NEXT = Command("next", Template("Next", "item of a list"), Icon.DOWN, only_opens=True)
_PREVIOUS = Command("previous", Template("Previous", "item of a list"), Icon.UP, only_opens=True)
_READ_ALL = Command("read-all", Template("Read all"), Icon.SPEAKER, only_opens=True)


def ask_button() -> Button:
    return button(ASK, opens=buttons(*TABLE_QUESTIONS, WHERE_AM_I, SAY_AGAIN))


def question_buttons(settings: Settings) -> tuple[Button, ...]:
    """The questions that are scanned with the table, without going through the menu."""
    if settings[keys.QUESTION_BUTTONS]:
        return buttons(*TABLE_QUESTIONS)
    # Someone who plays by ear asks often.
    return not_hidden(settings, ask_button()) if settings.by_ear else ()


def name_of_screen(context: Context) -> str:
    if context.screen:
        return context.screen.panel(context.settings).title
    return _AT_THE_TABLE(game=context.table.state.game.title())


class ListReader(Screen):
    """A list that is read out, whole or one item at a time."""

    allows_shortcuts = True

    def __init__(
        self,
        asked: Command,
        items: Sequence[str],
        short: Sequence[str] = (),
        *,
        beside: bool = False,
        stops_clock: bool = False,
    ) -> None:
        """`short` is spoken at first in place of the whole. The table stays in view `beside` it."""
        self.key = asked
        self.stops_clock = stops_clock
        self._asked = asked
        self._items = tuple(items)
        self._short = sentences(*short, _MORE_ON_REQUEST()) if short else ""
        self._beside = beside
        self._current: int | None = None

    def panel(self, settings: Settings) -> Panel:
        listed = buttons(
            BACK,
            _REPEAT.doing(self._repeat),
            _NEXT.doing(self._next),
            _PREVIOUS.doing(self._previous),
            _READ_ALL.doing(self._read_all),
        )
        title = self._asked.title
        return Panel(title, listed, items=self._items, current=self._current, beside=self._beside)

    def opened(self, context: Context) -> None:
        context.say(sentences(*self._items), brief=self._short, on_screen=True)

    def _repeat(self, context: Context) -> None:
        if self._current is None:
            self.opened(context)
        else:
            self._read(self._current, context)

    def _next(self, context: Context) -> None:
        self._read(0 if self._current is None else self._current + 1, context)

    def _previous(self, context: Context) -> None:
        self._read((self._current or 0) - 1, context)

    def _read_all(self, context: Context) -> None:
        self._current = None
        context.say(sentences(*self._items), on_screen=True)

    def _read(self, number: int, context: Context) -> None:
        self._current = number % len(self._items)
        context.say(self._items[self._current], on_screen=True)
        context.refresh()
