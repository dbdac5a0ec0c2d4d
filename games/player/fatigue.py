"""Judges whether a player is tiring, by comparing their latest presses with their first."""

from collections import deque
from collections.abc import Iterable
from statistics import quantiles
from typing import NamedTuple

_PRESSES_COMPARED = 30
_LATER = 1.15
_MORE_MISSES = 2


class TimedPress(NamedTuple):
    seconds: float
    missed: bool
    """The stop was missed first, which shows as another lap or as Back out of the next group."""


def _upper_quartile(presses: Iterable[TimedPress]) -> float:
    """The mean would mislead, since a very late press looks like a quick one on the next stop."""
    return quantiles(press.seconds for press in presses)[-1]


class Fatigue:
    def __init__(self) -> None:
        self._first: list[TimedPress] = []
        self._latest: deque[TimedPress] = deque(maxlen=_PRESSES_COMPARED)
        self._slowed = False
        self._helped = False

    def add(self, press: TimedPress) -> None:
        (self._first if len(self._first) < _PRESSES_COMPARED else self._latest).append(press)

    def needs_help(self) -> bool:
        if self._helped or len(self._latest) < _PRESSES_COMPARED:
            return False
        then, now = (_upper_quartile(presses) for presses in (self._first, self._latest))
        before, lately = (sum(p.missed for p in each) for each in (self._first, self._latest))
        # Slowing is remembered, because presses that get later still miss their stops altogether.
        self._slowed = self._slowed or now > _LATER * then
        return self._slowed and lately >= before + _MORE_MISSES

    def help_offered(self) -> None:
        """Help is offered only once in a sitting."""
        self._helped = True
