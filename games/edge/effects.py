"""What the controller asks the outside world to do. Nothing in an effect can change afterwards."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from games.catalogue import ENGLISH
from games.edge.inputs import Arrival
from games.edge.jobs import Job
from games.profiles.playthrough import SavedGame
from games.profiles.sittings import Sitting
from games.profiles.statistics import Statistics
from games.profiles.stored import Progress
from games.solver.tasks import Task
from scanner.timing.model import PlayerModel


@dataclass(frozen=True)
class Log:
    """Write a line of the play log."""

    event: str
    fields: Mapping[str, object]

    @classmethod
    def of(cls, event: str, **fields: object) -> "Log":
        return cls(event, MappingProxyType(fields))


@dataclass(frozen=True)
class Sound:
    """Play one of the files in `sounds/`."""

    name: str
    loud: bool = False
    """It is played at full volume, whatever the setting is."""


@dataclass(frozen=True)
class Quit:
    """End the program."""


@dataclass(frozen=True)
class ShowFile:
    """Open a report in a browser. From a browser, any other file is saved to its downloads."""

    path: str


@dataclass(frozen=True)
class PickFile:
    """Have the browser ask for a file, which then comes as `FileDropped`."""


@dataclass(frozen=True)
class Minimise:
    """Put the window out of the way."""


@dataclass(frozen=True)
class RunTask:
    """Have the solver run this in place of any other task, and answer with `TaskDone`."""

    task: Task | None
    """With no task, the solver only stops."""


@dataclass(frozen=True)
class Utterance:
    """Some text, with how it is to be spoken."""

    text: str
    rate: int
    voice: str
    language: str = ENGLISH


@dataclass(frozen=True)
class Speak:
    """Speak this in place of anything else, and answer with `Spoken`."""

    ticket: int
    utterance: Utterance
    loud: bool = False
    """It is for the room, so the game's own voice speaks it, at full volume."""
    share: float = 1
    """How loud it is otherwise, as a share of the voice's volume."""


@dataclass(frozen=True)
class Hush:
    """Stop speaking."""


@dataclass(frozen=True)
class Prepare:
    """Get ready to speak these, in about this order."""

    utterances: tuple[Utterance, ...]


@dataclass(frozen=True)
class ListChoices:
    """Answer with the `Choices` that this computer has for a setting, such as its fonts."""

    key: str


@dataclass(frozen=True)
class SaveSettings:
    """Write these changes to the player's own settings."""

    profile: str
    changes: Mapping[str, object]


@dataclass(frozen=True)
class SaveStatistics:
    """Write the player's totals of games and wins."""

    profile: str
    statistics: Statistics


@dataclass(frozen=True)
class SaveTiming:
    """Write what is known of how the player presses."""

    profile: str
    model: PlayerModel


@dataclass(frozen=True)
class SaveGame:
    """Write the game in hand."""

    profile: str
    game: SavedGame


@dataclass(frozen=True)
class SaveKept:
    """Write one game's earlier positions."""

    profile: str
    game: str
    plays: tuple[SavedGame, ...]


@dataclass(frozen=True)
class SaveProgress:
    """Write which games were played last, and which deals come next."""

    profile: str
    progress: Progress


@dataclass(frozen=True)
class SaveSitting:
    """Write the record of the present sitting, as far as it has come."""

    profile: str
    sitting: Sitting


@dataclass(frozen=True)
class OpenProfile:
    """Read the profile, and answer with `ProfileOpened`."""

    name: str
    settings: Mapping[str, object] | None = None
    """The settings to start it with, if it is a new one."""
    arrival: Arrival = Arrival.CHOSEN
    afresh: bool = False
    """All that it holds is first put among the deleted profiles."""


@dataclass(frozen=True)
class RememberProfile:
    """Open this profile at the next launch."""

    name: str


_SavePlay = SaveGame | SaveKept | SaveProgress | SaveStatistics | SaveTiming | SaveSitting
Save = _SavePlay | SaveSettings | RememberProfile
FileEffect = Save | OpenProfile | Job
_Voice = Speak | Hush | Prepare
_Window = Quit | Minimise | ShowFile | PickFile
Effect = FileEffect | ListChoices | Log | Sound | _Window | RunTask | _Voice
