"""Timings that suit a player, from how long their presses take to come."""

from collections.abc import Sequence

_SHARE_OF_STEP_USED = 0.65
"""Simpson, Koester and LoPresti's rule (2007)."""


def step_time(mean: float, deviation: float) -> float:
    """The usual rule is too fast for an uneven player, so their spread counts too."""
    return max(mean / _SHARE_OF_STEP_USED, mean + 2 * deviation)


def late_press_window(press_times: Sequence[float]) -> float:
    """A little under the fastest press: anything quicker was meant for the stop before."""
    return 0.8 * min(press_times)
