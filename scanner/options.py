"""What can be adjusted. Times are in seconds; the defaults belong to the caller."""

from dataclasses import dataclass
from enum import StrEnum


class Mode(StrEnum):
    AUTO = "auto"
    STEP = "step"
    DWELL = "dwell"
    HOLD = "hold"
    CLOCKS = "clocks"
    OFF = "off"


class Confirm(StrEnum):
    NEVER = "never"
    WHEN_UNSURE = "when_unsure"
    ALWAYS = "always"


THIRD_SWITCH = 3
"""It neither moves the highlight nor chooses. What it does is up to the caller."""


@dataclass(frozen=True)
class Filters:
    debounce: float
    min_hold: float
    lockout: float
    stuck_after: float


@dataclass(frozen=True)
class Options:
    mode: Mode
    step: float
    first_stop_extra: float
    loops: int
    rest_after_loops: int
    late_press: float
    act_on_release: bool
    repeat_when_held: bool
    filters: Filters
    confirm: Confirm
    clock: float
    """One turn of a clock's hand."""
    long_press: float | None
    """A press held for this long is a shortcut. A shorter one then acts on its release."""
