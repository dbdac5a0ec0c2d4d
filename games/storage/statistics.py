"""The stored forms of a player's statistics and progress."""

from collections.abc import Mapping
from dataclasses import asdict
from types import MappingProxyType
from typing import Any

from games.profiles.statistics import Record, Statistics
from games.profiles.stored import Progress
from games.settings.definitions import SETTINGS, read_setting
from games.storage.records import field, list_field


def statistics_fields(statistics: Statistics) -> dict[str, Any]:
    records = {name: asdict(record) for name, record in statistics.records.items()}
    return {"records": records, "press_times": statistics.press_times}


def read_statistics(record: dict[str, Any]) -> Statistics:
    records = {
        name: Record(
            field(each, "games", int),
            field(each, "wins", int),
            field(each, "best_seconds", float) if each["wins"] else None,
            field(each, "presses_in_wins", int),
        )
        for name, each in field(record, "records", dict).items()
    }
    return Statistics(MappingProxyType(records), tuple(list_field(record, "press_times", float)))


def progress_fields(progress: Progress) -> dict[str, Any]:
    return {
        "last_game": progress.last_game,
        "next_deals": dict(progress.next_deals),
        "earlier_games": progress.earlier_games,
        "played_with": dict(progress.played_with),
    }


def read_progress(record: dict[str, Any]) -> Progress:
    deals = field(record, "next_deals", dict)
    numbers = MappingProxyType({kind: field(deals, kind, int) for kind in deals})
    earlier = list_field(record, "earlier_games", str) if "earlier_games" in record else []
    return Progress(field(record, "last_game", str), numbers, tuple(earlier), _played_with(record))


def _played_with(record: dict[str, Any]) -> Mapping[str, object]:
    """A file may have `untried` instead, which holds only the settings that have changed since."""
    name = "played_with" if "played_with" in record else "untried"
    stored = field(record, name, dict) if name in record else {}
    known = {key: read_setting(key, value) for key, value in stored.items() if key in SETTINGS}
    return MappingProxyType(known)
