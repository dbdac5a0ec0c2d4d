"""Keeps the players' files. Nothing that goes wrong with one may stop the game."""

import contextlib
from pathlib import Path

from games.play import messages
from games.play.messages import Input, Keep, Problem, ProfileOpened
from games.play.profile import Profile
from games.storage import records
from games.storage.folders import DEFAULT_PROFILE, profile_folder
from games.storage.own_settings import change_own_settings, read_own_settings
from games.storage.settings_files import default_settings, with_config
from games.storage.text import FileError, cause
from games.storage.writing import write_atomically


class Keeper:
    def __init__(self, data: Path, config: Path | None) -> None:
        self._data = data
        self._config = config
        self._told: set[str] = set()

    def remembered_profile(self) -> str:
        """The one last chosen in the game."""
        with contextlib.suppress(FileError, ValueError):
            name = records.field(records.read_record(self._data / "profile.json"), "name", str)
            if name in self._names():
                return name
        return DEFAULT_PROFILE

    def open(self, name: str) -> Profile:
        folder = profile_folder(self._data, name)
        settings, problems = read_own_settings(folder)
        profile = Profile(folder.name, with_config(settings, self._config), problems=problems)
        profile.all_names, profile.is_new = self._names(), not (folder / "statistics.json").exists()
        with contextlib.suppress(FileError, ValueError):
            record = records.read_record(folder / "statistics.json")
            profile.statistics = records.read_statistics(record)
        return profile

    def keep(self, request: Keep) -> list[Input]:
        try:
            return self._carry_out(request)
        except (OSError, FileError) as error:
            why = cause(error) if isinstance(error, OSError) else str(error)
            new = why not in self._told
            self._told.add(why)
            return [Problem(f"Could not save in {self._data}: {why}. You can play on.")] * new

    def _carry_out(self, request: Keep) -> list[Input]:
        match request:
            case messages.KeepSettings(name, changes):
                change_own_settings(profile_folder(self._data, name), changes)
            case messages.KeepStatistics(profile):
                text = records.record_text(records.statistics_fields(profile.statistics))
                write_atomically(profile_folder(self._data, profile.name) / "statistics.json", text)
            case messages.RememberProfile(name):
                write_atomically(self._data / "profile.json", records.record_text({"name": name}))
            case messages.OpenProfile(name, settings):
                if settings:
                    usual = default_settings().values
                    own = {key: new for key, new in settings.values.items() if new != usual[key]}
                    change_own_settings(profile_folder(self._data, name), own)
                return [ProfileOpened(self.open(name))]
        return []

    def _names(self) -> tuple[str, ...]:
        names = []
        with contextlib.suppress(OSError):
            for folder in (self._data / "profiles").iterdir():
                with contextlib.suppress(FileError):
                    names += [folder.name] * (
                        folder.is_dir() and profile_folder(self._data, folder.name) == folder
                    )
        return tuple(sorted(names, key=str.casefold))
