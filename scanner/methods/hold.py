"""The highlight moves while a switch is held, and letting go chooses."""

from collections.abc import Sequence
from typing import TypeVar

from scanner.events import Event
from scanner.methods.sequential import Sequential

T = TypeVar("T")


class Hold(Sequential[T]):
    acts_on_release = True
    ends_laps_idle = True

    def scans_while_held(self, switch: int) -> bool:
        return True

    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        return self._choose(self._aimed_at(at))
