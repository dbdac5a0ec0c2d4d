"""What the controller asks the outside world to do."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.player.playthrough import Playthrough
from games.player.profile import Profile
from games.settings.definitions import Settings
from games.solver.tasks import Task


@dataclass(frozen=True)
class Log:
    event: str
    fields: Mapping[str, object]


@dataclass(frozen=True)
class Sound:
    name: str


@dataclass(frozen=True)
class Quit:
    pass


@dataclass(frozen=True)
class RunTask:
    """Run the task in place of any other, and answer with a `TaskDone`. No task means stop."""

    ticket: int
    task: Task | None


@dataclass(frozen=True)
class Utterance:
    text: str
    rate: int
    voice: str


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
    """These may be needed soon, in about this order."""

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
    profile: Profile


@dataclass(frozen=True)
class OpenProfile:
    name: str
    settings: Settings | None = None
    """To start it with, if it is to be made."""


@dataclass(frozen=True)
class RememberProfile:
    name: str


@dataclass(frozen=True)
class SaveGame:
    profile: str
    play: Playthrough
    replaced: bool = False


@dataclass(frozen=True)
class SaveProgress:
    profile: Profile


Keep = SaveGame | SaveProgress | SaveSettings | SaveStatistics | OpenProfile | RememberProfile
Effect = Keep | ListChoices | Log | Sound | Quit | RunTask | Speak | Hush | Prepare
