"""What the devices must know about the session, and about the keyboard's usual jobs."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from games.edge.nodes import Target
from games.settings.values import Settings

SELECT_KEYS = ("space", "return")
DIRECTIONS = ("left", "right", "up", "down")
MOVING_KEYS = (*DIRECTIONS, "tab", "shift+tab", "h", "shift+h")
HELPERS_KEYS = tuple(f"key:{key}" for key in ("tab", *DIRECTIONS, "f1", "f2", "f3", "f11"))
"""These go on doing their usual job while the welcome screen listens for a switch."""
CLICK = "mouse:left"


class Capture(Enum):
    """Which keys, clicks and joystick inputs the screen takes away from their usual job."""

    NOTHING = auto()
    UNBOUND = auto()
    SWITCHES = auto()
    """This adds the switches, which then do not work the scanner."""
    ALL = auto()
    """This adds even the keys that a helper moves the focus with."""

    @property
    def takes_switches(self) -> bool:
        return self in (Capture.SWITCHES, Capture.ALL)


@dataclass(frozen=True)
class DeviceState:
    """All that the loop needs to know of the session in order to read and drive its devices."""

    profile: str
    """The profile to come back to after a crash."""
    settings: Settings
    capture: Capture
    former_switches: tuple[str, ...]
    """The inputs that were switches before a change that has yet to prove itself."""
    stuck: tuple[int, ...]
    """The switches that the scanner is ignoring."""
    keyboard_in_use: bool
    """The keyboard's focus is showing, so Space and Return are not switches."""
    resting: bool
    paused: bool
    """The game is paused or has stepped away, so it must not take the focus."""
    away: bool
    phrases: tuple[str, ...]
    """What can be said now. There are none while voice commands are off."""

    listens_for_sound: bool
    """A sound is a switch, or lately was one, or is being measured."""
    measures_sound: bool
    """The screen wants `SoundMeasured`, and a sound is no press."""

    dwell_targets: tuple[Target, ...]
    """What the pointer chooses by resting on it."""
    dwell_seconds: float

    typing: bool
    """The screen takes text."""

    @cached_property
    def bound_inputs(self) -> frozenset[str]:
        """The inputs that work a switch, or lately did. Every poll of the devices needs them."""
        return frozenset((*self.settings.switches(), *self.former_switches))
