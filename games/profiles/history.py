"""A player's sittings as they were read back, and which of their dates can be believed."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from games.profiles.sittings import DatedSitting


class History(NamedTuple):
    sittings: Sequence[DatedSitting]
    """The oldest comes first. Their keys give the order in which they were recorded."""
    unread_lines: int = 0
    """These are damaged, or from a newer version of the game."""


def as_recorded(sittings: Sequence[DatedSitting]) -> list[DatedSitting]:
    return sorted(sittings, key=lambda each: each.sitting.key)


def well_dated(sittings: Sequence[DatedSitting], today: int) -> list[DatedSitting]:
    """The most sittings whose dates run forwards and have come. The rest had a wrong clock."""
    # It may already be tomorrow where the latest sitting was played.
    past = [each for each in as_recorded(sittings) if each.day <= today + 1]
    # This is patience sorting. `ends[n]` is the earliest end of any forward run of n + 1 sittings.
    ends: list[int] = []
    before: list[int | None] = []
    for at, each in enumerate(past):
        length = bisect_right(ends, each.day, key=lambda end: past[end].day)
        before.append(ends[length - 1] if length else None)
        ends[length : length + 1] = [at]
    run = []
    last = ends[-1] if ends else None
    while last is not None:
        run.append(past[last])
        last = before[last]
    return run[::-1]
