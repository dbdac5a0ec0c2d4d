"""The owner of all that is known about one player. Another player has another profile."""

import contextlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from games.player.intent import Intent
from games.player.playthrough import SavedGame
from games.player.replaced import is_part_of, same_play, trimmed
from games.player.sittings import Recorder
from games.player.stored import Progress, StoredProfile
from games.player.timing import Timing
from games.settings.kinds import SettingError
from games.settings.values import Settings
from scanner.options import Mode


class Profile:
    def __init__(self, stored: StoredProfile) -> None:
        self.name = stored.name
        self.settings = stored.settings
        """The settings in force, including any that are on trial."""
        self.statistics = stored.statistics
        self.progress = stored.progress
        self.timing = Timing(stored.timing)
        self.intent = Intent()
        self.recorder = Recorder()
        self._confirmed, self._saved_progress = stored.settings, stored.progress
        self._games = {saved.game.name: saved for saved in stored.games}
        self._replaced = stored.replaced
        self._as_read = stored

    def stored(self) -> StoredProfile:
        games, replaced = tuple(self._games.values()), self._replaced
        return StoredProfile(
            self.name,
            self._confirmed,
            self.statistics,
            self.progress,
            games,
            replaced,
            self.timing.model,
        )

    @property
    def confirmed_settings(self) -> Settings:
        return self._confirmed

    @property
    def is_new(self) -> bool:
        return not (self.progress.last_game or self._games or self.statistics.records)

    def try_settings(self, changes: Mapping[str, object]) -> None:
        self.settings = self.settings.changed(changes)

    def confirm_settings(self) -> Mapping[str, object]:
        """Make the settings in force the player's own, and return those that changed."""
        before, self._confirmed = self._confirmed, self.settings
        return self.settings.differences_from(before)

    def rename(self, name: str) -> None:
        self.name = name
        self.recorder.end()

    @property
    def fallback(self) -> Settings | None:
        """The settings that the player last worked, if a helper has since changed them."""
        if self.progress.untried and self.settings.mode is not Mode.OFF:
            with contextlib.suppress(SettingError):
                earlier = self.settings.changed(self.progress.untried)
                return earlier if earlier != self.settings else None
        return None

    def note_changed(self, untried: Collection[str]) -> None:
        """Call this before confirming. A change that is not `untried` has been shown to work."""
        changed = self.settings.differences_from(self._confirmed)
        still = {key: old for key, old in self.progress.untried.items() if key not in changed}
        values = {**self._confirmed.values, **self.progress.untried}
        added = {key: values[key] for key in changed if key in untried}
        self.set_untried(still | added, 0 if added else self.progress.missed_trials)

    def set_untried(self, earlier: Mapping[str, object], missed: int = 0) -> None:
        if (earlier, missed) != (self.progress.untried, self.progress.missed_trials):
            frozen = MappingProxyType(dict(earlier))
            self.progress = replace(self.progress, untried=frozen, missed_trials=missed)

    def restore_settings(self) -> None:
        self.settings = self._confirmed

    def latest_game(self, name: str) -> SavedGame | None:
        return self._games.get(name)

    def replaced_games(self, name: str) -> tuple[SavedGame, ...]:
        return tuple(saved for saved in self._replaced if saved.game.name == name)

    def store_game(self, saved: SavedGame) -> None:
        self._games[saved.game.name] = saved

    def store_replaced(self, name: str, games: Sequence[SavedGame]) -> None:
        others = (saved for saved in self._replaced if saved.game.name != name)
        self._replaced = (*others, *trimmed(games))

    def merge(self, files: StoredProfile, statistics_held: bool) -> None:
        """Take in what the files hold now, without losing what has been done here meanwhile."""
        before, self._as_read = self._as_read, files
        trial = self.settings.differences_from(self._confirmed)
        with contextlib.suppress(SettingError):
            confirmed = files.settings.changed(self._confirmed.differences_from(before.settings))
            self._confirmed, self.settings = confirmed, confirmed.changed(trial)
        if statistics_held:
            self.statistics = files.statistics.with_gains(before.statistics, self.statistics)
        self.timing.merge(files.timing)
        for theirs in files.replaced:
            self._keep_as_replaced(theirs, first=False)
        for theirs in files.games:
            ours = self.latest_game(theirs.game.name)
            untouched = ours and any(same_play(saved, ours) for saved in before.games)
            if ours is None or (untouched and not same_play(ours, theirs)):
                self.store_game(theirs)
            elif theirs.moves and not (theirs.won or is_part_of(theirs, ours)):
                self._keep_as_replaced(theirs, first=True)

    def _keep_as_replaced(self, saved: SavedGame, first: bool) -> None:
        kept = self.replaced_games(saved.game.name)
        if not any(is_part_of(saved, other) for other in kept):
            self.store_replaced(saved.game.name, (saved, *kept) if first else (*kept, saved))

    def set_last_game(self, name: str) -> None:
        earlier = tuple(other for other in self.progress.recent_games if other != name)
        self.progress = replace(self.progress, last_game=name, earlier_games=earlier)

    def add_next_deal(self, kind: str, number: int) -> None:
        self._set_next_deals({**self.progress.next_deals, kind: number})

    def take_next_deal(self, kind: str) -> int | None:
        deals = dict(self.progress.next_deals)
        number = deals.pop(kind, None)
        self._set_next_deals(deals)
        return number

    def take_unsaved_progress(self) -> Progress | None:
        before, self._saved_progress = self._saved_progress, self.progress
        return None if before == self.progress else self.progress

    def count_game(self, play: SavedGame, began: bool, won: bool) -> None:
        self.statistics = self.statistics.with_game(play, began, won)

    def _set_next_deals(self, deals: dict[str, int]) -> None:
        self.progress = replace(self.progress, next_deals=MappingProxyType(deals))
