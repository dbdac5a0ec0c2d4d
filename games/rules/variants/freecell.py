"""FreeCell."""

from collections.abc import Sequence
from dataclasses import replace

from games.catalogue import Template
from games.rules.cards import PACK, Card
from games.rules.game import Game
from games.rules.layout import CARD_HEIGHT, Layout, Site
from games.rules.moves import ANY_CARD, Need, next_in_suit, one_lower_in_other_colour
from games.rules.places import (
    FOUNDATIONS,
    Grip,
    Group,
    Pile,
    Place,
    PlaceKind,
    Position,
    cut,
    in_threes,
    piles,
    runs_in,
)
from games.rules.refusals import Refusal, Why

PILES = piles(8)
CELL = PlaceKind(
    name=Template("cell {number}"),
    group_name=Template("Cells"),
    label=Template("Cell {number}"),
    voice_names=(Template("cell"), Template("free cell"), Template("cell {number}")),
    headed=True,
    alike_when_empty=True,
)
CELLS = tuple(Place(f"c{number}", CELL, number) for number in range(1, 5))
_CELL_GRIPS = {cell.name: Grip(cell.name) for cell in CELLS}
_CELL_INDEXES = slice(len(PILES), len(PILES) + len(CELLS))
_CELL_TO_CELL = Why(Template("a card does not move from one cell to another"), at_target=True)
_TOO_LONG = Why(
    Template("the free cells and empty piles let no more than {number} move together"),
    at_target=True,
)
_CLASSIC_DEALS = range(1, 2**31)
_PITCH = 1.09
_LONGEST_PILE = 5.1
_LONGEST_PILE_WHEN_WIDE = 4.1


def builds_on(upper: Card, lower: Card) -> bool:
    return upper.rank + 1 == lower.rank and upper.red != lower.red


class FreeCell(Game):
    name = "freecell"
    title = Template("FreeCell")
    how_to_play = (
        Template("Build the four foundations, each in its own suit from Ace up to King."),
        Template(
            "A pile builds down in alternating colours, and an empty pile takes any card. Each of "
            "the four cells holds any one card."
        ),
        Template(
            "Cards that are built in order move together: one more than there are free cells, and "
            "twice as many for each other empty pile."
        ),
    )
    deal_lines = (7, 7, 7, 7, 6, 6, 6, 6)
    places = (*PILES, *CELLS, *FOUNDATIONS)
    sources = (*in_threes(PILES), Group(CELLS))
    targets = (Group(FOUNDATIONS, as_one=True), Group(CELLS), *in_threes(PILES))

    def shuffle(self, number: int) -> tuple[Card, ...]:
        """The numbers that FreeCell players quote give the deals that they know."""
        if number not in _CLASSIC_DEALS:
            return super().shuffle(number)
        left, dealt, state = sorted(PACK, key=lambda card: card.rank), [], number
        while left:
            state = (214013 * state + 2531011) % 2**31
            index = (state >> 16) % len(left)
            dealt.append(left[index])
            left[index] = left[-1]
            left.pop()
        return tuple(card for pile in range(len(PILES)) for card in dealt[pile :: len(PILES)])

    def start(self, cards: Sequence[Card]) -> Position:
        return Position((*cut(cards, self.deal_lines), *[()] * (len(CELLS) + len(FOUNDATIONS))))

    def grips(self, position: Position) -> list[Grip]:
        cells = zip(_CELL_GRIPS.values(), position.piles[_CELL_INDEXES], strict=True)
        grips = [
            grip
            for pile, cards in zip(PILES, position.piles, strict=False)
            for grip in runs_in(pile.name, cards, builds_on)
        ]
        return grips + [grip for grip, cards in cells if cards]

    def need(self, position: Position, place: str) -> Need | None:
        index = self.index[place]
        cards = position.piles[index]
        if suit := self.places[index].suit:
            return next_in_suit(suit, len(cards))
        if not cards:
            return ANY_CARD
        return None if place in _CELL_GRIPS else one_lower_in_other_colour(cards[-1])

    def won(self, position: Position) -> bool:
        return not any(position.piles[: _CELL_INDEXES.stop])

    def is_destination(self, position: Position, place: str) -> bool:
        return not (place in _CELL_GRIPS and self.cards(position, place))

    def why_not_run(
        self, position: Position, source: str, run: Pile, target: str
    ) -> Refusal | None:
        if len(run) == 1:
            between_cells = source in _CELL_GRIPS and target in _CELL_GRIPS
            return Refusal(_CELL_TO_CELL, target) if between_cells else None
        if refusal := super().why_not_run(position, source, run, target):
            return refusal
        empty_piles = position.piles[: len(PILES)].count(()) - (not self.cards(position, target))
        most = (position.piles[_CELL_INDEXES].count(()) + 1) << empty_piles
        return Refusal(_TOO_LONG, target, number=most) if len(run) > most else None

    def layout(self, portrait: bool) -> Layout:
        label = 0.3
        if portrait:
            row = [Site(n * _PITCH, label) for n in range(len(CELLS) + len(FOUNDATIONS))]
            return self._with_piles(row, 0, label + CARD_HEIGHT + 0.95, _LONGEST_PILE)
        # A gap parts the cells from the foundations.
        gap = 0.6
        row = [Site(n * _PITCH, label) for n in range(len(CELLS))]
        row += [Site((len(CELLS) + n) * _PITCH + gap, label) for n in range(len(FOUNDATIONS))]
        usual = self._with_piles(row, gap / 2, label + CARD_HEIGHT + 0.52, _LONGEST_PILE_WHEN_WIDE)
        # Standing two by two at the sides, they leave the piles the whole height.
        left = 2 * _PITCH + 0.2
        blocks = [
            Site(side + column * _PITCH, label + line * (CARD_HEIGHT + 1.15))
            for side in (0, left + len(PILES) * _PITCH + 0.2)
            for line in range(2)
            for column in range(2)
        ]
        return replace(usual, for_long_piles=self._with_piles(blocks, left, label, _LONGEST_PILE))

    @staticmethod
    def _with_piles(others: Sequence[Site], left: float, top: float, longest: float) -> Layout:
        """A layout with the cells and foundations at `others`, and the piles in the middle."""
        sites = {p.name: site for p, site in zip((*CELLS, *FOUNDATIONS), others, strict=True)}
        for number, pile in enumerate(PILES):
            sites[pile.name] = Site(left + number * _PITCH, top, longest - CARD_HEIGHT)
        return Layout(_PITCH * (len(PILES) - 1) + 1 + 2 * left, top + longest, sites)
