"""A screen that keeps state of its own, beyond the panel that it shows."""

from abc import ABC, abstractmethod
from enum import Enum, auto

from games.messages.view import Command, Panel


class Capture(Enum):
    """Which keys, clicks and joystick inputs a screen wants to hear by name."""

    NOTHING = auto()
    UNBOUND = auto()
    ALL = auto()
    """The switches too, which then do not work the scanner."""


class Means(Enum):
    SWITCH = auto()
    HELPER = auto()
    """The keyboard or the pointer."""
    VOICE = auto()


class Screen(ABC):
    captures = Capture.NOTHING
    names_stops = False
    """At any speech level but `off`, on this screen and those that are opened from it."""
    wait: float | None = None
    """Seconds until `time_up`. They do not pass while the voice is speaking."""

    @abstractmethod
    def panel(self) -> Panel: ...

    def run(self, command: Command) -> bool:
        """Returns whether the command was this screen's."""
        return False

    def time_up(self) -> None:
        return

    def raw_input(self, name: str, closed: bool) -> None:
        return

    def pressed(self, switch: int, dropped: str) -> None:
        """`dropped` is why a filter dropped the press, if one did."""
        return

    def closed(self) -> None:
        """It has been left, by whatever way."""
        return
