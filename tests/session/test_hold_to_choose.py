"""One switch and no timing: a press steps, and a hold chooses."""

import pytest

from games.screens.setup.questions import ModeQuestion
from games.screens.setup.ways_on import WaysOn
from games.settings.kinds import SettingError
from tests.support.deals import defaults, winning_deal
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")
HOLDING = {"scan.mode": "step", "switches.long_press": "choose", "switches.two": []}
MOVES = HOLDING | {"scan.stops": "moves", "scan.confirm": "never"}


@pytest.mark.parametrize("more", [{}, {"switches.repeat_when_held": True}])
def test_a_press_steps_and_a_hold_chooses_once_however_long_it_lasts(more):
    sim = Sim.of(PEAKS, MOVES | more)
    first = sim.look()
    sim.press(hold=0.9)
    second = sim.look()
    assert second["label"] != first["label"] and not sim.logged("move", "move")
    sim.wait(600)
    assert sim.highlight is second
    sim.press(hold=6)
    assert sim.logged("move", "move") == second["leads_to"]


def test_a_hold_shows_its_countdown_but_a_short_press_does_not():
    sim = Sim.of(PEAKS, MOVES)
    sim.set_switch(1, True)
    sim.wait(0.2)
    assert sim.view.highlight.countdown is None
    assert sim.controller.seconds_to_wait() == pytest.approx(0.1)
    sim.wait(0.3)
    assert sim.view.highlight.countdown == 0.5


def test_a_second_switch_still_chooses_at_once():
    sim = Sim.of(PEAKS, MOVES | {"switches.two": ["key:return"]})
    sim.set_switch(2, True)
    assert sim.logged("move", "move")


def test_a_player_who_cannot_hold_gets_a_scan_and_a_hold_takes_it_away():
    sim = Sim.of(PEAKS, MOVES)
    while not any("No press has been held" in text for text in sim.logged("say", "text")):
        sim.press(hold=0.3)
        assert len(sim.logged("press", "switch")) < 60
    lit = sim.look()
    sim.press(hold=0.3)
    assert sim.logged("move", "move") == lit["leads_to"]
    sim.look()
    sim.press(hold=1.2)
    sim.wait(1)
    highlights = len(sim.logged("highlight", "label"))
    sim.wait(30)
    assert len(sim.logged("highlight", "label")) == highlights


def test_choose_means_nothing_in_other_modes_and_is_refused_for_a_pulse():
    sim = Sim.of(PEAKS, {"switches.long_press": "choose", "scan.stops": "moves"})
    sim.wait(0.5)
    sim.set_switch(1, True)
    assert sim.logged("move", "move")
    with pytest.raises(SettingError, match="short pulse"):
        defaults().changed(HOLDING | {"switches.pulse_only": True}).check_usable()
    with pytest.raises(SettingError):
        defaults().changed(HOLDING | {"switches.long_press": "off"})


@pytest.mark.parametrize("can_hold", [True, False])
def test_set_up_offers_it_to_one_switch_that_can_be_held(can_hold):
    sim = Sim.of(PEAKS)
    go_on = WaysOn(lambda context: context.back_to_table(), lambda context: None)
    sim.show(ModeQuestion(go_on, two_switches=False, can_hold=can_hold))
    assert ("Press and hold" in [each.label for each in sim.view.panel.buttons]) == can_hold
    if can_hold:
        sim.select_label("Press and hold")
        assert sim.settings.hold_chooses
