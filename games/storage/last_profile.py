"""Which profile a launch opens, and whether it asks first. Both are kept in `profile.json`."""

import contextlib
from pathlib import Path
from typing import Any

from games.profiles.names import DEFAULT_PROFILE
from games.storage.files import FileError, NewerFileError, UnreadableFileError, write_atomically
from games.storage.folders import existing_folder, profile_folder, profile_names
from games.storage.formats import field, read_record, record_text

_FILE = "profile.json"
_ASKS = "ask_at_launch"
_SIGNS_OF_USE = ("*.json", "*.toml", "sittings*", "saves/*.json")


def remembered_profile(data: Path) -> str:
    """The profile that was last open, or else the default one, or else the one last written to.

    The remembered folder may have been renamed by hand, and a new, empty profile would then look
    like lost data.
    """
    with contextlib.suppress(FileError, ValueError):
        return existing_folder(data, field(read_record(data / _FILE), "name", str)).name
    with contextlib.suppress(FileError):
        return existing_folder(data, DEFAULT_PROFILE).name
    names = profile_names(data)
    return max(names, key=lambda n: _last_used(profile_folder(data, n)), default=DEFAULT_PROFILE)


def remember_profile(data: Path, name: str) -> None:
    _change(data, {"name": name})


def asks_at_launch(data: Path) -> bool:
    with contextlib.suppress(FileError):
        return read_record(data / _FILE).get(_ASKS) is True
    return False


def set_asks_at_launch(data: Path, ask: bool) -> None:
    _change(data, {_ASKS: ask})


def _change(data: Path, fields: dict[str, Any]) -> None:
    path = data / _FILE
    try:
        record = read_record(path)
    except NewerFileError:
        return
    except UnreadableFileError:
        raise  # Writing now would lose the other field.
    except FileError:
        record = {}  # A damaged file can be overwritten, since it held so little.
    write_atomically(path, record_text(record | fields))


def _last_used(folder: Path) -> float:
    """When a profile's files last changed. The folder's own time changes with every lock."""
    times = [0.0]
    for pattern in _SIGNS_OF_USE:
        with contextlib.suppress(OSError):
            times += (path.stat().st_mtime for path in folder.glob(pattern))
    return max(times)
