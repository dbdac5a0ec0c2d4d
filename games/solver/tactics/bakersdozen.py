"""Tactics for Baker's Dozen.

A card that is built on another can usually move to any other of that rank. So the hasty passes
count only what lies under the built cards, and move those aside when they are in the way.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache

from games.rules.cards import KING, Card
from games.rules.moves import Kind, Move
from games.rules.places import Pile, Position
from games.rules.variants.bakersdozen import PILES
from games.solver.tactics.base import AT_ONCE, Pass, Step, distinct_moves
from games.solver.tactics.foundations import FoundationTactics, is_due

# Each obstacle adds this many moves to the guessed distance. They were tuned on random deals.
_OUT_OF_ORDER = 0.5
_ON_LOWER = 1.0
_ON_LOWER_OF_SUIT = 1.5
_EACH_LOW_CARD_UNDER = 0.2
_BUILT_OVER_LOWER = 0.2
_AHEAD_OF_OTHER_SUITS = 0.1
_TAKES_LAST_BASE = 0.5
_COVERS_WORK = 5.0
_PILES = len(PILES)


@lru_cache(maxsize=10_000)
def _dealt_part(pile: Pile) -> Pile:
    """The pile without the cards that are built on top of it."""
    size = len(pile)
    while size > 1 and pile[size - 2].rank == pile[size - 1].rank + 1:
        size -= 1
    return pile[:size]


@lru_cache(maxsize=10_000)
def _tangle(pile: Pile) -> float:
    """A move for each card, and more for each that was dealt onto one which must go before it."""
    total = float(len(pile))
    for depth, card in enumerate(_dealt_part(pile)[1:], 1):
        lower = [other for other in pile[:depth] if other.rank < card.rank]
        total += _EACH_LOW_CARD_UNDER * sum(1 - other.rank / KING for other in lower)
        total += _ON_LOWER_OF_SUIT * any(other.suit is card.suit for other in lower)
        if card.rank + 1 == pile[depth - 1].rank:
            total += _BUILT_OVER_LOWER * bool(lower)
        else:
            total += _OUT_OF_ORDER + _ON_LOWER * bool(lower)
    return total


def _cost_of_covering(pile: Pile, heights: Sequence[int]) -> float:
    """The best base will not be wanted at home for long, and has no dealt card to uncover."""
    has_work = len(_dealt_part(pile)) == len(pile) > 1
    return _COVERS_WORK * has_work - (pile[-1].rank - heights[pile[-1] // KING])


class BakersDozenTactics(FoundationTactics):
    passes = (
        Pass(0.5, 600, hasty=True),
        *[Pass(0.3, 600, whim=1.5, hasty=True)] * 5,
        Pass(0.1, 1500),
        Pass(0.1, 8000, hasty=True),
        *[Pass(0.1, 3000, whim=2.0, hasty=True)] * 6,
        Pass(0.05),
    )

    def key(self, position: Position) -> Hashable:
        return b"\xff".join(map(bytes, sorted(position.piles[:_PILES])))

    def hasty_key(self, position: Position) -> Hashable:
        dealt = map(bytes, map(_dealt_part, position.piles[:_PILES]))
        return b"\xff".join([*dealt, bytes(self.heights(position))])

    def is_spare(self, card: Card, heights: Sequence[int]) -> bool:
        return card.rank <= min(heights) + 2

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        if move := self.safe_move(position):
            return [((move,), AT_ONCE)]
        return [((m,), self._change(position, m)) for m in distinct_moves(self.game, position)]

    def hasty_steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        if move := self.safe_move(position):
            return [((move,), AT_ONCE)]
        piles, heights = position.piles[:_PILES], self.heights(position)
        bases: list[list[int]] = [[] for _ in range(KING + 2)]
        for index, pile in enumerate(piles):
            bases[pile[-1].rank if pile else 0].append(index)
        for same_rank in bases[1:]:
            if len(same_rank) > 1:
                same_rank.sort(key=lambda index: _cost_of_covering(piles[index], heights))
        steps = [s for n, pile in enumerate(piles) for s in self._digging(n, pile, bases, heights)]
        if bases[0] and self.game.need(position, gap := PILES[bases[0][0]].name):
            tops = (place for place, pile in zip(PILES, piles, strict=True) if len(pile) > 1)
            fills = (Move(Kind.SHIFT, place.name, gap) for place in tops)
            steps += [((move,), self._change(position, move)) for move in fills]
        return steps

    def distance(self, position: Position) -> float:
        return sum(map(_tangle, position.piles[:_PILES]))

    def appeal(self, position: Position, move: Move) -> float:
        game, heights = self.game, self.heights(position)
        *left, card = game.cards(position, move.source)
        due = (depth for depth, under in enumerate(reversed(left)) if is_due(under, heights))
        frees = sum(3 / (depth + 1) for depth in due)
        if game.kind(move.target).home:
            return 30 - card.rank if self.is_spare(card, heights) else 8 + frees
        onto = game.cards(position, move.target)
        covers = _cost_of_covering(onto, heights) / 10 if onto else 1
        if not left:
            return 1 - covers if game.options["empty_pile"] == "any" and onto else -2
        if left[-1].rank == card.rank + 1:
            return frees - covers - 0.5
        return max(3 + frees - self._change(position, move) - covers, 0)

    def _digging(
        self, index: int, pile: Pile, bases: Sequence[Sequence[int]], heights: Sequence[int]
    ) -> Iterator[tuple[Step, float]]:
        """Each way to send a card of this pile home, or to move its top dealt card.

        `bases` has the piles whose top card is of each rank, with the best to cover first.
        """
        aside: Step = ()
        dealt = len(_dealt_part(pile))
        for depth in reversed(range(max(dealt - 1, 0), len(pile))):
            card = pile[depth]
            change = _tangle(pile[:depth]) - _tangle(pile[: depth + 1])
            if is_due(card, heights):
                ahead = _AHEAD_OF_OTHER_SUITS * (card.rank - min(heights))
                yield (*aside, self.homeward[index][card // KING]), change + ahead
            if not (takers := bases[card.rank + 1]):
                return
            aside += (Move(Kind.SHIFT, PILES[index].name, PILES[takers[0]].name),)
            if depth < dealt and (depth or self.game.options["empty_pile"] == "any"):
                yield aside, change + 1 + _TAKES_LAST_BASE * (len(takers) == 1)

    def _change(self, position: Position, move: Move) -> float:
        cards = self.game.cards(position, move.source)
        return _tangle(cards[:-1]) - _tangle(cards) + (not self.game.kind(move.target).home)


TACTICS = BakersDozenTactics
