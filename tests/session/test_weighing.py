"""Weighed presses and clocks in the whole game."""

import json
from dataclasses import replace

import pytest

from games.rules.registry import GAMES
from games.screens.changes import Offer
from games.screens.statistics import timing
from games.settings import definitions as keys
from games.storage.store import ProfileStore
from games.storage.timing import read_timing, timing_fields
from games.table.levels import LEVELS
from tests.support.deals import winning_deal
from tests.support.errands import presses_to_menu
from tests.support.players import (
    CLOCK_USERS,
    ERRING,
    UNUSUAL,
    Hand,
    Plan,
    Player,
    game_cost,
    play_to_win,
)
from tests.support.sim import Sim

CLOCK = winning_deal("clock")
WEIGHED = {"scan.confirm": "when_unsure", "scan.stops": "moves"}
CLOCKS = {"scan.mode": "clocks"}
LATE = Player("Late", 1.85, 0.08, 0.1, 0)


def test_a_question_is_seen_heard_and_logged_as_a_way_to_the_move():
    sim = Sim.of(CLOCK, WEIGHED | {"scan.confirm": "always", "speech.level": "everything"})
    first = sim.look()
    sim.press()
    again = sim.look()
    assert not sim.logged("move", "move") and sim.logged("sound", "name")[-1] == "ask"
    assert (again["leads_to"], again["asked"]) == (first["leads_to"], True)
    assert (
        sim.view.highlight.asked
        and sim.view.prompt == f"Did you mean {first['label']}? Press for yes."
    )
    assert sim.spoken[-1].text.startswith("Did you mean")
    sim.press()
    assert sim.logged("move", "move") == first["leads_to"]


def test_a_command_in_a_menu_is_weighed_too():
    sim = Sim.of(CLOCK, {"scan.confirm": "always"})
    sim.choose(CLOCK.line[0], "menu")
    sim.pass_by()
    sim.select()
    assert sim.look()["asked"] and sim.play.reached == 1
    sim.select()
    assert sim.play.reached == 0


@pytest.mark.parametrize("step", [0.15, 0.5, 3])
@pytest.mark.parametrize("level", ["table", "moves"])
def test_a_program_that_presses_at_once_makes_no_wrong_move(level, step):
    robot, settings = Player("Robot", 0.02, 0, 0.06, 0), {"scan.step_seconds": step}
    cost = game_cost(CLOCK, WEIGHED | settings | {"scan.stops": level}, robot, seed=1)
    assert cost.won and not cost.unintended


@pytest.mark.parametrize("mode", ["auto", "hold"])
def test_a_player_who_anticipates_and_often_undoes_is_not_taken_for_a_late_one(mode):
    sim = Sim.of(CLOCK, {"scan.mode": mode, "scan.confirm": "when_unsure"})
    for move in CLOCK.line[:12]:
        sim.choose(move, "undo", move)
    assert sim.profile.timing.model.reaction.after() < 0.1


@pytest.mark.sweep
def test_weighing_removes_most_of_the_erratic_players_slips():
    erratic, settings = ERRING[2], WEIGHED | {"scan.step_seconds": ERRING[2].step()}
    never, weighed = (
        sum(
            game_cost(winning_deal(name), settings | {"scan.confirm": how}, erratic, 1).unintended
            for name in list(GAMES)[:4]
        )
        for how in ("never", "when_unsure")
    )
    assert weighed < never / 3


@pytest.mark.parametrize("player", UNUSUAL, ids=lambda player: player.name)
def test_a_player_who_breaks_the_models_assumptions_still_wins(player):
    assert game_cost(CLOCK, WEIGHED | {"scan.step_seconds": player.step()}, player, 1).won


def test_the_log_says_when_each_hand_is_at_the_top():
    sim = Sim.of(CLOCK, CLOCKS)
    sim.look()
    line = json.loads(json.dumps(sim.clocks))
    assert line["period"] == 3 and not sim.logged("highlight", "label")
    assert [set(stop) for stop in line["stops"]] == [{"label", "leads_to", "noon"}] * 9
    sim.wait(line["t"] + line["stops"][3]["noon"] - sim.now)
    hand = (sim.view.hands.turned - sim.view.highlights[3].noon + 1) % 3 - 1
    assert hand == pytest.approx(0, abs=0.001)


@pytest.mark.parametrize("goal", ["hint", "pause", "game-state", "settings", "help"])
def test_clocks_reach_the_commands(goal):
    sim = Sim.of(CLOCK, CLOCKS)
    sim.choose(goal)
    assert sim.logged("command", "name")[-1] == goal


def test_a_player_on_clocks_can_quit():
    sim = Sim.of(CLOCK, CLOCKS)
    sim.choose(CLOCK.line[0], "quit")
    sim.sit_out()
    assert sim.has_quit


