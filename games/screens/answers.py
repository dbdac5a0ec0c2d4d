"""Lists that are read out and can be stepped through: the three answers, and the keys."""

from collections.abc import Sequence
from typing import assert_never

from games.edge.commands import Ask, Dismiss, Read, Show
from games.edge.view import Panel
from games.screens.screen import Moment, Refresh, Requests, Screen
from games.session.requests import Say
from games.session.stops import buttons
from games.settings.values import Settings
from games.table.state import TableState
from games.text import answers
from games.text.bearings import outline
from games.text.commands import label
from games.text.controls import KEY_LIST
from games.text.grammar import sentences

_MOST_MOVES_BESIDE_TABLE = 6


def answer(question: Ask, table: TableState) -> "Reading":
    match question:
        case Ask.GAME_STATE:
            short = outline(table.game, table.position)
            return Reading(question, answers.game_state(table.nodes), short)
        case Ask.OPEN_CARDS:
            return Reading(question, answers.open_cards(table.nodes))
        case Ask.AVAILABLE_MOVES:
            items = answers.available_moves(table.game, table.position)
            few = len(items) <= _MOST_MOVES_BESIDE_TABLE
            short = [] if few else [answers.HOW_MANY_MOVES(len(items)), items[0]]
            return Reading(question, items, short, beside=few)
        case _:
            assert_never(question)


def key_list() -> "Reading":
    return Reading(Show.KEYS, [key() for key in KEY_LIST])


class Reading(Screen[Read]):
    commands = Read
    allows_shortcuts = True

    def __init__(
        self,
        asked: Ask | Show,
        items: Sequence[str],
        short: Sequence[str] = (),
        beside: bool = False,
    ) -> None:
        """`short` is spoken at first in place of the whole, if that would be long."""
        self._short = sentences(*short, answers.MORE_ON_REQUEST()) if short else ""
        self.key = asked
        self.stops_clock = not isinstance(asked, Ask)
        self._asked = asked
        self._items = tuple(items)
        self._beside = beside
        self._current: int | None = None

    def panel(self, settings: Settings) -> Panel:
        return Panel(
            label(self._asked),
            buttons(Dismiss.BACK, *Read),
            items=self._items,
            current=self._current,
            beside=self._beside,
        )

    def opened(self, moment: Moment) -> Requests:
        return [Say(sentences(*self._items), self._short, on_screen=True)]

    def handle(self, command: Read, moment: Moment) -> Requests:
        match command:
            case Read.REPEAT:
                if self._current is None:
                    return self.opened(moment)
            case Read.ALL:
                self._current = None
                return [Say(sentences(*self._items), on_screen=True)]
            case Read.NEXT:
                self._current = 0 if self._current is None else self._current + 1
            case Read.PREVIOUS:
                self._current = (self._current or 0) - 1
            case _:
                assert_never(command)
        self._current %= len(self._items)
        return [Say(self._items[self._current], on_screen=True), Refresh()]
