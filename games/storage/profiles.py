"""Reads and writes the players' files. Nothing that goes wrong with one may stop the game."""

import contextlib
import traceback
from functools import partial
from pathlib import Path
from typing import assert_never

from games.messages import effects
from games.messages.effects import FileEffect, Save
from games.messages.inputs import Input, Problem, ProfileOpened, ProfileReread, Saving
from games.player.playthrough import SavedGame
from games.player.statistics import Statistics
from games.player.stored import Progress, StoredProfile
from games.rules.registry import GAMES
from games.storage import records, saves, statistics, timing
from games.storage.atomic import write_atomically
from games.storage.error_log import record_error
from games.storage.folders import DEFAULT_PROFILE, profile_folder, profile_names
from games.storage.safe_files import HeldBackError, SafeFolder
from games.storage.settings.layers import default_settings, with_config
from games.storage.settings.own_file import change_own_settings, open_own_settings
from games.storage.text import FileError, UnreadableFileError, cause
from games.storage.unsaved import Unsaved
from games.text import files as words
from scanner.player.model import PlayerModel

_STATISTICS, _PROGRESS, _LAST_PROFILE = "statistics.json", "progress.json", "profile.json"
_TIMING = "timing.json"
_RETRY_SECONDS = 1.0
_RETRIES_BEFORE_NOTICE = 3
"""A file that another program holds is often free again this soon, with no need for a notice."""


