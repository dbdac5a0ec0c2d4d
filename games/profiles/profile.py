"""The owner of all that is known about one player. Another player has another profile."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from games.profiles.kept import disowned, is_part_of, with_line
from games.profiles.own_settings import OwnSettings, risky_values
from games.profiles.playthrough import SavedGame
from games.profiles.sittings import Recorder
from games.profiles.stored import Progress, StoredProfile
from games.profiles.timing import Timing
from games.settings.values import Settings


class Undoubted(NamedTuple):
    """How things stood when the judge last had no doubt."""

    settings: Settings
    games: Mapping[str, SavedGame]
    kept: tuple[SavedGame, ...]
    last_game: str

    @property
    def lines(self) -> tuple[SavedGame, ...]:
        return (*self.games.values(), *self.kept)


class Profile:
    """One player's settings, games, statistics and timing, as they change during play.

    Each `take_unsaved_...` method returns what has changed since it was last called.
    """

    def __init__(self, stored: StoredProfile) -> None:
        self.name = stored.name
        self.statistics = stored.statistics
        self.progress = stored.progress
        self._saved_progress = stored.progress
        self.timing = Timing(stored.timing)
        self.recorder = Recorder(stored.settings)
        self._games = {saved.game.name: saved for saved in stored.games}
        self._kept = stored.kept
        self._as_read = stored
        self.own_settings = OwnSettings(stored.settings, stored.progress.played_with, self.is_new)
        self.in_aimless_spell = False
        """In an aimless spell nothing is learnt or counted, and no change of settings is saved."""
        self.note_no_doubt()

    @property
    def settings(self) -> Settings:
        return self.own_settings.in_force

    @property
    def is_new(self) -> bool:
        return not (self.progress.last_game or self._games or self.statistics.records)

    def rename(self, name: str) -> None:
        self.name = name
        self.recorder.end()

    def note_no_doubt(self) -> None:
        """Take all that has been done so far as meant, and make it the point to go back to."""
        self.in_aimless_spell = False
        self.undoubted = Undoubted(
            self.own_settings.chosen, dict(self._games), self._kept, self.progress.last_game
        )
        self.timing.note_no_doubt()
        self.recorder.note_no_doubt()

    def take_back_settings(self, earlier: Settings) -> None:
        """Those that have failed must not be saved, or be put back after an aimless spell."""
        self.own_settings.replace(earlier)
        safe = self.undoubted.settings.changed(risky_values(earlier))
        self.undoubted = self.undoubted._replace(settings=safe)

    def begin_aimless_spell(self) -> None:
        """Take back what was learnt and recorded since the judge last had no doubt."""
        self.in_aimless_spell = True
        self.timing.forget_doubted()
        self.recorder.forget_doubted()
        self._kept = tuple(map(self.as_judged, self._kept))
        self._games = {name: self.as_judged(saved) for name, saved in self._games.items()}
        if self.undoubted.last_game:
            self._put_first(self.undoubted.last_game)

    def as_judged(self, line: SavedGame) -> SavedGame:
        """The line, with the moves that were made in the present aimless spell marked as such."""
        return disowned(line, self.undoubted.lines) if self.in_aimless_spell else line

    @property
    def games(self) -> tuple[SavedGame, ...]:
        """The latest game of each kind."""
        return tuple(self._games.values())

    def latest_game(self, name: str) -> SavedGame | None:
        return self._games.get(name)

    def store_game(self, saved: SavedGame) -> None:
        self._games[saved.game.name] = saved

    @property
    def games_with_kept_lines(self) -> list[str]:
        return list(dict.fromkeys(line.game.name for line in self._kept))

    def kept_lines(self, name: str) -> tuple[SavedGame, ...]:
        return tuple(line for line in self._kept if line.game.name == name)

    def keep(self, line: SavedGame) -> None:
        """Add a line of play to those that can be gone back to."""
        name = line.game.name
        others = (each for each in self._kept if each.game.name != name)
        self._kept = (*others, *with_line(self.kept_lines(name), self.as_judged(line)))

    def merge(self, files: StoredProfile, statistics_held: bool) -> None:
        """Take in what the files hold now, without losing what has been done here meanwhile.

        `statistics_held` says that the statistics' file could not be written, so it lacks this
        sitting's games.
        """
        before = self._as_read
        self._as_read = files
        self.own_settings.merge(files.settings, before.settings)
        if statistics_held:
            self.statistics = files.statistics.with_gains(before.statistics, self.statistics)
        self.timing.merge(files.timing)
        for theirs in reversed(files.kept):
            self.keep(theirs)
        for theirs in files.games:
            ours = self.latest_game(theirs.game.name)
            if ours is None:
                self.store_game(theirs)
            elif theirs.moves and not (theirs.won or is_part_of(theirs, ours)):
                self.keep(theirs)

    def set_last_game(self, name: str) -> None:
        """Note the game to open at the next launch, unless aimless presses chose it."""
        if not (self.in_aimless_spell and self.progress.last_game):
            self._put_first(name)

    def add_next_deal(self, kind: str, number: int) -> None:
        self._set_next_deals({**self.progress.next_deals, kind: number})

    def take_next_deal(self, kind: str) -> int | None:
        deals = dict(self.progress.next_deals)
        number = deals.pop(kind, None)
        self._set_next_deals(deals)
        return number

    def take_unsaved_progress(self) -> Progress | None:
        if self.progress.played_with is not self.own_settings.played_with:
            self.progress = replace(self.progress, played_with=self.own_settings.played_with)
        before = self._saved_progress
        self._saved_progress = self.progress
        return None if before == self.progress else self.progress

    def take_unsaved_settings(self) -> Mapping[str, object]:
        meant = self.undoubted.settings if self.in_aimless_spell else self.own_settings.chosen
        return self.own_settings.take_unsaved(meant)

    def count_game(self, play: SavedGame, began: bool, won: bool) -> None:
        self.statistics = self.statistics.with_game(play, began, won)
        if won:
            # Another branch of the same game must not be won a second time.
            self._kept = tuple(
                replace(line, counted_win=True) if line.deal == play.deal else line
                for line in self._kept
            )

    def count_challenge(self, day: int) -> None:
        self.statistics = self.statistics.with_challenge_met(day)

    def finished_games(self, name: str) -> int:
        """How many games of a kind have been won or left. The one in hand is neither."""
        record = self.statistics.record_of(name)
        latest = self.latest_game(name)
        in_hand = 1 if latest and latest.counted and not latest.counted_win else 0
        return max(record.games - in_hand, record.wins)

    def _put_first(self, name: str) -> None:
        earlier = tuple(other for other in self.progress.recent_games if other != name)
        self.progress = replace(self.progress, last_game=name, earlier_games=earlier)

    def _set_next_deals(self, deals: dict[str, int]) -> None:
        self.progress = replace(self.progress, next_deals=MappingProxyType(deals))
