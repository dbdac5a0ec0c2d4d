"""What a history of sittings comes to: totals, streaks, and which way each measure is going."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from statistics import fmean

from games.profiles.chance import slope_is_sure
from games.profiles.counts import Counts, Measure, total
from games.profiles.history import as_recorded, well_dated
from games.profiles.sittings import DatedSitting

TREND_DAYS = 12 * 7
FEWEST_DAYS = 8


class Direction(Enum):
    BETTER = "better"
    SAME = "same"
    WORSE = "worse"
    TOO_LITTLE_DATA = "too little data"


@dataclass(frozen=True)
class Trend:
    measure: Measure
    direction: Direction = Direction.TOO_LITTLE_DATA
    earlier: float = 0.0
    recent: float = 0.0
    """These are the means of the earlier and the later half of the days."""
    days: int = 0


@dataclass(frozen=True)
class Summary:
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


def summarise(history: Sequence[DatedSitting], today: int) -> Summary:
    """`history` is oldest first, and `today` is the ordinal of the local date."""
    sittings = [each.sitting for each in as_recorded(history)]
    outcomes = (won for sitting in sittings for won in sitting.outcomes)
    streaks = [sum(run) for _, run in groupby(outcomes)] or [0]
    recent = latest_days(well_dated(history, today), TREND_DAYS)
    days = by_day(recent)
    return Summary(
        sittings=len(sittings),
        minutes=round(sum(sitting.counts.seconds for sitting in sittings) / 60),
        games=sum(sitting.games for sitting in sittings),
        wins=sum(sitting.wins for sitting in sittings),
        streak=streaks[-1],
        best_streak=max(streaks),
        days_in_a_row=_days_in_a_row({each.day for each in history}, today),
        speed=_trend(Measure.SPEED, days),
        accuracy=_trend(Measure.ACCURACY, days),
        timing=_trend(_timing_measure(recent), days),
    )


def latest_days(history: Sequence[DatedSitting], days: int) -> list[DatedSitting]:
    """The sittings of so many days, up to the last on which there was any real play."""
    last = max((each.day for each in history if each.sitting.counts.shows_play), default=0)
    return [each for each in history if each.day > last - days]


def by_day(history: Iterable[DatedSitting]) -> dict[int, Counts]:
    days = defaultdict(list)
    for each in history:
        days[each.day].append(each.sitting.counts)
    return {day: total(days[day]) for day in sorted(days)}


def _timing_measure(history: Sequence[DatedSitting]) -> Measure:
    counts = total(each.sitting.counts for each in history)
    return Measure.CLOCK_MISS if counts.clock_presses > counts.timed_presses else Measure.PRESS_TIME


def _trend(measure: Measure, days: dict[int, Counts]) -> Trend:
    # A day is one observation, because the presses of a good or a bad day are all alike.
    measured = {day: value for day in days if (value := measure.of(days[day])) is not None}
    values = list(measured.values())
    if len(values) < FEWEST_DAYS:
        return Trend(measure, days=len(values))
    half = len(values) // 2
    earlier = fmean(values[:half])
    recent = fmean(values[half:])
    gain = measure.gain(earlier, recent)
    direction = Direction.SAME
    if abs(gain) > measure.least_change(earlier) and slope_is_sure(list(measured), values):
        direction = Direction.BETTER if gain > 0 else Direction.WORSE
    return Trend(measure, direction, earlier, recent, len(values))


def _days_in_a_row(days: set[int], today: int) -> int:
    last = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last - day
