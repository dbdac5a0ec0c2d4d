"""The stored form of a sitting: one line of JSON, which carries its own version."""

import contextlib
import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import chain
from types import MappingProxyType
from typing import Any, NamedTuple

from games.profiles.counts import Counts
from games.profiles.sittings import MOST_STRETCHES, RECORDED_SETTINGS, DatedSitting, Sitting
from games.settings.definitions import read_setting
from games.settings.kinds import SettingError
from games.storage.records import field

FORMAT = 1
_WON = "W"
_NOT_WON = "L"
_LARGEST_SUM = 10**9
_YEARS = range(1970, 3000)


class Stamp(NamedTuple):
    """What only the store knows about a sitting."""

    id: str
    started: datetime


def sitting_line(stamp: Stamp, sitting: Sitting) -> str:
    record = {
        "version": FORMAT,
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
    """Most sittings have the settings of the one before, so those are checked only once."""

    def __init__(self) -> None:
        self._as_stored: dict[str, Any] = {}
        self._settings = _read_settings({})

    def read(self, line: bytes, key: int) -> tuple[Stamp, DatedSitting] | None:
        """It is None for a line that is damaged, or from a newer version of the game."""
        try:
            record = json.loads(line)
            if field(record, "version", int) != FORMAT:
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
    """Years of sittings hold very many numbers, so each sitting's are checked all at once."""
    numbers = list(chain.from_iterable(stored.values()))
    zeros = [0] * len(stored["seconds"])
    # A sum raises TypeError for anything but numbers, and is out of range if any of them is NaN.
    if not (0 < len(zeros) <= MOST_STRETCHES and sum(numbers) < _LARGEST_SUM and min(numbers) >= 0):
        raise ValueError("a count is out of range")
    columns = [stored.get(name, zeros) for name in Counts._fields]
    return tuple(map(Counts._make, zip(*columns, strict=True)))


def _read_settings(stored: dict[str, Any]) -> Mapping[str, object]:
    """A setting or a value that this release does not know costs only itself."""
    settings = {}
    for key, value in stored.items():
        if key in RECORDED_SETTINGS:
            with contextlib.suppress(SettingError):
                settings[key] = read_setting(key, value)
    return MappingProxyType(settings)
