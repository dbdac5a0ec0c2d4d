"""What can be adjusted. Times are in seconds; the defaults belong to the caller."""

from dataclasses import dataclass
from enum import StrEnum


class Mode(StrEnum):
    AUTO = "auto"
    STEP = "step"
    DWELL = "dwell"
    HOLD = "hold"
    OFF = "off"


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
