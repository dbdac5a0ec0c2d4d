"""A player's sittings as they were read back, and which of their dates can be believed.

A computer's clock may be wrong for a while, but the order in which sittings were recorded is
always right. So a date is doubted if it has not come yet, if it is from long before the game
existed, or if the dates run backwards around it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.profiles.sittings import DatedSitting

LONGEST_ORDINARY_GAP_DAYS = 28
"""A longer gap between sittings is a break in play, or a jump of the clock."""
_GAME_EXISTED_FROM = 739_617
"""This is the ordinal of 1 January 2026."""
_DAYS_IN_A_YEAR = 365
_CLEARLY_BETTER_FIT_DAYS = 14
_CLEAR_MAJORITY = 4
"""One side of a dispute outnumbers the other clearly if it has this many times the sittings."""


class History(NamedTuple):
    """All that could be read of a profile's sittings."""

    sittings: Sequence[DatedSitting]
    """The oldest comes first. Their keys give the order in which they were recorded."""
    unread_lines: int = 0
    """How many lines are damaged, or from a newer version of the game."""


class CheckedDates(NamedTuple):
    """The sittings whose dates can be used, oldest first."""

    believed: list[DatedSitting]
    """Their dates run forwards. Trends and charts are made from these."""
    undisputed: list[DatedSitting]
    """The believed ones, less any that only narrowly won a dispute. Advice rests on these."""


def as_recorded(sittings: Sequence[DatedSitting]) -> list[DatedSitting]:
    return sorted(sittings, key=lambda each: each.sitting.key)


def check_dates(sittings: Sequence[DatedSitting], today: int) -> CheckedDates:
    """Leave out the sittings that were recorded under a wrong clock.

    Where the dates step backwards, two groups overlap: either the one before the step had a clock
    that was ahead, or the one after it had a clock that was behind. The group that fits the dates
    around them is believed. If they fit equally well, the larger is.
    """
    believed: list[DatedSitting] = []
    disputed_keys: set[int] = set()
    for run in _forward_runs(_with_possible_dates(as_recorded(sittings), today)):
        if not believed:
            believed = run
            continue
        overlap_start = bisect_right(believed, run[0].day, key=lambda each: each.day)
        overlap_end = bisect_left(run, believed[-1].day, key=lambda each: each.day)
        before = believed[:overlap_start]
        after = run[overlap_end:]
        winner, is_clear = _settle(before, believed[overlap_start:], run[:overlap_end], after)
        believed = before + winner + after
        if not is_clear:
            disputed_keys.update(each.sitting.key for each in winner)
    undisputed = [each for each in believed if each.sitting.key not in disputed_keys]
    return CheckedDates(believed, undisputed)


def _with_possible_dates(sittings: list[DatedSitting], today: int) -> list[DatedSitting]:
    """Leave out dates that have not come, and those of a clock that was reset to years ago."""
    # It may already be tomorrow where the latest sitting was played.
    days = sorted(each.day for each in sittings if each.day <= today + 1)
    earliest = 0
    for day, next_day in pairwise(days):
        if day < _GAME_EXISTED_FROM and next_day - day > _DAYS_IN_A_YEAR:
            earliest = next_day
    return [each for each in sittings if earliest <= each.day <= today + 1]


def _forward_runs(sittings: list[DatedSitting]) -> Iterator[list[DatedSitting]]:
    """Split the sittings wherever the date steps backwards."""
    run: list[DatedSitting] = []
    for each in sittings:
        if run and each.day < run[-1].day:
            yield run
            run = []
        run.append(each)
    if run:
        yield run


def _settle(
    before: list[DatedSitting],
    first: list[DatedSitting],
    second: list[DatedSitting],
    after: list[DatedSitting],
) -> tuple[list[DatedSitting], bool]:
    """Which of two overlapping groups to believe, and whether the choice is clear.

    All four groups are in the order of recording. A group's misfit is the number of days that are
    left unexplained if it is believed, given that the other group also took time to play.
    """
    if not (first and second):
        return first + second, True
    first_misfit = 0
    second_misfit = 0
    if before:
        spare_days = second[0].day - before[-1].day - _days_spanned(first)
        if spare_days < -_CLEARLY_BETTER_FIT_DAYS:
            # The first group took too long to have been played before the second group's date.
            return first, True
        first_misfit += first[0].day - before[-1].day
        second_misfit += abs(spare_days)
    if after:
        first_misfit += abs(after[0].day - first[-1].day - _days_spanned(second))
        second_misfit += after[0].day - second[-1].day
    if abs(first_misfit - second_misfit) > _CLEARLY_BETTER_FIT_DAYS:
        return first if first_misfit < second_misfit else second, True
    # On a tie the second wins, since a clock is more often put right than put wrong.
    smaller, larger = sorted([first, second], key=len)
    return larger, len(larger) >= _CLEAR_MAJORITY * len(smaller)


def _days_spanned(sittings: list[DatedSitting]) -> int:
    """How long they took to play. A long gap is left out, since it may be a jump of the clock."""
    gaps = (later.day - earlier.day for earlier, later in pairwise(sittings))
    return sum(gap for gap in gaps if gap <= LONGEST_ORDINARY_GAP_DAYS)
