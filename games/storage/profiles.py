"""Reads and writes the players' files. Nothing that goes wrong with one may stop the game."""

import contextlib
import time
import traceback
from functools import partial
from pathlib import Path
from typing import assert_never

import filelock

from games.messages import effects
from games.messages.effects import FileEffect
from games.messages.inputs import Input, Problem, ProfileOpened
from games.player.playthrough import SavedGame
from games.player.statistics import Statistics
from games.player.stored import Progress, StoredProfile
from games.rules.registry import GAMES
from games.storage import records
from games.storage.atomic import write_atomically
from games.storage.folders import DEFAULT_PROFILE, profile_folder
from games.storage.safe_files import SafeFolder
from games.storage.saves import read_save, save_fields
from games.storage.settings.layers import default_settings, with_config
from games.storage.settings.own_file import change_own_settings, open_own_settings
from games.storage.statistics import (
    progress_fields,
    read_progress,
    read_statistics,
    statistics_fields,
)
from games.storage.text import LARGEST_FILE, FileError, cause
from games.text import files as words

_STATISTICS, _PROGRESS, _LAST_PROFILE = "statistics.json", "progress.json", "profile.json"


def _save_name(game: str, replaced: bool) -> str:
    return f"saves/{game}{'.previous' * replaced}.json"


class ProfileStore:
    def __init__(self, data: Path, config: Path | None) -> None:
        self._data = data
        self._config = config
        self._folders: dict[str, SafeFolder] = {}
        self._locks: dict[str, filelock.BaseFileLock] = {}
        self._told: set[str] = set()

    def close(self) -> None:
        for lock in self._locks.values():
            lock.release()

    def remembered_profile(self) -> str:
        """The profile that was last chosen in the game."""
        with contextlib.suppress(FileError, ValueError):
            name = records.field(records.read_record(self._data / _LAST_PROFILE), "name", str)
            if name in self._names():
                return name
        return DEFAULT_PROFILE

    def open(self, name: str) -> StoredProfile:
        folder = self._folder(name)
        settings = with_config(open_own_settings(folder), self._config)
        statistics = folder.read(_STATISTICS, words.STATISTICS(), read_statistics)
        progress = folder.read(_PROGRESS, words.PROGRESS(), read_progress)
        return StoredProfile(
            name=folder.path.name,
            settings=settings,
            statistics=statistics or Statistics(),
            progress=progress or Progress(),
            games=_read_saves(folder, replaced=False),
            replaced=_read_saves(folder, replaced=True),
            all_names=self._names(),
            problems=folder.take_problems(),
        )

    def carry_out(self, request: FileEffect) -> list[Input]:
        try:
            return self._write(request)
        except (OSError, FileError) as error:
            why = cause(error) if isinstance(error, OSError) else str(error)
            return [Problem(text) for text in self._cannot_save(why)]

    def record_fault(self, error: Exception) -> str:
        """Write the fault down, and return what to tell the player."""
        path = self._data / "errors.log"
        with contextlib.suppress(OSError):
            self._data.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > LARGEST_FILE:
                path.replace(path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(time.strftime("%Y-%m-%d %H:%M:%S\n"))
                traceback.print_exception(error, file=file)
            return words.FAULT(file=path)
        return words.UNRECORDED_FAULT(error=type(error).__name__)

    def _cannot_save(self, why: str) -> list[str]:
        """Each cause is told once, since saving is tried again after every move."""
        if why in self._told:
            return []
        self._told.add(why)
        return [words.CANNOT_SAVE(folder=self._data, why=why)]

    def _folder(self, name: str) -> SafeFolder:
        path = profile_folder(self._data, name)
        if path.name not in self._folders:
            self._folders[path.name] = self._claim(path)
        return self._folders[path.name]

    def _claim(self, path: Path) -> SafeFolder:
        try:
            path.mkdir(parents=True, exist_ok=True)
            self._locks[path.name] = filelock.FileLock(path / "in-use.lock", timeout=0)
            self._locks[path.name].acquire()
        except filelock.Timeout:
            return SafeFolder(path, writable=False, problems=[words.SECOND_COPY()])
        except OSError as error:
            return SafeFolder(path, writable=True, problems=self._cannot_save(cause(error)))
        except NotImplementedError:
            pass  # This file system has no locks, but it can still save.
        return SafeFolder(path, writable=True)

    def _write(self, request: FileEffect) -> list[Input]:
        match request:
            case effects.SaveGame(name, play, replaced):
                self._folder(name).write(_save_name(play.game.name, replaced), save_fields(play))
            case effects.SaveSettings(name, changes):
                change_own_settings(self._folder(name), changes)
            case effects.SaveStatistics(name, statistics):
                self._folder(name).write(_STATISTICS, statistics_fields(statistics))
            case effects.SaveProgress(name, progress):
                self._folder(name).write(_PROGRESS, progress_fields(progress))
            case effects.RememberProfile(name):
                self._remember(name)
            case effects.OpenProfile(name, settings):
                if settings:
                    own = settings.differences_from(default_settings())
                    change_own_settings(self._folder(name), own)
                return [ProfileOpened(self.open(name))]
            case _:
                assert_never(request)
        return []

    def _remember(self, name: str) -> None:
        path = self._data / _LAST_PROFILE
        try:
            records.read_record(path)
        except records.NewerFileError:
            return
        except FileError:
            pass  # A damaged file can be overwritten, since it held nothing but the name.
        write_atomically(path, records.record_text({"name": name}))

    def _names(self) -> tuple[str, ...]:
        names = []
        with contextlib.suppress(OSError):
            for folder in (self._data / "profiles").iterdir():
                with contextlib.suppress(FileError):
                    named = profile_folder(self._data, folder.name)
                    if folder.is_dir() and named.is_dir():
                        names.append(named.name)
        return tuple(sorted(names, key=str.casefold))


def _read_saves(folder: SafeFolder, replaced: bool) -> tuple[SavedGame, ...]:
    saves = (
        folder.read(
            _save_name(name, replaced), words.GAME(game=game.title()), partial(read_save, name)
        )
        for name, game in GAMES.items()
    )
    return tuple(filter(None, saves))
