"""The report as one web page that needs no other file.

Each function here gives the values for one section of `templates/page.html`. A section whose value
is None is left out, and the template escapes all text.
"""

import math
import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from statistics import median
from types import SimpleNamespace

import pystache

from games.profiles.counts import Counts, Measure, total
from games.profiles.history import History, as_recorded, check_dates
from games.profiles.names import DEFAULT_PROFILE
from games.profiles.sittings import DatedSitting
from games.profiles.statistics import Record, Statistics
from games.profiles.trends import Direction, Trend, summarise, trend_window
from games.report import words
from games.report.advice import advise, enough_to_advise
from games.report.charts import AxisLabel, Context, DataPoint, line_chart
from games.report.timeline import SettingChange, Timeline, dated_changes, iso_date, marks, timeline
from games.report.tiredness import STRETCH_MINUTES, Tiredness, tiredness
from games.rules.registry import GAMES
from games.settings import definitions as keys
from games.settings.definitions import SETTINGS
from games.text.grammar import all_of, sentences
from games.text.screens import clock_time
from games.text.settings import seconds, value_label

_PARTIALS = ("chart.html", "table.html", "style.css")
_HEAD = re.compile(
    rb'<meta charset="utf-8">\s*'
    rb'<meta name="viewport" content="width=device-width, initial-scale=1">\s*'
    rb'<meta http-equiv="Content-Security-Policy" '
    rb"""content="default-src 'none'; style-src 'unsafe-inline'">"""
)
"""How every report's head begins. A file that begins so may be replaced by a new report."""
_SIGNS = {Direction.BETTER: "✓ ", Direction.WORSE: "! "}
_MOST_DATES_ON_AN_AXIS = 7
_MAIN_SETTINGS = (
    keys.MODE,
    keys.STOPS,
    keys.STEP,
    keys.TURN,
    keys.LATE_PRESS,
    keys.CONFIRM,
    keys.SWITCH_ONE,
    keys.SWITCH_TWO,
    keys.MIN_HOLD,
    keys.LOCKOUT,
    keys.ACT_ON,
    keys.SPEECH_LEVEL,
)


def page(name: str, history: History, statistics: Statistics | None, today: int) -> str:
    """The whole page, in the language in force. `statistics` is None if they are unreadable."""
    sittings = history.sittings
    believed = check_dates(sittings, today).believed
    context = {
        # The template calls whichever message it names, which translates it.
        "words": SimpleNamespace(**vars(words)),
        "title": words.PLAIN_TITLE() if name == DEFAULT_PROFILE else words.TITLE(name=name),
        "dates": _dates(believed, today),
        "warnings": warnings_about(history, today),
        "overview": _overview(sittings, believed, today) if sittings else None,
        "details": _details(sittings, believed) if believed else None,
        "latest_settings": _latest_settings(sittings) if sittings else None,
        "totals": _totals(statistics) if statistics else None,
        "totals_are_unreadable": statistics is None,
    }
    partials = {partial: _template(partial) for partial in _PARTIALS}
    renderer = pystache.Renderer(partials=partials, missing_tags="strict")
    return str(renderer.render(_template("page.html"), context))


def is_page(start: bytes) -> bool:
    """Whether a file that starts with these bytes is one of these reports."""
    return bool(_HEAD.search(start))


def warnings_about(history: History, today: int) -> list[str]:
    """Sentences on what is left out of a report: unreadable lines, and wrongly dated sittings."""
    warnings = []
    if history.unread_lines:
        warnings.append(words.UNREAD_HISTORY(history.unread_lines))
    if misdated := len(history.sittings) - len(check_dates(history.sittings, today).believed):
        warnings.append(words.MISDATED(misdated))
    return warnings


def _template(name: str) -> str:
    return (files("games.report") / "templates" / name).read_text(encoding="utf-8")


def _dates(believed: Sequence[DatedSitting], today: int) -> str:
    made_on = words.MADE_ON(date=iso_date(today))
    if not believed:
        return made_on
    period = words.PERIOD(first=iso_date(believed[0].day), last=iso_date(believed[-1].day))
    return sentences(period, made_on)


