"""Tactics for Tri Peaks."""

import math
from collections.abc import Hashable, Iterable

from games.rules.cards import KING, RANKS, Card
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.table import STOCK, WASTE, Position
from games.solver.tactics import Step, Tactics

_PEAKS = 28


class TriPeaksTactics(Tactics):
    passes = ((0.7, 1500), (0.5, 3000))
    last_pass = 0.35

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._needs: dict[Card, frozenset[Card]] = {}

    def key(self, position: Position) -> Hashable:
        return position.piles[:_PEAKS], self.game.cards(position, WASTE.name)[-1].rank

    def spare(self, position: Position) -> int:
        # With more stock a player can copy any line, by drawing extra at its first draw.
        return len(self.game.cards(position, STOCK.name))

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        """Each open card, at the first chance to play it. Waiting longer only uses up stock."""
        game, stock, waste = self.game, *position.piles[-2:]
        waiting = {game.cards(position, place)[-1]: place for place, _ in game.grips(position)}
        for draws, top in enumerate((waste[-1], *reversed(stock))):
            for card in self._neighbours(top).intersection(waiting):
                move = Move(Kind.SHIFT, waiting.pop(card), WASTE.name)
                yield (*(DRAW,) * draws, move), -1
            if not waiting:
                return

    def distance(self, position: Position) -> float:
        left = [0] * (KING + 1)
        for cards in position.piles[:_PEAKS]:
            if cards:
                left[cards[0].rank] += 1
        stock, waste = position.piles[-2:]
        bases, total = left.copy(), float(sum(left))
        for card in (*stock, waste[-1]):
            bases[card.rank] += 1
        for rank in RANKS:
            # Each card must be laid on one of a neighbouring rank, and none is used twice.
            slack = bases[rank - 1 or KING] + bases[rank % KING + 1] - left[rank]
            if slack < 0:
                return math.inf
            total += left[rank] / (slack + 1)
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
