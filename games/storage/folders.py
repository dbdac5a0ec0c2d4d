"""Where the game's own files are, and where it keeps the player's."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from games.profiles.names import clean_name, is_valid_name, same_name
from games.storage.text import FileError, cause
from games.text import profile_files as words


def shipped(name: str) -> Path:
    """A file or folder that comes with the game: inside the wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parent.parent
    in_wheel = package / "_shipped"
    return (in_wheel if in_wheel.is_dir() else package.parent) / name


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("switch-solitaire", appauthor=False)


def profile_folder(data: Path, name: str) -> Path:
    """The name becomes a folder's, so it must be one that is safe on every system."""
    name = clean_name(name)
    if not is_valid_name(name):
        raise FileError(words.why_not_a_name(name))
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
        raise FileError(words.SEVERAL_PROFILES(name=name, names=", ".join(found)))
    return profile_folder(data, found[0] if found else name)


def existing_folder(data: Path, name: str) -> Path:
    folder = named_folder(data, name)
    if not folder.is_dir():
        raise FileError(words.NO_SUCH_PROFILE(name=folder.name))
    return folder


@contextlib.contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn the system's refusal into a FileError that names the path."""
    try:
        yield
    except OSError as error:
        raise FileError(words.CANNOT_WRITE(file=path, why=cause(error))) from error