def _overview(
    sittings: Sequence[DatedSitting], believed: Sequence[DatedSitting], today: int
) -> Context:
    """The headlines, trends and advice. The headlines count every sitting, whatever its date."""
    summary = summarise(sittings, today)
    counts = total(each.sitting.counts for each in sittings)
    headlines = {
        words.SITTINGS: summary.sittings,
        words.GAMES: summary.games,
        words.WINS: summary.wins,
        words.BEST_STREAK: summary.best_streak,
        words.MINUTES: summary.minutes,
        words.MOVES: counts.moves,
        words.PRESSES: counts.presses,
        words.DROPPED: counts.dropped,
    }
    advice = advise(sittings, today)
    why_no_advice = None
    if not advice:
        why_no_advice = words.NO_ADVICE() if enough_to_advise(believed) else words.TOO_SOON()
    return {
        "headlines": [{"label": label(), "value": value} for label, value in headlines.items()],
        "trends": [_trend(trend) for trend in summary.trends],
        "long_breaks": _long_breaks(believed),
        "advice": [{"text": each.text, "evidence": each.evidence} for each in advice],
        "why_no_advice": why_no_advice,
    }


def _trend(trend: Trend) -> Context:
    is_known = trend.direction is not Direction.TOO_LITTLE_DATA
    return {
        "measure": words.MEASURES[trend.measure](),
        "direction": trend.direction.name.lower(),
        "sign": _SIGNS.get(trend.direction, ""),
        "verdict": words.DIRECTIONS[trend.direction](),
        "evidence": words.trend_evidence(trend) if is_known else None,
    }


def _long_breaks(believed: Sequence[DatedSitting]) -> str | None:
    spans = [
        words.BETWEEN(first=iso_date(each.last_day_before), last=iso_date(each.first_day_after))
        for each in trend_window(believed).breaks
    ]
    return words.LONG_BREAKS(when=all_of(spans)) if spans else None


def _details(sittings: Sequence[DatedSitting], believed: Sequence[DatedSitting]) -> Context:
    """The charts and tables, which need at least one sitting whose date is believed."""
    axis = timeline(believed)
    marked = marks(dated_changes(sittings, believed), axis)
    return {
        "over_time": _over_time(axis, marked),
        "changes": _changes(marked),
        "tiredness": _tiredness(tiredness(believed)),
        "periods": _periods(axis),
    }


def _over_time(axis: Timeline, marked: Sequence[Sequence[SettingChange]]) -> Context | None:
    measures = _measured([period.counts for period in axis.periods])
    if not measures:
        return None
    starts = range(axis.first_day, axis.first_day + axis.days, axis.days_in_a_period)
    labelled_starts = starts[:: math.ceil(len(starts) / _MOST_DATES_ON_AN_AXIS)]
    ticks = [AxisLabel(axis.place(day), iso_date(day)) for day in labelled_starts]
    numbers = [
        AxisLabel(axis.place(group[0].day), str(number)) for number, group in enumerate(marked, 1)
    ]
    weeks = axis.weeks_in_a_period
    note = words.BY_WEEK() if weeks == 1 else words.BY_WEEKS(weeks)
    if marked:
        note = sentences(note, words.MARKS())
    charts = [line_chart(measure, _points(measure, axis), ticks, numbers) for measure in measures]
    return {"note": note, "charts": charts}


def _points(measure: Measure, axis: Timeline) -> list[DataPoint]:
    """A point in the middle of each period that has a value."""
    length = axis.days_in_a_period
    values = {period.first_day: measure.shown_for(period.counts) for period in axis.periods}
    return [
        DataPoint(axis.place(day + length / 2), value, after_gap=values.get(day - length) is None)
        for day, value in values.items()
        if value is not None
    ]


def _changes(marked: Sequence[Sequence[SettingChange]]) -> Context | None:
    rows = []
    for number, group in enumerate(marked, 1):
        for change in group:
            setting = SETTINGS[change.key]
            before = value_label(setting, change.before)
            after = value_label(setting, change.after)
            rows.append([number, iso_date(change.day), setting.label(), before, after])
    headers = [words.MARK(), words.DATE(), words.SETTING(), words.BEFORE(), words.AFTER()]
    return _table(words.CHANGES(), headers, rows, kind="words") if rows else None


