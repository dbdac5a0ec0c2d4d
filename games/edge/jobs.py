"""Work on whole profiles, which the player or a helper asks for and is then told the result of."""

from dataclasses import dataclass

from games.profiles.names import Deleted
from games.profiles.trends import Summary


@dataclass(frozen=True)
class Rename:
    """Give a profile another name."""

    old: str
    new: str


@dataclass(frozen=True)
class Delete:
    """Move a profile to the deleted ones, from where it can be got back."""

    name: str


@dataclass(frozen=True)
class Restore:
    """Get a deleted profile back."""

    key: str


@dataclass(frozen=True)
class Purge:
    """Remove a deleted profile for good."""

    key: str


@dataclass(frozen=True)
class Export:
    """Write a profile to one file."""

    name: str


@dataclass(frozen=True)
class Import:
    """Add the profile that an exported file holds."""

    file: str


@dataclass(frozen=True)
class WriteReport:
    """Write a player's progress as a web page and a spreadsheet."""

    name: str


@dataclass(frozen=True)
class Summarise:
    """Sum up a player's history for the Progress screen."""

    name: str


@dataclass(frozen=True)
class EraseHistory:
    """Forget every one of a player's sittings."""

    name: str


@dataclass(frozen=True)
class AskAtLaunch:
    """Set whether a launch asks who is playing."""

    asks: bool


@dataclass(frozen=True)
class Survey:
    """Change nothing, and only tell what there is."""


_OnFolders = Rename | Delete | Restore | Purge | Export | Import
Job = _OnFolders | WriteReport | Summarise | EraseHistory | AskAtLaunch | Survey


@dataclass(frozen=True)
class Roster:
    """The profiles that there are, and those that could be got back or imported."""

    names: tuple[str, ...] = ()
    asks_at_launch: bool = False
    deleted: tuple[Deleted, ...] = ()
    importable: tuple[tuple[str, str], ...] = ()
    """The name and the path of each exported profile that has been found."""
    folder: str = ""
    """Where exports are written and looked for."""
    in_browser: bool = False
    """Nobody can open that folder, so files are saved and picked through the browser."""


@dataclass(frozen=True)
class JobDone:
    """The answer to a job, with the profiles as they now stand."""

    job: Job
    roster: Roster
    text: str = ""
    """What has been done, or why it could not be."""
    failed: bool = False
    summary: Summary | None = None
    file: str = ""
    """The report or export that has been written."""
