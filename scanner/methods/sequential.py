"""The methods that light one stop at a time, and go through the groups in order."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

from scanner.events import Asked, Chosen, Closed, Event, Regretted, Rested, Timed
from scanner.methods.asking import Asker
from scanner.methods.method import Lit, Method, ScanProgress, SwitchStates
from scanner.options import Options
from scanner.stops import Cursor, Stop, is_likely
from scanner.timing.pace import Pace

T = TypeVar("T")

_LATE_SHARE = 0.6
"""A press in this first share of a step may be a late one for the stop before."""
_STALL_SECONDS = 0.25
"""A step that comes this many seconds late means that the program was not running."""


class SequentialScan(Method[T]):
    """What the methods share that move one highlight: the cursor, its timer, and asking again."""

    ends_laps_idle: ClassVar[bool] = False
    """Each lap ends with the idle stop, where the player can stop without choosing anything."""
    races_timer: ClassVar[bool] = False
    """The player must act before the highlight moves on, so a press's time is evidence."""
    waits_for_recovery: ClassVar[bool] = False
    """A first stop stays lit until the player has had time to recover from the last press."""

    def __init__(self, options: Options, idle: Stop[T], pace: Pace) -> None:
        super().__init__(options, idle, pace)
        self._cursor = Cursor((idle,))
        self._closable = False
        self._left = options.step
        """The seconds that remain on the lit stop."""
        self._recovering: float | None = None
        """What the player's recovery adds to this stop's time, once the timer has run."""
        self._aims: dict[int, tuple[Cursor[T], float]] = {}
        """For each switch, the stop on which its latest press began, and when."""
        self._asker = Asker(self._cursor.lap, pace, options.step)
        self._asking: list[Cursor[T]] | None = None
        """While a stop is being asked about: any others to ask about, and then where to go on."""
        self._passed: tuple[Cursor[T], float] | None = None
        """The stop that the timer last moved on from, and when it did."""

    def show(self, stops: Sequence[Stop[T]], at: Hashable, closable: bool) -> None:
        top = Cursor(tuple(stops), tail=(self.idle,) if self.ends_laps_idle else ())
        self._closable = closable
        self._begin(top if at is None else top.find(at) or top)

    def lit(self, switches: SwitchStates) -> Sequence[Lit[T]]:
        return (Lit(self._cursor.stop, asked=self._asking is not None),)

    def progress(self) -> ScanProgress[T]:
        cursor = self._cursor
        seconds = max(self._duration() - self._left, 0)
        return ScanProgress(
            cursor.lap, cursor.parent is not None, cursor.steps, cursor.rounds, seconds
        )

    def begin_press(self, switch: int, at: float) -> None:
        self._aims[switch] = (self._aimed_at(at), at)

    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        if self.only_steps(switch):
            self._present(self._next())
            return ()
        cursor, began = self._aims[switch]
        return self._decide(cursor, began if self.races_timer else None)

    def scans_while_held(self, switch: int) -> bool:
        return self.options.repeat_when_held and switch == 1 and self.only_steps(switch)

    def end_press(self, switch: int) -> None:
        if self.only_steps(switch):
            self._left = self._duration()

    def seconds_left(self, switches: SwitchStates) -> float | None:
        return self._left if switches.driving or self._runs_unheld(switches) else None

    def advance(self, since: float, seconds: float) -> None:
        if self._recovering is None:
            # A first stop lasts for a whole step after the player is able to press again.
            needed = self.pace.ready_at - since + self.options.step - self._left
            self._recovering = max(needed, 0) if self.waits_for_recovery and self._is_first else 0
            self._left += self._recovering
        if self.races_timer:
            self._asker.evidence.timer_ran(since, seconds)
        self._left -= seconds

    def time_up(self, switches: SwitchStates, now: float) -> Sequence[Event[T]]:
        late = -self._left
        if late > _STALL_SECONDS:
            self._asker = Asker(self._cursor.lap, self.pace, self.options.step)
            self._asker.evidence.shown(self._cursor.index, first=False)
            self._left = self._duration()
            return ()
        return self._time_is_up(switches, now, late)

    def present_again(self) -> None:
        self._present(self._cursor)

    def wake(self) -> None:
        self._begin(self._cursor.at(self._cursor.index))

    def step_back(self) -> None:
        self._begin(self._cursor.stepped_back())

    def leave(self) -> Sequence[Event[T]]:
        parent = self._cursor.parent
        self._begin(parent or self._cursor.at(0))
        return (Regretted(),) if parent else (Regretted(), Closed())

    @property
    def _is_first(self) -> bool:
        """Whether the player had no warning that this stop was coming."""
        return self._cursor.steps == 0 or self._asking is not None

    def _next(self) -> Cursor[T]:
        """The stop to light next: another to ask about, or else the next of the lap."""
        if not self._asking:
            return self._cursor.stepped()
        cursor = self._asking.pop(0)
        self._asking = self._asking or None
        return cursor

    def _runs_unheld(self, switches: SwitchStates) -> bool:
        """Whether the timer runs while no held switch is driving it."""
        return False

    def _time_is_up(self, switches: SwitchStates, now: float, late: float) -> Sequence[Event[T]]:
        passed = self._cursor
        self._present(self._next())
        events: Sequence[Event[T]] = ()
        # A player who steps by holding a switch is plainly there, so no rounds are counted.
        if not self.only_steps(1):
            events = self._give_up_after_enough_rounds(now)
            self._passed = (passed, now) if passed.stops is self._cursor.stops else None
        # Lateness comes off the next stop, so that the beat does not drift.
        self._left -= min(late, self.options.step / 2)
        return events

    def _give_up_after_enough_rounds(self, now: float) -> Sequence[Event[T]]:
        leavable = self._cursor.parent is not None or self._closable
        limit = self.options.loops if leavable else self.options.rest_after_loops
        if not limit or self._cursor.rounds < limit:
            return ()
        self._asker.evidence.no_press_until(now)
        learnt = self._asker.experience(None)
        if leavable:
            return (*learnt, *self.leave())
        self._cursor = self._cursor.at(0)
        return (*learnt, Rested())

    def _duration(self) -> float:
        """The whole time, in seconds, for which the present stop is lit."""
        extra = self.options.first_stop_extra if self._is_first else 0
        return self.options.step + extra + (self._recovering or 0)

    def _begin(self, cursor: Cursor[T]) -> None:
        """Start on a level, or start it afresh."""
        self._asker = Asker(cursor.lap, self.pace, self.options.step)
        self._asking = None
        self._present(cursor)

    def _present(self, cursor: Cursor[T]) -> None:
        """Light a stop, with its full time."""
        self._cursor = cursor
        self._recovering = None
        self._asker.evidence.shown(cursor.index, self._is_first)
        self._left = self._duration()
        self._passed = None
        self.turn += 1

    def _aimed_at(self, when: float) -> Cursor[T]:
        """The stop that a press at this time counts for, allowing for late presses."""
        if self._passed and when - self._passed[1] < self.options.late_press:
            return self._passed[0]
        return self._cursor

    def _decide(self, cursor: Cursor[T], at: float | None) -> Sequence[Event[T]]:
        """Choose the stop that a press at this time meant, or ask."""
        asked = self._asking is not None and cursor is self._cursor
        timed = self._timing(at)
        chosen, to_ask, late = self._asker.judge(
            cursor.index, at, asked, self.options.confirm, self._just_passed(cursor, at)
        )
        if chosen is not None:
            learnt = () if late else self._asker.experience(chosen)
            return (*timed, *learnt, *self._choose(replace(cursor, index=chosen), late))
        # The scan goes on from where it was interrupted, and the press shows that someone is there.
        resume = self._asking[-1] if self._asking else self._cursor
        if resume.index in to_ask:
            resume = resume.stepped()
        places = (*to_ask, resume.index)
        first, *self._asking = (replace(cursor, index=index, steps=1) for index in places)
        self._present(first)
        return (*timed, Asked())

    def _just_passed(self, cursor: Cursor[T], at: float | None) -> int | None:
        """The index of the stop before, if this press came soon enough to be a late one for it."""
        if at is None or self._passed is None or cursor is not self._cursor:
            return None
        passed, when = self._passed
        return passed.index if at - when <= _LATE_SHARE * self.options.step else None

    def _timing(self, at: float | None) -> Sequence[Timed]:
        fit = None if at is None else self._asker.evidence.timing_fit(at, self._duration())
        return () if fit is None else (Timed(fit),)

    def _choose(self, cursor: Cursor[T], late: bool) -> Sequence[Event[T]]:
        self._cursor = cursor
        stop = cursor.stop
        if stop.back:
            return (Chosen(stop), *self.leave())
        if stop.children:
            self._begin(cursor.entered())
        else:
            self._begin(cursor.at(0 if stop is self.idle else cursor.index))
        return (Chosen(stop, is_likely(stop, cursor.lap), cursor.steps == 0, late),)


