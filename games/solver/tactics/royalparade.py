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

# Each obstacle adds this many moves to the guessed distance.
_IN_A_ROW = 2.0
_EACH_CARD_WAITING = 0.3
_ON_LOWER = 0.3
_ON_NEEDED = 1.0
_PLACES = len(PLACES)
_PILES = slice(_PLACES, _PLACES + len(PILES))


def _cards_after(card: Card) -> int:
    """How many cards its place takes after it."""
    return (KING - card.rank) // RANK_STEP


def _in_row(card: Card) -> float:
    """A card that has not started its place keeps out a whole series."""
    return _IN_A_ROW + _EACH_CARD_WAITING * _cards_after(card) / 3


@lru_cache(maxsize=10_000)
def _tangle(pile: Pile, same_suit: bool) -> float:
    cards, total = [card for card in pile if card.rank != ACE], 0.0
    for depth, card in enumerate(cards):
        lower = [other for other in cards[:depth] if other.rank < card.rank]
        series = (other for other in lower if (card.rank - other.rank) % RANK_STEP == 0)
        needed = sum(other.suit is card.suit or not same_suit for other in series)
        total += 1 + _EACH_CARD_WAITING * _cards_after(card)
        total += _ON_LOWER * len(lower) + _ON_NEEDED * needed
    return total


def _built(position: Position) -> list[Card]:
    places = zip(position.piles, FIRST_RANKS, strict=False)
    return [card for cards, first in places if cards and cards[0].rank == first for card in cards]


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
        places = zip(position.piles, FIRST_RANKS, strict=False)
        in_rows = (_in_row(cards[0]) for cards, first in places if cards and cards[0].rank != first)
        in_piles = (_tangle(pile, self._same_suit) for pile in position.piles[_PILES])
        return sum(in_rows) + sum(in_piles) + len(self.game.cards(position, STOCK.name))

    def progress(self, position: Position) -> tuple[int, ...]:
        stock, removed = position.piles[-2:]
        return len(_built(position)), len(removed), -len(stock)

    def appeal(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 1
        if move.kind is Kind.REMOVE:
            return 20
        in_row = self.game.kind(move.source).home
        return 3 + 7 * in_row - self._change(position, move) / 2

    def _unrivalled(self, position: Position, moves: list[Move]) -> Move | None:
        """Once both copies of a card are built, each copy of the next has a place to itself."""
        built = Counter(_built(position))
        bases = ((move, self.game.cards(position, move.target)) for move in moves if move != DRAW)
        return next((move for move, onto in bases if onto and built[onto[-1]] == 2), None)

    def _change(self, position: Position, move: Move) -> float:
        if move == DRAW:
            return 0
        cards = self.game.cards(position, move.source)
        if self.game.kind(move.source).home:
            return -_in_row(cards[0])
        return _tangle(cards[:-1], self._same_suit) - _tangle(cards, self._same_suit)


TACTICS = RoyalParadeTactics
