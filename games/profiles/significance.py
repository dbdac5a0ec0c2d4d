"""Significance tests, which tell a real change from the ups and downs of ordinary days."""

import math
from collections.abc import Sequence
from statistics import StatisticsError, correlation, fmean

_CRITICAL_Z = 3.1
"""A normal variable is this many standard deviations from its mean once in 500 times."""


def slope_is_significant(days: Sequence[float], values: Sequence[float]) -> bool:
    """A t-test of whether the values rise or fall over the days."""
    try:
        r_squared = correlation(days, values) ** 2
    except StatisticsError:
        return False
    freedom = len(values) - 2
    return r_squared * freedom > (1 - r_squared) * _critical_t(freedom) ** 2


def mean_is_significant(differences: Sequence[float]) -> bool:
    """A paired t-test of whether the mean of the differences is other than zero."""
    mean = fmean(differences)
    freedom = len(differences) - 1
    variance = sum((each - mean) ** 2 for each in differences) / freedom
    return mean**2 * len(differences) > variance * _critical_t(freedom) ** 2


def share_is_above(seen: float, out_of: float, share: float) -> bool:
    """A z-test of whether `seen` out of `out_of` is more than this share."""
    return seen > out_of * share + _CRITICAL_Z * math.sqrt(out_of * share * (1 - share))


def _critical_t(freedom: int) -> float:
    """The value of Student's t that matches `_CRITICAL_Z`, for four or more degrees of freedom."""
    return math.sqrt(freedom * math.expm1(_CRITICAL_Z**2 * (freedom - 1.5) / (freedom - 1) ** 2))
