"""Where the game's own files are, and where it keeps the player's."""

import contextlib
from pathlib import Path

import platformdirs

from games.catalogue import Template
from games.profiles.names import clean_name, is_valid_name, same_name
from games.storage.files import FileError
from games.text.profile_files import why_not_a_name

_NO_SUCH_PROFILE = Template("there is no profile called {name}")
_SEVERAL_PROFILES = Template("{name} could be any of {names}: give the exact spelling")


def shipped(name: str) -> Path:
    """A file or folder that comes with the game: inside the wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parent.parent
    in_wheel = package / "_shipped"
    return (in_wheel if in_wheel.is_dir() else package.parent) / name


def data_folder(chosen: Path | None) -> Path:
    """The folder that `--data-dir` chose, or else the system's usual place."""
    return chosen or platformdirs.user_data_path("switch-solitaire", appauthor=False)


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
