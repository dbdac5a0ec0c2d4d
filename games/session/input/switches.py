"""The owner of the scanner. It turns switch presses into actions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from games.edge.commands import Dismiss, Play, Show, Tell
from games.edge.effects import Hush, Log
from games.edge.inputs import (
    Outage,
    SwitchDown,
    SwitchesChanged,
    SwitchGone,
    SwitchInput,
    SwitchUp,
)
from games.screens.screen import Means
from games.session.input.actions import (
    Acknowledge,
    Act,
    Actions,
    Jump,
    NoteChosen,
    Selected,
    Signal,
)
from games.session.input.stepping import Stepping
from games.session.requests import Obey, Rescan, Say, Teach
from games.session.stops import Choice, GameStop, idle_stop
from games.settings.definitions import LONG_PRESS, STUCK_AFTER, THIRD_ACTION
from games.settings.values import Settings
from games.text import devices as words
from scanner.events import (
    Accepted,
    Asked,
    Chosen,
    Closed,
    Dropped,
    Event,
    Experience,
    Regretted,
    Rested,
    Shortcut,
    Timed,
    Woke,
)
from scanner.options import THIRD_SWITCH, Mode
from scanner.scanner import Scanner

_LAPS_TO_LOOK_ROUND = 2
_LAPS_UNCHOSEN = 6
_STEPS_UNCHOSEN = 30
"""After so many laps and so many steps with no choice, switch 2 is taken to be broken."""
_STEP_WITH_ONE_SWITCH = 3.0
"""A player who steps by hand may find timing hard, so the scan that stands in is a slow one."""
_TIME_TO_LET_GO = 8.0
"""A switch that opens within this many seconds of seeming stuck was held on purpose."""
_OFFERS_OF_SPEECH = 3
"""Someone who often rests on their switch is not asked about speech all through a sitting."""
_JUMPS: dict[str, Play | Show | Tell] = {c.word: c for c in (Play.UNDO, Show.MENU, Tell.AGAIN)}


class Switches:
    def __init__(self, settings: Settings) -> None:
        self.scanner = Scanner(settings.scan_options(), idle_stop())
        self.outage: Outage | None = None
        self._settings = settings
        self._one_missing = False
        """A switch that still works has ended an outage of the other."""
        self._second_unused = False
        """Switch 1 has gone round and round, so switch 2 may be broken."""
        self._standing_in = False
        self._down_at: dict[int, float] = {}
        self._asked_for_speech = 0
        self._stepping = Stepping()
        self._was_resting = False

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self._standing_in = self._standing_in and self._may_stand_in
        self._configure_scanner()

    @property
    def _may_stand_in(self) -> bool:
        return self._settings.mode is Mode.STEP

    @property
    def last_pressed_at(self) -> float:
        return max(self._down_at.values(), default=0.0)

    def handle(self, event: SwitchInput, now: float) -> Actions:
        match event:
            case SwitchDown(switch):
                self._down_at[switch], self._was_resting = now, self.scanner.resting
                actions = self._actions(self.scanner.down(switch, now))
            case SwitchUp(switch):
                self._second_unused = self._second_unused and switch != 2
                held_long = [Signal.OFFER_EAR] * self._asks_for_speech(switch, now)
                actions = [*self._actions(self.scanner.up(switch, now)), *held_long]
            case SwitchGone(switch):
                actions = self._actions(self.scanner.cancel(switch))
            case SwitchesChanged(outage):
                actions = self._set_outage(outage)
            case _:
                assert_never(event)
        return [*actions, *self._stand_in()]

    def would_only_move_on(self, switch: int) -> bool:
        return self._steps(switch) or not self.scanner.lit

    def looks_round(self, switch: int) -> bool:
        """Whether the press was a step, by a player who may only be seeing what there is."""
        return self._steps(switch) and self.scanner.progress.rounds < _LAPS_TO_LOOK_ROUND

    def tick(self, now: float) -> Actions:
        return [*self._actions(self.scanner.tick(now)), *self._stand_in()]

    def _steps(self, switch: int) -> bool:
        mode = self._settings.mode
        return mode is Mode.DWELL or (mode is Mode.STEP and switch == 1 and not self._standing_in)

    def _asks_for_speech(self, switch: int, now: float) -> bool:
        """A hold that ends soon after the game has called it stuck is a call to play by ear."""
        held = now - self._down_at.get(switch, now)
        asks = switch in self.scanner.stuck and held < self._settings[STUCK_AFTER] + _TIME_TO_LET_GO
        self._asked_for_speech += asks
        return asks and self._asked_for_speech <= _OFFERS_OF_SPEECH

    def _stand_in(self) -> Actions:
        """Two-switch scanning cannot go on with one, so automatic scanning stands in for it."""
        if self._may_stand_in and not self._standing_in:
            progress = self.scanner.progress
            self._second_unused = (
                progress.rounds >= _LAPS_UNCHOSEN and progress.steps >= _STEPS_UNCHOSEN
            )
        stuck = any(switch != THIRD_SWITCH for switch in self.scanner.stuck)
        missing = self._one_missing or self._second_unused or stuck
        needed = self._may_stand_in and missing
        if needed == self._standing_in:
            return ()
        self._standing_in = needed
        self._configure_scanner()
        return [Say(words.ONE_SWITCH() if needed else words.TWO_SWITCHES()), Rescan()]

    def _configure_scanner(self) -> None:
        options = self._settings.scan_options()
        if self._standing_in:
            options = replace(
                options, mode=Mode.AUTO, step=max(options.step, _STEP_WITH_ONE_SWITCH)
            )
        self.scanner.configure(options)

    def _set_outage(self, outage: Outage | None) -> Actions:
        was_out = self.outage
        self.outage = outage
        self._one_missing = False
        if outage:
            self.scanner.suspend()
            # Automatic moves are called off, since the player could not stop them now.
            return [Signal.INTERRUPT, Say(words.OUTAGES[outage]())]
        self.scanner.resume()
        return [Signal.STOP_WAITING, Hush(), Say(words.SWITCH_BACK())] if was_out else ()

    def _actions(self, events: Sequence[Event[Choice]]) -> Actions:
        actions = [action for event in events for action in self._actions_for(event)]
        for chosen in (event for event in events if isinstance(event, Chosen)):
            actions.append(Signal.HELP_LATE_PLAYER if chosen.late else Signal.CHECK_TIMING)
        if any(isinstance(event, Asked) for event in events):
            return [*actions, Acknowledge("ask")]
        if any(isinstance(event, Chosen | Woke | Shortcut) for event in events):
            return [*actions, Acknowledge("select")]
        if any(isinstance(event, Accepted) for event in events):
            return [*actions, Acknowledge("tick")]
        return actions

    def _actions_for(self, event: Event[Choice]) -> Actions:
        match event:
            case Accepted(switch):
                logged = Log.of("press", switch=switch, accepted=True)
                pace = self._stepping.stepped(self._down_at[switch]) if self._steps(switch) else []
                return [logged, Hush(), Signal.COUNT_PRESS, event, *pace]
            case Dropped(switch, reason):
                return [Log.of("press", switch=switch, accepted=False, reason=reason.value), event]
            case Chosen(stop, likely, at_once):
                self._stepping.chose()
                seen = Selected(likely, at_once, stop.back)
                return [Hush(), NoteChosen(stop.key), seen, *self._chosen(stop)]
            case Shortcut(long):
                return self._shortcut(self._settings[LONG_PRESS if long else THIRD_ACTION])
            case Experience():
                return [Teach(event)]
            case Regretted() | Timed():
                return [event]
            case Closed():
                return [Obey(Dismiss.BACK)]
            case Woke():
                self._one_missing = self._one_missing or bool(self.outage)
                self.outage = None
                woke = [Signal.INTERRUPT, Signal.WOKE, Signal.STOP_WAITING]
                return [*woke, *[Signal.REST_ENDED] * self._was_resting]
            case Rested() | Asked():
                return ()
            case _:
                assert_never(event)

    def _shortcut(self, name: str) -> Actions:
        if name in _JUMPS:
            return [Jump(_JUMPS[name])]
        logged = Log.of("command", name=name)
        if name == Dismiss.BACK.word:
            return [logged, *self._actions(self.scanner.leave())]
        self.scanner.step_back()
        return [logged]

    def _chosen(self, stop: GameStop) -> Actions:
        action = stop.value.action
        if stop.back:  # The scanner has already gone back, or reports that it has closed.
            return [Log.of("command", name=Dismiss.BACK.word)]
        return () if action is None else [Act(action, Means.SWITCH)]
