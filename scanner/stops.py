"""Trees of stops, and a place within one."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Generic, TypeVar

T = TypeVar("T")

_BACK_SHARE = 0.08
"""The weight of a Back stop, as a share of that of its group's members."""


class Stake(Enum):
    """What hangs on a stop, and so how sure a press on it must be."""

    BELIEVED = auto()
    """A press on it is never doubted, because it does nothing."""
    OPENS = auto()
    """It only leads to other stops."""
    ACTS = auto()
    """It does something, such as making a move."""


@dataclass(frozen=True)
class Stop(Generic[T]):
    """Something that the scan can light and the player can choose. One with children is a group."""

    key: Hashable
    """It identifies the stop from one tree to the next, so that a scan can resume on it."""
    value: T
    children: tuple["Stop[T]", ...] = ()
    back: bool = False
    """Choosing it leaves its group."""
    weight: float = 1.0
    """Its prior: how likely it is to be wanted, against the other stops of its level."""
    stake: Stake = Stake.ACTS
    lifeline: bool = False
    """It leads to help for a player who cannot keep up, so it can be chosen by pressing late."""


def group(key: Hashable, value: T, members: Sequence[Stop[T]], back: Stop[T]) -> list[Stop[T]]:
    """A group with its Back stop; or its only member; or, with no members, nothing."""
    if len(members) < 2:
        return list(members)
    weight = sum(member.weight for member in members)
    back = replace(back, weight=_BACK_SHARE * weight)
    return [Stop(key, value, (*members, back), weight=weight, stake=Stake.OPENS)]


def walk(stops: Sequence[Stop[T]]) -> Iterator[Stop[T]]:
    """Every stop of a tree, with each group before its members."""
    for stop in stops:
        yield stop
        yield from walk(stop.children)


def is_likely(stop: Stop[T], level: Sequence[Stop[T]]) -> bool:
    """Whether a stop weighs at least the average of its level."""
    return stop.weight * len(level) >= sum(each.weight for each in level)


@dataclass(frozen=True)
class Cursor(Generic[T]):
    """A place in a tree of stops: one stop of one level, and the way back up from it."""

    stops: tuple[Stop[T], ...]
    index: int = 0
    parent: "Cursor[T] | None" = None
    steps: int = 0
    """The steps taken since the scan came to this level."""
    tail: tuple[Stop[T], ...] = ()
    """These stops end the lap of every level."""

    @property
    def lap(self) -> tuple[Stop[T], ...]:
        return self.stops + self.tail

    @property
    def stop(self) -> Stop[T]:
        return self.lap[self.index]

    @property
    def rounds(self) -> int:
        return self.steps // len(self.lap)

    def stepped(self) -> "Cursor[T]":
        return replace(self, index=(self.index + 1) % len(self.lap), steps=self.steps + 1)

    def stepped_back(self) -> "Cursor[T]":
        return self.at((self.index - 1) % len(self.lap))

    def at(self, index: int) -> "Cursor[T]":
        return replace(self, index=index, steps=0)

    def entered(self) -> "Cursor[T]":
        return Cursor(self.stop.children, parent=self.at(self.index), tail=self.tail)

    def find(self, key: Hashable) -> "Cursor[T] | None":
        """The place of the stop with this key, in this level or below it."""
        for index, stop in enumerate(self.stops):
            if stop.key == key:
                return self.at(index)
            if stop.children and (found := self.at(index).entered().find(key)):
                return found
        return None
