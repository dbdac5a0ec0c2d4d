"""Ways to choose a test's cases, so that the usual run stays short."""

import pytest


def quick_then_swept(cases, quick=1):
    """The first `quick` cases are in the usual run, and the others only in the sweeps."""
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [
        pytest.param(*row, marks=() if number < quick else pytest.mark.sweep)
        for number, row in enumerate(rows)
    ]


def in_turn(names, *choices):
    """Each name with one value of each choice, so that every value is used but not every pair."""
    cases = []
    for turn, name in enumerate(names):
        values = []
        for number, choice in enumerate(choices):
            # Each later choice slips a place every lap, so that the same values do not always meet.
            slip = number * (turn // len(choice))
            values.append(choice[(turn + slip) % len(choice)])
        cases.append((name, *values))
    return cases
