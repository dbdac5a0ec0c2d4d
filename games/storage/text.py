"""Reading text files as editors really save them."""

from pathlib import Path

import charset_normalizer

from games.catalogue import Template

LARGEST_FILE = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_UNREADABLE = Template("cannot read {file}: {why}")
_TOO_LARGE = Template("{file} is over 1 MB, which is too large to be right")
_NOT_TEXT = Template("{file} is not a text file")


class FileError(Exception):
    """A file that cannot be used. The message is one line, and names the file and the cause."""


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(_UNREADABLE(file=path, why=cause(error))) from error
    if len(data) > LARGEST_FILE:
        raise FileError(_TOO_LARGE(file=path))
    match = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise FileError(_NOT_TEXT(file=path))
    # Control-Z is the end-of-file mark of old Windows programs.
    return text.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")
