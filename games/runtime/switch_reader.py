"""Turns keys, clicks and joystick inputs into presses of the switches, and deals with outages.

An outage is any time in which the player's presses cannot reach the game: the switch is unplugged,
the window is minimised, or another window has the keyboard. The controller stops the scan for it.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from games.edge.devices import DIRECTIONS, DeviceState
from games.edge.inputs import (
    Input,
    Outage,
    Raw,
    SwitchDown,
    SwitchesChanged,
    SwitchGone,
    SwitchUp,
)
from games.runtime.events import (
    MICROPHONE,
    ContactEvent,
    DeviceEvent,
    JoystickEvent,
    PlugEvent,
    PointerButtonEvent,
    SoundEvent,
    WindowEvent,
)
from games.settings.input_names import SOUND, input_name, needs_focus
from games.settings.values import Settings
from scanner.options import THIRD_SWITCH

_WINDOW = -1
"""The device that keys and clicks come from. Joysticks have their own ids."""
_ASK_AFTER_SECONDS = 5
_SOON_AFTER = 60
"""Losing the focus again within this many seconds shows that somebody wants the other window."""


class _Source(NamedTuple):
    """One key, button or finger. A switch may have several."""

    device: int
    name: str
    finger: int | None = None


def _source_of(event: ContactEvent) -> _Source:
    if isinstance(event, JoystickEvent):
        return _Source(event.device, event.name)
    if isinstance(event, PointerButtonEvent):
        return _Source(_WINDOW, event.name, event.finger)
    return _Source(MICROPHONE if isinstance(event, SoundEvent) else _WINDOW, event.name)


class SwitchReader:
    """Knows which inputs are down and which switches they press, and reports each change."""

    def __init__(self) -> None:
        self.outage: Outage | None = None
        self._focused = True
        self._minimised = False
        self._pressed_while_minimised = False
        self._stuck: Collection[int] = ()
        self._joysticks: set[int] = set()
        self._microphone_is_lost = False
        self._closed: dict[_Source, str] = {}
        """The inputs that are down, each with what it is on a gamepad."""
        self._pressing: dict[_Source, int] = {}
        """Those of them that press a switch, each with its switch."""
        self._last_device = _WINDOW
        """The device on which any input last closed."""
        self._in_use: int | None = None
        """The device of the last press. Others may be bound, but out of the player's reach."""

    @property
    def joystick_in_hand(self) -> int | None:
        return self._last_device if self._last_device in self._joysticks else None

    def report_outage_again(self) -> None:
        self.outage = None

    def take_press_while_minimised(self) -> bool:
        pressed = self._pressed_while_minimised
        self._pressed_while_minimised = False
        return pressed

    def read(
        self, events: Sequence[DeviceEvent], state: DeviceState, lent: Collection[str]
    ) -> list[Input]:
        """`events` is a whole batch, since a false release comes before the event that explains it.

        Inputs that are `lent` to a helper's keyboard or pointer are not switches for now.
        """
        self._stuck = state.stuck
        switches = state.settings.switches()
        inputs: list[Input] = []
        if WindowEvent.MINIMISED in events:
            inputs += [SwitchGone(switch) for switch in sorted(set(self._pressing.values()))]
            self._pressing.clear()
        interrupted = self._interrupted_devices(events)
        for device in interrupted:
            inputs += self._forget(device)
        for event in events:
            if not isinstance(event, ContactEvent):
                self._track_devices(event)
            elif _source_of(event).device not in interrupted:
                inputs += self._read_contact(event, switches, state, event.name in lent)
        if (outage := self._find_outage(state.settings)) != self.outage:
            self.outage = outage
            inputs.append(SwitchesChanged(outage))
        return inputs

    def _interrupted_devices(self, events: Sequence[DeviceEvent]) -> set[int]:
        """Unplugging and a change of focus send presses and releases that nobody made."""
        plugs = (event for event in events if isinstance(event, PlugEvent))
        devices = {plug.device for plug in plugs if not plug.plugged_in}
        regained = not self._focused and WindowEvent.FOCUSED in events
        if regained or WindowEvent.UNFOCUSED in events:
            devices.add(_WINDOW)
        return devices

    def _track_devices(self, event: DeviceEvent) -> None:
        match event:
            case PlugEvent(device, plugged_in) if device == MICROPHONE:
                self._microphone_is_lost = not plugged_in
            case PlugEvent(device, True):
                self._joysticks.add(device)
                if self._in_use not in (_WINDOW, MICROPHONE, *self._joysticks):
                    self._in_use = None  # A device comes back under a new id.
            case PlugEvent(device, False):
                self._joysticks.discard(device)
            case WindowEvent.FOCUSED:
                self._focused = True
                self._minimised = False
            case WindowEvent.UNFOCUSED:
                self._focused = False
            case WindowEvent.MINIMISED:
                self._minimised = True
            case WindowEvent.RESTORED | WindowEvent.MAXIMISED:
                self._minimised = False

    def _read_contact(
        self, event: ContactEvent, switches: Mapping[str, int], state: DeviceState, lent: bool
    ) -> list[Input]:
        """An input presses its switch. One with none, or that a screen captures, is passed raw."""
        source = _source_of(event)
        if event.closed == (source in self._closed):
            return []
        switch = None if lent else switches.get(event.name)
        control = event.control if isinstance(event, JoystickEvent) else ""
        if event.closed:
            self._closed[source] = control
        else:
            del self._closed[source]
        if event.closed and switch and self._minimised:
            # Nothing may be played unseen, so this press only brings the window back.
            self._pressed_while_minimised = True
            return []

        captured = state.capture.takes_switches
        inputs: list[Input] = []
        if (captured or not switch) and not lent:
            inputs += self._raw(event, control, captured)
        if not event.closed:
            return inputs + self._release(source)
        self._last_device = source.device
        if switch and not captured:
            inputs += self._press(source, switch)
        return inputs

    def _raw(self, event: ContactEvent, control: str, captured: bool) -> list[Input]:
        """A trigger's return to rest is left out, as is an input that a setting could not name."""
        if (isinstance(event, JoystickEvent) and event.is_resting_end) or not input_name(
            event.name
        ):
            return []
        if captured:
            self._in_use = _source_of(event).device
        if event.closed and (self._minimised or not self._focused):
            control = ""  # The joystick may be steering another program.
        return [Raw(event.name, event.closed, control)]

    def _press(self, source: _Source, switch: int) -> list[Input]:
        inputs: list[Input] = []
        if switch not in self._pressing.values():
            inputs = [SwitchDown(switch)]
        elif switch in self._stuck:
            # One jammed input must not keep the switch's others from working.
            self._pressing = {s: other for s, other in self._pressing.items() if other != switch}
            self._stuck = ()
            inputs = [SwitchGone(switch), SwitchDown(switch)]
        self._pressing[source] = switch
        if switch != THIRD_SWITCH:
            self._in_use = source.device
        return inputs

    def _release(self, source: _Source) -> list[Input]:
        """A switch is up once the last of its inputs is."""
        switch = self._pressing.pop(source, None)
        if switch is None or switch in self._pressing.values():
            return []
        return [SwitchUp(switch)]

    def _forget(self, device: int) -> list[Input]:
        """Drop the device's presses, even one just ended, since its release may be false."""
        inputs: list[Input] = []
        for source in [each for each in self._closed if each.device == device]:
            control = self._closed.pop(source)
            if control in DIRECTIONS:
                inputs.append(Raw(source.name, False, control))  # Or it would go on repeating.
        suspect = set(self._pressing.values())
        if device == self._in_use:
            suspect |= {1, 2}
        self._pressing = {s: switch for s, switch in self._pressing.items() if s.device != device}
        gone = suspect - set(self._pressing.values())
        return inputs + [SwitchGone(switch) for switch in sorted(gone)]

    def _find_outage(self, settings: Settings) -> Outage | None:
        # The third switch cannot choose, so it is no substitute for the others.
        switches = {name: n for name, n in settings.switches().items() if n != THIRD_SWITCH}
        if not switches:
            return None
        if self._minimised:
            return Outage.MINIMISED
        if self._in_use == _WINDOW and not self._focused:
            return Outage.NO_FOCUS
        if self._in_use == MICROPHONE and SOUND in switches and self._microphone_is_lost:
            return Outage.UNPLUGGED
        if self._in_use not in (None, _WINDOW, MICROPHONE, *self._joysticks):
            return Outage.UNPLUGGED
        working = {switch for name, switch in switches.items() if self._can_be_heard(name)}
        if len(working) >= (2 if settings.needs_two_switches else 1):
            return None
        dead = (name for name, switch in switches.items() if switch not in working)
        return Outage.NO_FOCUS if any(map(needs_focus, dead)) else Outage.UNPLUGGED

    def _can_be_heard(self, name: str) -> bool:
        if name == SOUND:
            return not self._microphone_is_lost
        return self._focused if needs_focus(name) else bool(self._joysticks)


class FocusTaking:
    """Decides when to ask for the keyboard back from another window.

    It asks once for each loss, as after a pop-up, unless losses follow closely. The player may
    speak through the other window, and keeping them from it is worse than a lost game.
    """

    def __init__(self) -> None:
        self._lost = False
        self._regained_at = -math.inf
        self._ask_at = math.inf

    def should_ask(self, lost: bool, allowed: bool, now: float) -> bool:
        if lost and not self._lost and now - self._regained_at > _SOON_AFTER:
            self._ask_at = now + _ASK_AFTER_SECONDS
        elif self._lost and not lost:
            self._regained_at = now
        self._lost = lost
        due = lost and allowed and now >= self._ask_at
        if due or not (lost and allowed):
            self._ask_at = math.inf
        return due
