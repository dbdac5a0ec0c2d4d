"""Tactics for Grandfather's Clock."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from games.rules.cards import Card, wrapped
from games.rules.game import Game
from games.rules.moves import Kind, Move
from games.rules.places import PILE, Pile, Position
from games.solver.tactics.base import Pass, Step, Tactics, distinct_moves

_PILES = 8


class ClockTactics(Tactics):
    passes = (Pass(0.6, 150), Pass(0.3, 1500), Pass(0.0))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._turns: dict[Card, tuple[str, int]] = {}
        """Each card's hour, and how many cards go there before it."""
        start = game.start(game.pack)
        for place in game.places[_PILES:]:
            (first,) = game.cards(start, place.name)
            for card in game.pack:
                turn = wrapped(card.rank - first.rank)
                if card.suit is first.suit and turn <= wrapped(place.number - first.rank):
                    self._turns[card] = (place.name, turn - 1)
        self._tangle = lru_cache(maxsize=20_000)(self._measure_tangle)

    def key(self, position: Position) -> Hashable:
        return frozenset(position.piles[:_PILES])

    def is_needed(self, position: Position, card: Card) -> bool:
        lower = wrapped(card.rank - 1)
        return any(other.rank == lower for pile in position.piles[:_PILES] for other in pile)

    def safe_move(self, position: Position) -> Move | None:
        piles = position.piles[:_PILES]
        ranks = {card.rank for pile in piles for card in pile}
        tops = ((place, p[-1]) for place, p in zip(self.game.places, piles, strict=False) if p)
        for place, card in tops:
            if not self._waits_for(position, card) and wrapped(card.rank - 1) not in ranks:
                return Move(Kind.SHIFT, place.name, self._turns[card][0])
        return None

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        for move in distinct_moves(self.game, position):
            source = self.game.cards(position, move.source)
            change = self._tangle(source[:-1]) - self._tangle(source)
            if self._to_pile(move):
                target = self.game.cards(position, move.target)
                change += self._tangle(target + source[-1:]) - self._tangle(target)
            yield (move,), change

    def distance(self, position: Position) -> float:
        return sum(map(self._tangle, position.piles[:_PILES]))

    def appeal(self, position: Position, move: Move) -> float:
        game, source = self.game, self.game.cards(position, move.source)
        frees = len(source) > 1 and self._waits_for(position, source[-2]) == 0
        if not self._to_pile(move):
            return 10 + 2 * frees + (len(source) == 1)
        target = game.cards(position, move.target)
        gain = self._urgency(position, source[:-1]) - self._urgency(position, target)
        return gain + (0.5 if target else -0.5) + (len(source) == 1 and bool(target))

    def _to_pile(self, move: Move) -> bool:
        return self.game.kind(move.target) is PILE

    def _waits_for(self, position: Position, card: Card) -> int:
        hour, turn = self._turns[card]
        return turn + 1 - len(self.game.cards(position, hour))

    def _urgency(self, position: Position, pile: Pile) -> float:
        """A pile is more urgent when cards that the clock could take lie near its top."""
        ready = (n for n, card in enumerate(reversed(pile)) if not self._waits_for(position, card))
        return sum(4 / (depth + 1) for depth in ready)

    def _measure_tangle(self, pile: Pile) -> float:
        """A move for each card, and more for each that lies on one which must go before it."""
        total = float(len(pile))
        for depth, card in enumerate(pile):
            hour, turn = self._turns[card]
            under = [self._turns[other] for other in pile[:depth]]
            total += 1.5 * any(hour == where and when < turn for where, when in under)
            total += 0.15 * sum(when < turn for _, when in under)
        return total


TACTICS = ClockTactics
