"""What each of a joystick's raw inputs is on a gamepad, and how a gamepad shakes."""

import ctypes
import re

from pygame.joystick import JoystickType

from games.desktop.sdl import pygames_sdl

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
_HAT = {"1": "up", "2": "right", "4": "down", "8": "left"}
_BINDING = re.compile(
    r"b(?P<button>\d+)|h(?P<hat>\d+)\.(?P<bit>\d+)|(?P<half>[+-]?)a(?P<axis>\d+)(?P<flip>~?)"
)
_RUMBLES = {"success": (0.0, 0.4, 50), "failure": (0.7, 0.0, 180), "win": (0.6, 0.6, 700)}
"""The strength of the heavy and the light motor, and the milliseconds, for each sound."""


def mapping_of(device_index: int) -> str:
    """SDL's mapping for a joystick, which is empty if it has none."""
    sdl = pygames_sdl()
    sdl.SDL_GameControllerMappingForDeviceIndex.restype = ctypes.c_void_p
    if not (text := sdl.SDL_GameControllerMappingForDeviceIndex(device_index)):
        return ""
    mapping = ctypes.string_at(text).decode(errors="replace")
    sdl.SDL_free(ctypes.c_void_p(text))
    return mapping


def controls_in(mapping: str) -> dict[str, str]:
    """The control of each input, such as `a` for `button:0`."""
    controls = {f"hat:0:{way}": way for way in _HAT.values()}
    for entry in (mapping or _USUAL).split(","):
        name, _, binding = entry.partition(":")
        if not (found := _BINDING.fullmatch(binding)):
            continue
        if found["axis"] is None:
            hat = f"hat:{found['hat']}:{_HAT.get(found['bit'])}"
            inputs = {name: f"button:{found['button']}" if found["button"] else hat}
        else:
            plus, minus = (
                f"axis:{found['axis']}:{end}" for end in ("-+" if found["flip"] else "+-")
            )
            inputs = {
                name: minus if found["half"] == "-" else plus,
                f"+{name}": plus,
                f"-{name}": minus,
            }
        controls |= {raw: _CONTROLS[known] for known, raw in inputs.items() if known in _CONTROLS}
    return controls


def rumble(joystick: JoystickType, sound: str) -> None:
    if sound in _RUMBLES:
        joystick.rumble(*_RUMBLES[sound])
