"""The scanning state machine: switch changes and the time go in, events come out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

from scanner.events import Accepted, Chosen, Closed, Drop, Dropped, Event, Woke
from scanner.options import Mode, Options
from scanner.presses import INSTANT, Phase, Press, PressFilter
from scanner.stops import Cursor, Stop

T = TypeVar("T")

STALL = 0.25
"""A step that comes this much late means that the program was not running."""
_LAPS_OF_A_STUCK_HOLD = 6


class State(Enum):
    SCANNING = auto()
    UNARMED = auto()
    """Dwell mode, before the first press of a level."""
    WAITING = auto()
    """For a press, at the caller's request."""
    RESTING = auto()
    SUSPENDED = auto()
    """The player has no switch."""


@dataclass
class _Intent(Generic[T]):
    """A press in progress."""

    cursor: Cursor[T]
    """What it would choose."""
    acted: bool = False
    laps: float = 0.0


class Scanner(Generic[T]):
    def __init__(self, options: Options, idle: Stop[T]) -> None:
        """`idle` is the stop that does nothing, which ends each lap in dwell and hold modes."""
        self.options = options
        self.state = State.SCANNING
        self.turn = 0
        """Goes up whenever a stop is presented, even if it is the same one again."""
        self.held_for_voice = False
        """The stop is being named. It can be chosen, but its time has yet to start."""
        self._interlude = False
        self._idle = idle
        self._filter = PressFilter(options.filters)
        self._cursor = Cursor((idle,))
        self._closable = False
        self._intents: dict[int, _Intent[T]] = {}
        self._events: list[Event[T]] = []
        self._now = 0.0
        self._left = options.step
        self._still_until = 0.0
        self._before: tuple[Cursor[T], float] | None = None
        """The stop that the timer last moved on from, and when."""

    @property
    def stop(self) -> Stop[T] | None:
        """The stop to draw a highlight on."""
        shown = self.state in (State.SCANNING, State.UNARMED) and self.options.mode is not Mode.OFF
        return self._cursor.stop if shown and not self._interlude else None

    @property
    def live(self) -> bool:
        """Whether the highlighted stop can be chosen now."""
        return self.stop is not None and self.state is State.SCANNING and not self.locked

    @property
    def locked(self) -> bool:
        return self._filter.locked(self._now)

    @property
    def pressing(self) -> bool:
        """A press has begun that has yet to act or be dropped."""
        return any(not intent.acted for intent in self._intents.values())

    @property
    def level(self) -> tuple[Stop[T], ...]:
        return self._cursor.lap

    @property
    def rounds(self) -> int:
        """Whole laps of this level so far."""
        return self._cursor.rounds

    @property
    def steps_taken(self) -> int:
        return self._cursor.steps

    @property
    def seconds_on_stop(self) -> float:
        """For how long the timer has run on the highlighted stop."""
        return max(self._duration() - self._left, 0)

    @property
    def nested(self) -> bool:
        return self._cursor.parent is not None

    @property
    def stuck(self) -> list[int]:
        return self._filter.stuck

    @property
    def countdown(self) -> float | None:
        """The share of the dwell that is left before the stop is chosen."""
        if self.options.mode is not Mode.DWELL or not self.stop or self.state is State.UNARMED:
            return None
        return 1.0 if self._repeating() else max(0.0, self._left / self._duration())

    @property
    def deadline(self) -> float | None:
        """When `tick` next has something to do, if no switch changes."""
        times = [self._filter.deadline(self._now)]
        if self._still_until > self._now + INSTANT:
            times.append(self._still_until)
        elif self._timing():
            times.append(self._now + max(self._left, 0))
        return min((time for time in times if time is not None), default=None)

    def configure(self, options: Options) -> None:
        """Call `show` next if the mode has changed, since that decides what a lap holds."""
        self.options = options
        self._filter.filters = options.filters

    def show(self, stops: Sequence[Stop[T]], *, at: str = "", closable: bool = False) -> None:
        """Scan a new tree, from the stop whose key is `at` or else from the first."""
        lets_go = self.options.mode in (Mode.DWELL, Mode.HOLD)
        top = Cursor(tuple(stops), tail=(self._idle,) if lets_go else ())
        self._closable = closable
        self._disown_presses()
        self._begin(top.find(at) or top if at else top)

    def wait_for_press(self) -> None:
        if self.state is not State.SUSPENDED:
            self.state = State.WAITING

    def set_interlude(self, interlude: bool) -> None:
        """Set the scan aside while something else goes on. A press then chooses nothing."""
        if self._interlude and not interlude:
            self.lock_out()  # A press that was meant to end the interlude may be on its way.
            self._present(self._cursor)
        self._interlude = interlude

    def stand_still(self, seconds: float) -> None:
        self._still_until = self._now + seconds

    def lock_out(self) -> None:
        """Guard a screen that came unasked against a press meant for the one before."""
        self._filter.lock_out(self._now)

    def suspend(self) -> None:
        self.state = State.SUSPENDED

    def resume(self) -> None:
        if self.state is State.SUSPENDED:
            self._disown_presses()
            self.lock_out()  # A device may come back with its switch already closed.
            self._wake()

    def down(self, switch: int, now: float) -> list[Event[T]]:
        # The timer takes no step here: the player pressed on what was drawn last.
        self.pass_time(now)
        if self.options.mode is not Mode.OFF:
            self._take(self._filter.advance(now))
            self._take(self._filter.down(switch, now, lockable=not self._steps(switch)))
        return self._report()

    def up(self, switch: int, now: float) -> list[Event[T]]:
        self.pass_time(now)
        self._take(self._filter.advance(now))
        self._take(self._filter.up(switch, now))
        return self._report()

    def cancel(self, switch: int) -> list[Event[T]]:
        """The switch's device has gone. Whatever it was doing comes to nothing."""
        self._take(self._filter.cancel(switch))
        self._disarm()
        return self._report()

    def tick(self, now: float) -> list[Event[T]]:
        self.pass_time(now)
        stuck = len(self.stuck)
        self._take(self._filter.advance(now))
        if len(self.stuck) > stuck:
            self._disarm()
        if self._left <= INSTANT and self._timing() and self._still_until <= now + INSTANT:
            self._time_up(late=-self._left)
        return self._report()

    def pass_time(self, now: float) -> None:
        """Bring the clock up to date without acting on it."""
        while self._now < now:
            changes = (self._filter.deadline(self._now), self._still_until)
            until = min([now, *(t for t in changes if t is not None and t > self._now + INSTANT)])
            if self._timing() and self._still_until <= self._now + INSTANT:
                self._left -= until - self._now
            self._now = until

    def _report(self) -> list[Event[T]]:
        events, self._events = self._events, []
        return events

    # Timing

    def _steps(self, switch: int) -> bool:
        mode = self.options.mode
        return mode is Mode.DWELL or (mode is Mode.STEP and switch == 1)

    def _drivers(self) -> list[int]:
        """The switches that are moving the highlight by being held."""
        if self.options.mode is Mode.HOLD:
            return [switch for switch in self._intents if self._filter.holding(switch)]
        repeats = self.options.repeat_when_held and self._steps(1)
        return [1] if repeats and self._filter.holding(1) else []

    def _repeating(self) -> bool:
        return self.options.mode is not Mode.HOLD and bool(self._drivers())

    def _timing(self) -> bool:
        options = self.options
        if self.state is not State.SCANNING or self._interlude or self.held_for_voice:
            return False
        if self._drivers():
            return True
        if options.mode not in (Mode.AUTO, Mode.DWELL):
            return False
        if self._filter.cooling(self._now) or self._filter.undecided:
            return False
        return not self._filter.any_down or (options.repeat_when_held and options.mode is Mode.AUTO)

    def _duration(self) -> float:
        first = self._cursor.steps == 0
        return self.options.step + (self.options.first_stop_extra if first else 0)

    def _present(self, cursor: Cursor[T]) -> None:
        self._cursor = cursor
        self._left = self._duration()
        self._before = None
        self.turn += 1

    def _begin(self, cursor: Cursor[T]) -> None:
        if self.state is not State.SUSPENDED:
            self.state = State.UNARMED if self.options.mode is Mode.DWELL else State.SCANNING
        self._present(cursor)

    def _wake(self) -> None:
        self.state = State.SCANNING
        self._begin(self._cursor.at(self._cursor.index))

    def _disarm(self) -> None:
        """Or waiting would choose for a player who cannot press."""
        if self.options.mode is Mode.DWELL and self.state is State.SCANNING:
            self.state = State.UNARMED

    def _time_up(self, late: float) -> None:
        if late > STALL:
            self._left = self._duration()
        elif self.options.mode is Mode.DWELL and not self._repeating():
            self._choose(self._cursor)
        else:
            self._step_by_timer()
            # Lateness comes off the next stop, so that the beat does not drift.
            self._left -= min(late, self.options.step / 2)

    def _step_by_timer(self) -> None:
        before, by_hand = self._cursor, self._repeating()
        self._present(before.stepped())
        for switch in self._drivers():
            intent = self._intents[switch]
            intent.laps += 1 / len(before.lap)
            self._filter.allow_long_hold(switch, intent.laps < _LAPS_OF_A_STUCK_HOLD)
            if by_hand:
                self._accept(switch)
        if by_hand:
            return
        leavable = self.nested or self._closable
        limit = self.options.loops if leavable else self.options.rest_after_loops
        if limit and self._cursor.rounds >= limit:
            if not leavable:
                self.state = State.RESTING
                self._cursor = self._cursor.at(0)
                self._disown_presses()
                return
            self._go_back()
        self._before = (before, self._now)

    # Presses

    def _aimed_at(self, when: float) -> Cursor[T]:
        if self._before and when - self._before[1] < self.options.late_press:
            return self._before[0]
        return self._cursor

    def _take(self, filtered: Iterable[Press | Dropped]) -> None:
        for event in filtered:
            if isinstance(event, Dropped):
                bounce = event.reason is Drop.BOUNCE
                intent = None if bounce else self._intents.pop(event.switch, None)
                if not (intent and intent.acted):
                    self._events.append(event)
            elif event.phase is Phase.DOWN:
                self._intents[event.switch] = _Intent(self._aimed_at(event.at))
            elif event.switch in self._intents:
                self._press(event, self._intents[event.switch])

    def _press(self, press: Press, intent: _Intent[T]) -> None:
        switch, released = press.switch, press.phase is Phase.RELEASED
        asleep = self._interlude or self.state in (State.WAITING, State.RESTING, State.SUSPENDED)
        scans_while_held = self.options.mode is Mode.HOLD and not asleep
        if not released:
            self._filter.allow_long_hold(switch, not asleep and switch in self._drivers())
        if released != (self.options.act_on_release or scans_while_held) or intent.acted:
            if released:
                del self._intents[switch]
                self._left = self._duration() if self._steps(switch) else self._left
            return
        self._accept(switch)
        if self._steps(switch) and not asleep:
            self._step_by_hand()
            if released:
                del self._intents[switch]
            return
        del self._intents[switch]
        self._filter.selected(switch, press.at)
        if asleep:
            self._interlude = False
            self._wake()
            self._events.append(Woke())
        else:
            self._choose(self._aimed_at(press.at) if scans_while_held else intent.cursor)

    def _accept(self, switch: int) -> None:
        if not self._intents[switch].acted:
            self._intents[switch].acted = True
            self._events.append(Accepted(switch))

    def _step_by_hand(self) -> None:
        armed = self.state is State.SCANNING
        self.state = State.SCANNING
        self._present(self._cursor.stepped() if armed else self._cursor)

    def _disown_presses(self) -> None:
        """A switch that is still held must not act on what comes next."""
        for switch, intent in list(self._intents.items()):
            if not intent.acted and self._filter.counts(switch):
                self._events.append(Dropped(switch, Drop.TOO_LATE))
            self._filter.finish(switch)
            self._filter.allow_long_hold(switch, False)
            del self._intents[switch]

    def _choose(self, cursor: Cursor[T]) -> None:
        self._disown_presses()
        self._cursor, stop = cursor, cursor.stop
        self._events.append(Chosen(stop))
        if stop.back:
            self._go_back()
        elif stop.children:
            self._begin(cursor.entered())
        else:
            self._begin(cursor.at(0 if stop is self._idle else cursor.index))

    def _go_back(self) -> None:
        if self._cursor.parent is None:
            self._events.append(Closed())
        self._begin(self._cursor.parent or self._cursor.at(0))
