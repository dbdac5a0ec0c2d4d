"""Tactics for Tri Peaks."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import chain, compress
from operator import add

from games.rules.cards import KING, Card
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import WASTE, Pile, Position
from games.solver.tactics.base import Pass, Step, Tactics

_PEAKS = 28
_BITS = tuple(1 << index for index in range(_PEAKS))


@cache
def _steps(places: tuple[str, ...], most_draws: int) -> list[list[Step]]:
    """For each place and number of draws, those draws and then the play."""
    plays = (Move(Kind.SHIFT, place, WASTE.name) for place in places)
    return [[(*(DRAW,) * draws, play) for draws in range(most_draws)] for play in plays]


def _count_ranks(cards: Iterable[Card]) -> list[int]:
    counts = [0] * KING
    for card in cards:
        counts[card.rank - 1] += 1
    return counts


class TriPeaksTactics(Tactics):
    passes = (Pass(0.7, 1500), Pass(0.35, 2000), Pass(0.6))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._steps = _steps(tuple(place.name for place in game.places[:_PEAKS]), len(game.pack))
        self._needs: dict[Card, frozenset[Card]] = {}
        self._keyed = (Position(()), (0, 0))
        self._ranks: dict[int | Pile, list[int]] = {}
        self._open: dict[int, dict[Card, int]] = {}
        """The open cards and their places, for each set of cards left in the peaks."""
        self._drawn_with: dict[int, int] = {}
        """The most stock with which drawing has been tried, for each such set."""
        self._offered: dict[tuple[int, int], int] = {}
        """The most stock with which each key has been offered to the search."""

    def key(self, position: Position) -> tuple[int, int]:
        if position is not self._keyed[0]:
            peaks = sum(compress(_BITS, position.piles))
            self._keyed = (position, (peaks, position.piles[-1][-1].rank))
        return self._keyed[1]

    def after(self, position: Position, step: Step) -> Position:
        *draws, move = step
        if draws and move != DRAW:
            # The draws are made at once, since only the waste's top card matters to the search.
            stock, count = position.piles[-2], len(draws)
            position = Position((*position.piles[:-2], stock[:-count], (stock[-count],)))
            return self.game.apply(position, move)
        return super().after(position, step)

    def spare(self, position: Position) -> int:
        # With more stock a player can copy any line, by drawing extra at its first draw.
        return len(position.piles[-2])

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        """Each open card is tried at its first chance, since waiting only uses up stock."""
        stock, waste = position.piles[-2:]
        peaks, _ = self.key(position)
        if peaks not in self._open:
            indexes = (self.game.index[place] for place, _ in self.game.grips(position))
            self._open[peaks] = {position.piles[index][0]: index for index in indexes}
        waiting, tops = self._open[peaks].copy(), [waste[-1]]
        if self._drawn_with.get(peaks, -1) < len(stock):
            self._drawn_with[peaks] = len(stock)
            tops += reversed(stock)
        for draws, top in enumerate(tops):
            neighbours = self._needs.get(top) or self._neighbours(top)
            if neighbours.isdisjoint(waiting):
                continue
            for card in neighbours.intersection(waiting):
                index = waiting.pop(card)
                if self._is_new(peaks - _BITS[index], card, len(stock) - draws):
                    yield self._steps[index][draws], -1
            if not waiting:
                return

    def _is_new(self, peaks: int, top: Card, spare: int) -> bool:
        """Most steps lead where a better one already does, and playing them is the main cost."""
        if self._offered.get((peaks, top.rank), -1) >= spare:
            return False
        self._offered[peaks, top.rank] = spare
        if self._drawn_with.get(peaks, -1) < spare:
            return True
        return not self._neighbours(top).isdisjoint(self._open[peaks])

    def distance(self, position: Position) -> float:
        peaks, top = self.key(position)
        stock = position.piles[-2]
        if peaks not in self._ranks:
            self._ranks[peaks] = _count_ranks(chain.from_iterable(position.piles[:_PEAKS]))
        if stock not in self._ranks:
            self._ranks[stock] = _count_ranks(stock)
        left = self._ranks[peaks]
        bases = list(map(add, left, self._ranks[stock]))
        bases[top - 1] += 1
        total = float(peaks.bit_count())
        for rank, count in enumerate(left):
            if count:
                # Each card must be laid on one of a neighbouring rank, and none is used twice.
                slack = bases[rank - 1] + bases[rank + 1 - KING] - count
                if slack < 0:
                    return math.inf
                total += count / (slack + 1)
        return total

    def _neighbours(self, top: Card) -> frozenset[Card]:
        if top not in self._needs:
            table = Position((((),) * (len(self.game.places) - 1)) + ((top,),))
            need = self.game.need(table, WASTE.name)
            self._needs[top] = need.cards if need else frozenset()
        return self._needs[top]

    def appeal(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 1
        game = self.game
        visible = [grip.place for grip in game.grips(position)]
        opened = len(game.grips(game.apply(position, move))) - len(visible) + 1
        return 2 + 2 * self._chain(position, move, visible) + opened

    def _chain(self, position: Position, move: Move, visible: list[str], depth: int = 4) -> int:
        """How many more of the cards that are face up now could follow this one."""
        if not depth:
            return 0
        position = self.game.apply(position, move)
        moves = (m for m in self.game.moves(position) if m.kind is Kind.SHIFT)
        chains = (
            self._chain(position, m, visible, depth - 1) for m in moves if m.source in visible
        )
        return max(chains, default=-1) + 1


TACTICS = TriPeaksTactics
