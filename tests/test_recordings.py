"""After a change that is meant, run `python -m tests.support.recordings` and read the diff."""

from itertools import pairwise

import pytest

from tests.support.cases import quick_then_swept
from tests.support.recordings import SHORT_SITTINGS, recorded, transcript, wander


@pytest.mark.parametrize("name", SHORT_SITTINGS)
def test_a_short_sitting_goes_as_it_was_recorded(name):
    assert transcript(name) == recorded(name)


@pytest.mark.parametrize("seed", quick_then_swept(range(20), quick=5))
def test_random_use_of_every_device_leaves_a_legal_game_and_an_orderly_log(seed):
    (sim,) = wander(seed)
    play = sim.play
    for position, move in zip(play.positions, play.moves, strict=False):
        assert move in play.game.moves(position)
    assert all(earlier["t"] <= later["t"] for earlier, later in pairwise(sim.log))
    assert len(sim.log) > 100
