"""The owner of all that is known about one player. Another player has another profile."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from games.player.fatigue import Fatigue, TimedPress
from games.player.playthrough import SavedGame
from games.player.stored import Progress, StoredProfile


class Profile:
    def __init__(self, stored: StoredProfile) -> None:
        self.name = stored.name
        self.settings = stored.settings
        """The settings in force, including any that are on trial."""
        self.statistics = stored.statistics
        self.progress = stored.progress
        self.fatigue = Fatigue()
        self._confirmed, self._saved_progress = stored.settings, stored.progress
        self._games = {saved.game.name: saved for saved in stored.games}
        self._replaced = {saved.game.name: saved for saved in stored.replaced}

    def stored(self) -> StoredProfile:
        games, replaced = tuple(self._games.values()), tuple(self._replaced.values())
        return StoredProfile(
            self.name, self._confirmed, self.statistics, self.progress, games, replaced
        )

    @property
    def is_new(self) -> bool:
        return not (self.progress.last_game or self._games or self.statistics.records)

    def try_settings(self, changes: Mapping[str, object]) -> None:
        self.settings = self.settings.changed(changes)

    def confirm_settings(self) -> Mapping[str, object]:
        """Make the settings in force the player's own, and return those that changed."""
        before, self._confirmed = self._confirmed, self.settings
        return self.settings.differences_from(before)

    def restore_settings(self) -> None:
        self.settings = self._confirmed

    def latest_game(self, name: str) -> SavedGame | None:
        return self._games.get(name)

    def replaced_game(self, name: str) -> SavedGame | None:
        return self._replaced.get(name)

    def store_game(self, saved: SavedGame, replaced: bool = False) -> None:
        (self._replaced if replaced else self._games)[saved.game.name] = saved

    def set_last_game(self, name: str) -> None:
        self.progress = replace(self.progress, last_game=name)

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

    def time_press(self, press: TimedPress) -> None:
        self.statistics = self.statistics.with_press(press.seconds)
        self.fatigue.add(press)

    def _set_next_deals(self, deals: dict[str, int]) -> None:
        self.progress = replace(self.progress, next_deals=MappingProxyType(deals))
