"""Turns keys, clicks and joystick events into presses of the switches."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame.event import Event

from games.desktop.input.fingers import finger_of
from games.desktop.input.gamepads import controls_in, mapping_of
from games.desktop.input.key_names import window_input
from games.edge.devices import DeviceState
from games.edge.inputs import (
    Input,
    Outage,
    Raw,
    SwitchDown,
    SwitchesChanged,
    SwitchGone,
    SwitchUp,
)
from games.edge.keys import DIRECTIONS
from games.settings.input_names import input_name, needs_focus
from games.settings.values import Settings
from scanner.options import THIRD_SWITCH, Mode

_WINDOW = -1
"""The device that keys and clicks come from. Joysticks have their own ids."""
_AXIS_ON = 0.55
_AXIS_OFF = 0.35
_HAT = {"right": (0, 1), "left": (0, -1), "up": (1, 1), "down": (1, -1)}


class _Source(NamedTuple):
    device: int
    name: str
    finger: int | None = None


class SwitchReader:
    def __init__(self) -> None:
        self.focused = True
        self.outage: Outage | None = None
        self._minimised = self._pressed_while_minimised = False
        self._stuck: Collection[int] = ()
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._controls: dict[int, dict[str, str]] = {}
        """What each joystick's inputs are on a gamepad."""
        self._last_joystick = _WINDOW
        self._closed: set[_Source] = set()
        self._pressing: dict[_Source, int] = {}
        self._moved_axes: set[tuple[int, int]] = set()
        self._at_rest: set[_Source] = set()
        """The ends at which triggers and pedals rest. Going back there is no press."""
        self._in_use: int | None = None
        """The device of the last press. Others may be bound, but out of the player's reach."""

    @property
    def joystick_in_hand(self) -> pygame.joystick.JoystickType | None:
        return self._joysticks.get(self._last_joystick)

    def report_outage_again(self) -> None:
        self.outage = None

    def take_press_while_minimised(self) -> bool:
        pressed = self._pressed_while_minimised
        self._pressed_while_minimised = False
        return pressed

    def take_events(self) -> list[Event]:
        """Empty pygame's queue."""
        try:
            removals = pygame.event.get(pygame.JOYDEVICEREMOVED)
        except SystemError:
            # pygame drops what it was fetching if a joystick came and went since the last fetch.
            removals = [Event(pygame.JOYDEVICEREMOVED, instance_id=id_) for id_ in self._missing()]
        return [*removals, *pygame.event.get(pump=False)]

    def read(
        self, events: Sequence[Event], state: DeviceState, lent: Collection[str]
    ) -> list[Input]:
        """`events` is a whole batch: a false release comes before the event that explains it.

        Inputs that are `lent` to a helper's keyboard or pointer are not switches for now.
        """
        settings = state.settings
        capture = state.capture
        self._stuck = state.stuck
        switches = {name: n for name, n in settings.switches().items() if name not in lent}
        bound = {*settings.switches(), *state.former_switches}
        inputs: list[Input] = []
        unsafe = {e.instance_id for e in events if e.type == pygame.JOYDEVICEREMOVED}
        regained = not self.focused and any(e.type == pygame.WINDOWFOCUSGAINED for e in events)
        if regained or any(event.type == pygame.WINDOWFOCUSLOST for event in events):
            unsafe.add(_WINDOW)
        if any(event.type == pygame.WINDOWMINIMIZED for event in events):
            inputs += [SwitchGone(switch) for switch in sorted(set(self._pressing.values()))]
            self._pressing.clear()
        for device in unsafe:
            inputs += self._forget(device)
        for number, event in enumerate(events):
            self._track_devices(event)
            for source, closed in self._changes(event, events[number + 1 :], bound):
                switch = switches.get(source.name)
                changed = closed != (source in self._closed)
                if source.device in unsafe:
                    continue
                if self._minimised and switch and closed:
                    # Nothing may be played unseen, so this press only brings the window back.
                    self._pressed_while_minimised |= changed
                    self._closed.add(source)
                    continue
                wanted = capture.takes_switches or not switch
                named = source.name not in lent and source not in self._at_rest
                if wanted and changed and named and input_name(source.name):
                    inputs.append(Raw(source.name, closed, self._control(source, closed)))
                    self._in_use = source.device if capture.takes_switches else self._in_use
                inputs += self._change(source, closed, None if wanted else switch)
        if (outage := self._find_outage(settings)) != self.outage:
            self.outage = outage
            inputs.append(SwitchesChanged(outage))
        return inputs

    def _control(self, source: _Source, closed: bool) -> str:
        """A joystick is heard without the focus, but may then be steering another program."""
        heard = not closed or (self.focused and not self._minimised)
        return self._controls.get(source.device, {}).get(source.name, "") if heard else ""

    def _missing(self) -> set[int]:
        present = map(pygame.joystick.Joystick, range(pygame.joystick.get_count()))
        return self._joysticks.keys() - {joystick.get_instance_id() for joystick in present}

    def _track_devices(self, event: Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            try:
                joystick = pygame.joystick.Joystick(event.device_index)
            except pygame.error:
                return  # It has gone again already.
            self._joysticks[joystick.get_instance_id()] = joystick
            self._controls[joystick.get_instance_id()] = controls_in(mapping_of(event.device_index))
            if self._in_use not in (_WINDOW, *self._joysticks):
                self._in_use = None  # A device comes back under a new id.
        elif event.type == pygame.JOYDEVICEREMOVED:
            if gone := self._joysticks.pop(event.instance_id, None):
                gone.quit()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
            self._minimised = self._minimised and not self.focused
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED

    def _changes(
        self, event: Event, later: Sequence[Event], bound: Collection[str]
    ) -> Iterator[tuple[_Source, bool]]:
        if name := window_input(event, bound):
            source = _Source(_WINDOW, name, finger_of(event))
            yield source, event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            source = _Source(event.instance_id, f"button:{event.button}")
            yield source, event.type == pygame.JOYBUTTONDOWN
        elif event.type == pygame.JOYHATMOTION:
            for direction, (axis, sign) in _HAT.items():
                source = _Source(event.instance_id, f"hat:{event.hat}:{direction}")
                yield source, event.value[axis] == sign
        elif event.type == pygame.JOYAXISMOTION:
            yield from self._axis_changes(event, later)

    def _axis_changes(self, event: Event, later: Sequence[Event]) -> Iterator[tuple[_Source, bool]]:
        axis = (event.instance_id, event.axis)
        # SDL sends the resting value just ahead of an axis's first movement. That is no press.
        first = axis not in self._moved_axes
        resting = first and any(
            other.type == event.type and (other.instance_id, other.axis) == axis for other in later
        )
        self._moved_axes.add(axis)
        for sign, value in (("+", event.value), ("-", -event.value)):
            source = _Source(event.instance_id, f"axis:{event.axis}:{sign}")
            closed = value > (_AXIS_OFF if source in self._closed else _AXIS_ON)
            if resting and closed:
                self._closed.add(source)
            if closed and (resting or (first and sign == "-")):
                self._at_rest.add(source)
            yield source, closed

    def _change(self, source: _Source, closed: bool, switch: int | None) -> list[Input]:
        if not closed:
            self._closed.discard(source)
            released = self._pressing.pop(source, None)
            if released is None or released in self._pressing.values():
                return []
            return [SwitchUp(released)]
        if source in self._closed:
            return []
        self._closed.add(source)
        self._last_joystick = source.device
        if switch is None:
            return []
        inputs: list[Input] = [] if switch in self._pressing.values() else [SwitchDown(switch)]
        if not inputs and switch in self._stuck:
            # One jammed input must not keep the switch's others from working.
            self._pressing = {s: other for s, other in self._pressing.items() if other != switch}
            self._stuck = ()
            inputs = [SwitchGone(switch), SwitchDown(switch)]
        self._pressing[source] = switch
        if switch != THIRD_SWITCH:
            self._in_use = source.device
        return inputs

    def _forget(self, device: int) -> list[Input]:
        """Drop the device's presses, even one just ended, since its release may be false."""
        held = {source for source in self._closed if source.device == device}
        self._closed -= held
        steering = ((source.name, self._control(source, closed=False)) for source in held)
        released = [
            Raw(name, False, control) for name, control in steering if control in DIRECTIONS
        ]
        was_down = set(self._pressing.values())
        self._pressing = {s: switch for s, switch in self._pressing.items() if s.device != device}
        suspect = {1, 2, *was_down} if device == self._in_use else was_down
        return [*released, *map(SwitchGone, sorted(suspect - set(self._pressing.values())))]

    def _find_outage(self, settings: Settings) -> Outage | None:
        # The third switch cannot choose, so it is no substitute for the others.
        switches = {name: n for name, n in settings.switches().items() if n != THIRD_SWITCH}
        if not switches:
            return None
        if self._minimised:
            return Outage.MINIMISED
        if self._in_use == _WINDOW and not self.focused:
            return Outage.NO_FOCUS
        if self._in_use not in (None, _WINDOW, *self._joysticks):
            return Outage.UNPLUGGED
        working = {
            switch
            for name, switch in switches.items()
            if (self.focused if needs_focus(name) else self._joysticks)
        }
        if len(working) >= (2 if settings.mode is Mode.STEP else 1):
            return None
        dead = (name for name, switch in switches.items() if switch not in working)
        return Outage.NO_FOCUS if any(map(needs_focus, dead)) else Outage.UNPLUGGED
