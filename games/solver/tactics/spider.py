"""Tactics for Spider."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from games.rules.cards import KING
from games.rules.game import Game
from games.rules.moves import DRAW, Move
from games.rules.places import STOCK, Pile, Position
from games.rules.variants.spider import PILES
from games.solver.tactics.base import Pass, Step, Tactics, distinct_moves

# Each obstacle adds this many moves to the guessed distance. They were tuned on random deals.
_FACE_DOWN = 1.0
_OUT_OF_ORDER = 2.0
_ON_LOWER = 0.5
_ON_OTHER_SUIT = 1.0
_DEEP_DISORDER = 0.03
_BOTTOM_IS_NO_KING = 0.7
_EMPTY_PILE = -0.2
_IN_STOCK = 4.0
_NO_GAIN = 1.4
_PILES = len(PILES)


@lru_cache(maxsize=10_000)
def _tangle(pile: Pile, hidden: int) -> float:
    if not pile:
        return _EMPTY_PILE
    total = _FACE_DOWN * min(hidden, len(pile) - 1) + _BOTTOM_IS_NO_KING * (pile[0].rank != KING)
    breaks = 0
    for under, card in pairwise(pile):
        if under.rank != card.rank + 1:
            total += _OUT_OF_ORDER + _ON_LOWER * (under.rank < card.rank)
            breaks += 1
        elif under.suit is not card.suit:
            total += _ON_OTHER_SUIT
    return total + _DEEP_DISORDER * breaks**2


class SpiderTactics(Tactics):
    # A poor choice before a draw shows only long after, so it pays to start again often.
    passes = (
        Pass(0.15, 400, hasty=True),
        Pass(0.15, 150),
        *[Pass(0.15, 350, whim=2.5, hasty=True)] * 20,
        *[Pass(0.1, 1500, whim=2.0, hasty=True)] * 40,
        Pass(0.1),
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._measured_runs: tuple[Position | None, Mapping[str, int]] = (None, {})

    def key(self, position: Position) -> Hashable:
        piles = zip(position.piles, position.hidden, strict=False)
        rows = [bytes((*cards, 100 + hidden)) for cards, hidden in piles]
        # The order of the piles matters only while there are cards to be dealt onto them.
        left = self._in_stock(position)
        return b"".join([*(rows if left else sorted(rows)), bytes((left,))])

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        game = self.game
        moves = game.moves(position) if self._in_stock(position) else distinct_moves(game, position)
        return [((move,), self._change(position, move)) for move in moves]

    def hasty_steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        runs = self._runs(position)
        moves = (
            m for m in distinct_moves(self.game, position) if self._is_usual(position, m, runs)
        )
        return [((move,), self._change(position, move)) for move in moves]

    def distance(self, position: Position) -> float:
        tangle = sum(map(_tangle, position.piles, position.hidden))
        return tangle + _IN_STOCK * self._in_stock(position)

    def finishing_move(self, position: Position, from_talon: bool) -> Move | None:
        """A whole run joins another of its suit, or else makes way by going to an empty pile."""
        game, runs = self.game, self._runs(position)

        def is_plain(move: Move) -> bool:
            cards, onto = game.cards(position, move.source), game.cards(position, move.target)
            fits = not onto or onto[-1].suit is cards[-1].suit
            return fits and self._is_usual(position, move, runs)

        moves = filter(is_plain, distinct_moves(game, position))
        return max(moves, key=lambda move: self.appeal(position, move), default=None)

    def appeal(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 1
        game, runs = self.game, self._runs(position)
        if not self._is_usual(position, move, runs):
            return -3
        cards, onto = game.cards(position, move.source), game.cards(position, move.target)
        card, left = cards[-move.size], cards[game.face_down(position, move.source) : -move.size]
        same_suit = bool(onto) and onto[-1].suit is card.suit
        completes = same_suit and runs[move.target] + move.size == KING
        if left and left[-1].rank == card.rank + 1:
            return 6 if completes else 0.6 if same_suit else -1 if onto else 0.5
        if move.size == len(cards) and () in position.piles[:_PILES] and self._in_stock(position):
            return 0.3  # One more empty pile would only have to be filled before the draw.
        appeal = 0.5 + 0.1 * card.rank + self._appeal_of_uncovering(position, move)
        if onto:
            buried = 0.12 * game.face_down(position, move.target) + 0.06 * runs[move.target]
            appeal += 2.2 + 3 * same_suit + 3 * completes - buried
        return max(appeal, 1.01)

    def _appeal_of_uncovering(self, position: Position, move: Move) -> float:
        left = self.game.cards(position, move.source)[: -move.size]
        if not left:
            return 0.5
        if len(left) == self.game.face_down(position, move.source):
            return 7 - 0.2 * len(left)
        onto = self.game.cards(position, move.target)
        ranks = (pile[-1].rank for pile in position.piles[:_PILES] if pile and pile is not onto)
        return (left[-1].rank + 1 in ranks) + 0.2 * len(left)

    def _runs(self, position: Position) -> Mapping[str, int]:
        """The length of the run on top of each pile."""
        if position is not self._measured_runs[0]:
            self._measured_runs = (position, dict(self.game.grips(position)))
        return self._measured_runs[1]

    def _in_stock(self, position: Position) -> int:
        return len(self.game.cards(position, STOCK.name))

    def _is_usual(self, position: Position, move: Move, runs: Mapping[str, int]) -> bool:
        """A run is split only to make a longer one, or to fill an empty pile before a draw.

        `runs` has the length of the run on top of each pile.
        """
        if move == DRAW or move.size == runs[move.source]:
            return True
        if not (onto := self.game.cards(position, move.target)):
            return move.size == 1 and self._in_stock(position) > 0
        same_suit = onto[-1].suit is self.game.cards(position, move.source)[-1].suit
        return same_suit and runs[move.target] + move.size > runs[move.source]

    def _change(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 0
        source, target = self.game.index[move.source], self.game.index[move.target]
        cards, onto = position.piles[source], position.piles[target]
        hidden, under = position.hidden[source], position.hidden[target]
        change = _tangle(cards[: -move.size], hidden) - _tangle(cards, hidden)
        change += _tangle(onto + cards[-move.size :], under) - _tangle(onto, under)
        return change + _NO_GAIN * (change > -0.01)


TACTICS = SpiderTactics
