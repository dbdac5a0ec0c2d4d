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
from scanner.player.model import PlayerModel


@dataclass(frozen=True)
class Log:
    event: str
    fields: Mapping[str, object]

    @classmethod
    def of(cls, event: str, **fields: object) -> "Log":
        return cls(event, MappingProxyType(fields))


@dataclass(frozen=True)
class Sound:
    name: str


@dataclass(frozen=True)
class Quit:
    pass


@dataclass(frozen=True)
class ShowFile:
    """Open it in the system's browser."""

    path: str


@dataclass(frozen=True)
class Minimise:
    pass


@dataclass(frozen=True)
class RunTask:
    """Have the solver run this in place of any other task, and answer with `TaskDone`."""

    task: Task | None
    """With no task, the solver only stops."""


@dataclass(frozen=True)
class Utterance:
    text: str
    rate: int
    voice: str
    language: str = ENGLISH


@dataclass(frozen=True)
class Speak:
    """Speak this in place of anything else, and answer with `Spoken`."""

    ticket: int
    utterance: Utterance


@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Prepare:
    """These may have to be spoken soon, in about this order."""

    utterances: tuple[Utterance, ...]


@dataclass(frozen=True)
class ListChoices:
    """Answer with the `Choices` that this computer has for a setting, such as its fonts."""

    key: str


@dataclass(frozen=True)
class SaveSettings:
    profile: str
    changes: Mapping[str, object]


@dataclass(frozen=True)
class SaveStatistics:
    profile: str
    statistics: Statistics


@dataclass(frozen=True)
class SaveTiming:
    profile: str
    model: PlayerModel


@dataclass(frozen=True)
class SaveGame:
    profile: str
    game: SavedGame


@dataclass(frozen=True)
class SaveKept:
    profile: str
    game: str
    plays: tuple[SavedGame, ...]


@dataclass(frozen=True)
class SaveProgress:
    profile: str
    progress: Progress


@dataclass(frozen=True)
class SaveSitting:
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
_Window = Quit | Minimise | ShowFile
Effect = FileEffect | ListChoices | Log | Sound | _Window | RunTask | _Voice
