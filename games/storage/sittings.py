"""A profile's history of sittings, in two files.

A sitting is one line of JSON, which carries its own version. `sittings-latest.json` holds the
latest, and is replaced whole at each save. `sittings.jsonl` holds the earlier ones, and is only
ever added to. The first save of a new sitting moves the latest line there, so nothing has to happen
when the game ends.
"""

import contextlib
import json
import os
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from itertools import chain, pairwise
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from games.profiles.counts import Counts
from games.profiles.history import History
from games.profiles.sittings import MOST_STRETCHES, RECORDED_SETTINGS, DatedSitting, Sitting
from games.settings.definitions import read_setting
from games.settings.kinds import SettingError
from games.storage.files import (
    CANNOT_READ,
    UnreadableFileError,
    cause,
    retry_if_busy,
    write_atomically,
)
from games.storage.formats import field

SITTING_FORMAT = 1
_EARLIER = "sittings.jsonl"
_LATEST = "sittings-latest.json"
HISTORY_FILES = (_EARLIER, _LATEST)
_WON = "W"
_NOT_WON = "L"
_LARGEST_SUM = 10**9
_YEARS = range(1970, 3000)


class Stamp(NamedTuple):
    """A sitting's id and the time of its first save. The game itself reads no calendar."""

    id: str
    started: datetime


class SittingLog:
    """Saves a profile's sittings. Only the copy of the game that holds the lock may use it."""

    def __init__(self, folder: Path, clock: Callable[[], datetime] = datetime.now) -> None:
        """A time from `clock` that has no offset from UTC is taken to be local."""
        self._earlier = folder / _EARLIER
        self._latest = folder / _LATEST
        self._clock = clock
        self._stamps: dict[int, Stamp] = {}
        self._latest_key: int | None = None

    def save(self, sitting: Sitting) -> None:
        """Save a sitting, or take back one that was emptied. After an OSError, call it again."""
        if not sitting.stretches:
            if sitting.key == self._latest_key:
                _delete(self._latest)
            return
        if sitting.key not in self._stamps:
            now = self._clock()
            started = now if now.tzinfo else now.astimezone()
            self._stamps[sitting.key] = Stamp(os.urandom(8).hex(), started)
        if sitting.key != self._latest_key:
            self._move_latest_to_earlier()
        line = _sitting_line(self._stamps[sitting.key], sitting)
        write_atomically(self._latest, line)
        self._latest_key = sitting.key

    def erase(self) -> None:
        """Delete the whole history. After an OSError, call it again."""
        draft = self._latest.with_name(f"{_LATEST}.part")  # A kill may have left one.
        for path in (self._earlier, self._latest, draft):
            _delete(path)
        self._stamps = {}
        self._latest_key = None

    def _move_latest_to_earlier(self) -> None:
        # The line is not parsed, so one from a newer version is kept just as it is.
        if latest := b"".join(_contents(self._latest).splitlines()):
            retry_if_busy(lambda: _append_once(self._earlier, latest + b"\n"))


def read_history(folder: Path) -> History:
    """Read every sitting. Raise FileError if a file is there but cannot be read."""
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
        return retry_if_busy(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return b""


def _delete(path: Path) -> None:
    retry_if_busy(lambda: path.unlink(missing_ok=True))


def _append_once(path: Path, line: bytes) -> None:
    """Add a line unless an earlier try did, and end any line that was cut short first."""
    with path.open("a+b") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - len(line) - 1, 0))
        end = file.read()
        if end not in (line, b"\n" + line):
            file.write(line if end[-1:] in (b"", b"\n") else b"\n" + line)
        # The only other copy is about to be replaced, so this one must outlast a power cut.
        file.flush()
        os.fsync(file.fileno())


def _sitting_line(stamp: Stamp, sitting: Sitting) -> str:
    record = {
        "version": SITTING_FORMAT,
        "id": stamp.id,
        "started": stamp.started.isoformat(timespec="seconds"),
        "games": sitting.games,
        "wins": sitting.wins,
        "outcomes": "".join(_WON if won else _NOT_WON for won in sitting.outcomes),
        "dropped": dict(sitting.dropped),
        "stretches": _stretch_fields(sitting.stretches),
        "settings": dict(sitting.settings),
        "changed_from": dict(sitting.changed_from),
    }
    return json.dumps(record, separators=(",", ":")) + "\n"


class LineReader:
    """Reads lines of history, and checks settings only where they differ from the line before."""

    def __init__(self) -> None:
        self._as_stored: dict[str, Any] = {}
        self._settings = _read_settings({})

    def read(self, line: bytes, key: int) -> tuple[Stamp, DatedSitting] | None:
        """Read one line. Return None if it is damaged, or from a newer version of the game."""
        try:
            record = json.loads(line)
            if field(record, "version", int) != SITTING_FORMAT:
                return None
            started = datetime.fromisoformat(field(record, "started", str))
            if started.tzinfo is None or started.year not in _YEARS:
                return None
            sitting = self._sitting(record, key)
            dated = DatedSitting(started.isoformat(), started.toordinal(), sitting)
            return Stamp(field(record, "id", str), started), dated
        except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
            return None

    def _sitting(self, record: dict[str, Any], key: int) -> Sitting:
        if (settings := field(record, "settings", dict)) != self._as_stored:
            self._as_stored = settings
            self._settings = _read_settings(settings)
        dropped = field(record, "dropped", dict)
        changed = field(record, "changed_from", dict)
        return Sitting(
            key,
            _read_stretches(field(record, "stretches", dict)),
            field(record, "games", int),
            field(record, "wins", int),
            tuple(letter == _WON for letter in field(record, "outcomes", str)),
            MappingProxyType({reason: field(dropped, reason, int) for reason in dropped}),
            self._settings,
            _read_settings(changed),
        )


def _stretch_fields(stretches: Sequence[Counts]) -> dict[str, Sequence[float]]:
    """Each count is a list with a number for each stretch. One that is all zeros is left out."""
    columns = zip(Counts._fields, zip(*stretches or [Counts()], strict=True), strict=True)
    return {
        name: [round(value, 3) for value in values] if type(values[0]) is float else values
        for name, values in columns
        if name == "seconds" or any(values)
    }


def _read_stretches(stored: dict[str, Any]) -> tuple[Counts, ...]:
    """Read a sitting's counts. They are checked all at once, since years hold very many."""
    numbers = list(chain.from_iterable(stored.values()))
    zeros = [0] * len(stored["seconds"])
    # A sum raises TypeError for anything but numbers, and is out of range if any of them is NaN.
    if not (0 < len(zeros) <= MOST_STRETCHES and sum(numbers) < _LARGEST_SUM and min(numbers) >= 0):
        raise ValueError("a count is out of range")
    columns = [stored.get(name, zeros) for name in Counts._fields]
    return tuple(map(Counts._make, zip(*columns, strict=True)))


def _read_settings(stored: dict[str, Any]) -> Mapping[str, object]:
    """Read the recorded settings, leaving out any key or value that this release does not know."""
    settings = {}
    for key, value in stored.items():
        if key in RECORDED_SETTINGS:
            with contextlib.suppress(SettingError):
                settings[key] = read_setting(key, value)
    return MappingProxyType(settings)
