"""Where the game's own files are, and where it keeps the player's."""

import contextlib
import re
import unicodedata
from pathlib import Path

import platformdirs

from games.rules.notation import quoted
from games.storage.text import FileError
from games.text.files import BAD_PROFILE_NAME

DEFAULT_PROFILE = "default"
_PROFILE_NAME = re.compile(r"\w([\w '’.()&+-]{0,38}[\w)])?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def shipped(name: str) -> Path:
    """A file or folder that comes with the game: inside the wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parent.parent
    in_wheel = package / "_shipped"
    return (in_wheel if in_wheel.is_dir() else package.parent) / name


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("switch-solitaire", appauthor=False)


def profile_folder(data: Path, name: str) -> Path:
    """The name becomes a folder's, so it must be one that is safe on every system."""
    name = unicodedata.normalize("NFC", name.strip())
    if not _PROFILE_NAME.fullmatch(name) or _WINDOWS_DEVICE.fullmatch(name):
        raise FileError(BAD_PROFILE_NAME(name=quoted(name)))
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
