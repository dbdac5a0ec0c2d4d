"""Tactics for Spider."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

from games.rules.cards import KING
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
        runs = dict(self.game.grips(position))
        moves = (
            m for m in distinct_moves(self.game, position) if self._is_usual(position, m, runs)
        )
        return [((move,), self._change(position, move)) for move in moves]

    def distance(self, position: Position) -> float:
        tangle = sum(map(_tangle, position.piles, position.hidden))
        return tangle + _IN_STOCK * self._in_stock(position)

    def finishing_move(self, position: Position, from_talon: bool) -> Move | None:
        """The highest whole run that can join another of its suit."""
        game, runs = self.game, dict(self.game.grips(position))
        joins = [
            (onto[-1].rank, move)
            for move in game.moves(position)
            if (onto := game.cards(position, move.target))
            and onto[-1].suit is game.cards(position, move.source)[-1].suit
            and self._is_usual(position, move, runs)
        ]
        return max(joins, key=lambda join: join[0])[1] if joins else None

    def appeal(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 1
        game, runs = self.game, dict(self.game.grips(position))
        if not self._is_usual(position, move, runs):
            return -3
        cards, onto = game.cards(position, move.source), game.cards(position, move.target)
        hidden, card = game.face_down(position, move.source), cards[-move.size]
        face_up_left = cards[hidden : -move.size]
        uncovers = (
            2 - hidden / 10 if hidden and not face_up_left else 2.5 * (move.size == len(cards))
        )
        was_built = bool(face_up_left) and face_up_left[-1].rank == card.rank + 1
        if not onto:
            return 0.5 if was_built else 1.1 + uncovers + card.rank / 20
        same_suit = onto[-1].suit is card.suit
        if was_built:
            return 1.05 if same_suit else -1
        return 4 + 3 * same_suit + uncovers + card.rank / 4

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
