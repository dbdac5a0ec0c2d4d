"""Tactics for Klondike.

Two prunings are from Blake and Gent (arXiv 1906.12314): a card goes home at once when nothing
could need it, and part of a run moves only so that the card under it can go home.
"""

import math
from collections.abc import Hashable, Iterable
from functools import lru_cache

from games.rules.cards import KING, PACK, Card
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import FOUNDATION, FOUNDATIONS, PILE, WASTE, Pile, PlaceKind, Position
from games.rules.variants.klondike import PILES
from games.solver.tactics.base import AT_ONCE, Pass, Step, distinct_moves
from games.solver.tactics.foundations import FoundationTactics, is_due
from games.solver.tactics.klondike_deadlock import is_deadlocked

# Each obstacle adds this many moves to the guessed distance. They were tuned on random deals.
_FACE_DOWN = 3.0
_ON_LOWER_OF_SUIT = 2.0
_ON_OWN_BASE = 1.0
_IN_TALON = 0.7
_TAKEN_BACK = 5.0


@lru_cache(maxsize=10_000)
def _tangle(pile: Pile, hidden: int) -> float:
    """A move for each card, and more for each that is face down or lies on one that it needs."""
    total = len(pile) + _FACE_DOWN * hidden
    for depth, card in enumerate(pile[: hidden + 1]):
        under = pile[:depth]
        total += _ON_LOWER_OF_SUIT * any(o.suit is card.suit and o.rank < card.rank for o in under)
        total += _ON_OWN_BASE * sum(o.red != card.red and o.rank == card.rank + 1 for o in under)
    return total


class KlondikeTactics(FoundationTactics):
    # If moves were free, a line would go round the stock for every card. The first pass wins
    # some deals that the last cannot, since that one shares its effort among all its stages.
    passes = (
        Pass(0.7, 1000),
        Pass(0.35, 700),
        *[Pass(0.2, 500, whim=4.0)] * 2,
        Pass(0.05, staged=True),
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._draw = int(game.options["draw"])
        self._any_card_fills = game.options["empty_pile"] == "any"
        self._passes = int(game.options["passes"])
        self._reach: dict[tuple[int, int, int], list[tuple[Step, int]]] = {}

    def key(self, position: Position) -> Hashable:
        stock, waste = position.piles[-2:]
        # After a whole number of draws, or at the end of the stock, going round reaches the same
        # cards, so the size of the waste matters only at other times. Where going round uses up a
        # pass, `spare` tells such positions apart.
        turned = len(waste) if stock and len(waste) % self._draw else 0
        # It does not matter which of two like cards a card is built on: while one is bare, the
        # card can change over. So each pile's lowest face-up card tells all that is left to tell.
        piles = zip(position.piles, position.hidden, strict=False)
        lowest = sorted(cards[down] + 100 * (down > 0) for cards, down in piles if cards)
        return bytes((*lowest, 255, *self.heights(position), *waste, *stock[::-1], turned))

    def spare(self, position: Position) -> int:
        """Under a limit, how much drawing is left. The earlier position can draw to the later."""
        if not self._passes:
            return 0
        return (self._passes - position.turnovers) * len(PACK) + len(position.piles[-2])

    def is_to_be_drawn(self, kind: PlaceKind) -> bool:
        return kind.talon  # A draw is no progress, even when passes are limited.

    def safe_move(self, position: Position) -> Move | None:
        if move := super().safe_move(position):
            return move
        # With larger draws, a card that leaves the waste changes which others come up.
        heights, waste = self.heights(position), position.piles[-1] if self._draw == 1 else ()
        if waste and is_due(waste[-1], heights) and self.is_spare(waste[-1], heights):
            return Move(Kind.SHIFT, WASTE.name, FOUNDATIONS[waste[-1] // KING].name)
        return None

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        if safe := self.safe_move(position):
            return [((safe,), AT_ONCE)]
        game, heights = self.game, self.heights(position)
        steps: list[tuple[Step, float]] = []
        for move in distinct_moves(game, position):
            if move.source == WASTE.name or move == DRAW:
                continue
            index = game.index[move.source]
            if index >= len(PILES):
                if not self.is_spare(position.piles[index][-1], heights):
                    steps.append(((move,), _TAKEN_BACK))
                continue
            cards, hidden = position.piles[index], position.hidden[index]
            home = game.index[move.target] >= len(PILES)
            whole_run = move.size == len(cards) - hidden
            left = cards[: -move.size]
            change = _tangle(left, hidden - (whole_run and hidden > 0)) - _tangle(cards, hidden)
            step: Step = (move,)
            if not home and not whole_run:
                if not is_due(left[-1], heights):
                    continue
                step += (self.homeward[index][left[-1] // KING],)
                change -= 1
            steps.append((step, change + (0 if home else move.size)))
        return [*steps, *self._from_talon(position)]

    def distance(self, position: Position) -> float:
        last_pass = position.turnovers + 1 == self._passes
        if is_deadlocked(position, self._draw, self._any_card_fills, last_pass):
            return math.inf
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
            return 12 if self.is_spare(card, self.heights(position)) else max(turns_up, 6)
        if kind is WASTE.kind:
            return 4
        if kind is FOUNDATION:
            return -3
        if whole_run:
            return turns_up or (3 if game.cards(position, move.target) else -4)
        under = cards[-move.size - 1]
        return 2 if is_due(under, self.heights(position)) else -1

    def _from_talon(self, position: Position) -> Iterable[tuple[Step, float]]:
        game = self.game
        takers: dict[Card, dict[Hashable, tuple[str, float]]] = {}
        """For each card, one place of each sort that would take it: home, built on, or empty."""
        for place, cards in zip((*PILES, *FOUNDATIONS), position.piles, strict=False):
            if need := game.need(position, place.name):
                change = -_IN_TALON + (-1 if place.suit else 0.5)
                for card in need.cards:
                    takers.setdefault(card, {}).setdefault(
                        place.suit or bool(cards), (place.name, change)
                    )
        stock, waste = position.piles[-2:]
        talon = waste + stock[::-1]
        for draws, turned in self._reachable(position):
            for target, change in takers.get(talon[turned - 1], {}).values():
                yield (*draws, Move(Kind.SHIFT, WASTE.name, target)), change

    def _reachable(self, position: Position) -> list[tuple[Step, int]]:
        """The draws that leave a card on the waste, each with the size of the waste by then."""
        sizes = (len(position.piles[-2]), len(position.piles[-1]), position.turnovers)
        if sizes not in self._reach:
            wastes = ((draws, len(drawn.piles[-1])) for draws, drawn in self.draws(position))
            self._reach[sizes] = [(draws, size) for draws, size in wastes if size]
        return self._reach[sizes]


TACTICS = KlondikeTactics
