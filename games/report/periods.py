"""The history along a time axis: its periods, and the changes of settings within them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from games.profiles.counts import Counts, total
from games.profiles.sittings import DatedSitting

_MOST_PERIODS = 30
_WEEKS_IN_A_PERIOD = (1, 2, 4, 13, 26)
_MOST_MARKS_ACROSS = 22


class Period(NamedTuple):
    first_day: int
    sittings: int
    wins: int
    counts: Counts


class Timeline(NamedTuple):
    first_day: int
    days: int
    weeks_in_a_period: int
    periods: tuple[Period, ...]
    """A period with no sitting is left out."""

    def place(self, day: float) -> float:
        """Where a day lies along the axis, from 0 to 1."""
        return (day - self.first_day) / self.days


class Change(NamedTuple):
    day: int
    key: str
    before: object
    after: object


def iso_date(day: int) -> str:
    return date.fromordinal(day).isoformat()


def timeline(history: Sequence[DatedSitting]) -> Timeline:
    """Periods begin on a Monday, and are longer where there would be too many to tell apart."""
    days = [each.day for each in history]
    monday = min(days) - date.fromordinal(min(days)).weekday()
    weeks = len({(day - monday) // 7 for day in days}), (max(days) - monday) // 7 + 1
    size = _period_size(*weeks)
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


def _period_size(weeks_played: int, weeks_spanned: int) -> int:
    # One sitting under a wrongly set clock must not turn a few weeks into a single point.
    weeks = min(weeks_spanned, 2 * weeks_played)
    return next((size for size in _WEEKS_IN_A_PERIOD if weeks <= size * _MOST_PERIODS), 52)


def changes(history: Sequence[DatedSitting]) -> list[Change]:
    """What differs at the end of each day's play from how it began, or was last left."""
    found: dict[tuple[int, str], Change] = {}
    known: Mapping[str, object] = {}
    for each in history:
        settings = each.sitting.settings
        if not each.sitting.counts.own_moves:
            # It may have ended under settings that were never played with.
            known = {**each.sitting.changed_from, **known}
            continue
        if settings is known and not each.sitting.changed_from:
            continue
        for key, after in settings.items():
            before = known.get(key, each.sitting.changed_from.get(key, after))
            if before != after:
                first = found.get((each.day, key))
                found[each.day, key] = Change(
                    each.day, key, first.before if first else before, after
                )
        known = settings
    return [change for change in found.values() if change.before != change.after]


def marks(found: Sequence[Change], axis: Timeline) -> list[list[Change]]:
    """Changes that lie too close together for a mark each share the mark of the first."""
    groups: list[list[Change]] = []
    for change in sorted(found, key=lambda change: change.day):
        if groups and change.day - groups[-1][0].day < axis.days / _MOST_MARKS_ACROSS:
            groups[-1].append(change)
        else:
            groups.append([change])
    return groups
