"""Where is, and Read a pile: questions that name a card or a pile, and are answered at once."""

from collections.abc import Collection, Sequence
from functools import partial

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.rules.cards import ACE, JACK, KING, QUEEN, RANKS, SUITS, Card, card_of
from games.rules.game import Game
from games.rules.places import Grip, Place, Position, Spot
from games.screens.context import Context
from games.screens.screen import Screen
from games.settings.values import Settings
from games.table.stops import button
from games.text.finding import pile_or_row, piles_and_rows, where_is
from games.text.grammar import capital
from games.text.names import card_name, place_name, rank_name

_RANK_KEYS = {str(rank): rank for rank in range(2, 10)} | {
    "a": ACE,
    "1": ACE,
    "0": 10,
    "j": JACK,
    "q": QUEEN,
    "k": KING,
}
_DIGITS = 10

WHERE_IS = Command(
    "where-is",
    Template("Where is"),
    Icon.EYE,
    lambda context: context.open(_RankChoice(), replacing=bool(context.screen)),
    only_opens=True,
)
READ_PILE = Command(
    "read-pile",
    Template("Read a pile or row"),
    Icon.SPEAKER,
    lambda context: context.open(_PileChoice(context), replacing=bool(context.screen)),
    only_opens=True,
)


def _tell_where(name: str, cards: Collection[Card], context: Context) -> None:
    state = context.table.state
    context.back_to_table()
    context.say(where_is(state.game, state.position, name, cards))


def where_is_rank(rank: int) -> Command:
    cards = [card_of(rank, suit) for suit in SUITS]
    tell = partial(_tell_where, rank_name(rank), cards)
    return Command(f"where-is-{rank}", run=tell, only_opens=True)


def where_is_card(card: Card) -> Command:
    return Command(f"where-is-{card}", run=partial(_tell_where, card_name(card), [card]))


def free_end(game: Game, position: Position, places: Sequence[Place]) -> Spot:
    """The top of a pile, or the first card of a row that can be picked up."""
    grips = game.grips(position)
    free = (place for place in places if Grip(place.name) in grips)
    return game.top(position, next(free, places[0]).name)


def _read_and_go(first: Place, context: Context) -> None:
    state = context.table.state
    places = next(each for each in piles_and_rows(state.game) if each[0] == first)
    context.back_to_table()
    context.say(pile_or_row(state.game, state.position, places))
    if not context.screen:
        context.rescan(free_end(state.game, state.position, places))


def read_pile(first: Place) -> Command:
    """Read the pile or the row that begins with this place, and put the highlight on it."""
    return Command(f"read-{first.name}", run=partial(_read_and_go, first), only_opens=True)


def pile_for_key(game: Game, key: str) -> Place | None:
    """A digit is a pile, and 0 is the tenth. With Shift it is ten more, or else a row."""
    digit = key.removeprefix("shift+")
    if len(digit) != 1 or not digit.isdecimal():
        return None
    number = int(digit) or _DIGITS
    firsts = [places[0] for places in piles_and_rows(game)]
    pile = number if digit == key else number + _DIGITS
    wanted = (each for each in firsts if each.number == (pile if each.kind.fanned else number))
    return next(wanted, None)


class _Choice(Screen):
    """Like a menu, it says only its title, starts after Back, and is left by itself."""

    stops_clock = False
    times_out = True
    starts_past_back = True

    def opened(self, context: Context) -> None:
        context.say(self.panel(context.settings).title, on_screen=True, in_passing=True)


class _RankChoice(_Choice):
    key = WHERE_IS

    def panel(self, settings: Settings) -> Panel:
        ranks = (Button(capital(rank_name(rank)), where_is_rank(rank)) for rank in RANKS)
        return Panel(WHERE_IS.title, (button(BACK), *ranks))

    def command_for_key(self, key: str) -> Command | None:
        return where_is_rank(_RANK_KEYS[key]) if key in _RANK_KEYS else None


class _PileChoice(_Choice):
    key = READ_PILE

    def __init__(self, context: Context) -> None:
        state = context.table.state
        self._game = state.game
        self._firsts = [
            places[0]
            for places in piles_and_rows(state.game)
            if places[0].kind.stays_when_empty
            or any(state.game.cards(state.position, place.name) for place in places)
        ]

    def panel(self, settings: Settings) -> Panel:
        piles = (Button(capital(place_name(first)), read_pile(first)) for first in self._firsts)
        return Panel(READ_PILE.title, (button(BACK), *piles))

    def command_for_key(self, key: str) -> Command | None:
        first = pile_for_key(self._game, key)
        return read_pile(first) if first else None
