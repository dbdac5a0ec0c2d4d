"""A profile's history of sittings, in two files.

`sittings-latest.json` holds the latest sitting as one line, and is replaced whole at each save.
`sittings.jsonl` holds the earlier ones, a line each, and is only ever added to. The first save of
a new sitting moves the latest line there, so nothing has to happen when the game ends.
"""

import os
import uuid
from collections.abc import Callable
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from games.profiles.history import History
from games.profiles.sittings import DatedSitting, Sitting
from games.storage.atomic import write_atomically
from games.storage.sharing import patiently
from games.storage.sitting_records import LineReader, Stamp, sitting_line
from games.storage.text import UnreadableFileError, cause
from games.text.report import CANNOT_READ

_EARLIER = "sittings.jsonl"
_LATEST = "sittings-latest.json"
HISTORY_FILES = (_EARLIER, _LATEST)


class SittingLog:
    """Only the copy of the game that holds the profile's lock may save or erase."""

    def __init__(self, folder: Path, clock: Callable[[], datetime] = datetime.now) -> None:
        """A time from `clock` that has no offset from UTC is taken to be local."""
        self._earlier = folder / _EARLIER
        self._latest = folder / _LATEST
        self._clock = clock
        self._stamps: dict[int, Stamp] = {}
        self._latest_key: int | None = None

    def save(self, sitting: Sitting) -> None:
        """It raises OSError if it fails, and can then be called again."""
        if not sitting.stretches:
            if sitting.key == self._latest_key:
                _delete(self._latest)
            return
        if sitting.key not in self._stamps:
            now = self._clock()
            started = now if now.tzinfo else now.astimezone()
            self._stamps[sitting.key] = Stamp(uuid.uuid4().hex[:16], started)
        if sitting.key != self._latest_key:
            self._move_latest_to_earlier()
        line = sitting_line(self._stamps[sitting.key], sitting)
        write_atomically(self._latest, line)
        self._latest_key = sitting.key

    def erase(self) -> None:
        """It raises OSError if it fails, and can then be called again."""
        draft = self._latest.with_name(f"{_LATEST}.part")  # A kill may have left one.
        for path in (self._earlier, self._latest, draft):
            _delete(path)
        self._stamps = {}
        self._latest_key = None

    def _move_latest_to_earlier(self) -> None:
        # The line is not parsed, so one from a newer version is kept just as it is.
        if latest := b"".join(_contents(self._latest).splitlines()):
            patiently(lambda: _append_once(self._earlier, latest + b"\n"))


def read_history(folder: Path) -> History:
    """It raises FileError if a file is there but cannot be read."""
    try:
        # In this order, a line that a running game moves meanwhile is seen twice, not missed.
        latest = b"".join(_contents(folder / _LATEST).splitlines())
        lines = [*_contents(folder / _EARLIER).splitlines(), latest]
    except OSError as error:
        file = error.filename or folder
        raise UnreadableFileError(CANNOT_READ(file=file, why=cause(error))) from error
    reader = LineReader()
    found: dict[Stamp, DatedSitting] = {}
    unread = 0
    for key, (line, following) in enumerate(pairwise([*lines, b""])):
        if read := reader.read(line, key):
            stamp, dated = read
            # A sitting only grows, so the larger of two records of it is the later.
            if stamp not in found or dated.sitting.counts >= found[stamp].sitting.counts:
                found[stamp] = dated
        # A line that was cut short is written again in full, so nothing of it is missing.
        elif line.strip() and not (following.startswith(line) and reader.read(following, key)):
            unread += 1
    oldest_first = sorted(found, key=lambda stamp: stamp.started)
    return History(tuple(found[stamp] for stamp in oldest_first), unread)


def _contents(path: Path) -> bytes:
    try:
        return patiently(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return b""


def _delete(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


def _append_once(path: Path, line: bytes) -> None:
    """An earlier try may have written all of the line, or been cut short in the middle of one."""
    with path.open("a+b") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - len(line) - 1, 0))
        end = file.read()
        if end not in (line, b"\n" + line):
            file.write(line if end[-1:] in (b"", b"\n") else b"\n" + line)
        # The only other copy is about to be replaced, so this one must outlast a power cut.
        file.flush()
        os.fsync(file.fileno())
