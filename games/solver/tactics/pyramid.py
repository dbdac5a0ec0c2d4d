"""Tactics for Pyramid.

With no limit on passes, every card of the stock and waste can be reached at any time. So only
their ranks matter to a win, and removing one without a pyramid card never helps.
"""

import math
from collections.abc import Hashable, Iterable

from games.rules.cards import KING
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import WASTE, Grip, Position
from games.rules.variants.pyramid import COVERS, PYRAMID, UPTURNED
from games.solver.tactics.base import Pass, Step, Tactics


def _over(index: int) -> set[int]:
    return {above for cover in COVERS[index] for above in (cover, *_over(cover))}


_OVER = [_over(index) for index in range(len(PYRAMID))]


class PyramidTactics(Tactics):
    passes = (Pass(0.5, 1500), Pass(0.15, 1500), Pass(0.0))

    def key(self, position: Position) -> Hashable:
        return position.piles[: len(PYRAMID)], bytes(sorted(_talon_ranks(position)))

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        game = self.game
        moves = [move for move in game.moves(position) if self._in_pyramid(move.source)]
        if kings := [move for move in moves if not move.target]:
            return [((kings[0],), -1)]
        steps: list[tuple[Step, float]] = [((m,), -2) for m in moves if self._in_pyramid(m.target)]
        waiting: dict[int, list[Grip]] = {}
        for grip in game.grips(position):
            if self._in_pyramid(grip.place):
                waiting.setdefault(KING - game.cards(position, grip.place)[-1].rank, []).append(
                    grip
                )
        for draws, drawn in self.draws(position):
            for place in (UPTURNED.name, WASTE.name):
                for card in game.cards(drawn, place)[-1:]:
                    grips = waiting.pop(card.rank, ())
                    steps += [((*draws, game.aim(drawn, grip, place)), -1) for grip in grips]
        return steps

    def distance(self, position: Position) -> float:
        places: dict[int, list[int]] = {rank: [] for rank in range(KING + 1)}
        for index, cards in enumerate(position.piles[: len(PYRAMID)]):
            if cards:
                places[cards[0].rank].append(index)
        talon = _talon_ranks(position)
        for rank in range(1, KING):
            partners = places[KING - rank]
            # A card cannot pair with one that lies on it or under it, however far away.
            alone = sum(
                all(other in _OVER[index] or index in _OVER[other] for other in partners)
                for index in places[rank]
            )
            if alone > talon.count(KING - rank):
                return math.inf
        return sum(map(len, places.values()))

    def appeal(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 1
        cleared = [p for p in (move.source, move.target) if self._in_pyramid(p)]
        if not cleared:
            return 0.5 if move.target else 0.8
        if move.kind is Kind.REMOVE and not move.target:
            return 10
        return 2 + 2 * len(cleared) + sum(self.game.place(p).number for p in cleared) / 7

    def _in_pyramid(self, place: str) -> bool:
        return bool(place) and self.game.kind(place).in_row


def _talon_ranks(position: Position) -> list[int]:
    return [card.rank for pile in position.piles[-3:] for card in pile]


TACTICS = PyramidTactics
