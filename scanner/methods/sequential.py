"""What the methods share that light one stop at a time and go through groups in order."""

from collections.abc import Hashable, Sequence
from typing import ClassVar, TypeVar

from scanner.events import Chosen, Closed, Event, Rested
from scanner.methods.method import Contacts, Lit, Method, Progress
from scanner.options import Options
from scanner.stops import Cursor, Stop

T = TypeVar("T")

STALL = 0.25
"""A step that comes this many seconds late means that the program was not running."""


class Sequential(Method[T]):
    ends_laps_idle: ClassVar[bool] = False

    def __init__(self, options: Options, idle: Stop[T]) -> None:
        super().__init__(options, idle)
        self._cursor = Cursor((idle,))
        self._closable = False
        self._left = options.step
        self._aims: dict[int, Cursor[T]] = {}
        self._passed: tuple[Cursor[T], float] | None = None
        """The stop that the timer last moved on from, and when it did."""

    def show(self, stops: Sequence[Stop[T]], at: Hashable, closable: bool) -> None:
        top = Cursor(tuple(stops), tail=(self.idle,) if self.ends_laps_idle else ())
        self._closable = closable
        self._begin(top if at is None else top.find(at) or top)

    def lit(self, contacts: Contacts) -> Sequence[Lit[T]]:
        return (Lit(self._cursor.stop),)

    def progress(self) -> Progress[T]:
        cursor, seconds = self._cursor, max(self._duration() - self._left, 0)
        return Progress(cursor.lap, cursor.parent is not None, cursor.steps, cursor.rounds, seconds)

    def begin_press(self, switch: int, at: float) -> None:
        self._aims[switch] = self._aimed_at(at)

    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        if self.only_steps(switch):
            self._present(self._cursor.stepped())
            return ()
        return self._choose(self._aims[switch])

    def scans_while_held(self, switch: int) -> bool:
        return self.options.repeat_when_held and switch == 1 and self.only_steps(switch)

    def end_press(self, switch: int) -> None:
        if self.only_steps(switch):
            self._left = self._duration()

    def seconds_left(self, contacts: Contacts) -> float | None:
        return self._left if contacts.driving or self._runs_unheld(contacts) else None

    def advance(self, seconds: float) -> None:
        self._left -= seconds

    def time_up(self, contacts: Contacts, now: float) -> Sequence[Event[T]]:
        late = -self._left
        if late > STALL:
            self._left = self._duration()
            return ()
        return self._time_is_up(contacts, now, late)

    def present_again(self) -> None:
        self._present(self._cursor)

    def wake(self) -> None:
        self._begin(self._cursor.at(self._cursor.index))

    def _runs_unheld(self, contacts: Contacts) -> bool:
        """Whether the timer runs while no held switch is driving it."""
        return False

    def _time_is_up(self, contacts: Contacts, now: float, late: float) -> Sequence[Event[T]]:
        passed = self._cursor
        self._present(passed.stepped())
        events: Sequence[Event[T]] = ()
        # A player who steps by holding a switch is plainly there, so no rounds are counted.
        if not self.only_steps(1):
            events = self._give_up_after_enough_rounds()
            self._passed = (passed, now)
        # Lateness comes off the next stop, so that the beat does not drift.
        self._left -= min(late, self.options.step / 2)
        return events

    def _give_up_after_enough_rounds(self) -> Sequence[Event[T]]:
        leavable = self._cursor.parent is not None or self._closable
        limit = self.options.loops if leavable else self.options.rest_after_loops
        if not limit or self._cursor.rounds < limit:
            return ()
        if leavable:
            return self._go_back()
        self._cursor = self._cursor.at(0)
        return (Rested(),)

    def _duration(self) -> float:
        first = self._cursor.steps == 0
        return self.options.step + (self.options.first_stop_extra if first else 0)

    def _begin(self, cursor: Cursor[T]) -> None:
        """Start on a level, or start it afresh."""
        self._present(cursor)

    def _present(self, cursor: Cursor[T]) -> None:
        self._cursor = cursor
        self._left = self._duration()
        self._passed = None
        self.turn += 1

    def _aimed_at(self, when: float) -> Cursor[T]:
        if self._passed and when - self._passed[1] < self.options.late_press:
            return self._passed[0]
        return self._cursor

    def _choose(self, cursor: Cursor[T]) -> Sequence[Event[T]]:
        self._cursor, stop = cursor, cursor.stop
        if stop.back:
            return (Chosen(stop), *self._go_back())
        if stop.children:
            self._begin(cursor.entered())
        else:
            self._begin(cursor.at(0 if stop is self.idle else cursor.index))
        return (Chosen(stop),)

    def _go_back(self) -> Sequence[Event[T]]:
        parent = self._cursor.parent
        self._begin(parent or self._cursor.at(0))
        return () if parent else (Closed(),)
