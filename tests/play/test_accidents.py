"""Aimless presses do no lasting harm, and no filter or jam leaves the switch useless.

`benchmarks/accidents.py` runs the long versions.
"""

from random import Random

import pytest

from games.messages.inputs import Click, Key, Outage, SwitchesChanged
from games.player.stored import Progress
from games.settings import definitions as keys
from games.text.settings import key_warnings
from tests.support.aimless import PATTERNS, Watched, harm_done, press_aimlessly, pursue
from tests.support.deals import winning_deal
from tests.support.players import ERRING
from tests.support.sim import SCANNING_MODES, Sim

PEAKS = winning_deal("tripeaks")
TYPICAL, ERRATIC = ERRING[1:3]


@pytest.mark.sweep
@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize(("step", "seed"), [(1.5, 1), (1.5, 3), (5, 9)])
def test_an_hour_of_aimless_presses_does_no_harm(pattern, step, seed):
    assert harm_done(pattern, step, seed, hours=1) == set()


@pytest.mark.sweep
def test_ten_aimless_presses_on_the_welcome_screen_never_quit():
    asked = 0
    for seed in range(100):
        sim = Watched(None, progress=Progress())
        press_aimlessly(sim, "every 10 s", Random(seed), 3600, presses=10)
        asked += sim.profile.intent._failed_checks > 0
        assert not sim.has_quit
    assert asked > 3


@pytest.mark.sweep
@pytest.mark.parametrize("aim", ["Quit", "New game", "Slower", "New profile", "Microphone"])
def test_an_erratic_player_who_means_it_gets_there(aim):
    assert all(pursue(aim, ERRATIC, seed) for seed in range(3))


@pytest.mark.parametrize("mode", SCANNING_MODES)
@pytest.mark.parametrize(
    ("goals", "commands"),
    [
        (("quit", "yes"), ["confirm", "confirm", "yes"]),
        (("new-game", "yes"), ["yes"]),
        (("slower", "keep"), ["confirm", "keep"]),
        (("faster", "keep"), ["confirm", "keep"]),
        (("profiles", "new-profile", "done-typing", "start-usual", "yes"), ["confirm", "yes"]),
    ],
)
def test_a_steady_player_needs_at_most_two_more_selections(mode, goals, commands):
    sim = Watched.of(PEAKS, {"scan.mode": mode})
    sim.choose(*goals)
    chosen = sim.logged("command", "name")
    assert chosen[chosen.index(goals[-2]) + 1 :] == commands
    assert sim.lasting or sim.has_quit or len(sim.logged("game", "status")) == 2


def test_a_change_by_switch_is_put_back_if_it_is_not_kept():
    sim = Watched.of(PEAKS)
    sim.choose("slower")
    assert sim.settings[keys.STEP] == 1.75
    sim.wait(200)
    assert (sim.settings[keys.STEP], sim.lasting) == (1.5, [])


def test_the_pause_before_a_round_shows_a_countdown_and_grows_with_the_gaps_between_presses():
    pauses = []
    for thinking in (0, 30):
        sim = Watched.of(PEAKS)
        for move in PEAKS.line[:4]:
            sim.wait(thinking)
            sim.choose(move)
        sim.choose("slower")
        began = sim.now
        assert sim.view.highlight.countdown == 1
        sim.wait_until(lambda sim=sim: sim.view.highlight.countdown is None)
        pauses.append(sim.now - began)
    assert 11 < pauses[0] < pauses[1] - 5


def test_after_a_check_further_changes_are_believed_for_a_while():
    sim = Watched.of(PEAKS)
    sim.choose("slower", "keep", "slower")
    assert sim.profile.confirmed_settings[keys.STEP] == 2
    sim.wait(300)
    sim.choose("slower")
    assert sim.view.panel.title == "Keep this change?"


def test_failed_checks_make_the_next_one_longer_and_guard_a_new_game():
    sim = Watched.of(PEAKS)
    for _ in range(3):
        sim.choose("slower")
        sim.wait(200)
    start = len(sim.logged("command", "name"))
    sim.choose("new-game", "yes")
    assert sim.logged("command", "name")[start:].count("confirm") >= 3


def test_a_helper_is_not_checked():
    sim = Watched.of(PEAKS)
    sim.send(Key("m"))
    for label in ("More", "Slower", "Back", "Leave this game", "Quit", "Yes"):
        sim.send(Click(next(b.command for b in sim.view.panel.buttons if b.label == label)))
    assert sim.has_quit and sim.lasting == ["scan.step_seconds"]


def test_a_speech_rate_is_on_trial_even_when_a_helper_sets_it():
    sim = Watched.of(PEAKS)
    sim.send(Key("m"))
    for label in ("More", "Settings", "Speech", "Speed", "More", "Try this"):
        sim.send(Click(next(b.command for b in sim.view.panel.buttons if b.label == label)))
    assert sim.settings[keys.SPEECH_RATE] == 195
    sim.wait(60)
    assert (sim.settings[keys.SPEECH_RATE], sim.lasting) == (175, [])


def tired_hand():
    sim = Watched.of(PEAKS, {"switches.min_hold_seconds": 0.4})
    sim.usual_hold = 0.3
    for _ in range(4):
        sim.press()
        sim.wait(1)
    return sim


def test_presses_that_have_become_too_short_are_noticed_and_let_through():
    sim = tired_hand()
    assert any("too short. Hold" in text for text in sim.logged("say", "text"))
    sim.choose("keep", "draw")
    assert sim.profile.confirmed_settings[keys.MIN_HOLD] == 0.18


