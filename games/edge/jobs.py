"""Work on whole profiles, which the player or a helper asks for and is then told the result of."""

from dataclasses import dataclass

from games.profiles.names import Deleted
from games.profiles.trends import Summary


@dataclass(frozen=True)
class Rename:
    old: str
    new: str


@dataclass(frozen=True)
class Delete:
    name: str


@dataclass(frozen=True)
class Restore:
    key: str


@dataclass(frozen=True)
class Purge:
    key: str


@dataclass(frozen=True)
class Export:
    name: str


@dataclass(frozen=True)
class Import:
    file: str


@dataclass(frozen=True)
class WriteReport:
    name: str


@dataclass(frozen=True)
class Summarise:
    name: str


@dataclass(frozen=True)
class EraseHistory:
    name: str


@dataclass(frozen=True)
class AskAtLaunch:
    asks: bool


@dataclass(frozen=True)
class Survey:
    """Change nothing, and only tell what there is."""


_OnFolders = Rename | Delete | Restore | Purge | Export | Import
Job = _OnFolders | WriteReport | Summarise | EraseHistory | AskAtLaunch | Survey


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...] = ()
    asks_at_launch: bool = False
    deleted: tuple[Deleted, ...] = ()
    importable: tuple[tuple[str, str], ...] = ()
    """The name and the path of each exported profile that has been found."""
    folder: str = ""
    """Where exports are written and looked for."""


@dataclass(frozen=True)
class JobDone:
    job: Job
    roster: Roster
    text: str = ""
    """What has been done, or why it could not be."""
    failed: bool = False
    summary: Summary | None = None
    file: str = ""
    """The report that has been written."""
