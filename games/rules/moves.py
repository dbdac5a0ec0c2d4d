"""Moves, their notation, and what a place needs next."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from games.rules.cards import ACE, BLACK, KING, RANKS, RED, SUITS, Card, Suit, card_of
from games.rules.places import STOCK


class Kind(Enum):
    DRAW = auto()
    SHIFT = auto()
    """Cards go from `source` onto `target`."""
    REMOVE = auto()
    """The card at `source` leaves the game, together with the one at `target` if there is one."""

    # An Enum hashes its name in Python code, which the solver would feel.
    __hash__ = object.__hash__


class Move(NamedTuple):
    kind: Kind
    source: str
    target: str = ""
    size: int = 1

    def __str__(self) -> str:
        if self.kind is Kind.DRAW:
            return "draw"
        if self.kind is Kind.REMOVE:
            return f"{self.source}+{self.target}" if self.target else self.source
        return f"{self.source}>{self.target}" + (f"x{self.size}" if self.size > 1 else "")


DRAW = Move(Kind.DRAW, STOCK.name)


@dataclass(frozen=True)
class Need:
    """The cards that a place would take next."""

    ranks: tuple[int, ...]
    suits: tuple[Suit, ...]
    cards: frozenset[Card]


@cache
def need_for(*ranks: int, suits: tuple[Suit, ...] = SUITS) -> Need:
    return Need(ranks, suits, frozenset(card_of(rank, suit) for rank in ranks for suit in suits))


ANY_CARD = need_for(*RANKS)


@cache
def next_in_suit(suit: Suit, height: int) -> Need | None:
    """What a foundation that holds `height` cards needs."""
    return need_for(height + 1, suits=(suit,)) if height < KING else None


@cache
def one_lower(top: Card) -> Need | None:
    return None if top.rank == ACE else need_for(top.rank - 1)


@cache
def one_lower_in_other_colour(top: Card) -> Need | None:
    return None if top.rank == ACE else need_for(top.rank - 1, suits=BLACK if top.red else RED)
