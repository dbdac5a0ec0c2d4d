"""Keys, the mouse and a virtual gamepad, through SDL's event queue and the real main loop."""

import pygame
import pytest

from games.desktop.window import Window
from games.rules.places import Spot
from games.storage.store import ProfileStore
from tests.support.deals import defaults, winning_deal
from tests.support.desktop import DesktopSim
from tests.support.profiles import stored

CLOCK, PEAKS = winning_deal("clock"), winning_deal("tripeaks")
SMALL = {"display.width": 640, "display.height": 480, "display.motion": False}
GAMEPAD_ONLY = {"switches.one": ["button:0"], "switches.two": ["button:1"]}


def with_gamepad(gamepad, settings):
    sim = DesktopSim.of(PEAKS, SMALL | settings)
    sim.gamepad = gamepad
    gamepad.plug_in()
    sim.wait(0.6)
    return sim


def test_play_goes_on_when_a_gamepad_that_was_unplugged_comes_back(gamepad, display, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("DISPLAY", display)
    sim = with_gamepad(gamepad, {"scan.mode": "hold"} | GAMEPAD_ONLY)
    sim.choose(*PEAKS.line[:2])
    sim.look()
    sim.set_switch(1, True)
    gamepad.unplug()
    sim.wait(60)
    assert (sim.play.reached, sim.view.highlight) == (2, None)
    assert "not connected" in sim.view.prompt
    gamepad.plug_in()
    sim.wait(1)
    assert sim.view.highlight
    sim.choose(*PEAKS.line[2:4])
    assert sim.logged("move", "move") == PEAKS.line[:4]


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
    sim.click(sim.view.toolbar[-1])
    sim.click(next(each for each in sim.view.panel.buttons if each.label == "Statistics"))
    assert sim.view.panel.title == "Statistics"


def test_with_no_audio_device_the_game_plays_on(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    sim = DesktopSim.of(PEAKS)
    sim.choose(PEAKS.line[0])
    assert (sim.play.reached, sim.logged("sound", "name")) == (1, [])


def tap(sim, key, times, **fields):
    for _ in range(times):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            sim.post(kind, key=key, mod=0, **fields)
            sim.wait(0.1)
            sim.tick()
        sim.wait(0.6)


def welcome(tmp_path):
    return DesktopSim(None, store=ProfileStore(tmp_path, None), settings=SMALL)


def saved_switches(tmp_path):
    return stored(tmp_path).settings.switches()


def wait_for_yes(sim):
    while "yes" not in sim.look()["leads_to"]:
        sim.pass_by()


def pull(sim, gamepad, times):
    for value in (1, -1) * times:
        gamepad.axis(4, value)
        sim.tick()
        sim.wait(0.4)


def test_a_trigger_that_rests_at_minus_one_is_adopted_and_blocks_nothing(gamepad, tmp_path):
    sim = welcome(tmp_path)
    gamepad.plug_in()
    gamepad.axis(4, -1)
    sim.wait(1)
    pull(sim, gamepad, 1)
    assert "axis 4 +" in sim.view.happened
    tap(sim, pygame.K_z, 1)
    assert "the Z key" in sim.view.happened
    pull(sim, gamepad, 1)
    assert saved_switches(tmp_path).keys() - defaults().switches().keys() == {"axis:4:+"}


def test_idle_clicks_on_the_welcome_screen_make_no_switch(tmp_path):
    sim = welcome(tmp_path)
    for _ in range(2):
        sim.click((3, 3))
        sim.wait(0.5)
    assert "mouse:left" in sim.settings.switches()
    sim.wait(90)
    assert sim.settings.switches() == saved_switches(tmp_path) == defaults().switches()
    tap(sim, pygame.K_F1, 2)
    assert (sim.view.panel.title, sim.settings.switches()) == ("Keys", defaults().switches())


@pytest.mark.parametrize("name", ["tab", "left", "f11"])
def test_a_helpers_key_is_learnt_as_a_switch_in_set_up(name):
    sim = DesktopSim(settings=SMALL)
    sim.choose("set-up")
    tap(sim, pygame.key.key_code(name), 2)
    sim.wait(15)
    assert sim.own_settings.switches()[f"key:{name}"] == 1


def test_tab_moves_the_focus_on_the_welcome_screen_until_it_is_plainly_a_switch(tmp_path):
    sim = welcome(tmp_path)
    tap(sim, pygame.K_TAB, 2)
    assert sim.view.prompt == "Set up"
    tap(sim, pygame.K_TAB, 3)
    wait_for_yes(sim)
    tap(sim, pygame.K_TAB, 1)
    assert saved_switches(tmp_path)["key:tab"] == 1


def test_in_play_an_unknown_switch_is_answered_and_adopted(gamepad):
    sim = with_gamepad(gamepad, {})
    for presses in (1, 2, 3):
        for closed in (True, False):
            gamepad.button(3, closed)
            sim.tick()
            sim.wait(0.4)
        assert ("button:3" in sim.settings.switches()) == (presses == 3)
        assert "joystick button 3" in sim.logged("say", "text")[-1]
    assert {"button:3", "key:space", "key:return"} < set(sim.own_settings.switches())
    sim.press()
    tap(sim, pygame.K_BACKQUOTE, 3)
    assert "key:`" not in sim.settings.switches(), (
        "a key that comes along with a switch's own gets no answer"
    )


def test_a_key_that_was_the_switch_works_until_the_new_one_has_been_played_with():
    sim = DesktopSim.of(PEAKS, SMALL | {"scan.stops": "moves"})
    sim.change_settings({"switches.one": ["key:z"]})
    sim.look()
    sim.wait(0.8)
    tap(sim, pygame.K_SPACE, 1)
    assert sim.play.reached == 1


def test_a_helper_can_turn_scanning_off_by_mouse():
    sim = DesktopSim(settings=SMALL)
    sim.click(sim.view.toolbar[-1])
    for label in ("More", "Settings", "Way of scanning", "Off"):
        sim.click(next(each for each in sim.view.panel.buttons if each.label.startswith(label)))
    assert sim.own_settings.mode == "off"


@pytest.mark.parametrize(("letter", "draw"), [("ф", "в"), ("α", "δ")])
def test_letters_work_under_another_alphabets_layout(letter, draw):
    sim = DesktopSim.of(PEAKS, SMALL | {"switches.one": ["key:a"], "switches.two": ["key:ж"]})
    tap(sim, ord(draw), 1, scancode=pygame.KSCAN_D)
    tap(sim, ord(letter), 1, scancode=pygame.KSCAN_A)
    tap(sim, ord("ж"), 1, scancode=pygame.KSCAN_SEMICOLON)
    assert (sim.logged("move", "move")[0], sim.logged("press", "switch")) == ("draw", [1, 2])


def test_nothing_is_played_in_a_minimised_window_and_a_press_brings_it_back(gamepad, monkeypatch):
    sim, asked = with_gamepad(gamepad, {"scan.stops": "moves", "switches.reclaim_focus": False}), []
    monkeypatch.setattr(Window, "ask_for_focus", lambda _: asked.append(sim.now))
    sim.choose("draw")
    for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
        sim.post(kind)
    sim.wait(10)
    for _ in range(3):
        sim.press()
        sim.wait(1)
    assert (sim.play.reached, sim.view.highlight, len(asked)) == (1, None, 3)
    sim.post(pygame.WINDOWRESTORED)
    sim.tick()
    sim.wait(1)
    sim.press()
    assert sim.play.reached == 2


def test_an_audio_device_that_appears_later_is_picked_up(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "device" / "out.raw"))
    sim = DesktopSim.of(PEAKS, SMALL)
    tap(sim, pygame.K_d, 1)
    assert not sim.logged("sound", "name")
    (tmp_path / "device").mkdir()
    sim.wait(6)
    tap(sim, pygame.K_d, 1)
    sim.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    tap(sim, pygame.K_d, 1)
    assert sim.logged("sound", "name") == ["draw", "draw"]


def test_a_helpers_click_on_a_button_is_not_learnt_but_clicks_elsewhere_are(tmp_path):
    sim = welcome(tmp_path)
    sim.click(sim.view.panel.buttons[1])
    assert sim.view.panel.title == "Press your switch"
    for _ in range(2):
        sim.click((3, 3))
        sim.wait(1)
    assert sim.view.panel.title == "Press your second switch"
