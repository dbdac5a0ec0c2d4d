"""The owner of the scanner. It turns switch presses into actions."""

from collections.abc import Sequence
from typing import assert_never

from games.messages.commands import Dismiss
from games.messages.effects import Hush, Log
from games.messages.inputs import (
    Outage,
    SwitchDown,
    SwitchesChanged,
    SwitchGone,
    SwitchInput,
    SwitchUp,
)
from games.play.input.actions import Acknowledge, Act, Actions, NoteChosen, Signal
from games.play.requests import Obey, Say
from games.play.screens.screen import Means
from games.play.stops import Choice, GameStop, idle_stop
from games.player.fatigue import TimedPress
from games.rules.moves import Move
from games.settings.definitions import LATE_PRESS, STEP
from games.settings.values import Settings
from games.text import devices as words
from scanner.events import Accepted, Chosen, Closed, Dropped, Event, Rested, Woke
from scanner.options import Mode
from scanner.scanner import Scanner


class Switches:
    def __init__(self, settings: Settings) -> None:
        self.scanner = Scanner(settings.scan_options(), idle_stop())
        self.outage: Outage | None = None
        self._timed: TimedPress | None = None

    def handle(self, event: SwitchInput, settings: Settings, now: float, playing: bool) -> Actions:
        """Presses are timed only while the player is `playing`, as opposed to reading a screen."""
        match event:
            case SwitchDown(switch):
                self._timed = self._time_press(settings) if playing else None
                return self._actions(self.scanner.down(switch, now))
            case SwitchUp(switch):
                return self._actions(self.scanner.up(switch, now))
            case SwitchGone(switch):
                return self._actions(self.scanner.cancel(switch))
            case SwitchesChanged(outage):
                return self._set_outage(outage)
            case _:
                assert_never(event)

    def tick(self, now: float) -> Actions:
        return self._actions(self.scanner.tick(now))

    def _time_press(self, settings: Settings) -> TimedPress | None:
        if settings.mode is not Mode.AUTO or not self.scanner.live:
            return None
        progress = self.scanner.progress
        late = progress.steps > 0 and progress.seconds_on_stop < settings[LATE_PRESS]
        return TimedPress(progress.seconds_on_stop + settings[STEP] * late, progress.rounds > 0)

    def _set_outage(self, outage: Outage | None) -> Actions:
        was_out, self.outage = self.outage, outage
        if outage:
            self.scanner.suspend()
            # Automatic moves are called off, since the player could not stop them now.
            return [Signal.INTERRUPT, Say(words.OUTAGES[outage]())]
        self.scanner.resume()
        return [Signal.STOP_WAITING, Hush(), Say(words.SWITCH_BACK())] if was_out else ()

    def _actions(self, events: Sequence[Event[Choice]]) -> Actions:
        actions = [action for event in events for action in self._actions_for(event)]
        if any(isinstance(event, Chosen | Woke) for event in events):
            return [*actions, Acknowledge("select")]
        if any(isinstance(event, Accepted) for event in events):
            return [*actions, Acknowledge("tick")]
        return actions

    def _actions_for(self, event: Event[Choice]) -> Actions:
        match event:
            case Accepted(switch):
                logged = Log.of("press", switch=switch, accepted=True)
                return [logged, Hush(), Signal.COUNT_PRESS, event]
            case Dropped(switch, reason):
                return [Log.of("press", switch=switch, accepted=False, reason=reason.value), event]
            case Chosen(stop):
                return [Hush(), NoteChosen(stop.key), *self._timing(stop), *self._chosen(stop)]
            case Closed():
                return [Obey(Dismiss.BACK)]
            case Woke():
                self.outage = None
                return [Signal.HIDE_FOCUS, Signal.INTERRUPT, Signal.STOP_WAITING]
            case Rested():
                return ()
            case _:
                assert_never(event)

    def _timing(self, stop: GameStop) -> Actions:
        press, self._timed = self._timed, None
        return [press._replace(missed=press.missed or stop.back)] if press else ()

    def _chosen(self, stop: GameStop) -> Actions:
        action = stop.value.action
        if stop.back:  # The scanner has already gone back, or reports that it has closed.
            return [Log.of("command", name=Dismiss.BACK.word)]
        if isinstance(action, Move):
            return [Act(action, Means.SWITCH), Signal.CHECK_FATIGUE]
        return () if action is None else [Act(action, Means.SWITCH)]
