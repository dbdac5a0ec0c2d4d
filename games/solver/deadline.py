"""The one place where the solver reads a clock."""

import time

from games.solver.search import ShouldStop


def after_seconds(seconds: float) -> ShouldStop:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() >= end
