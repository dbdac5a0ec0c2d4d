"""Tactics for FreeCell."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from games.rules.cards import KING
from games.rules.moves import Move
from games.rules.places import Pile, Position
from games.rules.variants.freecell import CELLS, PILES, builds_on
from games.solver.tactics.base import AT_ONCE, Pass, Step, distinct_moves
from games.solver.tactics.foundations import FoundationTactics, is_due

# Each obstacle adds this many moves to the guessed distance. They were tuned on random deals.
_OUT_OF_ORDER = 0.85
_ON_LOWER = 1.9
_ON_LOWER_OF_SUIT = 0.7
_EACH_LOW_CARD_UNDER = 0.14
_BUILT_OVER_LOWER = 0.3
_LOW_BOTTOM_CARD = 0.13
_OVER_DUE_CARD = 0.37
_EMPTY_PILE = -1.6
_CELLS_IN_USE = (0.0, 2.9, 6.6, 11.3, 16.8)
_PILES, _PLACES = len(PILES), len(PILES) + len(CELLS)


@lru_cache(maxsize=10_000)
def _tangle(pile: Pile) -> float:
    """A move for each card, and more for each that lies on one which must go home before it."""
    if not pile:
        return _EMPTY_PILE
    total = len(pile) + _LOW_BOTTOM_CARD * (KING - pile[0].rank)
    for depth, card in enumerate(pile[1:], 1):
        lower = [other for other in pile[:depth] if other.rank < card.rank]
        total += _EACH_LOW_CARD_UNDER * sum(1 - other.rank / KING for other in lower)
        if builds_on(card, pile[depth - 1]):
            total += _BUILT_OVER_LOWER * bool(lower)
        else:
            total += _OUT_OF_ORDER + _ON_LOWER * bool(lower)
            total += _ON_LOWER_OF_SUIT * any(other.suit is card.suit for other in lower)
    return total


def _cells_in_use(position: Position) -> int:
    return len(CELLS) - position.piles[_PILES:_PLACES].count(())


class FreeCellTactics(FoundationTactics):
    passes = (
        Pass(1.2, 600),
        *[Pass(0.5, 500, whim=6.0)] * 2,
        Pass(1.6, 2500),
        *[Pass(0.5, 500, whim=6.0)] * 3,
        Pass(2.0, 2500, whim=4.0),
        *[Pass(0.5, 500, whim=8.0)] * 4,
        Pass(1.0),
    )

    def key(self, position: Position) -> Hashable:
        # The cards that are in no pile and no cell are at home.
        piles = sorted(position.piles[:_PILES]) + sorted(position.piles[_PILES:_PLACES])
        return b"\xff".join(map(bytes, piles))

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        if move := self.safe_move(position):
            return [((move,), AT_ONCE)]
        due = [pile for pile, _ in self._due_cards(position)]
        moves = distinct_moves(self.game, position)
        return [((move,), self._change(position, move, due)) for move in moves]

    def distance(self, position: Position) -> float:
        covers = sum(cover for _, cover in self._due_cards(position))
        tangle = sum(map(_tangle, position.piles[:_PILES]))
        return tangle + _CELLS_IN_USE[_cells_in_use(position)] + _OVER_DUE_CARD * covers

    def appeal(self, position: Position, move: Move) -> float:
        game, heights = self.game, self.heights(position)
        cards = game.cards(position, move.source)
        home = game.kind(move.target).home
        if home and self.is_spare(cards[-1], heights):
            return 30 - cards[-1].rank
        change = self._change(position, move, [pile for pile, _ in self._due_cards(position)])
        left, others = cards[: -move.size], position.piles[:_PILES]
        frees = 2.0 * is_due(left[-1], heights) if left else 0
        if left and not builds_on(cards[-move.size], left[-1]):
            frees += any(pile and builds_on(left[-1], pile[-1]) for pile in others)
        elif left and not (home or frees):
            frees = -3
        return 12 - change + frees

    def _due_cards(self, position: Position) -> list[tuple[int, int]]:
        """The pile of each card that a foundation needs next, and how many cards cover it."""
        # The search spends much of its time here, and one string is the quickest to look through.
        table = b"\xff".join(map(bytes, position.piles[:_PILES])) + b"\xff"
        heights = enumerate(self.heights(position))
        found = [table.find(suit * KING + height) for suit, height in heights if height < KING]
        return [(table.count(255, 0, at), table.find(255, at) - at - 1) for at in found if at >= 0]

    def _change(self, position: Position, move: Move, due: list[int]) -> float:
        """`due` has the pile of each card that a foundation needs next."""
        source, target = self.game.index[move.source], self.game.index[move.target]
        cards, onto, size = position.piles[source], position.piles[target], move.size
        change = _OVER_DUE_CARD * size * (due.count(target) - due.count(source))
        if source < _PILES:
            change += _tangle(cards[:-size]) - _tangle(cards)
        if target < _PILES:
            change += _tangle(onto + cards[-size:]) - _tangle(onto)
        if filled := (_PILES <= target < _PLACES) - (source >= _PILES):
            cells = _cells_in_use(position)
            change += _CELLS_IN_USE[cells + filled] - _CELLS_IN_USE[cells]
        return change


TACTICS = FreeCellTactics
