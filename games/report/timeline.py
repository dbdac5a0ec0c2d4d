"""The history along a time axis: its periods, and the changes of settings within them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from games.profiles.counts import Counts, total
from games.profiles.history import as_recorded
from games.profiles.sittings import DatedSitting

_MOST_PERIODS = 30
_WEEKS_IN_A_PERIOD = (1, 2, 4, 13, 26)
_MOST_MARKS_ACROSS = 22


class Period(NamedTuple):
    """One or more weeks of sittings, added up to make one point on a chart."""

    first_day: int
    sittings: int
    wins: int
    counts: Counts


class Timeline(NamedTuple):
    """The charts' time axis, divided into periods of equal length."""

    first_day: int
    days: int
    weeks_in_a_period: int
    periods: tuple[Period, ...]
    """A period with no sitting is left out."""

    @property
    def days_in_a_period(self) -> int:
        return 7 * self.weeks_in_a_period

    def place(self, day: float) -> float:
        """Where a day lies along the axis, from 0 to 1."""
        return (day - self.first_day) / self.days


class SettingChange(NamedTuple):
    """A setting that had another value in a sitting than when the player last played."""

    day: int
    key: str
    before: object
    after: object


def iso_date(day: int) -> str:
    return date.fromordinal(day).isoformat()


def timeline(history: Sequence[DatedSitting]) -> Timeline:
    """Divide a history into weeks from Monday, or longer periods if weeks would be too many."""
    days = [each.day for each in history]
    monday = min(days) - date.fromordinal(min(days)).weekday()
    weeks_played = {(day - monday) // 7 for day in days}
    size = _weeks_in_a_period(len(weeks_played), weeks_spanned=max(weeks_played) + 1)
    grouped = defaultdict(list)
    for each in history:
        grouped[(each.day - monday) // (7 * size)].append(each.sitting)
    periods = tuple(
        Period(
            monday + 7 * size * number,
            len(sittings),
            sum(each.wins for each in sittings),
            total(each.counts for each in sittings),
        )
        for number, sittings in sorted(grouped.items())
    )
    return Timeline(monday, 7 * size * (max(grouped) + 1), size, periods)


def _weeks_in_a_period(weeks_played: int, weeks_spanned: int) -> int:
    # One sitting under a wrongly set clock must not turn a few weeks into a single point.
    weeks = min(weeks_spanned, 2 * weeks_played)
    return next((size for size in _WEEKS_IN_A_PERIOD if weeks <= size * _MOST_PERIODS), 52)


def changes_by_sitting(history: Sequence[DatedSitting]) -> dict[int, list[SettingChange]]:
    """The changes that each sitting was the first to be played with, by the sitting's key.

    It makes no difference whether a change was made on screen or in the settings file.
    """
    found: dict[int, list[SettingChange]] = {}
    last_played: Mapping[str, object] = {}
    for each in as_recorded(history):
        sitting = each.sitting
        found[sitting.key] = []
        earlier = {**sitting.changed_from, **last_played}
        if not sitting.counts.own_moves:
            # With no move, it may have ended under settings that were never played with.
            last_played = earlier
            continue
        for key, after in sitting.settings.items():
            if earlier.get(key, after) != after:
                found[sitting.key].append(SettingChange(each.day, key, earlier[key], after))
        last_played = sitting.settings
    return found


def dated_changes(
    history: Sequence[DatedSitting], believed: Sequence[DatedSitting]
) -> list[SettingChange]:
    """Every change. One made under a wrong clock takes the next believed date, or else the last."""
    keys = [each.sitting.key for each in believed]
    dated: list[SettingChange] = []
    for key, changes in changes_by_sitting(history).items():
        nearest = believed[min(bisect_left(keys, key), len(keys) - 1)]
        dated += (change._replace(day=nearest.day) for change in changes)
    return dated


def marks(found: Sequence[SettingChange], axis: Timeline) -> list[list[SettingChange]]:
    """Group the changes by their mark on the charts. Those that lie close together share one."""
    groups: list[list[SettingChange]] = []
    for change in sorted(found, key=lambda change: change.day):
        if groups and change.day - groups[-1][0].day < axis.days / _MOST_MARKS_ACROSS:
            groups[-1].append(change)
        else:
            groups.append([change])
    return groups
