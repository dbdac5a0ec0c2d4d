"""Presses move the highlight, and waiting on a stop chooses it.

Each level waits for a first press to arm it, or a player who rested would choose its first stop.
"""

from collections.abc import Sequence
from typing import TypeVar

from scanner.events import Event
from scanner.methods.method import Contacts, Lit
from scanner.methods.sequential import Sequential
from scanner.stops import Cursor

T = TypeVar("T")


class Dwell(Sequential[T]):
    ends_laps_idle = True
    _armed = False

    def only_steps(self, switch: int) -> bool:
        return True

    def lit(self, contacts: Contacts) -> Sequence[Lit[T]]:
        stop = self._cursor.stop
        asked = self._asking is not None
        if not self._armed:
            return (Lit(stop, armed=False, asked=asked),)
        countdown = 1.0 if contacts.driving else max(0.0, self._left / self._duration())
        return (Lit(stop, countdown=countdown, asked=asked),)

    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        self._present(self._next() if self._armed else self._cursor)
        self._armed = True
        return ()

    def seconds_left(self, contacts: Contacts) -> float | None:
        return super().seconds_left(contacts) if self._armed else None

    def switch_lost(self) -> None:
        # The countdown stops, because it would otherwise choose a stop unasked.
        self._armed = False

    def step_back(self) -> None:
        super().step_back()
        self._armed = True

    def _runs_unheld(self, contacts: Contacts) -> bool:
        return not (contacts.settling or contacts.down)

    def _time_is_up(self, contacts: Contacts, now: float, late: float) -> Sequence[Event[T]]:
        if contacts.driving:
            return super()._time_is_up(contacts, now, late)
        self._armed = False  # If the choice is asked about, the answer must be a press.
        return self._decide(self._cursor, None)

    def _begin(self, cursor: Cursor[T]) -> None:
        self._armed = False
        super()._begin(cursor)
