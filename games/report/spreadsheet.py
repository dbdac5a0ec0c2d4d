"""The history as CSV, with a row for each sitting. Programs read the headers, so they are fixed."""

import csv
import io
import re
from collections.abc import Sequence

from games.profiles.counts import Measure
from games.profiles.sittings import RECORDED_SETTINGS, DatedSitting, Sitting
from games.report.timeline import SettingChange, changes_by_sitting
from scanner.events import Drop

_BYTE_ORDER_MARK = "\ufeff"
"""Excel needs this to read UTF-8. Other readers may take it for part of the first header."""
_HEADER = re.compile(rb"profile[,;]started[,;]minutes[,;]games[,;]")


def spreadsheet(name: str, history: Sequence[DatedSitting], separator: str = ",") -> str:
    """The whole file. With a semicolon as the `separator`, numbers have decimal commas."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    empty_row = _row(name, DatedSitting("", 0, Sitting(0)), [])
    writer.writerow(empty_row.keys())
    decimal_sign = "," if separator == ";" else "."
    changes = changes_by_sitting(history)
    for each in history:
        cells = _row(name, each, changes[each.sitting.key]).values()
        writer.writerow(
            str(cell).replace(".", decimal_sign) if isinstance(cell, float) else cell
            for cell in cells
        )
    return _BYTE_ORDER_MARK + text.getvalue()


def is_spreadsheet(start: bytes) -> bool:
    """Whether a file that starts with these bytes is one of these reports."""
    return bool(_HEADER.match(start.removeprefix(_BYTE_ORDER_MARK.encode())))


def _row(name: str, dated: DatedSitting, changes: Sequence[SettingChange]) -> dict[str, object]:
    sitting = dated.sitting
    counts = dated.sitting.counts
    press_time = Measure.PRESS_TIME.of(counts)
    return {
        "profile": _as_text(name),
        "started": dated.started,
        "minutes": round(counts.seconds / 60, 2),
        "games": sitting.games,
        "wins": sitting.wins,
        "moves": counts.moves,
        "automatic_moves": counts.automatic_moves,
        "presses": counts.presses,
        "undos": counts.undos,
        "refusals": counts.refusals,
        "dropped_presses": counts.dropped,
        **{f"dropped_{why.name.lower()}": sitting.dropped.get(why.value, 0) for why in Drop},
        "moves_a_minute": _rounded(Measure.SPEED.of(counts)),
        "accuracy_percent": _rounded(Measure.ACCURACY.shown_for(counts)),
        "timed_presses": counts.timed_presses,
        "late_presses": counts.late_presses,
        "press_seconds_mean": _rounded(press_time),
        "press_seconds_sd": _rounded(None if press_time is None else counts.delay_spread),
        "clock_presses": counts.clock_presses,
        "clock_miss_seconds": _rounded(Measure.CLOCK_MISS.of(counts)),
        "settings_changed": " ".join(change.key for change in changes),
        **{key: _setting(sitting.settings.get(key)) for key in RECORDED_SETTINGS},
    }


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 3)


def _setting(value: object) -> object:
    if isinstance(value, tuple):
        value = " | ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    return _as_text(value) if isinstance(value, str) else value


def _as_text(text: str) -> str:
    """Put `'` before any text that a spreadsheet might take for a formula or a number."""
    return text if not text or text[0].isalpha() else f"'{text}"
