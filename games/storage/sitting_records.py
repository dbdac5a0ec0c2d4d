"""The stored form of a sitting: one line of JSON, which carries its own version."""

import contextlib
import json
from collections.abc import Mapping
from datetime import datetime
from types import MappingProxyType
from typing import Any, NamedTuple

from games.player.counts import Counts
from games.player.sittings import MOST_STRETCHES, RECORDED_SETTINGS, DatedSitting, Sitting
from games.settings.definitions import read_setting
from games.settings.kinds import SettingError
from games.storage.records import field

FORMAT = 1
_WON, _NOT_WON = "W", "L"
_LARGEST_COUNT = 10**9
_YEARS = range(1970, 3000)
_ALLOWED_TYPES = {
    name: {int, type(zero)} for name, zero in zip(Counts._fields, Counts(), strict=True)
}


class Stamp(NamedTuple):
    """What only the store knows about a sitting."""

    id: str
    started: datetime


def sitting_line(stamp: Stamp, sitting: Sitting) -> str:
    columns = zip(Counts._fields, zip(*sitting.stretches or [Counts()], strict=True), strict=True)
    record = {
        "version": FORMAT,
        "id": stamp.id,
        "started": stamp.started.isoformat(timespec="seconds"),
        "games": sitting.games,
        "wins": sitting.wins,
        "outcomes": "".join(_WON if won else _NOT_WON for won in sitting.outcomes),
        "dropped": dict(sitting.dropped),
        "stretches": {name: [round(value, 3) for value in values] for name, values in columns},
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
        except (ValueError, RecursionError):
            return None

    def _sitting(self, record: dict[str, Any], key: int) -> Sitting:
        if (settings := field(record, "settings", dict)) != self._as_stored:
            self._as_stored, self._settings = settings, _read_settings(settings)
        dropped = field(record, "dropped", dict)
        return Sitting(
            key,
            _read_stretches(field(record, "stretches", dict)),
            field(record, "games", int),
            field(record, "wins", int),
            tuple(letter == _WON for letter in field(record, "outcomes", str)),
            MappingProxyType({reason: field(dropped, reason, int) for reason in dropped}),
            self._settings,
            _read_settings(field(record, "changed_from", dict)),
        )


def _read_stretches(stored: dict[str, Any]) -> tuple[Counts, ...]:
    columns = []
    for name, types in _ALLOWED_TYPES.items():
        values = stored.get(name)
        if not (
            type(values) is list
            and 0 < len(values) <= MOST_STRETCHES
            and types.issuperset(map(type, values))
            and min(values) >= 0
            and max(values) < _LARGEST_COUNT
            and sum(values) >= 0  # Only a sum shows up a value that is not a number.
        ):
            raise ValueError(f"{name} is missing or out of range")
        columns.append(values)
    return tuple(map(Counts._make, zip(*columns, strict=True)))


def _read_settings(stored: dict[str, Any]) -> Mapping[str, object]:
    """A setting or a value that this release does not know costs only itself."""
    settings = {}
    for key, value in stored.items():
        if key in RECORDED_SETTINGS:
            with contextlib.suppress(SettingError):
                settings[key] = read_setting(key, value)
    return MappingProxyType(settings)
