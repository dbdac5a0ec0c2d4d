"""The highlight moves while a switch is held, and letting go chooses."""

from collections.abc import Sequence
from typing import TypeVar

from scanner.events import Event
from scanner.methods.sequential import Sequential

T = TypeVar("T")


class Hold(Sequential[T]):
    acts_on_release = True
    ends_laps_idle = True
    races_timer = True

    def scans_while_held(self, switch: int) -> bool:
        return True

    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        # The first stop waits for the player, so when they let go of it says nothing.
        return self._decide(self._aimed_at(at), None if self._is_first else at)
