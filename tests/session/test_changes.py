"""A change is in force at once, and is taken back only if the player then gets nowhere."""

import shutil
from dataclasses import replace

import pytest

from games.edge.commands import Command
from games.edge.inputs import Click, Raw
from games.screens.settings.lists import SETTINGS_SCREEN, edit
from games.settings import definitions as keys
from games.storage.store import ProfileStore
from tests.support.deals import ROOT, winning_deal
from tests.support.players import ERRING, play_to_win
from tests.support.sim import Sim

CLOCK = winning_deal("clock")
TYPICAL = ERRING[1]
PLAYABLE = {"scan.stops": "playable"}


def launch(data, config=None):
    sim = Sim("clock", CLOCK.deal, PLAYABLE, store=ProfileStore(data, config))
    sim.wait(0.01)
    return sim


def has_played(data):
    sim = launch(data)
    play_to_win(sim, CLOCK, TYPICAL, seed=1, hours=1.5 / 60)
    sim.set_switch(1, False)
    sim.wait(1)
    return sim


def try_to_play(sim, seconds=100):
    """The player presses whenever they would, whether or not the game is following."""
    for _ in range(seconds // 5):
        sim.wait(4.5)
        sim.press(hold=0.4)


def was_put_back(sim):
    return any("earlier ones are back" in text for text in sim.logged("say", "text"))


@pytest.mark.parametrize(("command", "step"), [("slower", 1.75), ("faster", 1.3)])
def test_a_change_of_speed_is_in_force_and_saved_with_nothing_more_asked(tmp_path, command, step):
    sim = launch(tmp_path)
    sim.choose(command)
    assert sim.look()["leads_to"] == [command]
    sim.wait(600)
    sim.store.close()
    assert sim.settings[keys.STEP] == launch(tmp_path).settings[keys.STEP] == step


UNPLAYABLE = {
    "scan.mode": "step",
    "scan.step_seconds": 0.1,
}


@pytest.mark.parametrize("key", UNPLAYABLE)
@pytest.mark.parametrize("by_hand", [False, True], ids=["on screen", "in the file"])
def test_settings_that_get_the_player_nowhere_go_back_even_after_a_restart(tmp_path, key, by_hand):
    sim = has_played(tmp_path)
    usual = sim.settings.values[key]
    if by_hand:
        (tmp_path / "profiles/default/settings.toml").write_text(f"{key} = {UNPLAYABLE[key]!r}")
    else:
        sim.change_settings({key: UNPLAYABLE[key]})
    sim.store.close()
    sim = launch(tmp_path)
    sim.wait(3600)
    assert sim.settings.values[key] == UNPLAYABLE[key], "it waits for the player to come"
    if key == "scan.step_seconds":
        play_to_win(sim, CLOCK, TYPICAL, seed=1, hours=2 / 60)
    else:
        try_to_play(sim)
    sim.store.close()
    assert was_put_back(sim) and launch(tmp_path).settings.values[key] == usual


def test_a_change_that_has_been_played_with_stays_through_a_later_bad_spell(tmp_path):
    sim = has_played(tmp_path)
    sim.change_settings({"scan.step_seconds": 1.3})
    play_to_win(sim, CLOCK, TYPICAL, seed=2, hours=1.5 / 60)
    sim.change_settings({"scan.mode": "step", "display.theme": "light"})
    try_to_play(sim)
    assert (sim.mode, sim.settings[keys.STEP], sim.settings[keys.THEME]) == ("auto", 1.3, "light")


def test_going_back_never_takes_away_a_slower_step(tmp_path):
    sim = has_played(tmp_path)
    sim.change_settings({"scan.step_seconds": 3, "scan.mode": "step"})
    try_to_play(sim)
    assert (sim.mode, sim.settings[keys.STEP]) == ("auto", 3)


def test_a_shortest_press_that_the_player_cannot_reach_does_not_stay(tmp_path):
    sim = has_played(tmp_path)
    sim.change_settings({"switches.min_hold_seconds": 3})
    try_to_play(sim, 60)
    assert sim.own_settings[keys.MIN_HOLD] < 0.4


def test_what_config_fixes_needs_no_proof(tmp_path):
    has_played(tmp_path).store.close()
    (config := tmp_path / "config.toml").write_text("switches.min_hold_seconds = 3")
    assert launch(tmp_path, config).profile.own_settings.way_back is None


def press_key(sim, name):
    sim.look()
    sim.wait(0.8)
    sim.send(Raw(name, True))
    sim.wait(0.1)
    sim.send(Raw(name, False))
    sim.wait(0.1)


def test_the_old_switch_works_until_the_new_one_has_proved_itself():
    sim = Sim.of(CLOCK, {"scan.stops": "moves"})
    sim.change_settings({"switches.one": ["key:z"]})
    for _ in range(10):
        press_key(sim, "key:space")
    assert sim.play.reached == 10 and "key:space" in sim.controller.devices().former_switches
    sim.start("clock", CLOCK.deal)
    play_to_win(sim, CLOCK, replace(TYPICAL, strays_a_minute=0), seed=1, hours=1.5 / 60)
    assert sim.controller.devices().former_switches == ()


def test_what_a_helper_had_prepared_in_the_last_release_still_has_its_way_back(tmp_path):
    shutil.copytree(ROOT / "tests/storage/format-1-with-history", tmp_path / "profiles/default")
    earlier = launch(tmp_path).profile.own_settings.way_back
    assert (earlier[keys.STEP], earlier[keys.SWITCH_ONE]) == (1.5, ("key:space", "button:0"))


def test_a_switch_cannot_turn_scanning_off_but_a_helper_can():
    sim = Sim()
    sim.open(SETTINGS_SCREEN, edit(keys.MODE))
    sim.select_label("Off")
    assert sim.mode == "auto" and "turn off the way" in sim.view.happened
    sim.send(Click(Command("set", argument="off")))
    assert sim.mode == "off" and sim.controller.devices().former_switches == ()


def test_a_two_switch_player_who_looks_round_slowly_is_not_getting_nowhere(tmp_path):
    sim = has_played(tmp_path)
    sim.change_settings({"scan.mode": "step", "scan.stops": "table"})
    for _ in range(10):
        sim.wait(8)
        sim.press()
    sim.wait(120)
    assert sim.mode == "step" and not was_put_back(sim)