def _tiredness(tired: Tiredness) -> Context | None:
    if not tired.comparisons:
        return None
    findings = [words.tiredness_evidence(sign) for sign in tired.signs]
    measures = _measured([stretch.counts for stretch in tired.stretches])
    headers = [words.MINUTES_IN(), words.SITTINGS(), *_names(measures)]
    rows = []
    for number, stretch in enumerate(tired.stretches):
        minutes = f"{number * STRETCH_MINUTES}–{(number + 1) * STRETCH_MINUTES}"
        rows.append([minutes, stretch.sittings, *_cells(measures, stretch.counts)])
    return {
        "findings": findings or [words.NO_TIREDNESS()],
        "chart": _tiredness_chart(tired),
        "stretches": _table(words.TIREDNESS(), headers, rows),
    }


def _tiredness_chart(tired: Tiredness) -> Context | None:
    """The most telling measure, through the stretches of a sitting."""
    measure = (tired.signs or tired.comparisons)[0].measure
    count = len(tired.stretches)
    points = []
    for number, stretch in enumerate(tired.stretches):
        value = measure.of(stretch.counts)
        if value is not None:
            points.append(DataPoint((number + 0.5) / count, value))
    if not points:
        return None
    ticks = [AxisLabel(edge / count, str(edge * STRETCH_MINUTES)) for edge in range(count + 1)]
    return line_chart(measure, points, ticks, axis_title=words.MINUTES_IN())


def _periods(axis: Timeline) -> Context:
    measures = _measured([period.counts for period in axis.periods])
    headers = [words.FROM(), words.SITTINGS(), words.MINUTES(), words.WINS(), words.MOVES()]
    rows = [
        [
            iso_date(period.first_day),
            period.sittings,
            round(period.counts.seconds / 60),
            period.wins,
            period.counts.moves,
            *_cells(measures, period.counts),
        ]
        for period in axis.periods
    ]
    return _table(words.FIGURES(), headers + _names(measures), rows)


def _latest_settings(sittings: Sequence[DatedSitting]) -> Context | None:
    recorded = as_recorded(sittings)
    played = [each for each in recorded if each.sitting.counts.shows_play]
    values = (played or recorded)[-1].sitting.settings
    settings = [
        {"label": setting.label(), "value": value_label(setting, values[setting.key])}
        for setting in _MAIN_SETTINGS
        if setting.key in values
    ]
    return {"settings": settings} if settings else None


def _totals(statistics: Statistics) -> Context | None:
    times = statistics.press_times
    if not (statistics.records or times):
        return None
    headers = [words.GAME(), words.GAMES(), words.WINS(), words.BEST_TIME(), words.PRESSES_A_WIN()]
    rows = [_totals_row(name, record) for name, record in statistics.records.items()]
    earlier_presses = None
    if times:
        middle = seconds(round(median(times), 1))
        earlier_presses = words.EARLIER_PRESSES(count=len(times), median=middle)
    return {"games": _table(words.TOTALS(), headers, rows), "earlier_presses": earlier_presses}


def _totals_row(name: str, record: Record) -> list[object]:
    title = GAMES[name].title() if name in GAMES else name
    if not record.wins:
        return [title, record.games, 0, words.NO_FIGURE, words.NO_FIGURE]
    best_time = clock_time(record.best_seconds or 0)
    presses_a_win = round(record.presses_in_wins / record.wins)
    return [title, record.games, record.wins, best_time, presses_a_win]


def _table(
    label: str, headers: Sequence[str], rows: Iterable[Sequence[object]], kind: str = "numbers"
) -> Context:
    """The values for `templates/table.html`. The first cell of each row is its header."""
    return {
        "label": label,
        "kind": kind,
        "headers": headers,
        "rows": [{"header": header, "cells": cells} for header, *cells in rows],
    }


def _measured(parts: Sequence[Counts]) -> list[Measure]:
    """The measures that have a figure in at least one of these parts."""
    return [each for each in Measure if any(each.shown_for(counts) is not None for counts in parts)]


def _names(measures: Sequence[Measure]) -> list[str]:
    return [words.MEASURES[measure]() for measure in measures]


def _cells(measures: Sequence[Measure], counts: Counts) -> list[str]:
    return [words.shown(measure, measure.shown_for(counts)) for measure in measures]
