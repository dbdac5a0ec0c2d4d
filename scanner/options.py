"""What can be adjusted. Times are in seconds; the defaults belong to the caller."""

from dataclasses import dataclass
from enum import StrEnum


class Mode(StrEnum):
    """The way of scanning. `scanner.methods` has a class for each."""

    AUTO = "auto"
    STEP = "step"
    DWELL = "dwell"
    HOLD = "hold"
    CLOCKS = "clocks"
    OFF = "off"


class Confirm(StrEnum):
    """When the player is asked to press again before a stop is chosen."""

    NEVER = "never"
    WHEN_UNSURE = "when_unsure"
    ALWAYS = "always"


THIRD_SWITCH = 3
"""The switch that neither moves the highlight nor chooses. What it does is up to the caller."""


@dataclass(frozen=True)
class Filters:
    """The times by which `PressFilter` drops presses that were not meant."""

    debounce: float
    """A switch that opens for less than this is bouncing."""
    min_hold: float
    """A shorter press is a tremor."""
    lockout: float
    """Presses are dropped for this long after the release of one that made a selection."""
    stuck_after: float
    """A switch that is held for this long is stuck."""


@dataclass(frozen=True)
class Options:
    """All that the settings tell a `Scanner`."""

    mode: Mode
    step: float
    first_stop_extra: float
    loops: int
    """The rounds of a group before it is left. 0 means never."""
    rest_after_loops: int
    """The rounds of the top level before the scan rests. 0 means never."""
    late_press: float
    """A press this soon after a step counts for the stop before."""
    act_on_release: bool
    repeat_when_held: bool
    filters: Filters
    confirm: Confirm
    clock: float
    """One turn of a clock's hand."""
    long_press: float | None
    """A press held for this long is a shortcut. A shorter one then acts on its release."""
    hold_chooses: bool = False
    """In step mode, a long press of switch 1 chooses, and is no shortcut."""