def test_a_practised_user_of_clocks_needs_few_presses():
    user = CLOCK_USERS[0]
    cost = game_cost(CLOCK, WEIGHED | CLOCKS | {"scan.clock_seconds": user.turn}, user, 1)
    assert cost.won and cost.presses < 1.5 * cost.moves


def test_the_model_is_kept_with_the_profile_and_survives_a_change_of_step(tmp_path):
    sim = Sim("clock", CLOCK.deal, WEIGHED, ProfileStore(tmp_path, None))
    play_to_win(sim, CLOCK, ERRING[1], seed=1)
    learnt = sim.profile.timing.model
    sim.change_settings({"scan.step_seconds": 3})
    sim.take(sim.controller.leave())
    sim.store.close()
    stored = ProfileStore(tmp_path, None).open("default").timing
    assert stored == learnt and stored.reaction.after() == pytest.approx(0.77, abs=0.12)


@pytest.mark.parametrize("text", ["{", '{"version": 1, "reactions": [{"delays": [-5]}]}'])
def test_a_damaged_model_gives_a_notice_and_a_fresh_start(tmp_path, text):
    (folder := tmp_path / "profiles" / "default").mkdir(parents=True)
    (folder / "timing.json").write_text(text)
    profile = ProfileStore(tmp_path, None).open("default")
    assert profile.problems and not profile.timing.reactions


def advice(sim):
    page = timing(sim.profile.timing.model, sim.profile.statistics, sim.settings[keys.STEP])
    return " ".join(page.panel(sim.settings).text)


@pytest.mark.parametrize("confirm", ["never", "when_unsure"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_player_who_is_always_late_is_told_to_go_slower(level, confirm):
    settings = {"scan.stops": level, "scan.confirm": confirm, "scan.offer_slower": False}
    sim = Sim.of(CLOCK, settings)
    play_to_win(sim, CLOCK, LATE, seed=1, hours=0.15)
    assert "faster" not in advice(sim)
    assert "too fast" in advice(sim) or "Try a slower step" in advice(sim)


def test_a_player_who_is_too_late_to_make_a_move_is_offered_a_step_that_fits():
    sim = Sim.of(CLOCK, {"scan.confirm": "never"})
    hand, plan, read = Hand(sim, LATE, 1), Plan(sim, CLOCK), len(sim.log) - 1
    while sim.own_settings[keys.STEP] == 1.5:
        assert sim.now < 600
        for entry in sim.log[read:]:
            if entry["event"] == "highlight":
                is_offer = isinstance(sim.screen, Offer)
                if "yes" in entry["leads_to"] if is_offer else plan.wants(entry["leads_to"]):
                    hand.intend()
        read = len(sim.log)
        if sim.scanner.resting and not sim.scanner.locked:
            hand.intend()
        hand.advance()
    assert sim.own_settings[keys.STEP] > 2


@pytest.mark.parametrize("late_by", [0.1, 0.3, 0.5])
def test_a_quick_player_who_turns_late_opens_the_menu_and_gets_a_slower_step(late_by):
    presses, sim = presses_to_menu(late_by, seed=0)
    assert presses <= 2 and not sim.logged("move", "move")
    assert sim.own_settings[keys.STEP] >= 1.75


def test_a_press_in_the_middle_of_the_menus_step_opens_it_at_once():
    sim = Sim.of(CLOCK, {"scan.stops": "playable"})
    while sim.look()["label"] != "Menu":
        sim.pass_by()
    sim.wait(0.75)
    sim.press()
    assert sim.logged("command", "name") == ["menu"]


def test_a_steady_newcomer_is_seldom_asked_anything():
    costs = [
        game_cost(winning_deal(name), {"scan.stops": "playable"}, ERRING[1], seed=1)
        for name in ("clock", "tripeaks", "pyramid")
    ]
    assert sum(cost.questions for cost in costs) <= sum(cost.presses for cost in costs) / 20


def test_the_clocks_wait_for_a_player_who_is_slow_to_find_theirs():
    user = replace(CLOCK_USERS[3], finds_in=1.5)
    sim = Sim.of(CLOCK, CLOCKS | {"scan.stops": "moves"})
    play_to_win(sim, CLOCK, user, seed=1)
    learnt = read_timing(json.loads(json.dumps(timing_fields(sim.profile.timing.model))))
    assert 1.3 < learnt.time_to_find < 2.1


def test_a_quick_player_is_told_that_there_is_room():
    sim = Sim.of(CLOCK)
    play_to_win(sim, CLOCK, ERRING[0], seed=1)
    assert "room to go faster" in advice(sim)
