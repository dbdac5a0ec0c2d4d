"""What input devices report, before anything has decided whether it is a switch.

An input's `name` is spelt as in the settings, such as `key:space`, `mouse:left` or `axis:2:+`.
It is `closed` while it is held down, as a switch's contact is.
"""

from enum import Enum, auto
from typing import NamedTuple

from games.drawing.geometry import Point
from games.edge.inputs import FileDropped
from games.settings.input_names import SOUND


class KeyEvent(NamedTuple):
    """A key went down or up."""

    name: str
    closed: bool
    chord: str
    """The key with its modifier, such as `left`, `shift+tab` or `ctrl+z`."""


class TextEvent(NamedTuple):
    """The keyboard or an input method typed some text."""

    text: str


class PointerButtonEvent(NamedTuple):
    """A mouse button or a finger went down or up, at a point on the canvas."""

    name: str
    closed: bool
    point: Point
    finger: int | None = None
    """Which finger it is. It is None for the first, as for a mouse."""
    touch: bool = False


class PointerMotionEvent(NamedTuple):
    """The mouse or a finger moved to a point on the canvas."""

    point: Point
    finger: int | None = None
    touch: bool = False


class JoystickEvent(NamedTuple):
    """A joystick's button, a direction of its hat, or an end of an axis closed or opened."""

    device: int
    """The joystick's id, which is 0 or more, and is new each time that it is plugged in."""
    name: str
    closed: bool
    control: str = ""
    """What it is on a gamepad, such as `a`, `lb` or `up`."""
    is_resting_end: bool = False
    """A trigger or pedal rests at this end of its axis, so it must not be learnt as a switch."""


MICROPHONE = -2
"""The device that the player's sound comes from."""


class SoundEvent(NamedTuple):
    """The player's sound began or ended."""

    closed: bool
    name: str = SOUND


class PlugEvent(NamedTuple):
    """A joystick or the `MICROPHONE` was plugged in or unplugged."""

    device: int
    plugged_in: bool


class WindowEvent(Enum):
    """Something happened to the window."""

    FOCUSED = auto()
    UNFOCUSED = auto()
    MINIMISED = auto()
    RESTORED = auto()
    MAXIMISED = auto()
    MOVED_OR_RESIZED = auto()
    EXPOSED = auto()
    """Its picture was lost, and must be drawn again."""
    POINTER_LEFT = auto()
    CLOSED = auto()


ContactEvent = KeyEvent | PointerButtonEvent | JoystickEvent | SoundEvent
"""Any of these can work a switch."""
DeviceEvent = ContactEvent | TextEvent | PointerMotionEvent | PlugEvent | WindowEvent | FileDropped
