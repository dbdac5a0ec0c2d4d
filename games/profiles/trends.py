"""What a history of sittings comes to: totals, streaks, and which way each measure is going.

Trends cover the latest twelve weeks of play. A long break counts as one week of those, so that a
return after months, or a clock that jumped ahead, does not push the earlier play out of sight.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import groupby, pairwise
from statistics import fmean
from typing import NamedTuple

from games.profiles.counts import Measure, total
from games.profiles.history import LONGEST_ORDINARY_GAP_DAYS, as_recorded, check_dates
from games.profiles.significance import slope_is_significant
from games.profiles.sittings import DatedSitting

_TREND_DAYS = 12 * 7
_FEWEST_DAYS_FOR_A_TREND = 8
_LONG_BREAK_COUNTS_AS_DAYS = 7


class Direction(Enum):
    """Which way a measure is going."""

    BETTER = "better"
    SAME = "same"
    WORSE = "worse"
    TOO_LITTLE_DATA = "too little data"


@dataclass(frozen=True)
class Trend:
    """How one measure has changed over the latest weeks of play."""

    measure: Measure
    direction: Direction = Direction.TOO_LITTLE_DATA
    earlier: float = 0.0
    """The mean of the earlier half of the days."""
    recent: float = 0.0
    """The mean of the later half of the days."""
    days: int = 0
    ends_at_break: bool = False
    """Whether it leaves out the few days of play since a long break."""


@dataclass(frozen=True)
class Summary:
    """A player's totals, streaks and trends, for the Progress screen and the report."""

    sittings: int
    minutes: int
    games: int
    wins: int
    streak: int
    best_streak: int
    days_in_a_row: int
    """The run of days ends today, or yesterday for a player who has yet to play today."""
    speed: Trend
    accuracy: Trend
    timing: Trend

    @property
    def trends(self) -> tuple[Trend, ...]:
        return self.speed, self.accuracy, self.timing


class LongBreak(NamedTuple):
    """More than four weeks between one day of play and the next."""

    last_day_before: int
    first_day_after: int


class TrendWindow(NamedTuple):
    """The latest twelve weeks of play."""

    sittings: list[DatedSitting]
    positions: Mapping[int, int]
    """Where each day of play lies on a time axis on which long breaks are closed up."""
    breaks: list[LongBreak]


def summarise(history: Sequence[DatedSitting], today: int) -> Summary:
    """Sum up a whole history. `today` is the ordinal of the local date."""
    sittings = [each.sitting for each in as_recorded(history)]
    outcomes = (won for sitting in sittings for won in sitting.outcomes)
    streaks = [sum(run) for _, run in groupby(outcomes)] or [0]
    speed, accuracy, timing = trends_of(check_dates(history, today).believed)
    return Summary(
        sittings=len(sittings),
        minutes=round(sum(sitting.counts.seconds for sitting in sittings) / 60),
        games=sum(sitting.games for sitting in sittings),
        wins=sum(sitting.wins for sitting in sittings),
        streak=streaks[-1],
        best_streak=max(streaks),
        days_in_a_row=_days_in_a_row({each.day for each in history}, today),
        speed=speed,
        accuracy=accuracy,
        timing=timing,
    )


def trend_window(sittings: Sequence[DatedSitting]) -> TrendWindow:
    """The twelve weeks that end with the last day on which there was any real play."""
    days = sorted({each.day for each in sittings if each.sitting.counts.shows_play}, reverse=True)
    if not days:
        return TrendWindow([], {}, [])
    positions = {days[0]: 0}
    breaks: list[LongBreak] = []
    for later, earlier in pairwise(days):
        is_long_break = later - earlier > LONGEST_ORDINARY_GAP_DAYS
        gap = _LONG_BREAK_COUNTS_AS_DAYS if is_long_break else later - earlier
        if positions[later] - gap <= -_TREND_DAYS:
            break
        positions[earlier] = positions[later] - gap
        if is_long_break:
            breaks.insert(0, LongBreak(earlier, later))
    return TrendWindow([each for each in sittings if each.day in positions], positions, breaks)


def trends_of(sittings: Sequence[DatedSitting]) -> list[Trend]:
    """The trends of speed, accuracy and timing, from sittings whose dates have been checked."""
    window = trend_window(sittings)
    trends = [
        _trend(measure, window)
        for measure in (Measure.SPEED, Measure.ACCURACY, _timing_measure(window))
    ]
    # Days that are too few for a trend of their own cannot cancel a decline from before a break.
    for long_break in reversed(window.breaks):
        last_day = long_break.last_day_before
        if sum(day > last_day for day in window.positions) >= _FEWEST_DAYS_FOR_A_TREND:
            break
        earlier_window = trend_window([each for each in sittings if each.day <= last_day])
        trends = [_keeping_decline(trend, earlier_window) for trend in trends]
    return trends


def _keeping_decline(trend: Trend, before_break: TrendWindow) -> Trend:
    earlier = _trend(trend.measure, before_break)
    if earlier.direction is Direction.WORSE and trend.direction is not Direction.WORSE:
        return replace(earlier, ends_at_break=True)
    return trend


def _timing_measure(window: TrendWindow) -> Measure:
    counts = total(each.sitting.counts for each in window.sittings)
    return Measure.CLOCK_MISS if counts.clock_presses > counts.timed_presses else Measure.PRESS_TIME


def _trend(measure: Measure, window: TrendWindow) -> Trend:
    # A day is one observation, because the presses of a good or a bad day are all alike.
    counts_by_position = defaultdict(list)
    for each in window.sittings:
        counts_by_position[window.positions[each.day]].append(each.sitting.counts)
    positions = []
    values = []
    for position in sorted(counts_by_position):
        value = measure.of(total(counts_by_position[position]))
        if value is not None:
            positions.append(position)
            values.append(value)
    if len(values) < _FEWEST_DAYS_FOR_A_TREND:
        return Trend(measure, days=len(values))
    half = len(values) // 2
    earlier = fmean(values[:half])
    recent = fmean(values[half:])
    gain = measure.gain(earlier, recent)
    direction = Direction.SAME
    if abs(gain) > measure.least_change(earlier) and slope_is_significant(positions, values):
        direction = Direction.BETTER if gain > 0 else Direction.WORSE
    return Trend(measure, direction, earlier, recent, len(values))


def _days_in_a_row(days: set[int], today: int) -> int:
    last = today if today in days else today - 1
    run = 0
    while last - run in days:
        run += 1
    return run
