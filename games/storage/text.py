"""Reading text files as editors really save them."""

import contextlib
import os
import re
from pathlib import Path

from games.catalogue import Template
from games.storage.sharing import patiently

LARGEST_FILE = 1_000_000
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252"),
)
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_END_MARK = b"\x1a"
"""Old Windows programs end a file with Control-Z."""
_UNREADABLE = Template("cannot read {file}: {why}")
_TOO_LARGE = Template("{file} is over 1 MB, which is too large to be right")
_NOT_TEXT = Template("{file} is not a text file")


class FileError(Exception):
    """A file that cannot be used. The message is one line, and names the file and the cause."""


class MissingFileError(FileError):
    pass


class UnreadableFileError(FileError):
    """The file is there and may be sound, but another program or the disk will not give it up."""


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_bytes(path: Path) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)

    try:
        data = patiently(read)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise MissingFileError(_UNREADABLE(file=path, why=cause(error))) from error
    except OSError as error:
        kind = FileError if os.path.isdir(path) else UnreadableFileError  # noqa: PTH112
        raise kind(_UNREADABLE(file=path, why=cause(error))) from error
    if len(data) > LARGEST_FILE:
        raise FileError(_TOO_LARGE(file=path))
    return data


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), path)


def decode_text(data: bytes, path: Path) -> str:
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
