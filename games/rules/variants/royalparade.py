"""Royal Parade."""

from collections.abc import Hashable, Sequence

from games.catalogue import Template
from games.rules import refusals
from games.rules.cards import ACE, PACK, SUITS, Card
from games.rules.game import Game, Option
from games.rules.layout import CARD_HEIGHT, Layout, Site
from games.rules.moves import Kind, Move, Need, need_for
from games.rules.places import (
    REMOVED,
    STOCK,
    Grip,
    Group,
    PlaceKind,
    Position,
    in_threes,
    piles,
    rows,
)
from games.rules.refusals import Refusal, Why

_PLACE = PlaceKind(
    name=Template("row {number}"),
    in_sentence=Template("row {number}, place {column}"),
    group_name=Template("Row {first}"),
    voice_names=(Template("row {number} place {column}"),),
    in_row=True,
    headed=True,
    counted=True,
    tells_what_is_left=True,
    tells_need=True,
    tags_need=True,
    home=True,
)
_ROWS = rows(8, 8, 8, kind=_PLACE)
PLACES = tuple(place for row in _ROWS for place in row)
PILES = piles(8)
FULL_PLACE = 4
RANK_STEP = 3
FIRST_RANKS = tuple(place.number + 1 for place in PLACES)
_GRIPS = tuple(Grip(place.name) for place in (*PLACES, *PILES))
_STARTED = Why(Template("{place} is started, so its cards stay"))
_ONLY_ACES = Why(Template("only an Ace can be removed"))
_PITCH = 1.08
_LONGEST_PILE = 3.7


class RoyalParade(Game):
    name = "royalparade"
    title = Template("Royal Parade")
    how_to_play = (
        Template(
            "Fill all 24 places. Row 1 builds 2, 5, 8, Jack. Row 2 builds 3, 6, 9, Queen. Row 3 "
            "builds 4, 7, 10, King."
        ),
        Template(
            "A place starts with its row's first card, and then shows what it needs. Suits do not "
            "matter, unless the settings say so."
        ),
        Template(
            "You can play the top card of a pile, or a card in a row that has not started a "
            "place. Choose an Ace to remove it. Each of the nine draws covers every pile."
        ),
    )
    variations = (
        Option(
            "same_suit",
            Template("Same suit"),
            dict.fromkeys((False, True)),
            help=Template(
                "Build each place in one suit, which is harder. A change applies from the next "
                "deal."
            ),
        ),
    )
    pack = PACK * 2
    deal_lines = (8, 8, 8, 8, 72)
    places = (*PLACES, *PILES, STOCK, REMOVED)
    targets = tuple(map(Group, _ROWS))
    sources = (*in_threes(PILES), *targets, Group((STOCK,)))

    def shuffle(self, number: int) -> tuple[Card, ...]:
        """The first 2, 3 and 4 of the shuffle change places with the first card of their rows."""
        cards = list(super().shuffle(number))
        for row in _ROWS:
            first = self.index[row[0].name]
            found = [card.rank for card in cards].index(FIRST_RANKS[first])
            cards[first], cards[found] = cards[found], cards[first]
        return tuple(cards)

    def start(self, cards: Sequence[Card]) -> Position:
        dealt = ((card,) for card in cards[: len(_GRIPS)])
        return Position((*dealt, tuple(reversed(cards[len(_GRIPS) :])), ()))

    def grips(self, position: Position) -> list[Grip]:
        in_rows = zip(_GRIPS, position.piles, FIRST_RANKS, strict=False)
        in_piles = zip(_GRIPS[len(PLACES) :], position.piles[len(PLACES) :], strict=False)
        grips = [grip for grip, cards, first in in_rows if cards and cards[0].rank != first]
        return grips + [grip for grip, cards in in_piles if cards]

    def need(self, position: Position, place: str) -> Need | None:
        index = self.index[place]
        cards, first = position.piles[index], FIRST_RANKS[index]
        if not cards:
            return need_for(first)
        if cards[0].rank != first or len(cards) == FULL_PLACE:
            return None
        suits = (cards[0].suit,) if self.options["same_suit"] else SUITS
        return need_for(cards[-1].rank + RANK_STEP, suits=suits)

    def won(self, position: Position) -> bool:
        return all(len(cards) == FULL_PLACE for cards in position.piles[: len(PLACES)])

    def finished(self, position: Position, place: str) -> bool:
        return self.kind(place).home and len(self.cards(position, place)) == FULL_PLACE

    def is_destination(self, position: Position, place: str) -> bool:
        return self.need(position, place) is not None

    def likeness(self, position: Position, place: str) -> Hashable:
        return self.need(position, place) if self.kind(place).home else None

    def can_draw(self, position: Position) -> bool:
        return bool(position.piles[-2])

    def draw(self, position: Position) -> Position:
        return self.deal_onto(position, PILES)

    def direct(self, position: Position, grip: Grip) -> Move | None:
        cards = self.cards(position, grip.place)
        is_ace = grip.size == 1 and cards and cards[-1].rank == ACE
        return Move(Kind.REMOVE, grip.place) if is_ace else None

    def moves(self, position: Position) -> list[Move]:
        if self.won(position):
            return []
        tops = zip(_GRIPS, position.piles, strict=False)
        aces = (grip.place for grip, cards in tops if cards and cards[-1].rank == ACE)
        return [*(Move(Kind.REMOVE, place) for place in aces), *super().moves(position)]

    def apply(self, position: Position, move: Move) -> Position:
        if move.kind is Kind.REMOVE:
            return self.shift(position, move.source, REMOVED.name)
        return super().apply(position, move)

    def why_not_grip(self, position: Position, grip: Grip) -> Refusal | None:
        refusal = super().why_not_grip(position, grip)
        started = refusal and refusal.why is refusals.COVERED and self.kind(grip.place).home
        return Refusal(_STARTED, grip.place) if started else refusal

    def why_not_there(self, position: Position, move: Move) -> Refusal:
        if move.kind is Kind.REMOVE and not move.target:
            return Refusal(_ONLY_ACES)
        return super().why_not_there(position, move)

    def layout(self, portrait: bool) -> Layout:
        # Each row has room for its tags above it, and for clocks below it.
        tag, label, drop = 0.5, 0.45, CARD_HEIGHT + 1.05
        row_width, bottom = _PITCH * (len(PILES) - 1) + 1, tag + 2 * drop + CARD_HEIGHT
        sites = {p.name: Site((p.column - 1) * _PITCH, tag + (p.number - 1) * drop) for p in PLACES}
        if portrait:
            across, left, longest = len(PILES), 0.0, _LONGEST_PILE
            stock = Site(0, bottom + 0.4 + label)
            removed = Site(row_width - 1, stock.y)
            tops = [stock.y + CARD_HEIGHT + 0.2 + label]
        else:
            # The piles stand beside the rows, four abreast, which leaves the cards larger.
            across, left = len(PILES) // 2, row_width + 0.45
            longest = (bottom - 2 * label) / 2
            tops = [label - 0.1, bottom - longest]
            stock, removed = (Site(left + across * _PITCH + 0.15, top) for top in tops)
        sites |= {STOCK.name: stock, REMOVED.name: removed}
        for number, pile in enumerate(PILES):
            row, column = divmod(number, across)
            sites[pile.name] = Site(left + column * _PITCH, tops[row], longest - CARD_HEIGHT)
        return Layout(removed.x + 1, tops[-1] + longest, sites)
