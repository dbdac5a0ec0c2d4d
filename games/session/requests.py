"""What one part of the game asks of another.

No part holds another's state. It returns requests instead, and the controller passes each to the
owner of what it concerns. An effect is a request too, which goes to the outside world.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from games.edge.commands import Command
from games.edge.effects import Effect, Log, Sound
from games.profiles.judge import Sign
from games.profiles.playthrough import SavedGame
from games.profiles.profile import Undoubted
from games.profiles.sittings import Activity
from games.solver.tasks import FindDeal
from scanner.events import Experience, Timed


@dataclass(frozen=True)
class Say:
    text: str
    brief: str = ""
    """A shorter form for the voice, where the whole would hold up the game."""
    on_screen: bool = False
    """The text is shown already, so it is spoken but not captioned."""
    news: str = ""
    """All that a player who has asked for brevity needs to hear."""
    in_passing: bool = False
    """Say that again skips it, since it may come on the way to that very command."""


@dataclass(frozen=True)
class Rescan:
    """The stops have changed, so the scan starts again."""

    at: Hashable = None
    """The key of the stop to start on, if not the usual one."""
    resting: bool = False
    """The scan waits for a press first."""


@dataclass(frozen=True)
class LockOut:
    """Something has appeared unasked, so a press that is already on its way must not choose."""


@dataclass(frozen=True)
class StandStill:
    seconds: float


@dataclass(frozen=True)
class BackToTable:
    """Close every screen. A game that is over shows its ending, and no game shows the list."""


class BadNews(Enum):
    DEAD_END = auto()
    HOPELESS = auto()
    JUST_LOST = auto()
    NO_WAY_BACK = auto()


@dataclass(frozen=True)
class Obey:
    """Carry out a command that follows from another, and so is not logged."""

    command: Command


@dataclass(frozen=True)
class GameChanged:
    """The game on the table must be counted and saved."""


@dataclass(frozen=True)
class DealFound:
    search: FindDeal
    number: int


@dataclass(frozen=True)
class Teach:
    """Add to what is known of how the player presses."""

    experience: Experience[Any]


@dataclass(frozen=True)
class ChangeSettings:
    changes: Mapping[str, object]


@dataclass(frozen=True)
class LendSettings:
    """Put these in force for one screen, unsaved. With none, the player's own are back."""

    changes: Mapping[str, object]


@dataclass(frozen=True)
class GoBackTo:
    position: SavedGame


@dataclass(frozen=True)
class PutBack:
    """Go back to the games and the settings as they were before a spell of aimless presses."""

    to: Undoubted


@dataclass(frozen=True)
class Resume:
    """Open the player's last game, or the first screen if there is none."""


@dataclass(frozen=True)
class SettleProfile:
    """The profile in use is the right one, and is opened at the next launch."""


ProfileRequest = ChangeSettings | LendSettings | SettleProfile
_ScanRequest = Rescan | LockOut | StandStill
_GameRequest = BackToTable | BadNews | Obey | GameChanged | DealFound | Resume | GoBackTo | PutBack
_Observation = Sign | Timed | Teach | Activity
Request = Effect | Say | _ScanRequest | _GameRequest | _Observation | ProfileRequest


def refuse(reason: str) -> list[Request]:
    return [Log.of("refused", reason=reason), Sound("failure"), Say(reason), Sign.REFUSED]
