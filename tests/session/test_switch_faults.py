"""No filter, jam or broken lead leaves the switch useless."""

from random import Random

import pytest

from games.edge.inputs import Outage, SwitchesChanged
from games.settings import definitions as keys
from games.text.settings import key_warnings
from tests.support.aimless import Watched
from tests.support.deals import winning_deal
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")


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
    sim.choose("yes", "draw")
    assert sim.saved_settings[keys.MIN_HOLD.key] == 0.18


def test_a_tremor_at_rest_leaves_its_filter_as_it_was():
    sim, chance = tired_hand(), Random(1)
    for _ in range(300):
        sim.press(hold=0.1)
        sim.wait(chance.expovariate(1 / 2))
    sim.wait(200)
    assert sim.settings[keys.MIN_HOLD] == sim.saved_settings.get(keys.MIN_HOLD.key, 0.4) == 0.4
    assert sum("too short to count" in text for text in sim.logged("say", "text")) < 15


def test_presses_that_are_all_taken_for_a_stuck_switch_are_let_through():
    sim = Watched.of(PEAKS, {"switches.stuck_seconds": 2, "switches.act_on": "release"})
    sim.usual_hold = 3
    for _ in range(4):
        sim.press()
    sim.choose("yes", "draw")
    assert sim.saved_settings[keys.STUCK_AFTER.key] == 6


def draw_with(sim, switch):
    for _ in range(6):
        sim.wait_until(lambda: sim.scanner.live)
        leads_to = sim.highlight["leads_to"]
        if leads_to in (["draw"], ["back"]):
            sim.wait(0.8)
            sim.press(switch)
        if sim.logged("move", "move")[-1:] == ["draw"]:
            return True
        turn = sim.scanner.turn
        sim.wait_until(lambda turn=turn: sim.scanner.turn != turn or sim.scanner.locked)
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


def test_keys_that_windows_treats_specially_get_a_warning():
    sim = Sim(settings={"switches.one": ["key:left shift", "key:space"]})
    sim.choose("settings")
    for label in ("More", "Switches", "Switch 1"):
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
