"""Tri Peaks."""

from collections.abc import Sequence
from itertools import takewhile

from games.catalogue import Template
from games.rules.cards import Card, wrapped
from games.rules.game import Game
from games.rules.layout import CARD_HEIGHT, Layout, Site
from games.rules.moves import DRAW, Move, Need, need_for
from games.rules.places import (
    STOCK,
    WASTE,
    Grip,
    Group,
    Position,
    rows,
)

_ROWS = rows(3, 6, 9, 10)
_PEAKS = tuple(place for row in _ROWS for place in row)
# Each card above the bottom row lies under two neighbours. This is the index of the left one.
_LEFT_COVER = (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27))
_GRIPS = tuple(Grip(place.name) for place in _PEAKS)
_POINTS_FOR_A_PEAK = 15
_PITCH = 1.08


def _covered(position: Position, index: int) -> bool:
    if index >= len(_LEFT_COVER):
        return False
    left = _LEFT_COVER[index]
    return bool(position.piles[left] or position.piles[left + 1])


def _column(index: int) -> float:
    if index >= len(_LEFT_COVER):
        return index - len(_LEFT_COVER)
    return _column(_LEFT_COVER[index]) + 0.5


class TriPeaks(Game):
    name = "tripeaks"
    title = Template("Tri Peaks")
    how_to_play = (
        Template("Clear the three peaks."),
        Template(
            "Choose a face-up card that is one higher or one lower than the top card of the waste, "
            "in any suit. Ace is next to both 2 and King."
        ),
        Template(
            "A card turns up when both cards over it are gone. You may take the next card from the "
            "stock at any time, but you go through the stock only once."
        ),
    )
    deal_lines = (3, 6, 9, 10, 24)
    places = (*_PEAKS, STOCK, WASTE)
    # With the stock first, `playable` would pass it before every card: half as many stops again.
    sources = (*(Group(row) for row in reversed(_ROWS)), Group((STOCK,)))
    targets = (Group((WASTE,)),)

    def start(self, cards: Sequence[Card]) -> Position:
        first, *stock = cards[len(_PEAKS) :]
        peaks = ((card,) for card in cards[: len(_PEAKS)])
        return Position((*peaks, tuple(reversed(stock)), (first,)))

    def grips(self, position: Position) -> list[Grip]:
        piles = position.piles
        return [grip for n, grip in enumerate(_GRIPS) if piles[n] and not _covered(position, n)]

    def need(self, position: Position, place: str) -> Need | None:
        rank = self.cards(position, WASTE.name)[-1].rank
        return need_for(wrapped(rank - 1), wrapped(rank + 1))

    def won(self, position: Position) -> bool:
        return not any(position.piles[: len(_PEAKS)])

    def face_down(self, position: Position, place: str) -> int:
        return 1 if _covered(position, self.index[place]) else super().face_down(position, place)

    def can_draw(self, position: Position) -> bool:
        return bool(self.cards(position, STOCK.name))

    def draw(self, position: Position) -> Position:
        return self.shift(position, STOCK.name, WASTE.name)

    def direct(self, position: Position, grip: Grip) -> Move:
        return self.aim(position, grip, WASTE.name)

    def score(self, positions: Sequence[Position], moves: Sequence[Move]) -> int:
        score = 0
        run = 0
        for move in moves:
            run = 0 if move == DRAW else run + 1
            score += run
            if self.place(move.source) in _ROWS[0]:
                score += _POINTS_FOR_A_PEAK
        return score

    def run_length(self, moves: Sequence[Move]) -> int:
        return len(list(takewhile(lambda move: move != DRAW, reversed(moves))))

    def layout(self, portrait: bool) -> Layout:
        drop, gap = (1.0, 1.4) if portrait else (0.58, 0.72)
        width = 9 * _PITCH + 1
        sites = {
            place.name: Site(_column(index) * _PITCH, (place.number - 1) * drop)
            for index, place in enumerate(_PEAKS)
        }
        below = 3 * drop + CARD_HEIGHT + gap
        sites[STOCK.name] = Site(width / 2 - 1.3, below)
        sites[WASTE.name] = Site(width / 2 + 0.3, below)
        return Layout(width, below + CARD_HEIGHT, sites)
