"""A player's results."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from games.profiles.playthrough import SavedGame


@dataclass(frozen=True)
class Record:
    """A player's results in one kind of game."""

    games: int = 0
    wins: int = 0
    best_seconds: float | None = None
    presses_in_wins: int = 0


@dataclass(frozen=True)
class Statistics:
    """A player's results in every kind of game, by the game's name."""

    records: Mapping[str, Record] = field(default_factory=lambda: MappingProxyType({}))
    press_times: tuple[float, ...] = ()
    """Times that older files hold, each measured from whichever stop the press fell on."""

    def with_game(self, play: SavedGame, began: bool, won: bool) -> "Statistics":
        """These statistics, with a game counted as begun, as won, or as both."""
        old = self.records.get(play.game.name, Record())
        new = replace(old, games=old.games + 1) if began else old
        if won:
            best = min(play.seconds, old.best_seconds or play.seconds)
            new = Record(new.games, old.wins + 1, best, old.presses_in_wins + play.presses)
        return replace(self, records=MappingProxyType({**self.records, play.game.name: new}))

    def with_gains(self, before: "Statistics", after: "Statistics") -> "Statistics":
        """These statistics, with all that was added to `before` to make `after`."""
        records = dict(self.records)
        for name, new in after.records.items():
            old = before.records.get(name, Record())
            ours = records.get(name, Record())
            times = [time for time in (ours.best_seconds, new.best_seconds) if time is not None]
            records[name] = Record(
                ours.games + new.games - old.games,
                ours.wins + new.wins - old.wins,
                min(times, default=None),
                ours.presses_in_wins + new.presses_in_wins - old.presses_in_wins,
            )
        return replace(self, records=MappingProxyType(records))
