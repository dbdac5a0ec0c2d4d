"""Reading text files as editors really save them."""

import codecs
from pathlib import Path

LARGEST_FILE = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class FileError(Exception):
    """A file that cannot be used. The message is one line, and names the file and the cause."""


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data:
        # UTF-16 without a mark: the empty half of each Latin letter shows the byte order.
        return ("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be",)
    return ("utf-8-sig", "cp1252", "latin-1")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(f"cannot read {path}: {cause(error)}") from error
    if len(data) > LARGEST_FILE:
        raise FileError(f"{path} is over 1 MB, which is too large to be right")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            # Control-Z is the end-of-file mark of old Windows programs.
            return text.replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")
    raise FileError(f"{path} is not a text file")
