"""Joysticks and gamepads, and the switch boxes that act as one."""

import ctypes
import re
from collections.abc import Sequence

import pygame
from pygame.event import Event
from pygame.joystick import JoystickType

from games.desktop.sdl import pygames_sdl
from games.runtime.controls import RUMBLES, is_closed
from games.runtime.events import DeviceEvent, JoystickEvent, PlugEvent

EVENT_TYPES = (
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYHATMOTION,
    pygame.JOYAXISMOTION,
)
_CONTROLS = {
    **{name: name for name in ("a", "b", "x", "y", "start")},
    **{f"dp{way}": way for way in ("left", "right", "up", "down")},
    "back": "select",
    "leftshoulder": "lb",
    "rightshoulder": "rb",
    "lefttrigger": "lt",
    "righttrigger": "rt",
    "-leftx": "left",
    "+leftx": "right",
    "-lefty": "up",
    "+lefty": "down",
}
"""SDL's names for the controls, and ours."""
_USUAL = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,leftx:a0,lefty:a1"
"""Most gamepads that SDL does not know are laid out like this."""
_HAT_BITS = {"1": "up", "2": "right", "4": "down", "8": "left"}
_BINDING = re.compile(
    r"b(?P<button>\d+)|h(?P<hat>\d+)\.(?P<bit>\d+)|(?P<half>[+-]?)a(?P<axis>\d+)(?P<flip>~?)"
)


class Joysticks:
    """Opens each joystick as it is plugged in, and reads its buttons, hats and axes as contacts."""

    def __init__(self) -> None:
        pygame.joystick.init()
        self._open: dict[int, JoystickType] = {}
        self._controls: dict[int, dict[str, str]] = {}
        """What each joystick's inputs are on a gamepad."""
        self._moved_axes: set[tuple[int, int]] = set()
        self._closed_ends: set[tuple[int, str]] = set()
        self._resting_ends: set[tuple[int, str]] = set()
        """The ends of axes at which triggers and pedals rest."""

    def take_removals(self) -> list[Event]:
        """Fill SDL's queue, and take only the events of unplugging from it."""
        try:
            return pygame.event.get(pygame.JOYDEVICEREMOVED)
        except SystemError:
            # pygame drops what it was fetching if a joystick came and went since the last fetch.
            present = map(pygame.joystick.Joystick, range(pygame.joystick.get_count()))
            missing = self._open.keys() - {joystick.get_instance_id() for joystick in present}
            return [Event(pygame.JOYDEVICEREMOVED, instance_id=device) for device in missing]

    def read(self, event: Event, later: Sequence[Event]) -> Sequence[DeviceEvent]:
        """`later` are the events that come after this one in its batch."""
        if event.type == pygame.JOYDEVICEADDED:
            return self._plug_in(event.device_index)
        device = event.instance_id
        if event.type == pygame.JOYDEVICEREMOVED:
            if gone := self._open.pop(device, None):
                gone.quit()
            return [PlugEvent(device, plugged_in=False)]
        if event.type == pygame.JOYAXISMOTION:
            return self._read_axis(event, later)
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            held = {"right": x == 1, "left": x == -1, "up": y == 1, "down": y == -1}
            return [self._contact(device, f"hat:{event.hat}:{way}", held[way]) for way in held]
        return [self._contact(device, f"button:{event.button}", event.type == pygame.JOYBUTTONDOWN)]

    def rumble(self, device: int, sound: str) -> None:
        if device in self._open and sound in RUMBLES:
            self._open[device].rumble(*RUMBLES[sound])

    def _plug_in(self, index: int) -> list[PlugEvent]:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error:
            return []  # It has gone again already.
        device = joystick.get_instance_id()
        self._open[device] = joystick
        self._controls[device] = controls_in(_mapping_of(index))
        return [PlugEvent(device, plugged_in=True)]

    def _read_axis(self, event: Event, later: Sequence[Event]) -> list[JoystickEvent]:
        """Each end of an axis is a contact."""
        device = event.instance_id
        axis = (device, event.axis)
        first = axis not in self._moved_axes
        self._moved_axes.add(axis)
        # SDL sends the resting value just ahead of an axis's first movement. That is no press.
        resting = first and any(
            other.type == event.type and (other.instance_id, other.axis) == axis for other in later
        )
        changes = []
        for sign, value in (("+", event.value), ("-", -event.value)):
            name = f"axis:{event.axis}:{sign}"
            end = (device, name)
            was_closed = end in self._closed_ends
            closed = is_closed(value, was_closed)
            if closed:
                self._closed_ends.add(end)
            else:
                self._closed_ends.discard(end)
            if closed and (resting or (first and sign == "-")):
                self._resting_ends.add(end)
            if closed != was_closed and not resting:
                changes.append(self._contact(device, name, closed))
        return changes

    def _contact(self, device: int, name: str, closed: bool) -> JoystickEvent:
        control = self._controls.get(device, {}).get(name, "")
        return JoystickEvent(device, name, closed, control, (device, name) in self._resting_ends)


def _mapping_of(device_index: int) -> str:
    """SDL's mapping for a joystick, which is empty if it has none."""
    sdl = pygames_sdl()
    sdl.SDL_GameControllerMappingForDeviceIndex.restype = ctypes.c_void_p
    if not (text := sdl.SDL_GameControllerMappingForDeviceIndex(device_index)):
        return ""
    mapping = ctypes.string_at(text).decode(errors="replace")
    sdl.SDL_free(ctypes.c_void_p(text))
    return mapping


def controls_in(mapping: str) -> dict[str, str]:
    """The control of each input in one of SDL's mappings, such as `a` for `button:0`."""
    controls = {f"hat:0:{way}": way for way in _HAT_BITS.values()}
    for entry in (mapping or _USUAL).split(","):
        name, _, binding = entry.partition(":")
        if not (found := _BINDING.fullmatch(binding)):
            continue
        if found["axis"] is None:
            hat = f"hat:{found['hat']}:{_HAT_BITS.get(found['bit'])}"
            inputs = {name: f"button:{found['button']}" if found["button"] else hat}
        else:
            plus = f"axis:{found['axis']}:+"
            minus = f"axis:{found['axis']}:-"
            if found["flip"]:
                plus, minus = minus, plus
            inputs = {
                name: minus if found["half"] == "-" else plus,
                f"+{name}": plus,
                f"-{name}": minus,
            }
        controls |= {raw: _CONTROLS[known] for known, raw in inputs.items() if known in _CONTROLS}
    return controls
