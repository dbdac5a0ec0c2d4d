"""Cheap ways to recover and to reach a command."""

import pytest

from games.settings.definitions import SETTINGS
from tests.support.deals import winning_deal
from tests.support.sim import Sim

CLOCK = winning_deal("clock")
THIRD = {"scan.mode": "step", "switches.three": ["key:b"]}


def labels(sim):
    return [stop.value.label for stop in sim.scanner.progress.level]


@pytest.mark.parametrize(
    ("settings", "press"),
    [(THIRD, (3, 0.1)), ({"scan.mode": "step", "switches.long_press": "step-back"}, (1, 1.2))],
)
def test_an_overshoot_costs_one_press(settings, press):
    sim = Sim.of(CLOCK, settings)
    sim.pass_by()
    wanted = sim.look()["label"]
    sim.pass_by()
    sim.press(*press)
    assert sim.look()["label"] == wanted


@pytest.mark.parametrize("mode", ["auto", "step", "dwell", "clocks"])
def test_a_long_press_undoes(mode):
    sim = Sim.of(CLOCK, {"scan.mode": mode, "switches.long_press": "undo"})
    sim.choose(*CLOCK.line[:2])
    sim.wait(1)
    sim.press(hold=1.2)
    assert sim.play.reached == 1 and sim.logged("command", "name")[-1] == "undo"


def test_a_long_press_puts_a_card_down():
    sim = Sim.of(CLOCK, {"switches.long_press": "back"})
    sim.select()
    sim.select()
    assert sim.look() and sim.view.held
    sim.press(hold=1.2)
    assert not sim.view.held


def test_a_long_press_opens_the_menu_from_one_of_its_pages():
    sim = Sim.of(CLOCK, {"switches.long_press": "menu"})
    sim.choose("options")
    sim.look()
    sim.press(hold=1.2)
    assert sim.view.panel.title == "Menu"
    sim.choose("back")
    assert sim.view.panel is None


def test_the_third_switch_stops_a_countdown_like_any_other():
    sim = Sim.of(CLOCK, THIRD | {"switches.three_does": "menu"})
    sim.choose("quit")
    sim.wait(2)
    sim.press(3)
    sim.wait(20)
    assert not sim.has_quit


def test_set_up_goes_on_whatever_the_third_switch_does():
    sim = Sim.of(CLOCK, THIRD | {"scan.mode": "auto"})
    sim.choose("set-up")
    sim.wait_until(lambda: sim.view.panel.cards and sim.view.panel.cards[0])
    sim.press(3)
    sim.wait_until(lambda: sim.view.panel.title == "How would you like to scan?", 200)


def test_a_helper_can_hide_all_but_undo_and_the_settings():
    sim = Sim.of(CLOCK, {key: False for key in SETTINGS if key.startswith("menu.show_")})
    sim.choose(CLOCK.line[0], "menu")
    assert labels(sim) == ["Back", "Undo", "More"]
    sim.choose("settings")
    assert sim.view.panel.title == "Settings"


def test_the_bottom_row_of_tri_peaks_is_scanned_in_halves():
    sim = Sim.of(winning_deal("tripeaks"))
    halves = [stop for stop in sim.scanner.progress.level if stop.children]
    assert [len(half.children) - 1 for half in halves] == [5, 5]
