"""Where the game's own files are, and where it keeps the player's."""

import contextlib
from pathlib import Path
from typing import Any

from games.catalogue import Template
from games.profiles.names import (
    DEFAULT_PROFILE,
    clean_name,
    is_valid_name,
    same_name,
    why_not_a_name,
)
from games.storage.files import FileError, NewerFileError, UnreadableFileError, write_atomically
from games.storage.formats import field, read_record, record_text

_NO_SUCH_PROFILE = Template("there is no profile called {name}")
_SEVERAL_PROFILES = Template("{name} could be any of {names}: give the exact spelling")


_FILE = "profile.json"
_ASKS = "ask_at_launch"
_SIGNS_OF_USE = ("*.json", "*.toml", "sittings*", "saves/*.json")


def shipped(name: str) -> Path:
    """A file or folder that comes with the game: inside the wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parent.parent
    in_wheel = package / "_shipped"
    return (in_wheel if in_wheel.is_dir() else package.parent) / name


def data_folder(chosen: Path | None) -> Path:
    """The folder that `--data-dir` chose, or else the system's usual place."""
    if chosen:
        return chosen
    import platformdirs  # A browser has no such places, and does without the library.

    return platformdirs.user_data_path("switch-solitaire", appauthor=False)


def exchange_folder(data: Path, chosen_data_dir: bool) -> Path:
    """Where exports and reports that are made on screen go. It may not exist yet."""
    if chosen_data_dir:
        return data / "exports"
    import platformdirs

    return platformdirs.user_documents_path() / "Switch Solitaire"


def profile_folder(data: Path, name: str) -> Path:
    """The folder for exactly this name. Raise FileError if some system would not allow the name."""
    name = clean_name(name)
    if not is_valid_name(name):
        raise FileError(why_not_a_name(name))
    return data / "profiles" / name


def profile_names(data: Path) -> tuple[str, ...]:
    names = []
    with contextlib.suppress(OSError):
        for folder in (data / "profiles").iterdir():
            with contextlib.suppress(FileError):
                named = profile_folder(data, folder.name)
                if folder.is_dir() and named.is_dir():
                    names.append(named.name)
    return tuple(sorted(names, key=str.casefold))


def named_folder(data: Path, name: str) -> Path:
    """The folder that a typed name means, spelt as it is on the disk if it is there."""
    name = profile_folder(data, name).name
    names = profile_names(data)
    # On Linux two names may differ only in case, and then nothing but the exact one will do.
    found = [name] if name in names else [other for other in names if same_name(name, other)]
    if len(found) > 1:
        raise FileError(_SEVERAL_PROFILES(name=name, names=", ".join(found)))
    return profile_folder(data, found[0] if found else name)


def existing_folder(data: Path, name: str) -> Path:
    """The folder that a typed name means. Raise FileError if there is no such profile."""
    folder = named_folder(data, name)
    if not folder.is_dir():
        raise FileError(_NO_SUCH_PROFILE(name=folder.name))
    return folder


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
