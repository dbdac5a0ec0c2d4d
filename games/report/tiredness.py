"""Whether play gets worse as a sitting goes on.

Each day's first five minutes are compared with its own later play, so that good days and long
sittings cannot skew the answer.
"""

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
_MOST_TELLING_FIRST = (Measure.PRESS_TIME, Measure.CLOCK_MISS, Measure.ACCURACY, Measure.SPEED)


class EarlyAndLate(NamedTuple):
    """One measure in the first five minutes, and in all that came after the first ten."""

    measure: Measure
    early: float
    late: float
    days: int
    worse_days: int
    tires: bool
    """Whether the later play is worse by enough to mention, and significantly so."""


class StretchTotal(NamedTuple):
    """The same five minutes of many sittings, added up."""

    sittings: int
    counts: Counts


class Tiredness(NamedTuple):
    """How play changes within the longer sittings of the latest twelve weeks."""

    stretches: tuple[StretchTotal, ...]
    comparisons: tuple[EarlyAndLate, ...]
    """One for each measure that has enough data, with the most telling first."""
    fresh_minutes: int
    """How long play lasts before the first of the signs shows."""

    @property
    def signs(self) -> list[EarlyAndLate]:
        return [each for each in self.comparisons if each.tires]


def tiredness(history: Sequence[DatedSitting]) -> Tiredness:
    recent = trend_window(history).sittings
    long = [each for each in recent if len(each.sitting.stretches) > _FIRST_LATE_STRETCH]
    comparisons = tuple(filter(None, (_compare(measure, long) for measure in _MOST_TELLING_FIRST)))
    stretches = []
    for number in range(_MOST_STRETCHES_SHOWN):
        reached = [part for each in long for part in each.sitting.stretches[number : number + 1]]
        if len(reached) >= _FEWEST_DAYS:
            stretches.append(StretchTotal(len(reached), total(reached)))
    onsets = [_onset(each, long, len(stretches)) for each in comparisons if each.tires]
    return Tiredness(tuple(stretches), comparisons, STRETCH_MINUTES * min(onsets, default=0))


def _daily_pairs(
    measure: Measure, sittings: Sequence[DatedSitting], later: slice
) -> list[tuple[float, float]]:
    """For each day, the measure in the first stretch and in the `later` ones."""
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


def _compare(measure: Measure, sittings: Sequence[DatedSitting]) -> EarlyAndLate | None:
    pairs = _daily_pairs(measure, sittings, slice(_FIRST_LATE_STRETCH, None))
    if len(pairs) < _FEWEST_DAYS:
        return None
    early = fmean(early for early, _ in pairs)
    late = fmean(late for _, late in pairs)
    gains = [measure.gain(*pair) for pair in pairs]
    tires = -fmean(gains) > measure.least_change(early) and mean_is_significant(gains)
    return EarlyAndLate(measure, early, late, len(pairs), sum(gain < 0 for gain in gains), tires)


def _onset(sign: EarlyAndLate, sittings: Sequence[DatedSitting], stretches: int) -> int:
    """The number of the first late stretch that is clearly worse than the start."""
    measure = sign.measure
    for number in range(_FIRST_LATE_STRETCH, stretches):
        gains = [
            measure.gain(*pair)
            for pair in _daily_pairs(measure, sittings, slice(number, number + 1))
        ]
        if gains and -fmean(gains) > measure.least_change(sign.early):
            return number
    return max(stretches, _FIRST_LATE_STRETCH)