class AutoScan(SequentialScan[T]):
    """The highlight moves on a timer, and either switch chooses."""

    races_timer = True
    waits_for_recovery = True

    def _runs_unheld(self, switches: SwitchStates) -> bool:
        return not switches.settling and (not switches.down or self.options.repeat_when_held)


class StepScan(SequentialScan[T]):
    """Switch 1 moves the highlight, and switch 2 chooses. So may a long press of switch 1."""

    def only_steps(self, switch: int) -> bool:
        return switch == 1

    def takes_long_presses(self, switch: int) -> bool:
        return switch == 1 if self.options.hold_chooses else super().takes_long_presses(switch)

    def long_press(self, switch: int) -> Sequence[Event[T]]:
        if not self.options.hold_chooses:
            return super().long_press(switch)
        cursor, _ = self._aims[switch]
        return self._decide(cursor, None)


class HoldScan(SequentialScan[T]):
    """The highlight moves while a switch is held, and letting go chooses."""

    acts_on_release = True
    ends_laps_idle = True
    races_timer = True

    def scans_while_held(self, switch: int) -> bool:
        return True

    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        # The first stop waits for the player, so the time of a release on it is no evidence.
        return self._decide(self._aimed_at(at), None if self._is_first else at)


class DwellScan(SequentialScan[T]):
    """Presses move the highlight, and waiting on a stop chooses it.

    Each level waits for a first press to arm it, or a player who rested would choose its first
    stop.
    """

    ends_laps_idle = True
    _armed = False

    def only_steps(self, switch: int) -> bool:
        return True

    def lit(self, switches: SwitchStates) -> Sequence[Lit[T]]:
        stop = self._cursor.stop
        asked = self._asking is not None
        if not self._armed:
            return (Lit(stop, armed=False, asked=asked),)
        countdown = 1.0 if switches.driving else max(0.0, self._left / self._duration())
        return (Lit(stop, countdown=countdown, asked=asked),)

    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        self._present(self._next() if self._armed else self._cursor)
        self._armed = True
        return ()

    def seconds_left(self, switches: SwitchStates) -> float | None:
        return super().seconds_left(switches) if self._armed else None

    def switch_lost(self) -> None:
        # The countdown stops, because it would otherwise choose a stop unasked.
        self._armed = False

    def step_back(self) -> None:
        super().step_back()
        self._armed = True

    def _runs_unheld(self, switches: SwitchStates) -> bool:
        return not (switches.settling or switches.down)

    def _time_is_up(self, switches: SwitchStates, now: float, late: float) -> Sequence[Event[T]]:
        if switches.driving:
            return super()._time_is_up(switches, now, late)
        self._armed = False  # If the choice is asked about, the answer must be a press.
        return self._decide(self._cursor, None)

    def _begin(self, cursor: Cursor[T]) -> None:
        self._armed = False
        super()._begin(cursor)


class NoScan(SequentialScan[T]):
    """No scanning: nothing is lit, and the switches do nothing."""

    takes_presses = False

    def lit(self, switches: SwitchStates) -> Sequence[Lit[T]]:
        return ()
