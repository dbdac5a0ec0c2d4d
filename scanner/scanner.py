"""Filters the presses, keeps the pauses, and runs one method of scanning."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from scanner.events import Accepted, Asked, Chosen, Drop, Dropped, Event, Rested, Shortcut, Woke
from scanner.methods import METHODS
from scanner.methods.method import Lit, Method, ScanProgress, SwitchStates
from scanner.options import THIRD_SWITCH, Options
from scanner.presses import INSTANT, Phase, Press, PressFilter
from scanner.stops import Stop
from scanner.timing.model import PlayerModel
from scanner.timing.pace import Pace

T = TypeVar("T")

_LAPS_OF_A_STUCK_HOLD = 6
"""A switch that has moved the highlight for this many laps by being held may be stuck."""
_UNSHOWN_HOLD = 0.3
"""This first share of a hold gets no countdown, which would flash at every short press."""


@dataclass
class _OpenPress:
    """A press that has begun and has yet to be released."""

    began: float
    acted: bool = False
    laps: float = 0.0
    """How far it has moved the highlight by being held."""


class Scanner(Generic[T]):
    """Scans a tree of stops for one player. It is the only object that a caller drives.

    Call `show` with the stops, `down` and `up` as the switches change, and `tick` by each
    `deadline`. Those last three return what happened, and `lit` is what to draw. While the scan is
    paused, for whatever reason, a press wakes it and chooses nothing.
    """

    def __init__(self, options: Options, idle: Stop[T]) -> None:
        """`idle` is the stop that does nothing, which ends each lap in dwell and hold modes."""
        self.resting = False
        """The scan has stopped, because nothing was chosen for several rounds."""
        self.suspended = False
        """The scan has stopped, because the player's switch is missing or stuck."""
        self._set_aside = False
        self._timer_held = False
        self._pace = Pace()
        self._method: Method[T] = METHODS[options.mode](options, idle, self._pace)
        self._filter = PressFilter(options.filters)
        self._stops: Sequence[Stop[T]] = ()
        self._presses: dict[int, _OpenPress] = {}
        self._events: list[Event[T]] = []
        self._now = 0.0
        self._still_for = 0.0
        self._still_until = 0.0

    @property
    def turn(self) -> int:
        """A number that goes up whenever stops are presented, even the same ones again."""
        return self._method.turn

    @property
    def lit(self) -> Sequence[Lit[T]]:
        """The stops to draw, with the likeliest first. There are none while the scan is paused."""
        return () if self._paused else self._method.lit(self._switch_states())

    @property
    def live(self) -> bool:
        """Whether what is lit can be chosen now."""
        return any(lit.armed for lit in self.lit) and not self.locked

    @property
    def progress(self) -> ScanProgress[T]:
        return self._method.progress() if self._stops else ScanProgress()

    @property
    def locked(self) -> bool:
        """Whether a lock-out would drop a press now."""
        return self._filter.locked(self._now)

    @property
    def pressing(self) -> bool:
        """Whether a press has begun that has yet to act or be dropped."""
        return any(not press.acted for press in self._presses.values())

    @property
    def stuck(self) -> list[int]:
        """The switches that have been held for so long that they are ignored."""
        return self._filter.stuck

    @property
    def pause_left(self) -> float | None:
        """The share that is left of a standstill, if it is long enough to look like a fault."""
        left = self._still_until - self._now
        return left / self._still_for if left > INSTANT and self._still_for > 1 else None

    @property
    def hold_left(self) -> float | None:
        """The share that is left of a hold that will choose the lit stop."""
        shown = (due for since, due in self._shown_holds() if self._now >= since - INSTANT)
        due = min(shown, default=None)
        seconds = self._method.options.long_press
        return max(due - self._now, 0) / seconds if due is not None and seconds else None

    @property
    def deadline(self) -> float | None:
        """When `tick` next has something to do, if no switch changes."""
        times = [self._filter.deadline(self._now), *self._long_presses().values()]
        times += (since for since, _ in self._shown_holds() if since > self._now + INSTANT)
        if self._still_until > self._now + INSTANT:
            times.append(self._still_until)
        elif (left := self._seconds_left()) is not None:
            times.append(self._now + max(left, 0))
        return min((time for time in times if time is not None), default=None)

    def configure(self, options: Options) -> None:
        """Use new options. After a change of mode, nothing is scanned until the next `show`."""
        old = self._method
        self._filter.filters = options.filters
        if options.mode is old.options.mode:
            old.options = options
            return
        self._method = METHODS[options.mode](options, old.idle, self._pace)
        self._method.turn = old.turn
        self.show(())

    def use_model(self, model: PlayerModel) -> None:
        """Judge presses by this model of the player from now on."""
        self._pace.model = model

    def step_back(self) -> None:
        """Take back the last step of the scan."""
        self._method.step_back()

    def leave(self) -> Sequence[Event[T]]:
        """Do what a Back stop does."""
        return self._method.leave()

    def show(
        self, stops: Sequence[Stop[T]], *, at: Hashable = None, closable: bool = False
    ) -> None:
        """Scan a new tree, from the stop whose key is `at` or else from the first.

        A closable tree is left, like a group, when nothing is chosen. With no stops, the scan
        waits for a press.
        """
        self._stops = stops
        self.resting = False
        self._drop_open_presses()
        if stops:
            self._method.show(stops, at, closable)

    def set_aside(self, aside: bool) -> None:
        """Hide the scan while something else has the player's attention."""
        if self._set_aside and not aside:
            self.lock_out()  # A press that was meant to end the pause may be on its way.
            self._method.present_again()
        self._set_aside = aside

    def hold_timer(self, held: bool) -> None:
        """Stop or restart the timer. What is lit can still be chosen while it is stopped."""
        self._timer_held = held

    def stand_still(self, seconds: float) -> None:
        """Stop the timer for this long."""
        self._still_for = seconds
        self._still_until = self._now + seconds

    def lock_out(self) -> None:
        """Guard a screen that came unasked against a press meant for the one before."""
        self._filter.lock_out(self._now)

    def rest(self) -> None:
        """Pause until the next press."""
        self.resting = bool(self._stops)

    def suspend(self) -> None:
        """Pause because the player has no working switch."""
        self.suspended = True
        self.resting = False

    def resume(self) -> None:
        """Go on after `suspend`, now that the switch is back."""
        if self.suspended:
            self._drop_open_presses()
            self.lock_out()  # A device may come back with its switch already closed.
            self._wake()

    def down(self, switch: int, now: float) -> list[Event[T]]:
        """A switch closed."""
        # The timer takes no step here, since the player pressed on what was drawn last.
        self.pass_time(now)
        if self._method.takes_presses:
            self._take(self._filter.advance(now))
            self._take(self._filter.down(switch, now, lockable=not self._only_steps(switch)))
        return self._report()

    def up(self, switch: int, now: float) -> list[Event[T]]:
        """A switch opened."""
        self.pass_time(now)
        self._take(self._filter.advance(now))
        self._take(self._filter.up(switch, now))
        self._pace.released(now)
        return self._report()

    def cancel(self, switch: int) -> list[Event[T]]:
        """Drop the press of a switch whose device has gone."""
        self._take(self._filter.cancel(switch))
        self._method.switch_lost()
        return self._report()

    def tick(self, now: float) -> list[Event[T]]:
        """Act on whatever has fallen due by now."""
        self.pass_time(now)
        stuck = len(self.stuck)
        self._take(self._filter.advance(now))
        if len(self.stuck) > stuck:
            self._method.switch_lost()
        for switch, due in self._long_presses().items():
            if due <= now + INSTANT and switch in self._presses:
                self._act(Press(switch, Phase.HELD, now), long=True)
        left = self._seconds_left()
        if left is not None and left <= INSTANT and self._still_until <= now + INSTANT:
            self._time_up()
        return self._report()

    def pass_time(self, now: float) -> None:
        """Bring the clock up to date without acting on it."""
        while self._now < now:
            changes = (self._filter.deadline(self._now), self._still_until)
            until = min([now, *(t for t in changes if t is not None and t > self._now + INSTANT)])
            if self._still_until <= self._now + INSTANT and self._seconds_left() is not None:
                self._method.advance(self._now, until - self._now)
            self._now = until

    @property
    def _paused(self) -> bool:
        return self.resting or self.suspended or self._set_aside or not self._stops

    def _report(self) -> list[Event[T]]:
        events = self._events
        self._events = []
        return events

    def _drivers(self) -> list[int]:
        """The switches that are moving the highlight by being held."""
        held = filter(self._filter.holding, self._presses)
        return [switch for switch in held if self._scans_while_held(switch)]

    def _scans_while_held(self, switch: int) -> bool:
        return switch != THIRD_SWITCH and self._method.scans_while_held(switch)

    def _only_steps(self, switch: int) -> bool:
        return switch != THIRD_SWITCH and self._method.only_steps(switch)

    def _may_be_long(self, switch: int) -> bool:
        offered = switch != THIRD_SWITCH and self._method.takes_long_presses(switch)
        return offered and not self._paused

    def _long_presses(self) -> dict[int, float]:
        """When each switch that is being held will have made a long press."""
        seconds = self._method.options.long_press or 0
        return {
            switch: press.began + self._filter.filters.min_hold + seconds
            for switch, press in self._presses.items()
            if self._may_be_long(switch) and self._filter.holding(switch) and not press.acted
        }

    def _shown_holds(self) -> list[tuple[float, float]]:
        """When each hold that will choose begins to be shown, and when it chooses."""
        options = self._method.options
        shown_for = (1 - _UNSHOWN_HOLD) * (options.long_press or 0)
        dues = self._long_presses().values() if options.hold_chooses else ()
        return [(due - shown_for, due) for due in dues]

    def _switch_states(self) -> SwitchStates:
        settling = self._filter.cooling(self._now) or self._filter.undecided
        still = self._timer_held or self._still_until > self._now + INSTANT
        return SwitchStates(bool(self._drivers()), self._filter.any_down, settling, still)

    def _seconds_left(self) -> float | None:
        if self._paused or self._timer_held:
            return None
        return self._method.seconds_left(self._switch_states())

    def _time_up(self) -> None:
        drivers = self._drivers()
        turn = self.turn
        lap = len(self.progress.level)
        events = self._method.time_up(self._switch_states(), self._now)
        if self.turn != turn:
            for switch in drivers:
                press = self._presses[switch]
                press.laps += 1 / lap
                self._filter.allow_long_hold(switch, press.laps < _LAPS_OF_A_STUCK_HOLD)
                if self._method.only_steps(switch):
                    self._accept(switch)
        self._follow(events)

    def _take(self, filtered: Iterable[Press | Dropped]) -> None:
        """Act on what the filter reports."""
        for event in filtered:
            if isinstance(event, Dropped):
                bounce = event.reason is Drop.BOUNCE
                press = None if bounce else self._presses.pop(event.switch, None)
                if not (press and press.acted):
                    self._events.append(event)
            elif event.phase is Phase.DOWN:
                self._presses[event.switch] = _OpenPress(event.at)
                self._method.begin_press(event.switch, event.at)
            elif event.switch in self._presses:
                self._held_or_released(event)

    def _held_or_released(self, press: Press) -> None:
        """Act on the press, if this is the phase at which it should act."""
        switch = press.switch
        acts_on_release = self._acts_on_release(switch)
        has_acted = self._presses[switch].acted if switch in self._presses else True
        if press.phase is not Phase.RELEASED:
            self._filter.allow_long_hold(switch, not self._paused and switch in self._drivers())
            if not (acts_on_release or has_acted):
                self._act(press)
            return
        if acts_on_release and not has_acted:
            self._act(press)
        else:
            self._method.end_press(switch)
        self._presses.pop(switch, None)

    def _acts_on_release(self, switch: int) -> bool:
        """By the player's setting, by the way of scanning, or to see if it becomes a long press."""
        if self._method.options.act_on_release or self._may_be_long(switch):
            return True
        return self._method.acts_on_release and not self._paused and switch != THIRD_SWITCH

    def _act(self, press: Press, long: bool = False) -> None:
        """Let a press wake the scan, work a shortcut or go to the method."""
        switch = press.switch
        self._accept(switch)
        if self._paused or long or not self._only_steps(switch):
            del self._presses[switch]
            self._filter.selected(switch, press.at)
        if self._paused:
            self._set_aside = False
            self._pace.meant(press.at)
            self._wake()
            self._events.append(Woke())
        elif long:
            self._follow(self._method.long_press(switch))
        elif switch == THIRD_SWITCH:
            self._follow([Shortcut(long=False)])
        else:
            self._follow(self._method.press(switch, press.at))

    def _accept(self, switch: int) -> None:
        if not self._presses[switch].acted:
            self._presses[switch].acted = True
            self._events.append(Accepted(switch))

    def _follow(self, events: Sequence[Event[T]]) -> None:
        """Queue a method's events, and pause or drop presses as they require."""
        for event in events:
            if isinstance(event, Chosen | Rested | Asked | Shortcut):
                self._drop_open_presses()
            self.resting = self.resting or isinstance(event, Rested)
            self._events.append(event)

    def _wake(self) -> None:
        self.resting = False
        self.suspended = False
        self._method.wake()

    def _drop_open_presses(self) -> None:
        """Drop the presses that have begun, so that a held switch cannot act on what comes next."""
        for switch, press in self._presses.items():
            if not press.acted and self._filter.counts(switch):
                self._events.append(Dropped(switch, Drop.TOO_LATE))
            self._filter.finish(switch)
            self._filter.allow_long_hold(switch, False)
        self._presses.clear()
