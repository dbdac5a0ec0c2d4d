"""Each game is won once, each way to play wins once, and every way makes every kind of move.

Whole games are slow. A test about something else skips to the position that it needs.
"""

import pytest

from games.rules.registry import GAMES
from games.table.levels import LEVELS
from tests.desktop.conftest import no_screen_or_speakers  # noqa: F401
from tests.support.cases import in_turn, quick_then_swept
from tests.support.deals import one_of_each_kind, winning_deal
from tests.support.sim import SCANNING_MODES, Sim
from tests.support.ways import WAYS


def assert_won_cleanly(sim):
    assert sim.logged("game", "status") == ["started", "won"]
    assert not sim.logged("refused", "reason")
    assert "undo" not in sim.logged("command", "name")


@pytest.mark.parametrize(("name", "mode", "level"), in_turn(GAMES, SCANNING_MODES, list(LEVELS)))
def test_each_game_is_won_by_switch(name, mode, level):
    known = winning_deal(name)
    sim = Sim.of(known, {"scan.mode": mode, "scan.stops": level})
    sim.win(known.plain_line)
    assert_won_cleanly(sim)
    assert "win" in sim.logged("sound", "name")


@pytest.mark.parametrize(("way", "name"), in_turn(WAYS, ("clock", "tripeaks", "pyramid")))
def test_each_way_to_play_wins_a_game(way, name):
    known = winning_deal(name)
    sim = WAYS[way].start(known)
    for move in known.line:
        WAYS[way].make(sim, move)
    assert sim.logged("move", "move") == known.line
    assert_won_cleanly(sim)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", quick_then_swept(GAMES, quick=4))
def test_every_way_makes_each_kind_of_move_and_the_winning_one(name, way):
    known = winning_deal(name)
    sim = WAYS[way].start(known)
    for done in one_of_each_kind(known):
        sim.skip(known.line[sim.play.reached : done])
        WAYS[way].make(sim, known.line[done])
    assert sim.logged("move", "move") == known.line
    assert_won_cleanly(sim)
