"""The benchmarks are run by hand, so these keep them from rotting unseen."""

import importlib
import re

import pytest

from benchmarks.effort import cost_of
from games.rules.registry import GAMES
from tests.support.cases import quick_then_swept
from tests.support.deals import ROOT, winning_deal
from tests.support.players import PERFECT


@pytest.mark.parametrize("name", quick_then_swept(GAMES))
def test_the_baseline_model_costs_what_another_implementation_found(name):
    known = winning_deal(name)
    cost = cost_of(known, "baseline", PERFECT)
    assert [cost.highlights, cost.presses] == known.baseline


def test_every_benchmark_that_the_manual_names_can_be_loaded():
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    named = set(re.findall(r"python -m benchmarks\.(\w+)", manual))
    assert len(named) > 5
    # These need a synthetic voice and Selenium, which the usual tests do without.
    for name in named - {"recognition", "browser"}:
        importlib.import_module(f"benchmarks.{name}")
