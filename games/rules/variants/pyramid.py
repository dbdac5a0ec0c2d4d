"""Pyramid."""

from collections.abc import Sequence
from itertools import combinations

from games.catalogue import Template
from games.rules import refusals
from games.rules.cards import KING, Card
from games.rules.game import Game
from games.rules.layout import CARD_HEIGHT, Layout, Site
from games.rules.moves import DRAW, Kind, Move, Need, need_for
from games.rules.places import (
    REMOVED,
    STOCK,
    WASTE,
    Grip,
    Group,
    Place,
    PlaceKind,
    Position,
    Spot,
    rows,
)
from games.rules.refusals import Refusal, Why

_ROWS = rows(1, 2, 3, 4, 5, 6, 7)
PYRAMID = tuple(place for row in _ROWS for place in row)
UPTURNED = Place(
    "u",
    PlaceKind(
        name=Template("upturned card"),
        in_sentence=Template("the upturned card"),
        label=Template("Upturned"),
        talon=True,
    ),
)
_NEEDS_PARTNER = Why(Template("that card in {place} must be paired with {need}"))
_WRONG_TOTAL = Why(
    Template("a pair must add up to 13"), sentence=Template("{cards} make {number}: {reason}")
)
COVERS = tuple(
    (index + place.number, index + place.number + 1) if place.number < len(_ROWS) else ()
    for index, place in enumerate(PYRAMID)
)
"""For each card of the pyramid, the indexes of the two that lie on it."""
_ROW_GROUPS = tuple(Group(row) for row in reversed(_ROWS))
_PITCH = 1.1


class Pyramid(Game):
    name = "pyramid"
    title = Template("Pyramid")
    how_to_play = (
        Template(
            "Clear the pyramid by removing pairs that add up to 13. Ace is 1, Jack 11 and Queen "
            "12. A King goes alone."
        ),
        Template(
            "You can use any card that nothing covers, the upturned card, and the top of the waste."
        ),
        Template(
            "Drawing moves the upturned card to the waste and turns a new one. When the stock is "
            "empty, turn the waste over, as often as you like."
        ),
    )
    deal_lines = (*map(len, _ROWS), 24)
    places = (*PYRAMID, REMOVED, STOCK, UPTURNED, WASTE)
    targets = (Group((UPTURNED,)), Group((WASTE,)), *_ROW_GROUPS)
    sources = (Group((STOCK,)), *targets)
    redeals = True

    def start(self, cards: Sequence[Card]) -> Position:
        pyramid = ((card,) for card in cards[: len(PYRAMID)])
        return Position((*pyramid, (), tuple(reversed(cards[len(PYRAMID) :])), (), ()))

    def grips(self, position: Position) -> list[Grip]:
        piles = position.piles
        grips = [
            Grip(place.name)
            for place, cards, covers in zip(PYRAMID, piles, COVERS, strict=False)
            if cards and not (covers and (piles[covers[0]] or piles[covers[1]]))
        ]
        return grips + [Grip(p.name) for p in (UPTURNED, WASTE) if self.cards(position, p.name)]

    def need(self, position: Position, place: str) -> Need | None:
        if Grip(place) not in self.grips(position):
            return None
        rank = self.cards(position, place)[-1].rank
        return None if rank == KING else need_for(KING - rank)

    def won(self, position: Position) -> bool:
        return not position.piles[0]

    def cards_over(self, position: Position, spot: Spot) -> int:
        place = self.place(spot.place)
        if not place.kind.in_row:
            return super().cards_over(position, spot)
        return sum(
            bool(self.cards(position, other.name))
            for other in PYRAMID
            if other != place and 0 <= other.column - place.column <= other.number - place.number
        )

    def can_draw(self, position: Position) -> bool:
        return any(position.piles[-3:])

    def draw(self, position: Position) -> Position:
        stock, upturned, waste = position.piles[-3:]
        waste += upturned
        turned = (stock[:-1], stock[-1:], waste) if stock else (waste[::-1], (), ())
        return Position(position.piles[:-3] + turned)

    def direct(self, position: Position, grip: Grip) -> Move | None:
        cards = self.cards(position, grip.place)
        return Move(Kind.REMOVE, grip.place) if cards and cards[-1].rank == KING else None

    def aim(self, position: Position, grip: Grip, place: str) -> Move:
        first, second = sorted((grip.place, place), key=self.index.__getitem__)
        return Move(Kind.REMOVE, first, second)

    def is_destination(self, position: Position, place: str) -> bool:
        return Grip(place) in self.grips(position)

    def moves(self, position: Position) -> list[Move]:
        if self.won(position):
            return []
        ranks = {place: self.cards(position, place)[-1].rank for place, _ in self.grips(position)}
        moves = [Move(Kind.REMOVE, place) for place, rank in ranks.items() if rank == KING]
        pairs = (pair for pair in combinations(ranks, 2) if ranks[pair[0]] + ranks[pair[1]] == KING)
        moves += [Move(Kind.REMOVE, *pair) for pair in pairs]
        return [*moves, DRAW] if self.can_draw(position) else moves

    def apply(self, position: Position, move: Move) -> Position:
        if move.kind is Kind.DRAW:
            return self.draw(position)
        position = self.shift(position, move.source, REMOVED.name)
        return self.shift(position, move.target, REMOVED.name) if move.target else position

    def why_not_there(self, position: Position, move: Move) -> Refusal:
        if move.kind is not Kind.REMOVE:
            return Refusal(refusals.NOT_IN_THIS_GAME)
        if not move.target:
            return Refusal(_NEEDS_PARTNER, move.source, self.need(position, move.source))
        if refusal := self.why_not_grip(position, Grip(move.target)):
            return refusal
        total = sum(self.cards(position, place)[-1].rank for place in (move.source, move.target))
        return Refusal(_WRONG_TOTAL, number=total)

    def layout(self, portrait: bool) -> Layout:
        base = _PITCH * (len(_ROWS) - 1) + 1
        drop, width = (0.85, base) if portrait else (0.56, base + 2.9)
        height = drop * (len(_ROWS) - 1) + CARD_HEIGHT
        sites = {
            place.name: Site((width - 1) / 2 + (n - (len(row) - 1) / 2) * _PITCH, depth * drop)
            for depth, row in enumerate(_ROWS)
            for n, place in enumerate(row)
        }
        y = height + 1.0 if portrait else 0.3
        for number, place in enumerate((STOCK, UPTURNED, WASTE)):
            sites[place.name] = Site(number * (1.4 if portrait else 1.18), y)
        if not portrait:
            # A third place on the left would touch the pyramid.
            sites[WASTE.name] = Site(width - 2.18, y)
        sites[REMOVED.name] = Site(width - 1, y)
        # Arrows pass under the bottom row.
        return Layout(width, max(height + 0.36, y + CARD_HEIGHT), sites)
