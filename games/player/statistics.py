"""A player's results, and how long their presses take to come."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from games.player.playthrough import SavedGame

_PRESS_TIMES_KEPT = 500


@dataclass(frozen=True)
class Record:
    """A player's results in one kind of game."""

    games: int = 0
    wins: int = 0
    best_seconds: float | None = None
    presses_in_wins: int = 0


@dataclass(frozen=True)
class Statistics:
    records: Mapping[str, Record] = field(default_factory=lambda: MappingProxyType({}))
    press_times: tuple[float, ...] = ()
    """The seconds from a stop's appearing to the press that chose it, with the newest last."""

    def with_game(self, play: SavedGame, began: bool, won: bool) -> "Statistics":
        old = self.records.get(play.game.name, Record())
        new = replace(old, games=old.games + began)
        if won:
            best = min(play.seconds, old.best_seconds or play.seconds)
            new = Record(new.games, old.wins + 1, best, old.presses_in_wins + play.presses)
        return replace(self, records=MappingProxyType({**self.records, play.game.name: new}))

    def with_press(self, seconds: float) -> "Statistics":
        times = (*self.press_times[1 - _PRESS_TIMES_KEPT :], round(seconds, 2))
        return replace(self, press_times=times)
