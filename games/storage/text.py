"""Reading text files as editors really save them."""

import os
from pathlib import Path

import charset_normalizer

from games.catalogue import Template
from games.storage.sharing import patiently

LARGEST_FILE = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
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
    match = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise FileError(_NOT_TEXT(file=path))
    # Control-Z is the end-of-file mark of old Windows programs.
    return text.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")
