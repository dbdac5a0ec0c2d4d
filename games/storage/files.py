"""Reading and writing one file.

Text is read in whatever encoding an editor saved it. A file is written under another name and then
renamed, so that a crash at any moment leaves either the old one or the new.
"""

import contextlib
import os
import re
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar

from games.catalogue import Template

T = TypeVar("T")

LARGEST_FILE = 1_000_000
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252"),
)
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_END_MARK = b"\x1a"
"""Old Windows programs end a file with Control-Z."""
_SECONDS_BETWEEN_TRIES = (0.005, 0.015, 0.04)

CANNOT_READ = Template("cannot read {file}: {why}")
_CANNOT_WRITE = Template("cannot write {file}: {why}")
_NOT_A_FILE = Template("{file} is a folder or a device: give the name of a file")
_WOULD_REPLACE = Template(
    "{file} holds something else, so it is left as it is. Give another name, or add --force"
)
NEWER_FILE = Template("{file} is from a newer version of the game")
_TOO_LARGE = Template("{file} is over 1 MB, which is too large to be right")
_NOT_TEXT = Template("{file} is not a text file")


class FileError(Exception):
    """A file that cannot be used. The message is one line, and names the file and the cause."""


class MissingFileError(FileError):
    """There is no such file."""


class UnreadableFileError(FileError):
    """The file is there and may be sound, but another program or the disk will not give it up."""


class NewerFileError(FileError):
    """A later release wrote the file, so this one must leave it alone."""


def cause(error: OSError) -> str:
    """The system's reason for an error, worded to follow a colon."""
    return (error.strerror or str(error)).lower()


def retry_if_busy(use_file: Callable[[], T]) -> T:
    """Call `use_file`, and call it again for a moment if another program has the file open.

    On Windows such a file cannot be replaced, and may not be readable. Virus scanners and backup
    programs hold files in this way all the time, but seldom for long.
    """
    for seconds in _SECONDS_BETWEEN_TRIES:
        try:
            return use_file()
        except PermissionError:
            time.sleep(seconds)
    return use_file()


def read_bytes(path: Path) -> bytes:
    """Read a file of at most `LARGEST_FILE` bytes, or raise the fitting kind of FileError."""

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)

    try:
        data = retry_if_busy(read)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise MissingFileError(CANNOT_READ(file=path, why=cause(error))) from error
    except OSError as error:
        kind = FileError if os.path.isdir(path) else UnreadableFileError  # noqa: PTH112
        raise kind(CANNOT_READ(file=path, why=cause(error))) from error
    if len(data) > LARGEST_FILE:
        raise FileError(_TOO_LARGE(file=path))
    return data


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), path)


def decode_text(data: bytes, path: Path) -> str:
    """Decode the contents of `path`, and give them plain line ends."""
    data = data.removesuffix(_END_MARK)
    encoding = _encoding_of(data)
    if encoding is None:
        raise FileError(_NOT_TEXT(file=path))
    text = data.decode(encoding, errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")


def _encoding_of(data: bytes) -> str | None:
    """Plain UTF-8, which is all that the game writes, needs no detection.

    chardet takes 30 MB and a tenth of a second, so it is loaded only for other files. UTF-16 and
    binary files can be valid UTF-8 too, but they have control bytes.
    """
    if not _CONTROL_BYTE.search(data):
        with contextlib.suppress(UnicodeDecodeError):
            data.decode("utf-8")
            return "utf-8"
    import chardet

    return chardet.detect(data, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS)["encoding"]


@contextlib.contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn an OSError in the block into a FileError that names the path."""
    try:
        yield
    except OSError as error:
        raise FileError(_CANNOT_WRITE(file=path, why=cause(error))) from error


def write_atomically(path: Path, text: str, durable: bool = True) -> None:
    """Replace one of the game's own files, or raise OSError.

    If `durable`, the text is flushed to the disk first, so that it outlasts a power cut.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        retry_if_busy(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def write_durably(path: Path, content: bytes) -> None:
    """Write a new file, and flush it to the disk."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def check_replaceable(path: Path, is_same_kind: Callable[[BinaryIO], bool]) -> None:
    """Raise FileError if `path` holds a file of another kind, which a typing slip would destroy."""
    with writing_to(path):
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if not is_same_kind(file):
                    raise FileError(_WOULD_REPLACE(file=path))


def write_output(path: Path, content: bytes) -> None:
    """Write a report or an export where a helper asked, or raise FileError and change nothing."""
    with writing_to(path):
        if path.exists() and not path.is_file():
            raise FileError(_NOT_A_FILE(file=path))
        # The folder is not ours, so the draft needs a name that no file there can have.
        draft = path.with_name(f".{os.urandom(16).hex()}.part")
        try:
            write_durably(draft, content)
            retry_if_busy(lambda: draft.replace(path))
        finally:
            draft.unlink(missing_ok=True)


def backup_of(path: Path) -> Path:
    """Where the last good copy of a file is kept."""
    return path.with_name(f"{path.stem}.last-good{path.suffix}")


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that nothing will overwrite."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
