"""Keys, the mouse and a virtual gamepad, through SDL's event queue and the real main loop."""

import pygame
import pytest

from games.rules.places import Spot
from games.storage.profiles import ProfileStore
from tests.support.deals import winning_deal
from tests.support.desktop import DesktopSim

CLOCK, PEAKS = winning_deal("clock"), winning_deal("tripeaks")
SMALL = {"display.width": 640, "display.height": 480, "display.motion": False}
GAMEPAD_ONLY = {"switches.one": ["button:0"], "switches.two": ["button:1"]}


def with_gamepad(gamepad, settings):
    sim = DesktopSim.of(PEAKS, SMALL | settings)
    sim.gamepad = gamepad
    gamepad.plug_in()
    sim.wait(0.6)
    return sim


@pytest.mark.slow
def test_a_game_is_won_on_a_gamepad_that_is_unplugged_midway(gamepad, display, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("DISPLAY", display)
    sim = with_gamepad(gamepad, {"scan.mode": "hold"} | GAMEPAD_ONLY)
    sim.choose(*PEAKS.line[:20])
    sim.look()
    sim.set_switch(1, True)
    gamepad.unplug()
    sim.wait(60)
    assert (sim.play.reached, sim.view.highlight) == (20, None)
    assert "not connected" in sim.view.prompt
    gamepad.plug_in()
    sim.wait(1)
    assert sim.view.highlight
    sim.win(PEAKS.line)
    assert sim.logged("move", "move") == PEAKS.line


def test_losing_the_gamepad_in_use_rests_the_scan_until_another_switch_is_pressed(gamepad):
    sim = with_gamepad(gamepad, {})
    sim.choose("draw")
    gamepad.unplug()
    sim.wait(1)
    assert sim.view.warning
    sim.key(pygame.K_SPACE)
    assert (sim.view.warning, sim.play.reached) == (False, 1)


def test_a_loose_plug_loses_no_press_and_hides_no_unplugging(gamepad):
    sim = with_gamepad(gamepad, {})
    sim.choose("draw")
    sim.wait(1)
    gamepad.unplug()
    gamepad.plug_in()
    gamepad.unplug()
    sim.post(pygame.KEYDOWN, key=ord("d"), mod=0)
    sim.wait(1)
    assert "not connected" in sim.view.prompt
    assert sim.play.reached == 2


def test_a_jammed_input_leaves_the_other_inputs_of_its_switch_working(gamepad):
    sim = with_gamepad(gamepad, {})
    sim.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    sim.wait(12)
    assert "stuck" in sim.view.prompt
    sim.choose("draw")
    assert sim.logged("move", "move") == ["draw"]


def test_a_trigger_that_rests_at_minus_one_has_separate_on_and_off_points(gamepad):
    sim = DesktopSim(settings={"switches.one": ["axis:4:+"], "switches.two": ["axis:4:-"]})
    gamepad.plug_in()
    for value in (-1, -1, -0.8, 0.5, 0.7, 0.45, 0.7, 0.1, 0.9):
        gamepad.axis(4, value)
        sim.wait(0.6)
        sim.tick()
    assert sim.logged("press", "switch") == [1, 1]


def test_a_hat_is_a_switch_on_its_diagonals_too(gamepad):
    sim = with_gamepad(gamepad, {"scan.mode": "step", "switches.one": ["hat:0:up"]})
    for bits in (1, 3, 2, 0, 4, 0, 9):
        gamepad.hat(bits)
        sim.wait(0.2)
    assert sim.logged("press", "accepted") == [True, True]


def test_losing_the_focus_while_holding_selects_nothing():
    sim = DesktopSim.of(PEAKS, {"scan.mode": "hold", "switches.debounce_seconds": 0})
    sim.set_switch(1, True)
    sim.post(pygame.KEYUP, key=pygame.K_SPACE)
    sim.post(pygame.WINDOWFOCUSLOST)
    sim.wait(20)
    assert (sim.play.reached, sim.view.highlight) == (0, None)
    assert "Another window" in sim.view.prompt
    sim.post(pygame.WINDOWFOCUSGAINED)
    sim.wait(1)
    sim.choose("draw")
    assert sim.play.reached == 1


def test_two_keys_for_one_press_are_one_press():
    sim = DesktopSim(settings={"scan.mode": "step", "switches.one": ["key:~", "key:1"]})
    for key in (pygame.K_BACKQUOTE, pygame.K_1):
        sim.post(pygame.KEYDOWN, key=key)
        sim.post(pygame.KEYUP, key=key)
    sim.wait(1)
    assert sim.logged("press", "accepted").count(True) == 1


def test_a_click_that_is_a_switch_ignores_where_the_pointer_is():
    sim = DesktopSim.of(PEAKS, {"switches.one": ["mouse:left"]})
    sim.click(Spot("r4.3"))
    assert (sim.logged("press", "switch"), sim.play.reached) == ([1], 0)


@pytest.mark.parametrize("mode", ["off", "auto"])
def test_cards_move_by_two_clicks_or_a_drag(mode):
    sim = DesktopSim.of(CLOCK, {"scan.mode": mode})
    sim.click(Spot("p5", 4))
    sim.click(Spot("h11"))
    sim.drag(Spot("p4", 4), Spot("h7"))
    sim.drag(Spot("p4", 3), Spot("h1"))
    sim.drag(Spot("p4", 3), (2, 2))
    assert sim.logged("move", "move") == CLOCK.line[:2]
    assert (len(sim.logged("refused", "reason")), sim.view.held) == (1, None)


def test_one_click_plays_a_tri_peaks_card_and_the_menu_is_clickable():
    sim = DesktopSim.of(PEAKS, {"scan.mode": "off"})
    sim.click(Spot("r4.3"))
    sim.click(Spot("stock"))
    sim.drag(Spot("r4.4"), Spot("w"))
    assert sim.logged("move", "move") == PEAKS.line[:3]
    sim.click(sim.view.toolbar[1])
    sim.click(sim.view.panel.buttons[0])
    assert sim.play.reached == 2


def test_with_no_audio_device_the_game_plays_on(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    sim = DesktopSim.of(PEAKS)
    sim.choose(PEAKS.line[0])
    assert (sim.play.reached, sim.logged("sound", "name")) == (1, [])


def test_on_the_welcome_screen_any_device_is_adopted_but_a_helper_is_not(gamepad, tmp_path):
    sim = DesktopSim(None, store=ProfileStore(tmp_path, None))
    gamepad.plug_in()
    for _ in range(2):
        sim.key(pygame.K_TAB)
        sim.wait(0.5)
    assert sim.view.prompt == "Set up"
    for closed in (True, False) * 2:
        gamepad.button(3, closed)
        sim.tick()
        sim.wait(0.5)
    for _ in range(2):
        sim.key(pygame.K_ESCAPE)
        sim.wait(0.5)
    switches = sim.settings.switches()
    assert (switches["button:3"], switches["key:escape"], "key:tab" in switches) == (1, 1, False)
    sim.click(sim.view.panel.buttons[1])
    assert sim.view.panel.title == "Press your switch"
    for _ in range(2):
        sim.click((3, 3))
        sim.wait(1)
    assert sim.view.panel.title == "Press your second switch"
