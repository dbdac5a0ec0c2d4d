"""Keeps the players' files. Nothing that goes wrong with one may stop the game."""

import contextlib
import time
import traceback
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import filelock

from games.messages import effects
from games.messages.effects import Keep
from games.messages.inputs import Input, Problem, ProfileOpened
from games.player.profile import Profile, Statistics
from games.rules.registry import GAMES
from games.storage import records
from games.storage.atomic import write_atomically
from games.storage.folders import DEFAULT_PROFILE, profile_folder
from games.storage.safe_files import SafeFolder
from games.storage.saves import read_save, save_fields
from games.storage.settings.layers import default_settings, with_config
from games.storage.settings.own_file import change_own_settings, open_own_settings
from games.storage.text import LARGEST_FILE, FileError, cause
from games.text import files as words

_STATISTICS, _PROGRESS, _LAST_PROFILE = "statistics.json", "progress.json", "profile.json"


def _save_name(game: str, replaced: bool) -> str:
    return f"saves/{game}{'.previous' * replaced}.json"


def _read_progress(record: dict[str, Any]) -> tuple[str, dict[str, int]]:
    deals = records.field(record, "next_deals", dict)
    return records.field(record, "last_game", str), {k: records.field(deals, k, int) for k in deals}


class ProfileStore:
    def __init__(self, data: Path, config: Path | None) -> None:
        self._data = data
        self._config = config
        self._shelves: dict[str, SafeFolder] = {}
        self._locks: dict[str, filelock.BaseFileLock] = {}
        self._told: set[str] = set()

    def close(self) -> None:
        for lock in self._locks.values():
            lock.release()

    def remembered_profile(self) -> str:
        """The one last chosen in the game."""
        with contextlib.suppress(FileError, ValueError):
            name = records.field(records.read_record(self._data / _LAST_PROFILE), "name", str)
            if name in self._names():
                return name
        return DEFAULT_PROFILE

    def open(self, name: str) -> Profile:
        shelf = self._shelf(name)
        settings = with_config(open_own_settings(shelf), self._config)
        profile = Profile(shelf.folder.name, settings, all_names=self._names())
        statistics = shelf.read(_STATISTICS, words.STATISTICS, records.read_statistics)
        profile.statistics = statistics or Statistics()
        progress = shelf.read(_PROGRESS, words.PROGRESS, _read_progress)
        profile.last_game, profile.next_deals = progress or ("", {})
        for game, kind in GAMES.items():
            what = words.GAME.format(game=kind.title())
            for replaced, plays in ((False, profile.games), (True, profile.replaced)):
                if play := shelf.read(_save_name(game, replaced), what, partial(read_save, game)):
                    plays[game] = play
        profile.problems, shelf.problems = shelf.problems, []
        return profile

    def keep(self, request: Keep) -> list[Input]:
        try:
            return self._carry_out(request)
        except (OSError, FileError) as error:
            why = cause(error) if isinstance(error, OSError) else str(error)
            return [Problem(text) for text in self._cannot_save(why)]

    def record_fault(self, error: Exception) -> str:
        """Returns what to tell the player."""
        path = self._data / "errors.log"
        with contextlib.suppress(OSError):
            self._data.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > LARGEST_FILE:
                path.replace(path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(time.strftime("%Y-%m-%d %H:%M:%S\n"))
                traceback.print_exception(error, file=file)
            return words.FAULT.format(file=path)
        return words.UNRECORDED_FAULT.format(error=type(error).__name__)

    def _cannot_save(self, why: str) -> list[str]:
        """Each cause is told once, since saving is tried again after every move."""
        if why in self._told:
            return []
        self._told.add(why)
        return [words.CANNOT_SAVE.format(folder=self._data, why=why)]

    def _shelf(self, name: str) -> SafeFolder:
        folder = profile_folder(self._data, name)
        if folder.name not in self._shelves:
            shelf = self._shelves[folder.name] = SafeFolder(folder, writable=True)
            try:
                folder.mkdir(parents=True, exist_ok=True)
                self._locks[folder.name] = filelock.FileLock(folder / "in-use.lock", timeout=0)
                self._locks[folder.name].acquire()
            except filelock.Timeout:
                shelf.writable = False
                shelf.problems.append(words.SECOND_COPY)
            except OSError as error:
                shelf.problems += self._cannot_save(cause(error))
            except NotImplementedError:
                pass  # This file system has no locks, but it can still save.
        return self._shelves[folder.name]

    def _carry_out(self, request: Keep) -> list[Input]:
        match request:
            case effects.SaveGame(name, play, replaced):
                self._shelf(name).write(_save_name(play.game.name, replaced), save_fields(play))
            case effects.SaveSettings(name, changes):
                change_own_settings(self._shelf(name), changes)
            case effects.SaveStatistics(profile):
                self._shelf(profile.name).write(_STATISTICS, asdict(profile.statistics))
            case effects.SaveProgress(profile):
                progress = {"last_game": profile.last_game, "next_deals": profile.next_deals}
                self._shelf(profile.name).write(_PROGRESS, progress)
            case effects.RememberProfile(name):
                self._remember(name)
            case effects.OpenProfile(name, settings):
                if settings:
                    usual = default_settings().values
                    own = {key: new for key, new in settings.values.items() if new != usual[key]}
                    change_own_settings(self._shelf(name), own)
                return [ProfileOpened(self.open(name))]
        return []

    def _remember(self, name: str) -> None:
        path = self._data / _LAST_PROFILE
        try:
            records.read_record(path)
        except records.NewerFileError:
            return
        except FileError:
            pass  # Missing or damaged, and it holds nothing but the name.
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
