"""What the scanner reports."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from scanner.player.model import PlayerModel
from scanner.stops import Stop

T = TypeVar("T")


class Drop(StrEnum):
    BOUNCE = "bounce"
    TOO_SHORT = "too short"
    LOCKED_OUT = "lock-out"
    STUCK = "stuck"
    LOST = "switch lost"
    TOO_LATE = "screen changed"


@dataclass(frozen=True)
class Accepted:
    switch: int


@dataclass(frozen=True)
class Dropped:
    switch: int
    reason: Drop


@dataclass(frozen=True)
class Chosen(Generic[T]):
    """The scanner has already entered a group or gone back. Anything else is up to the caller."""

    stop: Stop[T]
    likely: bool = True
    """It was at least as likely to be wanted as the average stop of its level."""
    at_once: bool = True
    """It was the stop that any press would have fallen on, had it come soon enough."""
    late: bool = False
    """It is a lifeline, and the player was too late for it at first."""


@dataclass(frozen=True)
class Timed:
    """A press came while a timer ran."""

    fit: float
    """How many times likelier its moment is for this player than for a press at random."""


@dataclass(frozen=True)
class Closed:
    """The top level of a closable tree was left, by its Back stop or for want of a press."""


@dataclass(frozen=True)
class Rested:
    """Nothing was chosen for several rounds, so the scan has stopped until the next press."""


@dataclass(frozen=True)
class Woke:
    """A press ended a pause, and chose nothing."""


@dataclass(frozen=True)
class Asked:
    """A press was not sure enough to act on, so the player is being asked again."""


@dataclass(frozen=True)
class Shortcut:
    """The third switch was pressed, or another was held for a long press."""

    long: bool


@dataclass(frozen=True)
class Experience(Generic[T]):
    """What the presses for one choice teach about the player."""

    stop: Stop[T] | None
    if_kept: PlayerModel
    if_undone: PlayerModel


@dataclass(frozen=True)
class Regretted:
    """What was last opened has been left with nothing chosen in it."""


_Pause = Rested | Woke
_Learning = Experience[T] | Regretted | Timed
Event = Accepted | Dropped | Chosen[T] | Closed | Asked | Shortcut | _Pause | _Learning[T]
