"""The vocabulary in which a game describes its table: kinds of place, groups and positions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from games.catalogue import Plural, Template
from games.rules.cards import SUITS, Card, Suit

Pile = tuple[Card, ...]


class Tally(NamedTuple):
    """Cards come to a place in whole sets, which are counted."""

    size: int
    goal: int
    words: Plural
    """It is given the `count` of sets so far, and the `goal`."""


@dataclass(frozen=True, eq=False, kw_only=True)
class PlaceKind:
    """How places of one kind are named, shown and played. A game may define kinds of its own.

    Shared code reads these fields, and never asks which kind it has. The templates are given a
    place's `number`, `column` and `suit`.
    """

    name: Template
    in_sentence: Template | None = None
    """The name with its article, if it needs one."""
    group_name: Template | None = None
    """The name of several together. It is given their `first` and `last` numbers."""
    label: Template | None = None
    """What is printed on the table above the place."""
    voice_names: tuple[Template, ...] | None = None
    """What a player says to choose the place itself, where that is not just its name."""

    fanned: bool = False
    """Every card is in view, not only the top one."""
    face_down: bool = False
    stays_when_empty: bool = True
    """With no cards it is still drawn, and can be focused and clicked."""
    in_row: bool = False
    """The places that share a number form a row, which is read out as one."""
    on_dial: bool = False
    headed: bool = False
    """A group of these is a heading, which one key jumps to."""
    counted: bool = False
    """Its name says where it comes among its peers, as in "8 of 12"."""
    tells_what_is_left: bool = False
    """When cards leave it, the player is told of its new top card, or that it is empty."""
    discards: bool = False
    """A move onto it is called discarding, and its top card is named after every draw."""
    tells_need: bool = False
    """Whenever it would take a card, it says which."""
    tags_need: bool = False
    """That is also drawn on it."""
    tally: Tally | None = None

    draws: bool = False
    """Choosing it draws."""
    talon: bool = False
    """It is the stock, or holds the drawn cards that go back to the stock."""
    home: bool = False
    """Cards are built here to win, and it is complete when it needs no more."""
    takes_runs: bool = False
    alike_when_empty: bool = False
    """It makes no difference which of the empty ones a card goes to."""


@dataclass(frozen=True)
class Place:
    name: str
    """The name that moves are written with, such as `p3`, `h7` or `r4.2`."""
    kind: PlaceKind
    number: int = 0
    """The number of the pile, the hour or the row."""
    column: int = 0
    """Where it was dealt within its row."""
    suit: Suit | None = None


PILE = PlaceKind(
    name=Template("pile {number}"),
    group_name=Template("Piles {first} to {last}"),
    label=Template("{number}", "above a pile"),
    fanned=True,
    headed=True,
    tells_what_is_left=True,
    takes_runs=True,
    alike_when_empty=True,
)
FOUNDATION = PlaceKind(
    name=Template("{suit} foundation"),
    in_sentence=Template("the {suit} foundation"),
    group_name=Template("Foundations"),
    voice_names=(Template("foundation"), Template("foundations"), Template("{suit} foundation")),
    home=True,
)
ROW = PlaceKind(
    name=Template("row {number}"),
    group_name=Template("Row {first}"),
    voice_names=(),
    stays_when_empty=False,
    in_row=True,
    headed=True,
    counted=True,
)
STOCK = Place(
    "stock",
    PlaceKind(
        name=Template("stock"),
        in_sentence=Template("the stock"),
        label=Template("Stock"),
        voice_names=(Template("next card"), Template("stock")),
        face_down=True,
        draws=True,
        talon=True,
    ),
)
WASTE = Place(
    "w",
    PlaceKind(
        name=Template("waste"),
        in_sentence=Template("the waste"),
        label=Template("Waste"),
        tells_what_is_left=True,
        discards=True,
        talon=True,
    ),
)
REMOVED = Place(
    "removed",
    PlaceKind(
        name=Template("removed cards"),
        in_sentence=Template("the removed cards"),
        label=Template("Removed"),
        voice_names=(),
        face_down=True,
    ),
)
FOUNDATIONS = tuple(Place(f"f{suit.value}", FOUNDATION, suit=suit) for suit in SUITS)


@dataclass(frozen=True)
class Group:
    """Places that are scanned together, in scanning order."""

    places: tuple[Place, ...]
    as_one: bool = False
    """The group is a single destination, within which a card finds its own place."""


class Position(NamedTuple):
    piles: tuple[Pile, ...]
    """The cards in each of the game's places, from bottom to top."""
    hidden: tuple[int, ...] = ()
    """The number of face-down cards in each of the first places, if the piles cannot tell."""
    turnovers: int = 0
    """How often the waste has been turned back. It is counted only where that is limited."""


class Spot(NamedTuple):
    """A card, counted from the bottom of its place, with all that lies on it; or an empty place."""

    place: str
    depth: int = 0


class Grip(NamedTuple):
    """The top `size` cards of a place, taken in hand."""

    place: str
    size: int = 1


def piles(count: int) -> tuple[Place, ...]:
    return tuple(Place(f"p{number}", PILE, number) for number in range(1, count + 1))


def rows(*lengths: int, kind: PlaceKind = ROW) -> tuple[tuple[Place, ...], ...]:
    return tuple(
        tuple(Place(f"r{row}.{column}", kind, row, column) for column in range(1, length + 1))
        for row, length in enumerate(lengths, 1)
    )


def in_threes(places: Sequence[Place]) -> tuple[Group, ...]:
    return tuple(Group(tuple(places[start : start + 3])) for start in range(0, len(places), 3))


@lru_cache(maxsize=4096)
def runs_in(place: str, cards: Pile, follows: Callable[[Card, Card], bool]) -> tuple[Grip, ...]:
    """The top card, and each longer run in which every card `follows` the one under it."""
    longest = min(len(cards), 1)
    while longest < len(cards) and follows(cards[-longest], cards[-longest - 1]):
        longest += 1
    return tuple(Grip(place, size) for size in range(1, longest + 1))


def cut(cards: Sequence[Card], sizes: Sequence[int]) -> tuple[Pile, ...]:
    """Consecutive packets of the given sizes."""
    packets, start = [], 0
    for size in sizes:
        packets.append(tuple(cards[start : start + size]))
        start += size
    return tuple(packets)
