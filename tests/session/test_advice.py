import pytest

from games.edge.view import Shape
from games.rules.registry import GAMES
from games.solver.search import Verdict, solve
from games.solver.tasks import FindDeal, FindPar
from tests.support.cases import quick_then_swept
from tests.support.deals import known_deals, winning_deal
from tests.support.sim import BANK, SCANNING_MODES, Sim

PEAKS = winning_deal("tripeaks")


def hopeless_deal(name):
    return next(known for known in known_deals(name) if known.verdict == "unwinnable")


def verdict(sim):
    return solve(sim.play.game, sim.play.position, lambda: False).verdict


def draw_until_told(sim):
    while not sim.view.panel:
        sim.choose("draw")
        sim.wait(0.1)


@pytest.mark.parametrize("name", quick_then_swept(GAMES))
def test_following_hints_wins_a_new_game_without_going_round(name):
    sim = Sim(name)
    while not sim.play.won:
        sim.choose("hint")
        assert sim.look()["label"] == sim.logged("say", "text")[-1]
        assert sim.view.prompt.startswith("Hint: ")
        reached = sim.play.reached
        sim.press()
        assert sim.play.reached > reached
        sim.wait_until(lambda: not sim.waiting)
    assert len(set(sim.play.positions)) == len(sim.play.positions)


@pytest.mark.parametrize("mode", SCANNING_MODES)
def test_a_hint_is_an_arrow_that_one_selection_plays(mode):
    sim = Sim("clock", settings={"scan.mode": mode})
    sim.choose("hint")
    (move,) = sim.look()["leads_to"]
    assert sim.view.highlight.shape is Shape.ARROW
    sim.select()
    assert sim.logged("move", "move") == [move]


def test_when_the_solver_does_not_know_the_hint_is_called_a_guess():
    sim = Sim.of(PEAKS)
    sim.slow = True
    sim.choose("hint")
    sim.think(positions_a_second=0)
    assert "guess" in sim.look()["label"]


def test_a_press_cancels_the_search_for_a_hint():
    sim = Sim.of(PEAKS)
    sim.slow = True
    sim.choose("hint")
    sim.wait(1)
    assert sim.thinking and sim.view.highlight is None
    sim.press()
    assert (sim.thinking, sim.play.reached, sim.look()["label"][:5]) == (None, 0, "Row 4")


@pytest.mark.parametrize("name", ["clock", "pyramid"])
def test_a_dead_end_is_announced_once_and_has_ways_out(name):
    sim = Sim.of(hopeless_deal(name))
    while not sim.view.panel:
        sim.choose(str(sim.play.game.moves(sim.play.position)[0]))
        sim.wait(0.1)
    assert sim.logged("game", "status") == ["started", "lost"]
    offered = [button.command.word for button in sim.view.panel.buttons]
    assert {"go-back", "restart", "new-game"} < set(offered)
    sim.choose("go-back")
    sim.wait(1)
    assert "No earlier position" in sim.view.panel.text[0]
    sim.choose("new-game")
    assert verdict(sim) is Verdict.WINNABLE


def test_going_back_reaches_the_last_position_that_could_be_won():
    sim = Sim.of(PEAKS)
    sim.choose(*PEAKS.line[:6])
    while not sim.view.panel:
        sim.choose(str(sim.play.game.moves(sim.play.position)[-1]))
    sim.choose("go-back")
    sim.wait(1)
    assert sim.play.reached >= 6 and verdict(sim) is Verdict.WINNABLE
    assert sim.logged("say", "text")[-1].endswith("would have won")
    better = sim.look()["leads_to"][0]
    sim.choose("redo")
    assert verdict(sim) is Verdict.UNWINNABLE
    sim.choose("undo", better)
    assert verdict(sim) is Verdict.WINNABLE


def test_the_player_is_told_each_time_that_the_stock_goes_round_with_nothing_new():
    sim = Sim.of(winning_deal("klondike"), {"klondike.draw": 1})
    told = "The stock has gone round with nothing new"
    sim.skip(["draw"] * 24)
    assert told not in sim.logged("say", "text")
    sim.skip(["draw"] * 26)
    assert sim.logged("say", "text").count(told) == 2


def test_the_warning_comes_with_the_move_that_loses():
    sim = Sim.of(PEAKS)
    sim.choose(*PEAKS.line[:36])
    sim.change_settings({"play.warn_when_lost": True})
    draw_until_told(sim)
    assert sim.view.panel.text == ("That move made winning impossible.",)
    assert verdict(sim) is Verdict.UNWINNABLE
    sim.choose("undo")
    assert verdict(sim) is Verdict.WINNABLE


def test_the_next_deal_is_found_during_play_and_the_first_comes_from_the_bank():
    sim = Sim("tripeaks", settings={"play.deals": "gentle"})
    assert sim.play.deal.number in BANK["tripeaks gentle"]
    sim.choose(*["draw"] * 10)
    assert isinstance(sim.thinking.task, FindPar)
    sim.think()
    sim.tick()
    assert isinstance(sim.thinking.task, FindDeal) and sim.thinking.task.quality == "gentle"
    sim.think()
    sim.choose("new-game")
    assert sim.play.deal.number not in BANK["tripeaks gentle"]
    assert verdict(sim) is Verdict.WINNABLE
