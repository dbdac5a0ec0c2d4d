"""The vocabulary in which a game describes its table: places, groups, positions and layout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from games.rules.cards import Card, Suit

CARD_HEIGHT = 1.4
"""Layouts are in card widths."""

Pile = tuple[Card, ...]


class Role(Enum):
    PILE = auto()
    HOUR = auto()
    FOUNDATION = auto()
    ROW = auto()
    STOCK = auto()
    WASTE = auto()
    UPTURNED = auto()
    DISCARD = auto()

    @property
    def is_home(self) -> bool:
        """Cards are built here to win."""
        return self in (Role.HOUR, Role.FOUNDATION)


@dataclass(frozen=True)
class Place:
    name: str
    """As written in moves: `p3`, `h7`, `r4.2`."""
    role: Role
    number: int = 0
    """Of the pile, the hour or the row."""
    suit: Suit | None = None


STOCK = Place("stock", Role.STOCK)
WASTE = Place("w", Role.WASTE)


@dataclass(frozen=True)
class Group:
    """Places that are scanned together, in scanning order."""

    places: tuple[Place, ...]
    as_one: bool = False
    """A single destination: the card finds its own place within it."""


class Position(NamedTuple):
    piles: tuple[Pile, ...]
    """The cards in each of the game's places, from bottom to top."""
    hidden: tuple[int, ...] = ()
    """Face-down cards under each of the first places, where the piles alone cannot tell."""


class Grip(NamedTuple):
    """The top `size` cards of a place, taken in hand."""

    place: str
    size: int = 1


class Site(NamedTuple):
    """The top left corner of a place, and how far below that its last card may start."""

    x: float
    y: float
    room: float = 0.0
    spread: int | None = None
    """How many of the top cards are fanned out, if not all."""


class Dial(NamedTuple):
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    sites: Mapping[str, Site]
    dial: Dial | None = None


def piles(count: int) -> tuple[Place, ...]:
    return tuple(Place(f"p{number}", Role.PILE, number) for number in range(1, count + 1))


def rows(*lengths: int) -> tuple[tuple[Place, ...], ...]:
    return tuple(
        tuple(Place(f"r{row}.{n}", Role.ROW, row) for n in range(1, length + 1))
        for row, length in enumerate(lengths, 1)
    )


def in_threes(places: Sequence[Place]) -> tuple[Group, ...]:
    return tuple(Group(tuple(places[start : start + 3])) for start in range(0, len(places), 3))


def cut(cards: Sequence[Card], sizes: Sequence[int]) -> tuple[Pile, ...]:
    """Consecutive packets of the given sizes."""
    packets, start = [], 0
    for size in sizes:
        packets.append(tuple(cards[start : start + size]))
        start += size
    return tuple(packets)
