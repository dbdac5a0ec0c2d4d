"""Whether play gets worse as a sitting goes on."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from games.profiles.counts import Counts, Measure, total
from games.profiles.significance import mean_is_significant
from games.profiles.sittings import STRETCH_SECONDS, DatedSitting
from games.profiles.trends import trend_window

STRETCH_MINUTES = STRETCH_SECONDS // 60
_FIRST_LATE_STRETCH = 2
_FEWEST_DAYS = 5
_MOST_STRETCHES_SHOWN = 12
_TELLING_FIRST = (Measure.PRESS_TIME, Measure.CLOCK_MISS, Measure.ACCURACY, Measure.SPEED)


class Comparison(NamedTuple):
    """The first five minutes beside all that came after the first ten."""

    measure: Measure
    early: float
    late: float
    days: int
    worse_days: int
    tires: bool


class Tiredness(NamedTuple):
    stretches: tuple[tuple[int, Counts], ...]
    """For each stretch, how many of the longer sittings reached it, and their counts."""
    comparisons: tuple[Comparison, ...]
    """These are for the measures that have enough data."""
    fresh_minutes: int
    """How long play lasts before the first of the signs shows."""

    @property
    def signs(self) -> list[Comparison]:
        return [each for each in self.comparisons if each.tires]


def tiredness(history: Sequence[DatedSitting]) -> Tiredness:
    recent = trend_window(history).sittings
    long = [each for each in recent if len(each.sitting.stretches) > _FIRST_LATE_STRETCH]
    comparisons = tuple(filter(None, (_compare(measure, long) for measure in _TELLING_FIRST)))
    stretches = []
    for number in range(_MOST_STRETCHES_SHOWN):
        reached = [part for each in long for part in each.sitting.stretches[number : number + 1]]
        if len(reached) >= _FEWEST_DAYS:
            stretches.append((len(reached), total(reached)))
    onsets = [_onset(each, long, len(stretches)) for each in comparisons if each.tires]
    return Tiredness(tuple(stretches), comparisons, STRETCH_MINUTES * min(onsets, default=0))


def _pairs(
    measure: Measure, sittings: Sequence[DatedSitting], later: slice
) -> list[tuple[float, float]]:
    """Each day is compared with itself, so good days and long sittings cannot skew the answer."""
    days = defaultdict(list)
    for each in sittings:
        if each.sitting.stretches[later]:
            days[each.day].append(each.sitting.stretches)
    pairs = []
    for day in days.values():
        early = measure.of(total(stretches[0] for stretches in day))
        late = measure.of(total(part for stretches in day for part in stretches[later]))
        if early is not None and late is not None:
            pairs.append((early, late))
    return pairs


def _compare(measure: Measure, sittings: Sequence[DatedSitting]) -> Comparison | None:
    pairs = _pairs(measure, sittings, slice(_FIRST_LATE_STRETCH, None))
    if len(pairs) < _FEWEST_DAYS:
        return None
    early, late = (fmean(values) for values in zip(*pairs, strict=True))
    gains = [measure.gain(*pair) for pair in pairs]
    tires = -fmean(gains) > measure.least_change(early) and mean_is_significant(gains)
    return Comparison(measure, early, late, len(pairs), sum(gain < 0 for gain in gains), tires)


def _onset(sign: Comparison, sittings: Sequence[DatedSitting], stretches: int) -> int:
    """The first late stretch that is clearly worse than the start."""
    measure = sign.measure
    for number in range(_FIRST_LATE_STRETCH, stretches):
        gains = [
            measure.gain(*pair) for pair in _pairs(measure, sittings, slice(number, number + 1))
        ]
        if gains and -fmean(gains) > measure.least_change(sign.early):
            return number
    return max(stretches, _FIRST_LATE_STRETCH)
