"""Ask: questions about the table, whose answers are read out and can be stepped through."""

from collections.abc import Sequence

from games.catalogue import Plural, Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.context import Context
from games.screens.finding import READ_PILE, WHERE_IS
from games.screens.screen import Screen, menu_page, not_hidden
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button, buttons
from games.text import answers
from games.text.achievements import goal, par_and_score
from games.text.answers import outline
from games.text.finding import what_is_needed
from games.text.grammar import sentences
from games.text.names import card_at

_HOW_MANY_MOVES = Plural("There is {count} move", "There are {count} moves")
_AT_THE_TABLE = Template("{game} table")
_MOVES_MADE = Plural("{count} move made", "{count} moves made")
_HOLDING = Template("You are holding {card}")
_ON = Template("You are on {stop}")
_NOTHING_SAID = Template("Nothing has been said yet")


_MOST_MOVES_BESIDE_TABLE = 6


def _open(context: Context) -> None:
    context.open(menu_page(ASK, lambda _: buttons(BACK, *QUESTIONS)))


def _game_state(context: Context) -> None:
    _show(context, ListReader(GAME_STATE, answers.game_state(context.table.state.nodes)))


def _available_moves(context: Context) -> None:
    state = context.table.state
    state.mark_moves()
    items = answers.available_moves(state.game, state.position, state.choices)
    if len(items) <= _MOST_MOVES_BESIDE_TABLE:
        _show(context, ListReader(AVAILABLE_MOVES, items, beside=True))
    else:
        _show(context, ListReader(AVAILABLE_MOVES, items, _HOW_MANY_MOVES(len(items))))


def _what_is_needed(context: Context) -> None:
    state = context.table.state
    _show(context, ListReader(WHAT_IS_NEEDED, what_is_needed(state.game, state.position)))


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
WHAT_IS_NEEDED = Command(
    "what-is-needed", Template("What is needed"), Icon.STAR, _what_is_needed, only_opens=True
)
QUESTIONS = (*TABLE_QUESTIONS, WHAT_IS_NEEDED, WHERE_IS, READ_PILE, WHERE_AM_I, SAY_AGAIN)

_REPEAT = Command("repeat", Template("Repeat"), Icon.RESTART, only_opens=True)
_NEXT = Command("next", Template("Next", "item of a list"), Icon.DOWN, only_opens=True)
_PREVIOUS = Command("previous", Template("Previous", "item of a list"), Icon.UP, only_opens=True)
_READ_ALL = Command("read-all", Template("Read all"), Icon.SPEAKER, only_opens=True)


def ask_button() -> Button:
    return button(ASK, opens=buttons(*QUESTIONS))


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
    """A list that is read out whole. A press or key stops that, and Next steps through it."""

    allows_shortcuts = True
    starts_past_back = True

    def __init__(
        self,
        asked: Command,
        items: Sequence[str],
        preface: str = "",
        *,
        beside: bool = False,
        stops_clock: bool = False,
    ) -> None:
        """The `preface` is only spoken. The table stays in view `beside` it."""
        self.key = asked
        self.stops_clock = stops_clock
        self._asked = asked
        self._items = tuple(items)
        self._preface = preface
        self._beside = beside
        self._current: int | None = None

    def panel(self, settings: Settings) -> Panel:
        listed = buttons(
            BACK,
            _NEXT.doing(self._next),
            _PREVIOUS.doing(self._previous),
            _REPEAT.doing(self._repeat),
            _READ_ALL.doing(self._read_all),
        )
        title = self._asked.title
        return Panel(title, listed, items=self._items, current=self._current, beside=self._beside)

    def opened(self, context: Context) -> None:
        context.say(sentences(*filter(None, (self._preface, *self._items))), on_screen=True)

    def command_for_key(self, key: str) -> Command | None:
        return {"down": _NEXT.doing(self._next), "up": _PREVIOUS.doing(self._previous)}.get(key)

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
