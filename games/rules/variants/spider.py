"""Spider."""

from collections.abc import Mapping, Sequence

from games.catalogue import Plural, Template
from games.rules.cards import ACE, KING, PACK, SUITS, Card
from games.rules.game import Game, Option, OptionValue
from games.rules.layout import CARD_HEIGHT, Layout, Site
from games.rules.moves import ANY_CARD, Kind, Move, Need, one_lower
from games.rules.places import (
    STOCK,
    Grip,
    Group,
    Place,
    PlaceKind,
    Position,
    Tally,
    cut,
    in_threes,
    piles,
    runs_in,
)
from games.rules.refusals import Refusal, Why

PILES = piles(10)
_SETS = 8
_SIZES = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)
_RUNS = Place(
    "runs",
    PlaceKind(
        name=Template("finished runs"),
        in_sentence=Template("the finished runs"),
        label=Template("Runs"),
        voice_names=(),
        tally=Tally(
            KING, _SETS, Plural("{count} of {goal} runs done", "{count} of {goal} runs done")
        ),
    ),
)
_FILL_FIRST = Why(Template("put a card in {place} first, since no pile may be empty for a draw"))
_NOT_A_RUN = Why(Template("cards in {place} move together only if they run down in one suit"))
_POINTS_AT_THE_START = 500
_POINTS_FOR_A_RUN = 100
_PITCH = 1.09
_LONGEST_PILE = 4.9


def _continues_run(upper: Card, lower: Card) -> bool:
    return upper.rank + 1 == lower.rank and upper.suit is lower.suit


class Spider(Game):
    name = "spider"
    title = Template("Spider")
    how_to_play = (
        Template(
            "Build eight runs, each in one suit from King down to Ace. A finished run leaves the "
            "table by itself."
        ),
        Template(
            "A card goes on any card that is one higher, and an empty pile takes any card. Cards "
            "move together only if they run down in one suit."
        ),
        Template(
            "A draw puts a card on every pile. There are five draws, and you must fill any empty "
            "pile before each."
        ),
    )
    variations = (
        Option(
            "suits",
            Template("Suits"),
            dict.fromkeys((1, 2, 4)),
            help=Template(
                "How many suits the cards have. More are harder. A change applies from the next "
                "deal."
            ),
        ),
    )
    deal_lines = (*_SIZES, 50)
    cards_written_together = len(_SIZES)
    places = (*PILES, STOCK, _RUNS)
    targets = in_threes(PILES)
    sources = (*targets, Group((STOCK,)))

    def __init__(self, options: Mapping[str, OptionValue]) -> None:
        super().__init__(options)
        suits = SUITS[-int(self.options["suits"]) :]
        self.pack = tuple(card for card in PACK if card.suit in suits) * (_SETS // len(suits))

    def start(self, cards: Sequence[Card]) -> Position:
        *dealt, stock = cut(cards, self.deal_lines)
        return Position((*dealt, stock[::-1], ()), tuple(size - 1 for size in _SIZES))

    def grips(self, position: Position) -> list[Grip]:
        return [
            grip
            for pile, cards, hidden in zip(PILES, position.piles, position.hidden, strict=False)
            for grip in runs_in(pile.name, cards[hidden:], _continues_run)
        ]

    def need(self, position: Position, place: str) -> Need | None:
        cards = position.piles[self.index[place]]
        return one_lower(cards[-1]) if cards else ANY_CARD

    def won(self, position: Position) -> bool:
        return len(position.piles[-1]) == len(self.pack)

    def is_destination(self, position: Position, place: str) -> bool:
        return self.need(position, place) is not None

    def can_draw(self, position: Position) -> bool:
        table = position.piles[: len(PILES)]
        return bool(position.piles[-2]) and (all(table) or sum(map(len, table)) < len(PILES))

    def draw(self, position: Position) -> Position:
        position = self.deal_onto(position, PILES)
        for pile in PILES:
            position = self._without_finished_run(position, pile.name)
        return position

    def apply(self, position: Position, move: Move) -> Position:
        position = super().apply(position, move)
        shifted = move.kind is Kind.SHIFT
        return self._without_finished_run(position, move.target) if shifted else position

    def score(self, positions: Sequence[Position], moves: Sequence[Move]) -> int:
        runs = len(self.cards(positions[len(moves)], _RUNS.name)) // KING
        return _POINTS_AT_THE_START - len(moves) + _POINTS_FOR_A_RUN * runs

    def _without_finished_run(self, position: Position, pile: str) -> Position:
        index = self.index[pile]
        face_up = position.piles[index][position.hidden[index] :]
        finished = face_up[-1].rank == ACE and len(runs_in(pile, face_up, _continues_run)) == KING
        return self.shift(position, pile, _RUNS.name, KING) if finished else position

    def why_not_draw(self, position: Position) -> Refusal:
        if not self.cards(position, STOCK.name):
            return super().why_not_draw(position)
        return Refusal(_FILL_FIRST, PILES[position.piles.index(())].name)

    def why_not_grip(self, position: Position, grip: Grip) -> Refusal | None:
        refusal = super().why_not_grip(position, grip)
        face_up = len(self.cards(position, grip.place)) - self.face_down(position, grip.place)
        in_view = self.kind(grip.place).fanned and grip.size <= face_up
        return Refusal(_NOT_A_RUN, grip.place) if refusal and in_view else refusal

    def layout(self, portrait: bool) -> Layout:
        # Ten piles abreast would be tiny in a tall window, so there they stand in two rows.
        label, left = 0.3, 1.3
        across = len(PILES) // 2 if portrait else len(PILES)
        drop = _LONGEST_PILE + 0.45
        runs = Site(0, label + (drop if portrait else CARD_HEIGHT + 0.85))
        sites = {STOCK.name: Site(0, label), _RUNS.name: runs}
        for number, pile in enumerate(PILES):
            row, column = divmod(number, across)
            top = label + row * drop
            sites[pile.name] = Site(left + column * _PITCH, top, _LONGEST_PILE - CARD_HEIGHT)
        width = left + _PITCH * (across - 1) + 1
        return Layout(width, top + _LONGEST_PILE, sites)
