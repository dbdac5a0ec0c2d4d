"""What one part of the game asks of another.

No part holds another's state. It returns requests instead, and the controller passes each to the
owner of what it concerns. An effect is a request too, which goes to the outside world.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from games.messages.commands import Command
from games.messages.effects import Effect, Log, Sound
from games.player.intent import Evidence
from games.player.sittings import Activity
from games.solver.tasks import FindDeal
from scanner.events import Experience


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
    on_trial: bool = False
    """The changes are in force, but are not saved until `EndSettingsTrial` keeps them."""


@dataclass(frozen=True)
class EndSettingsTrial:
    keep: bool
    untried: bool = False
    """A helper has kept it, so the player must still show that they can work it."""


class FirstUse(Enum):
    """How the player's own trial of a helper's changes has ended."""

    KEPT = auto()
    PUT_BACK = auto()
    MISSED = auto()


@dataclass(frozen=True)
class Resume:
    """Open the player's last game, or the first screen if there is none."""


@dataclass(frozen=True)
class EndProfileTrial:
    keep: bool


ProfileRequest = ChangeSettings | EndSettingsTrial | EndProfileTrial | FirstUse
_ScanRequest = Rescan | LockOut | StandStill
_GameRequest = (
    BackToTable | BadNews | Obey | GameChanged | DealFound | Evidence | Teach | Activity | Resume
)
Request = Effect | Say | _ScanRequest | _GameRequest | ProfileRequest


def refuse(reason: str) -> list[Request]:
    return [Log.of("refused", reason=reason), Sound("failure"), Say(reason), Evidence.REFUSED]
