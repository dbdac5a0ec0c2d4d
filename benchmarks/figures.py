"""Arithmetic that the benchmarks share."""

import math


def percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]
