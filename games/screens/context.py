"""What a screen or a command may know and do."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Protocol

from games.profiles.profile import Profile
from games.settings.values import Settings
from games.table.context import Feedback
from games.table.games import Games
from games.table.players import Players
from games.table.turn import Turn
from scanner.events import Experience

if TYPE_CHECKING:
    from games.screens.screen import Screen


class Means(Enum):
    """How something was chosen."""

    SWITCH = auto()
    HELPER = auto()
    """By keyboard or pointer, which is taken to be a helper's doing."""
    VOICE = auto()
    GAMEPAD = auto()
    GAZE = auto()
    """By resting the pointer on it."""
    POINTING = auto()
    """By aiming the pointer and pressing a switch."""


class Context(Feedback, Protocol):
    """Handed to every command and screen. `Feedback` adds speaking, sounds and the scan."""

    @property
    def now(self) -> float:
        """The game's own time, in seconds."""

    @property
    def means(self) -> Means:
        """How the latest thing was chosen."""

    @property
    def has_gamepad(self) -> bool:
        """Whether a d-pad or a stick has moved the focus."""

    # The player and their games.

    @property
    def players(self) -> Players: ...

    @property
    def profile(self) -> Profile:
        """That of the player who is playing."""

    @property
    def games(self) -> Games: ...

    @property
    def table(self) -> Turn:
        """The game on the table. Where there may be none, ask `games.table`."""

    def resume(self) -> None:
        """Open the player's last game, or the first screen if there is none."""

    def learn_timing(self, experience: Experience[Any]) -> None:
        """Add to what is known of how the player presses."""

    # Screens.

    @property
    def screen(self) -> "Screen | None":
        """The topmost screen, or None at the table."""

    @property
    def unlocked(self) -> bool:
        """Whether a helper has unlocked the settings for now."""

    def open(self, screen: "Screen", *, replacing: bool = False) -> None: ...

    def close(self) -> None:
        """Close the topmost screen, and return to the stop that opened it."""

    def close_above(self, screen: "Screen") -> None: ...

    def back(self) -> None:
        """Do what Back does: leave the topmost screen, or put the held card down."""

    def refresh(self) -> None:
        """The buttons may have changed. The scan stays on the stop that was chosen."""

    def rest(self) -> None:
        """Have the scan wait for a press before it starts again."""

    # Settings.

    def set_settings(self, changes: Mapping[str, object]) -> None:
        """Put them in force and save them. `changes.change` also checks and announces them."""

    def lend_settings(self, changes: Mapping[str, object]) -> None:
        """Put them in force unsaved, for one screen. With none, the player's own are back."""

    def restore_settings(self, settings: Settings) -> None:
        """Go back to settings that the player had before."""

    # Speech.

    @property
    def highlighted(self) -> str:
        """The name of whatever has the focus or the highlight, if one thing has."""

    def hush(self) -> None: ...

    def call_out(self, text: str) -> None:
        """Caption it, and speak it loudly whatever the settings are."""

    def say_again(self) -> bool:
        """Return whether there was anything to repeat."""
