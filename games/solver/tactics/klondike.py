"""Tactics for Klondike.

Two prunings are from Blake and Gent (arXiv 1906.12314): a card goes home at once when nothing
could need it, and part of a run moves only so that the card under it can go home.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from games.rules.cards import KING, Card
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import FOUNDATION, FOUNDATIONS, PILE, WASTE, Pile, Position
from games.rules.variants.klondike import PILES
from games.solver.tactics.base import Step, Tactics, distinct_moves

# Each obstacle adds this many moves to the guessed distance. They were tuned on random deals.
_FACE_DOWN = 3.0
_ON_LOWER_OF_SUIT = 2.0
_ON_OWN_BASE = 1.0
_IN_TALON = 0.7
_TAKEN_BACK = 5.0
_HOMES = slice(len(PILES), len(PILES) + len(FOUNDATIONS))
_HOME_OF = {place.suit: place.name for place in FOUNDATIONS}


@lru_cache(maxsize=50_000)
def _tangle(pile: Pile, hidden: int) -> float:
    """A move for each card, and more for each that is face down or lies on one that it needs."""
    total = len(pile) + _FACE_DOWN * hidden
    for depth, card in enumerate(pile[: hidden + 1]):
        under = pile[:depth]
        total += _ON_LOWER_OF_SUIT * any(o.suit is card.suit and o.rank < card.rank for o in under)
        total += _ON_OWN_BASE * sum(o.red != card.red and o.rank == card.rank + 1 for o in under)
    return total


class KlondikeTactics(Tactics):
    passes = ((0.7, 1200), (0.35, 2500), (0.12, 6000))
    last_pass = 0.03  # If moves are free, a line goes round the stock for every card.

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._draw = int(game.options["draw"])
        self._reach: dict[tuple[int, int], list[tuple[Step, int]]] = {}

    def key(self, position: Position) -> Hashable:
        stock, waste = position.piles[-2:]
        # After a whole number of draws, or at the end of the stock, going round reaches the same
        # cards, so the size of the waste matters only at other times.
        turned = len(waste) if stock and len(waste) % self._draw else 0
        piles = sorted(zip(position.piles, position.hidden, strict=False))
        rows = (bytes((*cards, 100 + hidden)) for cards, hidden in piles)
        return b"".join((*rows, bytes((*waste, *stock[::-1], turned))))

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        game = self.game
        steps: list[tuple[Step, float]] = []
        for move in distinct_moves(game, position):
            if move.source == WASTE.name or move == DRAW:
                continue
            index = game.index[move.source]
            if index >= len(PILES):
                if not self._safe_at_home(position, position.piles[index][-1]):
                    steps.append(((move,), _TAKEN_BACK))
                continue
            cards, hidden = position.piles[index], position.hidden[index]
            home = game.index[move.target] >= len(PILES)
            whole_run = move.size == len(cards) - hidden
            left = cards[: -move.size]
            change = _tangle(left, hidden - (whole_run and hidden > 0)) - _tangle(cards, hidden)
            step: Step = (move,)
            if home and self._safe_at_home(position, cards[-1]):
                return [(step, change)]
            if not home and not whole_run:
                if left[-1].rank != self._height(position, left[-1]) + 1:
                    continue
                step += (Move(Kind.SHIFT, move.source, _HOME_OF[left[-1].suit]),)
                change -= 1
            steps.append((step, change + (0 if home else move.size)))
        return [*steps, *self._from_talon(position)]

    def distance(self, position: Position) -> float:
        stock, waste = position.piles[-2:]
        tangle = sum(map(_tangle, position.piles, position.hidden))
        return tangle + (1 + _IN_TALON) * (len(stock) + len(waste))

    def appeal(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 1
        game = self.game
        cards, hidden = game.cards(position, move.source), game.face_down(position, move.source)
        kind, card = game.kind(move.source), cards[-move.size]
        whole_run = kind is PILE and move.size == len(cards) - hidden
        turns_up = 8 + hidden / 4 if whole_run and hidden else 0
        if game.kind(move.target) is FOUNDATION:
            return 12 if self._safe_at_home(position, card) else max(turns_up, 6)
        if kind is WASTE.kind:
            return 4
        if kind is FOUNDATION:
            return -3
        if whole_run:
            return turns_up or (3 if game.cards(position, move.target) else -4)
        under = cards[-move.size - 1]
        return 2 if under.rank == self._height(position, under) + 1 else -1

    def _from_talon(self, position: Position) -> Iterable[tuple[Step, float]]:
        game = self.game
        takers: dict[Card, list[tuple[str, float]]] = {}
        empty_seen = False
        for place, cards in zip((*PILES, *FOUNDATIONS), position.piles, strict=False):
            if place.kind is PILE and not cards:
                if empty_seen:
                    continue
                empty_seen = True
            if need := game.need(position, place.name):
                change = -_IN_TALON + (-1 if place.suit else 0.5)
                for card in need.cards:
                    takers.setdefault(card, []).append((place.name, change))
        stock, waste = position.piles[-2:]
        talon = waste + stock[::-1]
        for draws, turned in self._reachable(position):
            for target, change in takers.get(talon[turned - 1], ()):
                yield (*draws, Move(Kind.SHIFT, WASTE.name, target)), change

    def _reachable(self, position: Position) -> list[tuple[Step, int]]:
        """The draws that leave a card on the waste, each with the size of the waste by then."""
        sizes = (len(position.piles[-2]), len(position.piles[-1]))
        if sizes not in self._reach:
            wastes = ((draws, len(drawn.piles[-1])) for draws, drawn in self.draws(position))
            self._reach[sizes] = [(draws, size) for draws, size in wastes if size]
        return self._reach[sizes]

    def _height(self, position: Position, card: Card) -> int:
        return len(position.piles[_HOMES][card // KING])

    def _safe_at_home(self, position: Position, card: Card) -> bool:
        clubs, diamonds, hearts, spades = map(len, position.piles[_HOMES])
        reds, blacks = min(diamonds, hearts), min(clubs, spades)
        same, opposite = (reds, blacks) if card.red else (blacks, reds)
        return card.rank <= opposite + 2 and card.rank <= same + 3


TACTICS = KlondikeTactics
