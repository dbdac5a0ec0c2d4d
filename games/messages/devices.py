"""What the devices must know about the game."""

from dataclasses import dataclass
from enum import Enum, auto

from games.settings.values import Settings


class Capture(Enum):
    """Which keys, clicks and joystick inputs the screen wants to hear by name."""

    NOTHING = auto()
    UNBOUND = auto()
    ALL = auto()
    """This includes the switches, which then do not work the scanner."""


@dataclass(frozen=True)
class DeviceState:
    settings: Settings
    capture: Capture
    stuck: tuple[int, ...]
    """The switches that the scanner is ignoring."""
    keyboard_in_use: bool
    """The keyboard's focus is showing, so Space and Return are not switches."""
    resting: bool
    phrases: tuple[str, ...]
    """What can be said now. There are none while voice commands are off."""
