"""The months of the calendar. A day is known by its ordinal, and no clock is read here."""

from datetime import date
from typing import NamedTuple

_LONGEST_MONTH = 31


class Month(NamedTuple):
    """One month of one year."""

    year: int
    number: int
    """January is 1."""
    days: range

    @property
    def first_weekday(self) -> int:
        """Monday is 0."""
        return date.fromordinal(self.days.start).weekday()


def month_of(day: int) -> Month:
    first = date.fromordinal(day).replace(day=1)
    following = date.fromordinal(first.toordinal() + _LONGEST_MONTH).replace(day=1)
    return Month(first.year, first.month, range(first.toordinal(), following.toordinal()))