class ProfileStore:
    def __init__(self, data: Path, config: Path | None, skips_saves: bool = False) -> None:
        """With `skips_saves`, saved games are neither read nor written."""
        self._data, self._config, self._skips_saves = data, config, skips_saves
        self._folders: dict[str, SafeFolder] = {}
        self._unsaved = Unsaved()
        self._retry_at = 0.0
        self._failed_retries = 0
        self._all_saved = True
        self._told: set[str] = set()

    def close(self) -> None:
        self._unsaved.write_all(self._write)
        for folder in self._folders.values():
            folder.close()

    def remembered_profile(self) -> str:
        """The profile that was last chosen in the game."""
        with contextlib.suppress(FileError, ValueError):
            name = records.field(records.read_record(self._data / _LAST_PROFILE), "name", str)
            if name in profile_names(self._data):
                return name
        return DEFAULT_PROFILE

    def call_other_copy(self, name: str) -> bool:
        return self._folder(name).call_other_copy()

    def was_called(self) -> bool:
        """Whether the game has been started again, for a profile that this copy has open."""
        return any(folder.was_called() for folder in self._folders.values())

    def open(self, name: str, in_play: bool = False) -> StoredProfile:
        """Once the game is `in_play`, a `--config` file that has gone bad is only a problem."""
        folder = self._folder(name)
        settings = open_own_settings(folder)
        try:
            settings = with_config(settings, self._config)
        except FileError as error:
            if not in_play:
                raise
            folder.add_problems(str(error))
        results = folder.read(_STATISTICS, words.STATISTICS(), statistics.read_statistics)
        progress = folder.read(_PROGRESS, words.PROGRESS(), statistics.read_progress)
        model = folder.read(_TIMING, words.TIMING(), timing.read_timing)
        games, replaced = self._read_saves(folder)
        return StoredProfile(
            name=folder.path.name,
            settings=settings,
            statistics=results or Statistics(),
            progress=progress or Progress(),
            games=games,
            replaced=replaced,
            timing=model or PlayerModel(),
            all_names=profile_names(self._data),
            problems=folder.take_problems(),
        )

    def carry_out(self, request: FileEffect) -> list[Input]:
        if not isinstance(request, effects.OpenProfile):
            self._unsaved.add(request)
            return self._save()
        replies: list[Input] = []
        if request.settings:
            own = request.settings.differences_from(default_settings())
            replies = self.carry_out(effects.SaveSettings(request.name, own))
        return [*replies, ProfileOpened(self.open(request.name, in_play=True))]

    def retry(self, now: float) -> list[Input]:
        """Call this often. It takes up files that have come free, and saves what is unsaved."""
        if now < self._retry_at:
            return []
        self._retry_at = now + _RETRY_SECONDS
        for name, folder in self._folders.items():
            statistics_held = not folder.may_write(_STATISTICS)
            if folder.has_come_free():
                self._unsaved.forget_games(name)
                return [ProfileReread(self.open(name, in_play=True), statistics_held)]
        self._failed_retries += bool(self._unsaved)
        return self._save()

    def record_fault(self, error: Exception) -> str:
        """Write the fault down, and return what to tell the player."""
        path = record_error(self._data, "".join(traceback.format_exception(error)))
        return (
            words.FAULT(file=path) if path else words.UNRECORDED_FAULT(error=type(error).__name__)
        )

    def _save(self) -> list[Input]:
        """Each cause of failure is told once, until everything has been saved again."""
        replies: list[Input] = []
        for error in self._unsaved.write_all(self._write):
            may_pass = isinstance(error, PermissionError | UnreadableFileError)
            too_soon = may_pass and self._failed_retries < _RETRIES_BEFORE_NOTICE
            why = cause(error) if isinstance(error, OSError) else str(error)
            if not (too_soon or why in self._told):
                self._told.add(why)
                if not isinstance(error, HeldBackError):
                    replies.append(Problem(words.CANNOT_SAVE(folder=self._data, why=why)))
        if self._all_saved == bool(self._unsaved):
            self._all_saved = not self._unsaved
            replies.append(Saving(self._all_saved, recovered=self._all_saved and bool(self._told)))
        if self._all_saved:
            self._told, self._failed_retries = set(), 0
        return replies

    def _folder(self, name: str) -> SafeFolder:
        path = profile_folder(self._data, name)
        if path.name not in self._folders:
            self._folders[path.name] = SafeFolder(path)
        return self._folders[path.name]

    def _read_saves(
        self, folder: SafeFolder
    ) -> tuple[tuple[SavedGame, ...], tuple[SavedGame, ...]]:
        games: list[SavedGame] = []
        replaced: list[SavedGame] = []
        for name, game in GAMES.items():
            latest, earlier = saves.file_name(name), saves.replaced_file_name(name)
            if self._skips_saves:
                folder.leave_alone(latest)
                folder.leave_alone(earlier)
                continue
            what = words.GAME(game=game.title())
            games += filter(None, [folder.read(latest, what, partial(saves.read_save, name))])
            replaced += folder.read(earlier, what, partial(saves.read_replaced, name)) or ()
        return tuple(games), tuple(replaced)

    def _write(self, save: Save) -> None:
        match save:
            case effects.SaveGame(name, play):
                self._folder(name).write(saves.file_name(play.game.name), saves.save_fields(play))
            case effects.SaveReplaced(name, game, plays):
                file = saves.replaced_file_name(game)
                self._folder(name).write(file, saves.replaced_fields(plays))
            case effects.SaveSettings(name, changes):
                change_own_settings(self._folder(name), changes)
            case effects.SaveStatistics(name, results):
                self._folder(name).write(_STATISTICS, statistics.statistics_fields(results))
            case effects.SaveTiming(name, model):
                self._folder(name).write(_TIMING, timing.timing_fields(model))
            case effects.SaveProgress(name, progress):
                self._folder(name).write(_PROGRESS, statistics.progress_fields(progress))
            case effects.RememberProfile(name):
                self._remember(name)
            case _:
                assert_never(save)

    def _remember(self, name: str) -> None:
        path = self._data / _LAST_PROFILE
        try:
            records.read_record(path)
        except records.NewerFileError:
            return
        except FileError:
            pass  # A damaged file can be overwritten, since it held nothing but the name.
        write_atomically(path, records.record_text({"name": name}))
