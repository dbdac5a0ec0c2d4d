"""Telling a real change from the ups and downs of ordinary days."""

import math
from collections.abc import Sequence
from statistics import StatisticsError, correlation, fmean

_SURE = 3.1
"""Chance alone takes a bell curve this many deviations out, either way, once in 500 times."""


def slope_is_sure(days: Sequence[float], values: Sequence[float]) -> bool:
    """Whether the values rise or fall over the days by more than chance would explain."""
    try:
        explained = correlation(days, values) ** 2
    except StatisticsError:
        return False
    freedom = len(values) - 2
    return explained * freedom > (1 - explained) * _least_t(freedom) ** 2


def mean_is_sure(differences: Sequence[float]) -> bool:
    """Whether the mean is further from zero than chance would explain."""
    mean = fmean(differences)
    freedom = len(differences) - 1
    variance = sum((each - mean) ** 2 for each in differences) / freedom
    return mean**2 * len(differences) > variance * _least_t(freedom) ** 2


def share_is_above(seen: float, out_of: float, share: float) -> bool:
    """Whether so many out of so many is over this share by more than chance would explain."""
    return seen > out_of * share + _SURE * math.sqrt(out_of * share * (1 - share))


def _least_t(freedom: int) -> float:
    """A close approximation of Student's t, for four or more degrees of freedom."""
    return math.sqrt(freedom * math.expm1(_SURE**2 * (freedom - 1.5) / (freedom - 1) ** 2))
