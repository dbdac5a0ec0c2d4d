"""The sections of the report's page that hold charts and tables."""

import math
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from games.profiles.counts import Counts, Measure
from games.profiles.sittings import DatedSitting
from games.profiles.statistics import Record, Statistics
from games.report import words
from games.report.charts import Label, Point, figure
from games.report.markup import Markup, table, tag
from games.report.periods import SettingChange, Timeline, iso_date
from games.report.tiredness import STRETCH_MINUTES, Tiredness
from games.report.wording import NO_FIGURE, shown, sign_of_tiredness
from games.rules.registry import GAMES
from games.settings import definitions as keys
from games.settings.definitions import SETTINGS
from games.text.grammar import sentences
from games.text.screens import clock_time
from games.text.settings import seconds, value_label
from games.text.statistics import UNWEIGHED_TEXT

_MOST_DATES = 7
_MAIN_SETTINGS = (
    *(keys.MODE, keys.STOPS, keys.STEP, keys.TURN, keys.LATE_PRESS, keys.CONFIRM),
    *(keys.SWITCH_ONE, keys.SWITCH_TWO, keys.MIN_HOLD, keys.LOCKOUT, keys.ACT_ON),
    keys.SPEECH_LEVEL,
)


def section(title: str, *parts: Markup, together: bool = False) -> Markup:
    """A section that is kept `together` is not split between printed pages if it fits on one."""
    return tag("section", tag("h2", title), *parts, **({"class_": "together"} if together else {}))


def pairs(items: Iterable[tuple[str, object]], kind: str) -> Markup:
    rows = (tag("div", tag("dt", label), tag("dd", value)) for label, value in items)
    return tag("dl", *rows, class_=kind)


def over_time(axis: Timeline, marked: Sequence[Sequence[SettingChange]]) -> Iterator[Markup]:
    weeks = axis.weeks_in_a_period
    days = 7 * axis.weeks_in_a_period
    starts = range(axis.first_day, axis.first_day + axis.days, days)
    dated = starts[:: math.ceil(len(starts) / _MOST_DATES)]
    ticks = [Label(axis.place(day), iso_date(day)) for day in dated]
    marks = [Label(axis.place(group[0].day), str(n)) for n, group in enumerate(marked, 1)]
    charts = []
    for measure in _measured([period.counts for period in axis.periods]):
        values = {period.first_day: measure.shown_for(period.counts) for period in axis.periods}
        points = [
            Point(axis.place(day + days / 2), value, after_gap=values.get(day - days) is None)
            for day, value in values.items()
            if value is not None
        ]
        charts.append(figure(measure, points, ticks, marks))
    if charts:
        scale = words.BY_WEEK() if weeks == 1 else words.BY_WEEKS(weeks)
        note = tag("p", sentences(scale, *[words.MARKS()] * bool(marks)), class_="note")
        yield section(words.OVER_TIME(), note, *charts, together=True)


def figures(axis: Timeline) -> Markup:
    measures = _measured([period.counts for period in axis.periods])
    headers = [words.FROM(), words.SITTINGS(), words.MINUTES(), words.WINS(), words.MOVES()]
    rows = (
        (iso_date(day), sittings, round(n.seconds / 60), wins, n.moves, *_cells(measures, n))
        for day, sittings, wins, n in axis.periods
    )
    return section(words.FIGURES(), table(words.FIGURES(), headers + _names(measures), rows))


def changes_of_settings(marked: Sequence[Sequence[SettingChange]]) -> Markup:
    rows = []
    for number, group in enumerate(marked, 1):
        for day, key, *values in group:
            before, after = (value_label(SETTINGS[key], value) for value in values)
            rows.append((number, iso_date(day), SETTINGS[key].label(), before, after))
    if not rows:
        return section(words.CHANGES(), tag("p", words.NO_CHANGES()))
    headers = (words.MARK(), words.DATE(), words.SETTING(), words.BEFORE(), words.AFTER())
    return section(words.CHANGES(), table(words.CHANGES(), headers, rows, "words"))


def within_a_sitting(tired: Tiredness) -> Markup:
    if not tired.comparisons:
        return section(words.TIREDNESS(), tag("p", words.TOO_SHORT()))
    verdict = [*map(sign_of_tiredness, tired.signs)] or [words.NO_TIREDNESS()]
    measure = (tired.signs or tired.comparisons)[0].measure
    count = len(tired.stretches)
    values = [measure.of(counts) for _, counts in tired.stretches]
    points = [
        Point((n + 0.5) / count, value) for n, value in enumerate(values) if value is not None
    ]
    ticks = [Label(n / count, str(n * STRETCH_MINUTES)) for n in range(count + 1)]
    chart = [figure(measure, points, ticks, axis_title=words.MINUTES_IN())] if points else []
    measures = _measured([counts for _, counts in tired.stretches])
    rows = (
        (f"{n * STRETCH_MINUTES}–{(n + 1) * STRETCH_MINUTES}", sittings, *_cells(measures, counts))
        for n, (sittings, counts) in enumerate(tired.stretches)
    )
    data = table(words.TIREDNESS(), [words.MINUTES_IN(), words.SITTINGS(), *_names(measures)], rows)
    return section(
        words.TIREDNESS(), *(tag("p", text) for text in verdict), *chart, data, together=True
    )


def latest_settings(history: Sequence[DatedSitting]) -> Iterator[Markup]:
    played = [each for each in history if each.sitting.counts.shows_play] or history
    values = played[-1].sitting.settings
    known = [setting for setting in _MAIN_SETTINGS if setting.key in values]
    if items := [(each.label(), value_label(each, values[each.key])) for each in known]:
        yield section(words.LATEST_SETTINGS(), pairs(items, "settings"), together=True)


def totals(statistics: Statistics | None) -> Iterator[Markup]:
    if statistics is None:
        yield section(words.TOTALS(), tag("p", words.TOTALS_UNREADABLE()))
    elif statistics.records or statistics.press_times:
        headers = (words.GAME, words.GAMES, words.WINS, words.BEST_TIME, words.PRESSES_A_WIN)
        rows = (_totals_row(name, record) for name, record in statistics.records.items())
        parts = [
            tag("p", words.TOTALS_TEXT(), class_="note"),
            table(words.TOTALS(), [header() for header in headers], rows),
        ]
        if times := statistics.press_times:
            middle = seconds(round(median(times), 1))
            parts.append(tag("p", UNWEIGHED_TEXT(count=len(times), median=middle)))
        yield section(words.TOTALS(), *parts, together=True)


def _totals_row(name: str, record: Record) -> tuple[object, ...]:
    title = GAMES[name].title() if name in GAMES else name
    if not record.wins:
        return title, record.games, 0, NO_FIGURE, NO_FIGURE
    best = clock_time(record.best_seconds or 0)
    presses = record.presses_in_wins / record.wins
    return title, record.games, record.wins, best, round(presses)


def _measured(parts: Sequence[Counts]) -> list[Measure]:
    return [each for each in Measure if any(each.shown_for(counts) is not None for counts in parts)]


def _names(measures: Sequence[Measure]) -> list[str]:
    return [words.MEASURES[measure]() for measure in measures]


def _cells(measures: Sequence[Measure], counts: Counts) -> list[str]:
    return [shown(measure, measure.shown_for(counts)) for measure in measures]
