"""What the scanner reports."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from scanner.stops import Stop
from scanner.timing.model import PlayerModel

T = TypeVar("T")


class Drop(StrEnum):
    """Why a press was dropped. The values are stored in the history of sittings."""

    BOUNCE = "bounce"
    TOO_SHORT = "too short"
    LOCKED_OUT = "lock-out"
    STUCK = "stuck"
    LOST = "switch lost"
    TOO_LATE = "screen changed"


@dataclass(frozen=True)
class Accepted:
    """A press passed the filters and has acted."""

    switch: int


@dataclass(frozen=True)
class Dropped:
    """A press was filtered out, and did nothing."""

    switch: int
    reason: Drop


@dataclass(frozen=True)
class Chosen(Generic[T]):
    """A stop was chosen.

    The scanner has already entered it if it is a group, or gone back if it is a Back stop. Anything
    else is up to the caller.
    """

    stop: Stop[T]
    likely: bool = True
    """It was at least as likely to be wanted as the average stop of its level."""
    at_once: bool = True
    """It was the stop that any press would have fallen on, had it come soon enough."""
    late: bool = False
    """It is a lifeline, and the player was too late for it at first."""


@dataclass(frozen=True)
class Timed:
    """A press came while a timer ran, so its moment shows whether the player is aiming."""

    fit: float
    """The likelihood ratio of its moment: this player aiming, against presses at random."""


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
    """It was a long press, and not the third switch."""


@dataclass(frozen=True)
class Experience(Generic[T]):
    """What the presses for one choice teach about the player."""

    stop: Stop[T] | None
    """The stop that was chosen, or None if the player gave up."""
    if_kept: PlayerModel
    """What to add to the model if the choice stands."""
    if_undone: PlayerModel
    """What to add instead if the choice is taken back."""


@dataclass(frozen=True)
class Regretted:
    """What was last opened has been left with nothing chosen in it."""


_Pause = Rested | Woke
_Learning = Experience[T] | Regretted | Timed
Event = Accepted | Dropped | Chosen[T] | Closed | Asked | Shortcut | _Pause | _Learning[T]
"""Anything that the scanner reports."""