def test_a_tremor_at_rest_does_not_weaken_its_own_filter():
    sim, chance = tired_hand(), Random(1)
    for _ in range(300):
        sim.press(hold=0.1)
        sim.wait(chance.expovariate(1 / 2))
    sim.wait(200)
    assert (sim.settings[keys.MIN_HOLD], sim.lasting) == (0.4, [])
    assert sum("too short to count" in text for text in sim.logged("say", "text")) < 15


def test_presses_that_are_all_taken_for_a_stuck_switch_are_let_through():
    sim = Watched.of(PEAKS, {"switches.stuck_seconds": 2, "switches.act_on": "release"})
    sim.usual_hold = 3
    for _ in range(4):
        sim.press()
    sim.choose("keep", "draw")
    assert sim.profile.confirmed_settings[keys.STUCK_AFTER] == 6


def draw_with(sim, switch):
    for _ in range(6):
        sim.wait_until(lambda: sim.scanner.live)
        leads_to = sim.highlight["leads_to"]
        if leads_to in (["draw"], ["back"]):
            sim.press(switch)
        if sim.logged("move", "move")[-1:] == ["draw"]:
            return True
        turn = sim.scanner.turn
        sim.wait_until(lambda turn=turn: sim.scanner.turn != turn)
    return False


@pytest.mark.parametrize(("jammed", "working"), [(1, 2), (2, 1)])
def test_with_one_of_two_switches_jammed_the_other_plays_on(jammed, working):
    sim = Sim.of(PEAKS, {"scan.mode": "step", "scan.stops": "moves"})
    sim.set_switch(jammed, True)
    sim.wait(11)
    assert "moves by itself" in sim.view.happened
    assert draw_with(sim, working)
    sim.wait(10)
    sim.set_switch(jammed, False)
    sim.wait(1)
    turn = sim.scanner.turn
    sim.wait(60)
    assert sim.scanner.turn == turn and sim.view.happened == "Both switches work again"


def test_with_one_of_two_switches_unplugged_the_other_plays_on():
    sim = Sim.of(PEAKS, {"scan.mode": "step", "scan.stops": "moves"})
    sim.send(SwitchesChanged(Outage.UNPLUGGED))
    sim.press()
    assert draw_with(sim, 1)


def test_a_jammed_switch_cannot_help_one_switch_to_keep_two_switch_scanning():
    sim = Watched.of(PEAKS)
    sim.choose("settings")
    for label in ("Scanning", "Way of scanning", "Two switches"):
        sim.select_label(label)
    sim.set_switch(1, True)
    sim.wait(12)
    turn = sim.scanner.turn
    sim.wait(10)
    assert (sim.mode, sim.scanner.turn) == ("step", turn)


def test_keys_that_windows_treats_specially_get_a_warning():
    sim = Sim(settings={"switches.one": ["key:left shift", "key:space"]})
    sim.choose("settings")
    for label in ("Switches", "Switch 1"):
        sim.select_label(label)
    assert "Sticky Keys" in sim.view.panel.text[-1]
    special = ["key:left meta", "key:print screen", "key:numlock", "key:right alt"]
    assert len(key_warnings(special)) == 4 and not key_warnings(["key::", "key:a", "button:0"])


def test_a_tiring_second_switch_is_noticed_although_the_first_still_works():
    sim = Watched.of(PEAKS, {"scan.mode": "step", "switches.min_hold_seconds": 0.4})
    for _ in range(4):
        sim.press(1, hold=0.5)
        sim.press(2, hold=0.3)
    assert sim.settings[keys.MIN_HOLD] == 0.18


def test_a_second_switch_that_never_closes_gets_a_stand_in_until_it_does():
    sim = Sim.of(PEAKS, {"scan.mode": "step", "scan.stops": "moves"})
    for _ in range(30):
        sim.press(1)
    assert draw_with(sim, 1)
    sim.wait(1)
    sim.press(2)
    assert "Both switches work again" in sim.logged("say", "text")


def test_a_slow_two_switch_player_has_time_to_pass_a_check():
    sim = Watched.of(PEAKS, {"scan.mode": "step"})
    sim.choose("slower")
    while sim.view.panel.title == "Keep this change?":
        sim.wait(20)
        sim.press(2 if "yes" in sim.highlight["leads_to"] else 1)
    assert sim.lasting == ["scan.step_seconds"]


def test_pressing_on_and_on_does_not_hold_a_trial_open():
    sim = Watched.of(PEAKS)
    sim.choose("settings")
    for label in ("Scanning", "Way of scanning", "Two switches"):
        sim.select_label(label)
    for _ in range(60):
        if sim.mode == "step":
            sim.press(hold=1)
    assert (sim.mode, sim.lasting) == ("auto", [])


def test_in_dwell_mode_a_check_is_passed_only_by_staying_long_on_the_answer():
    sim = Watched.of(PEAKS, {"scan.mode": "dwell"})
    sim.choose("slower")
    for _ in range(2):
        sim.wait(1)
        sim.press()
        while "yes" not in sim.highlight["leads_to"]:
            sim.wait(0.3)
            sim.press()
        answered = len(sim.logged("command", "name"))
        sim.wait(10)
        assert len(sim.logged("command", "name")) == answered
        sim.wait_until(lambda before=answered: len(sim.logged("command", "name")) > before, 40)
    assert sim.lasting == ["scan.step_seconds"]
