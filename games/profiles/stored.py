"""A profile as it is read from its files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from games.profiles.playthrough import SavedGame
from games.profiles.statistics import Statistics
from games.settings.values import Settings
from scanner.timing.model import PlayerModel


@dataclass(frozen=True)
class Progress:
    """Where a player left off, which `progress.json` carries from one launch to the next."""

    last_game: str = ""
    next_deals: Mapping[str, int] = field(default_factory=lambda: MappingProxyType({}))
    """One unplayed deal of each kind, which the solver found during an earlier game."""
    earlier_games: tuple[str, ...] = ()
    """The other games that have been played, with the latest first."""
    played_with: Mapping[str, object] = field(default_factory=lambda: MappingProxyType({}))
    """The risky settings as they were when the player last really played."""

    @property
    def recent_games(self) -> tuple[str, ...]:
        return (self.last_game, *self.earlier_games) if self.last_game else ()


@dataclass(frozen=True)
class StoredProfile:
    """All that a profile's files held when it was opened, apart from its history of sittings."""

    name: str
    settings: Settings
    statistics: Statistics = field(default_factory=Statistics)
    progress: Progress = field(default_factory=Progress)
    games: tuple[SavedGame, ...] = ()
    """The latest game of each kind."""
    kept: tuple[SavedGame, ...] = ()
    """The lines of play that were left, with the newest of each game first."""
    timing: PlayerModel = field(default_factory=PlayerModel)
    all_names: tuple[str, ...] = ()
    """The names of every profile on the computer."""
    problems: tuple[str, ...] = ()
    """What was wrong with its files, for the player to be told."""
