"""Automatic moves, previews and undoing slips."""

from itertools import pairwise

import pytest

from games.edge.view import Shape
from games.rules.places import Position
from games.rules.registry import GAMES
from games.solver.automatic import draws_to_a_play, finish, spare_cards_home
from games.solver.search import solve, wins
from tests.support.cases import quick_then_swept
from tests.support.deals import cards, defaults, known_deals, position_after, winning_deal
from tests.support.listener import Talking
from tests.support.players import ERRING, game_cost
from tests.support.sim import SCANNING_MODES, Sim

CLOCK, PEAKS = winning_deal("clock"), winning_deal("tripeaks")


def about_to_finish(known, settings=None, kind=Sim):
    """The player has just made the last move that needed a decision."""
    moves = range(1, len(known.line))
    last = next(done for done in moves if finish(known.game, position_after(known, done))) - 1
    sim = kind.of(known, settings)
    sim.skip(known.line[:last])
    sim.choose(known.line[last])
    assert sim.counting_down
    return sim


@pytest.mark.parametrize("name", GAMES)
def test_only_games_with_nothing_to_decide_are_finished(name):
    for known in (known for known in known_deals(name) if known.line):
        positions = [position_after(known, done) for done in range(len(known.line))]
        lines = {position: line for position in positions if (line := finish(known.game, position))}
        assert bool(lines) == (name not in ("tripeaks", "pyramid"))
        for position, line in lines.items():
            assert wins(known.game, position, line) and not any(position.hidden)
            assert name == "spider" or not any(move.target.startswith("p") for move in line)


@pytest.mark.parametrize("name", ["clock", "klondike"])
def test_automatic_moves_are_paced_and_captioned(name):
    sim = about_to_finish(winning_deal(name))
    start = len(sim.log)
    sim.wait_until(lambda: sim.play.won)
    moves = [entry for entry in sim.log[start:] if entry["event"] == "move"]
    assert all(move["auto"] for move in moves)
    assert all(b["t"] - a["t"] == pytest.approx(0.6) for a, b in pairwise(moves))
    assert sum(entry["event"] == "say" for entry in sim.log[start:]) > len(moves) > 10


@pytest.mark.parametrize("mode", SCANNING_MODES)
def test_a_press_stops_the_chain_and_one_undo_takes_it_back_for_good(mode):
    sim = about_to_finish(CLOCK, {"scan.mode": mode})
    by_hand = sim.play.reached
    sim.wait(2)
    sim.press()
    stopped_at = sim.play.reached
    sim.wait(30)
    assert sim.play.reached == stopped_at > by_hand + 1
    sim.choose("undo")
    sim.wait(30)
    assert sim.play.reached == by_hand
    sim.choose("redo")
    assert sim.play.reached == stopped_at


@pytest.mark.parametrize("name", ["tripeaks", "klondike", "pyramid"])
def test_auto_draw_stops_at_a_playable_card_or_after_one_pass(name):
    for known in known_deals(name):
        for done in range(len(known.line) or 1):
            game, position = known.game, position_after(known, done)
            draws = draws_to_a_play(game, position)
            assert len(draws) <= 25
            for draw in draws:
                assert not any({"w", "u"} & {m.source, m.target} for m in game.moves(position))
                position = game.apply(position, draw)


def test_with_auto_draw_the_player_is_always_left_a_card_to_play():
    sim = Sim.of(PEAKS, {"play.auto_draw": True, "scan.stops": "moves"})
    while (stop := sim.look()) and not sim.view.panel:
        assert stop["leads_to"] != ["draw"]
        sim.select()
    assert True in sim.logged("move", "auto")


AUTO_HOME = {"play.auto_home": True, "play.auto_finish": False}


def settled(sim):
    sim.wait_until(lambda: not sim.counting_down)
    return sim


