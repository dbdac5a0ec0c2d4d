"""Renaming, deleting and restoring profiles.

Each only moves whole folders, so an interruption leaves the profile whole. A change of case alone
takes two moves, and can be left at the numbered name between them.
"""

import contextlib
import re
import shutil
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from games.profiles.names import Deleted, clean_name, free_variant, is_taken, is_valid_name
from games.settings.definitions import LOCKED
from games.storage.folders import existing_folder, profile_folder, profile_names, writing_to
from games.storage.last_profile import remember_profile, remembered_profile
from games.storage.safe_files import SafeFolder
from games.storage.settings.own_file import OWN_FILE, change_own_settings, read_own_settings
from games.storage.sharing import patiently
from games.storage.text import FileError
from games.text import profile_files as words

_DELETED = "deleted"
_DELETED_FOLDER = re.compile(r"(?P<date>\d{4}-\d\d-\d\d) #(?P<number>\d+) (?P<name>.+)")
"""The number gives the order, even if the clock has been wrong."""
_PURGING = ".purging"


def rename_profile(data: Path, old: str, new: str) -> None:
    source = existing_folder(data, old)
    target = profile_folder(data, new)
    if source.name == target.name:
        return
    if is_taken(target.name, {*profile_names(data)} - {source.name}):
        raise FileError(words.NAME_TAKEN(name=target.name))
    if is_taken(target.name, {source.name}):
        # A disk that ignores case may take the two names for one, and then renames nothing.
        between = free_variant(target.name, profile_names(data))
        rename_profile(data, source.name, between)
        source = profile_folder(data, between)
    was_remembered = remembered_profile(data) == source.name
    _move_profile(source, target)
    if was_remembered:
        # The profile has its new name whatever happens here, so this must not look like failure.
        with contextlib.suppress(OSError, FileError):
            remember_profile(data, target.name)


def delete_profile(data: Path, name: str) -> None:
    source = existing_folder(data, name)
    number = max((number for number, _ in _numbered(data)), default=0) + 1
    _move_profile(source, data / _DELETED / f"{date.today()} #{number} {source.name}")


def check_unlocked(data: Path, name: str) -> None:
    if read_own_settings(existing_folder(data, name))[0][LOCKED]:
        raise FileError(words.IS_LOCKED(name=name))


def reset_profile(data: Path, name: str) -> None:
    """What it held can be restored, like a deleted profile."""
    folder = existing_folder(data, name)
    delete_profile(data, name)
    with writing_to(folder):
        folder.mkdir(exist_ok=True)


def deleted_profiles(data: Path) -> tuple[Deleted, ...]:
    """The newest comes first."""
    numbered = sorted(_numbered(data), key=lambda each: each[0], reverse=True)
    return tuple(deleted for _, deleted in numbered)


def restore_profile(data: Path, key: str) -> str:
    """Return the name that it now has, which is another if its own has been taken."""
    name = free_variant(_find_deleted(data, key).name, profile_names(data))
    _move(data / _DELETED / key, profile_folder(data, name))
    return name


def purge_profile(data: Path, key: str) -> None:
    """Remove a deleted profile for good."""
    source = data / _DELETED / _find_deleted(data, key).key
    doomed = data / _DELETED / _PURGING
    with writing_to(source):
        _remove(doomed)
        # It is moved first, so that half a profile is never offered for restoring.
        _move(source, doomed)
        _remove(doomed)


def reset_pin(data: Path, name: str) -> None:
    path = existing_folder(data, name)
    with writing_to(path / OWN_FILE), contextlib.closing(SafeFolder(path)) as folder:
        change_own_settings(folder, {"menu.lock_pin": ""})


def _numbered(data: Path) -> Iterator[tuple[int, Deleted]]:
    with contextlib.suppress(OSError):
        for folder in (data / _DELETED).iterdir():
            parts = _DELETED_FOLDER.fullmatch(folder.name)
            if parts and is_valid_name(name := clean_name(parts["name"])) and folder.is_dir():
                yield int(parts["number"]), Deleted(folder.name, name, parts["date"])


def _find_deleted(data: Path, key: str) -> Deleted:
    for _, deleted in _numbered(data):
        if deleted.key == key:
            return deleted
    raise FileError(words.NO_LONGER_KEPT())


def _move_profile(source: Path, target: Path) -> None:
    with contextlib.closing(SafeFolder(source)) as locked:
        if sys.platform == "win32":
            # Windows will not rename a folder that holds an open file, ours or another copy's.
            locked.close()
        _move(source, target)


def _move(source: Path, target: Path) -> None:
    with writing_to(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        patiently(lambda: source.rename(target))


def _remove(folder: Path) -> None:
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():
        patiently(lambda: shutil.rmtree(folder))
