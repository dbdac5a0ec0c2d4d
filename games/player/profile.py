"""All that is kept for one player."""

from dataclasses import dataclass, field

from games.player.playthrough import Playthrough
from games.settings.definitions import Settings

_PRESS_TIMES_KEPT = 500


@dataclass
class Record:
    """Of one kind of game."""

    games: int = 0
    wins: int = 0
    best_seconds: float | None = None
    presses_in_wins: int = 0


@dataclass
class Statistics:
    records: dict[str, Record] = field(default_factory=dict)
    press_times: list[float] = field(default_factory=list)
    """From a stop's appearing to the press that chose it, newest last."""

    def count(self, play: Playthrough) -> bool:
        """A game counts at its first move and a win once, however often it is undone.

        Returns whether anything changed.
        """
        began, won = bool(play.moves) and not play.counted, play.won and not play.counted_win
        if not (began or won):
            return False
        record = self.records.setdefault(play.game.name, Record())
        record.games += began
        play.counted = True
        if won:
            play.counted_win = True
            record.wins += 1
            record.presses_in_wins += play.presses
            record.best_seconds = min(play.seconds, record.best_seconds or play.seconds)
        return True

    def time_press(self, seconds: float) -> None:
        self.press_times = [*self.press_times[1 - _PRESS_TIMES_KEPT :], round(seconds, 2)]


@dataclass
class Profile:
    name: str
    settings: Settings
    statistics: Statistics = field(default_factory=Statistics)
    games: dict[str, Playthrough] = field(default_factory=dict)
    """The latest game of each kind."""
    replaced: dict[str, Playthrough] = field(default_factory=dict)
    """Of each kind, the last unfinished game that another took the place of."""
    last_game: str = ""
    next_deals: dict[str, int] = field(default_factory=dict)
    """One unplayed deal of each kind, found while the last game was being played."""
    all_names: tuple[str, ...] = ()
    """Of every profile on the computer."""
    problems: list[str] = field(default_factory=list)
    """With its files, for the player to be told."""

    @property
    def is_new(self) -> bool:
        return not (self.last_game or self.games or self.statistics.records)
