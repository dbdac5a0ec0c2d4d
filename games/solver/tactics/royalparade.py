"""Tactics for Royal Parade."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import lru_cache

from games.rules.cards import ACE, KING, PACK, Card
from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import STOCK, Pile, Position
from games.rules.variants.royalparade import FIRST_RANKS, PILES, PLACES, RANK_STEP
from games.solver.tactics.base import AT_ONCE, Pass, Step, Tactics, distinct_moves

W = dict(
    pile=1.0,
    row=2.0,
    low=0.3,
    rowhi=0.1,
    over=1.0,
    over2=0.3,
    stock=1.0,
    draw=0.0,
    fut=0.5,
    twin=1.0,
    start=0.3,
)
_PLACES = len(PLACES)
_PILES = slice(_PLACES, _PLACES + len(PILES))


def _cards_after(card: Card) -> int:
    """How many cards its place takes after it."""
    return (KING - card.rank) // RANK_STEP


@lru_cache(maxsize=10_000)
def _tangle(pile: Pile, same_suit: bool) -> float:
    total = 0.0
    for depth, card in enumerate(pile):
        if card.rank != ACE:
            lower = [other for other in pile[:depth] if ACE < other.rank < card.rank]
            needed = [
                o
                for o in lower
                if (card.rank - o.rank) % RANK_STEP == 0 and (o.suit is card.suit or not same_suit)
            ]
            total += W["pile"] + W["low"] * _cards_after(card) + W["over2"] * len(lower)
            total += W["over"] * len(needed)
    return total


class RoyalParadeTactics(Tactics):
    passes = (Pass(0.0, 300), *[Pass(0.0, 300, whim=3.0)] * 12, Pass(0.0))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._same_suit = bool(game.options["same_suit"])
        # This turns each card into all that matters of it.
        self._faces = (
            bytes(n % (len(PACK) if self._same_suit else KING) for n in range(255)) + b"\xff"
        )

    def key(self, position: Position) -> Hashable:
        piles = position.piles
        tops = [
            self._faces[cards[-1]] + 100 * (cards[0].rank == first) if cards else 99
            for cards, first in zip(piles, FIRST_RANKS, strict=False)
        ]
        rows = bytes([*sorted(tops[:8]), *sorted(tops[8:16]), *sorted(tops[16:]), len(piles[-2])])
        return rows + b"\xff".join(map(bytes, piles[_PILES])).translate(self._faces)

    def safe_move(self, position: Position) -> Move | None:
        tops = zip((*PLACES, *PILES), position.piles, strict=False)
        aces = (place for place, cards in tops if cards and cards[-1].rank == ACE)
        return next((Move(Kind.REMOVE, place.name) for place in aces), None)

    def finishing_move(self, position: Position, from_talon: bool) -> Move | None:
        moves = self.game.moves(position)
        return max(moves, key=lambda move: self.appeal(position, move), default=None)

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        if move := self.safe_move(position):
            return [((move,), AT_ONCE)]
        moves = distinct_moves(self.game, position)
        if self._same_suit and (move := self._unrivalled(position, moves)):
            return [((move,), AT_ONCE)]
        return [((move,), self._change(position, move)) for move in moves]

    def distance(self, position: Position) -> float:
        piles = position.piles
        in_rows = zip(piles, FIRST_RANKS, strict=False)
        total = sum(
            _in_row(cards[0]) for cards, first in in_rows if cards and cards[0].rank != first
        )
        total += sum(_tangle(pile, self._same_suit) for pile in piles[_PILES])
        total += W["fut"] * sum(
            _tangle(pile + piles[-2][-1 - n :: -8], self._same_suit)
            for n, pile in enumerate(piles[_PILES])
        )
        return total + W["stock"] * len(piles[-2])

    def progress(self, position: Position) -> tuple[int, ...]:
        places = zip(position.piles, FIRST_RANKS, strict=False)
        built = sum(len(cards) for cards, first in places if cards and cards[0].rank == first)
        return built, len(position.piles[-1]), -len(self.game.cards(position, STOCK.name))

    def appeal(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 1
        if move.kind is Kind.REMOVE:
            return 20
        cards = self.game.cards(position, move.source)
        if self.game.kind(move.source).home:
            return 10 + _cards_after(cards[-1]) / 10
        return 3 + (_tangle(cards, self._same_suit) - _tangle(cards[:-1], self._same_suit)) / 2

    def _unrivalled(self, position: Position, moves: list[Move]) -> Move | None:
        """A card whose twin is built already, or has a place waiting too, spoils nothing."""
        game = self.game
        reached = Counter(
            card
            for cards, first in zip(position.piles, FIRST_RANKS, strict=False)
            if cards and cards[0].rank == first
            for card in cards
        )
        for move in moves:
            if move != DRAW and (onto := game.cards(position, move.target)):
                if reached[onto[-1]] == 2:
                    return move
        return None

    def _change(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return W["draw"]
        index = self.game.index[move.source]
        cards = position.piles[index]
        if index < _PLACES:
            return -_in_row(cards[0])
        later = position.piles[-2][_PLACES - 1 - index :: -8]
        now = _tangle(cards[:-1], self._same_suit) - _tangle(cards, self._same_suit)
        return now + W["fut"] * (
            _tangle(cards[:-1] + later, self._same_suit) - _tangle(cards + later, self._same_suit)
        )


def _in_row(card: Card) -> float:
    return W["row"] + W["rowhi"] * _cards_after(card)


TACTICS = RoyalParadeTactics
