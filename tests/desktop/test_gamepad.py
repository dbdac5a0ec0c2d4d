"""SDL's virtual gamepad as a gamepad, and not as a pair of switches."""

import pygame
import pytest

from games.desktop.input.joystick import Joysticks, controls_in
from games.profiles.playthrough import numbered_deal
from games.profiles.stored import Progress
from games.rules.places import Spot
from games.rules.registry import GAMES
from games.screens.menu import MENU
from games.settings.kinds import SettingError
from games.table.commands import UNDO
from tests.support.aiming import AIMING, PadSim, ends_of
from tests.support.deals import defaults, winning_deal
from tests.support.ways import by_gamepad

SMALL = {"display.width": 800, "display.height": 600}
FIVE = numbered_deal(GAMES["klondike"].usual(), 5)


def klondike(**settings):
    sim = PadSim("klondike", FIVE, AIMING | SMALL | settings)
    sim.tap("right")
    return sim


def test_a_button_ends_the_celebration_and_starts_another_game(display, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("DISPLAY", display)
    known = winning_deal("tripeaks")
    sim = PadSim.of(known, AIMING | SMALL)
    sim.skip(known.line[:-1])
    by_gamepad(sim, known.line[-1])
    assert sim.view.celebration is not None
    sim.tap("b")
    assert sim.view.panel.title == "You won!"
    sim.pick("New game")
    assert sim.logged("game", "status") == ["started", "won", "started"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("look", [{}, {"display.mirror": True}, {"display.height": 1100}])
def test_the_d_pad_reaches_every_card_that_can_be_picked_up_and_every_button(name, look):
    sim = PadSim.of(winning_deal(name), AIMING | SMALL | look)
    sim.tap("down")
    free = {node.target for node in sim.controller.view().tree.walk() if node.free}
    assert {*free, UNDO, MENU} <= sim.routes().keys()


@pytest.mark.parametrize("mirror", [False, True])
def test_the_focus_moves_by_where_things_are_drawn(mirror):
    sim = klondike(**{"display.mirror": mirror})
    sim.steer_to(Spot("p3", 2))
    sim.tap("right")
    assert sim.focus.target.place == ("p2" if mirror else "p4")


def test_the_stick_and_the_hat_steer_too_and_a_held_direction_repeats():
    sim = klondike()
    sim.steer_to(Spot("p1"))
    sim.pad.axis(0, 1)
    sim.tick()
    sim.wait(0.3)
    assert sim.focus.target.place == "p2"
    for _ in range(25):  # The real loop turns about this often.
        sim.wait(0.02)
    sim.pad.axis(0, 0)
    sim.wait(3)
    reached = sim.focus.place.number
    assert 4 <= reached <= 6
    sim.pad.hat(8)
    sim.wait(0.1)
    sim.pad.unplug()
    sim.wait(3)
    assert sim.focus.place.number == reached - 1


def test_each_button_does_its_job():
    sim = klondike()
    sim.tap("a")
    assert sim.view.held
    sim.tap("b", "x")
    assert (sim.view.held, sim.play.reached) == (None, 1)
    sim.tap("y", "start")
    assert (sim.play.reached, sim.view.panel.title) == (0, "Menu")
    sim.tap("start")
    sim.steer_to(Spot("p1"))
    sim.tap("rb")
    assert sim.focus.target.place == "p4"
    sim.tap("lb")
    assert sim.focus.target.place == "p1"
    sim.tap("select")
    assert sim.logged("command", "name")[-1] == "hint"


def test_a_trigger_sends_a_card_to_its_best_place():
    sim = klondike()
    move = next(str(m) for m in sim.play.game.moves(sim.play.position) if m.target)
    sim.steer_to(ends_of(sim, move)[0])
    for value in (-1, 1, -1):
        sim.pad.axis(5, value)
        sim.wait(0.1)
    assert sim.logged("move", "move") == [move]


def test_a_button_given_to_another_job_swaps_with_it_and_the_prompts_follow():
    sim = klondike(**{"gamepad.draw": "y"})
    sim.tap("y")
    assert sim.play.reached == 1
    assert {("Y", "Draw"), ("X", "Undo"), ("A", "Choose")} <= set(sim.view.legend)
    with pytest.raises(SettingError, match="cannot both"):
        defaults().changed({"gamepad.draw": "a", "gamepad.undo": "a"})


@pytest.mark.parametrize("wanted", [False, True])
def test_rumble_is_given_only_if_it_is_wanted(wanted, monkeypatch):
    felt = []
    monkeypatch.setattr(Joysticks, "rumble", lambda _, device, sound: felt.append(sound))
    klondike(**{"gamepad.rumble": wanted}).tap("y")
    assert ("failure" in felt) == wanted


def test_inputs_that_are_switches_stay_switches():
    sim = PadSim("klondike", FIVE, SMALL | {"switches.one": ["button:0", "button:14"]})
    sim.tap("right")
    assert (sim.logged("press", "switch"), sim.focus) == ([1], None)


def test_a_switch_chooses_what_the_d_pad_has_highlighted_and_the_scan_comes_back():
    sim = PadSim("klondike", FIVE, SMALL)
    sim.steer_to(MENU)
    sim.tap("a")
    assert (sim.view.panel.title, sim.logged("press", "accepted")) == ("Menu", [True])
    assert sim.look()["label"] == "Back"


def test_a_jammed_direction_does_not_strand_a_switch_player():
    sim = PadSim("klondike", FIVE, SMALL)
    sim.pad.axis(1, 1)
    sim.wait(40)
    sim.choose("draw")
    assert sim.play.reached == 1


def test_the_gamepad_does_nothing_while_another_window_has_the_focus():
    sim = klondike()
    sim.post(pygame.WINDOWFOCUSLOST)
    sim.tap("x")
    assert sim.play.reached == 0


def test_a_first_run_is_finished_with_the_gamepad_alone():
    sim = PadSim(None, settings=SMALL, progress=Progress())
    for label in ("Play now", "Gamepad"):
        sim.pick(label)
        sim.wait(0.6)
    sim.pick("Tri Peaks")
    assert (sim.mode, sim.play.game.name) == ("off", "tripeaks")


def test_a_mapping_names_the_controls_however_the_gamepad_is_wired():
    mapping = "0300,Odd pad,a:b2,dpup:h1.1,dpleft:-a6,lefty:a3~,righttrigger:+a2,platform:Linux,"
    assert (
        controls_in(mapping).items()
        >= {
            "button:2": "a",
            "hat:1:up": "up",
            "axis:6:-": "left",
            "axis:3:+": "up",
            "axis:2:+": "rt",
        }.items()
    )
    assert "button:0" not in controls_in(mapping) and controls_in("")["button:7"] == "start"


@pytest.mark.parametrize("name", GAMES)
def test_the_focus_starts_on_a_card_that_can_be_played(name):
    sim = PadSim.of(winning_deal(name), AIMING | SMALL)
    sim.tap("right")
    assert sim.focus.leads_to


def test_someone_who_steered_into_set_up_can_steer_out():
    sim = klondike()
    for label in ("Menu", "Settings", "Set up", "Leave set-up"):
        sim.pick(label) if sim.view.panel else sim.tap("start")
        sim.wait(1)
    assert not sim.view.panel and sim.mode == "off"