def test_spare_cards_go_home_by_themselves_only_if_that_is_set():
    known = winning_deal("freecell")
    for settings, sent in (({}, []), (AUTO_HOME, ["p7>fH", "c1>fH"])):
        sim = Sim.of(known, settings)
        sim.choose("p8>p4x2", "p7>c1")
        assert settled(sim).logged("move", "move")[2:] == sent
    sim.choose("undo")
    sim.wait(10)
    assert sim.play.reached == 2


@pytest.mark.parametrize("name", ["clock", "klondike", "bakersdozen", "freecell", "royalparade"])
def test_sending_spare_cards_home_never_loses_a_game(name):
    known, sent = winning_deal(name), 0
    for done in range(0, len(known.line), 5):
        position = position_after(known, done)
        for move in spare_cards_home(known.game, position):
            assert move in known.game.moves(position)
            position, sent = known.game.apply(position, move), sent + 1
        assert solve(known.game, position, lambda: False, 300).verdict != "unwinnable"
    assert sent


def test_a_card_that_another_may_be_built_on_is_not_sent_home():
    game = defaults().game("freecell")
    hearts, pile = cards("AH 2H"), cards("2S KC 3H")
    position = Position((pile, *[()] * 13, hearts, ()))
    assert "p1>fH" in map(str, game.moves(position))
    assert not spare_cards_home(game, position)


def test_a_card_taken_back_from_home_is_not_sent_straight_there_again():
    known = winning_deal("klondike")
    game, sim = known.game, Sim.of(known, {"play.auto_finish": False})
    for text in known.line:
        sim.choose(text)
        position = sim.play.position
        back = (m for m in game.moves(position) if m.source[0] == "f")
        undone = (m for m in back if spare_cards_home(game, game.apply(position, m)))
        if move := next(undone, None):
            break
    sim.change_settings(AUTO_HOME)
    sim.choose(str(move))
    assert settled(sim).play.moves[-1] == move


@pytest.mark.parametrize("mode", SCANNING_MODES)
def test_a_previewed_move_is_cancelled_by_a_press_and_otherwise_played(mode):
    sim = Sim.of(CLOCK, {"play.preview_seconds": 1, "scan.stops": "moves", "scan.mode": mode})
    sim.select()
    sim.wait(0.8)
    assert sim.view.highlight.shape is Shape.ARROW
    sim.press()
    sim.wait(2)
    assert sim.play.reached == 0
    sim.select()
    sim.wait(2)
    assert sim.play.reached == 1


@pytest.mark.parametrize("holding", [False, True])
def test_undo_takes_two_selections_and_then_one_each(holding):
    sim = Sim.of(CLOCK)
    sim.choose(*CLOCK.line[:4])
    while holding and not sim.view.held:
        sim.select()
    sim.select_label("Menu")
    sim.pass_by()
    for left in (3, 2, 1, 0):
        sim.select()
        assert (sim.play.reached, sim.view.held) == (left, None)


@pytest.mark.parametrize("name", quick_then_swept(GAMES))
def test_the_erratic_player_recovers_from_every_slip(name):
    erratic = ERRING[2]
    settings = {
        "scan.stops": "playable",
        "scan.step_seconds": erratic.step(),
        "scan.confirm": "never",
    }
    cost = game_cost(winning_deal(name), settings, erratic, seed=0)
    assert cost.won and cost.unintended


def test_every_automatic_move_is_spoken_without_a_backlog():
    sim = about_to_finish(CLOCK, kind=Talking)
    spoken_before = len(sim.said)
    sim.wait_until(lambda: "You won" in sim.said[-1], 600)
    assert len(sim.said) - spoken_before >= sim.logged("move", "auto").count(True) > 10


def test_a_press_that_comes_just_too_late_to_stop_automatic_moves_chooses_nothing():
    sim = Sim.of(PEAKS, {"play.auto_draw": True, "scan.stops": "moves"})
    while not sim.counting_down:
        sim.select()
    sim.wait_until(lambda: not sim.counting_down)
    reached = sim.play.reached
    sim.wait(0.3)
    sim.press()
    assert (sim.play.reached, sim.logged("press", "accepted")[-1]) == (reached, False)
