"""The whole program in a window under Xvfb, with real key presses and the mixer recorded."""

import subprocess
import time

import pygame
import pytest

from games.desktop.audio.mixer import RATE, Mixer
from games.storage.folders import shipped
from sounds.synthesise import write_all
from tests.support import noises
from tests.support.aiming import AIMING, ends_of
from tests.support.deals import winning_deal
from tests.support.desktop import DesktopSim
from tests.support.new_switches import (
    BY_HOLDING,
    BY_SOUND,
    hold_in_place_of_return,
    hum_click_and_puff,
    won_by_first_stops,
)
from tests.support.real import RealGame, missing_programs, virtual_screen

QUICK = {"switches.lockout_seconds": 0.05, "switches.debounce_seconds": 0, "sound.volume": 1}
QUICK |= {"play.auto_move_seconds": 0.2, "speech.level": "off"}
STEPPING = QUICK | {"scan.mode": "step", "switches.lockout_seconds": 0}


def heard(game, name, at):
    """Whether the recording holds 10 ms of the sound, from `at` seconds in, sample for sample."""
    Mixer(shipped("sounds")).keep_open(0)
    samples = pygame.mixer.Sound(shipped("sounds") / f"{name}.wav").get_raw()
    piece = samples[4 * int(at * RATE) :][: 4 * RATE // 100]
    return any(piece) and piece in game.recording.read_bytes()


@pytest.mark.sweep
def test_clock_is_won_on_two_switches(display, tmp_path):
    known = winning_deal("clock")
    with RealGame(display, tmp_path, known, STEPPING) as game:
        game.win(known.line, two_switches=True)
        game.wait_until(lambda: heard(game, "win", 1.64))
        game.choose("new-game", two_switches=True)
        game.key("u")
        game.wait_until(lambda: heard(game, "failure", 0.2))
        game.choose("quit", two_switches=True)
        assert game.process.wait(40) == 0
    assert game.logged("game", "status") == ["started", "won", "started"]


def test_tri_peaks_is_won_on_one_switch(display, tmp_path):
    known = winning_deal("tripeaks")
    timing = {"scan.step_seconds": 0.2, "scan.first_stop_extra_seconds": 0.1}
    scan = {"scan.stops": "playable", "scan.rest_after_loops": 0}
    with RealGame(display, tmp_path, known, QUICK | timing | scan) as game:
        game.win(known.line, two_switches=False)
        game.wait_until(lambda: heard(game, "win", 1.2))
    assert set(game.logged("press", "switch")) == {1}
    assert heard(game, "success", 0.02) and heard(game, "draw", 0.09)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["bakersdozen", "freecell", "spider", "royalparade"])
def test_a_long_game_is_played_on_one_switch(display, tmp_path, name):
    known = winning_deal(name)
    timing = {"scan.step_seconds": 0.25, "scan.first_stop_extra_seconds": 0.1}
    plain = {"scan.stops": "moves", "scan.rest_after_loops": 0, "display.motion": False}
    with RealGame(display, tmp_path, known, QUICK | timing | plain) as game:
        game.play(known.plain_line[:4], two_switches=False)
    assert game.follower(known.plain_line).played == known.plain_line[:4]
    assert set(game.logged("press", "switch")) == {1}


@pytest.mark.sweep
def test_tri_peaks_is_won_on_clocks_and_a_doubt_is_heard(display, tmp_path):
    known = winning_deal("tripeaks")
    clocks = {"scan.mode": "clocks", "scan.clock_seconds": 1.5, "scan.stops": "moves"}
    with RealGame(display, tmp_path, known, QUICK | clocks | {"play.auto_draw": True}) as game:
        game.win_on_clocks(known.line)
    assert "won" in game.logged("game", "status") and heard(game, "ask", 0.02)


def test_the_window_resizes_goes_full_screen_and_takes_the_focus_back(display, tmp_path):
    with RealGame(display, tmp_path, winning_deal("clock"), STEPPING) as game:
        game.wait_until(lambda: game.log)
        game.xdotool("getwindowfocus", "windowsize", 300, 900)
        game.key("F11")
        game.wait_until(lambda: "1920x1280" in game.xdotool("getwindowfocus", "getwindowgeometry"))
        time.sleep(1)  # SDL may replace the window, and a key pressed meanwhile goes nowhere.
        game.key("F11")
        game.wait_until(lambda: "x900" in game.xdotool("getwindowfocus", "getwindowgeometry"))
        time.sleep(1)
        (tmp_path / "other").mkdir()
        with RealGame(display, tmp_path / "other", settings={"switches.reclaim_focus": False}):
            game.wait_until(lambda: "Another window" in game.log[-1].get("text", ""))
            game.wait_until(lambda: game.log[-1]["event"] == "highlight")
            game.choose("help", two_switches=True)
    assert game.logged("command", "name") == ["menu", "options", "help"]


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_a_letter_switch_works_under_a_real_layout_of_another_alphabet(tmp_path, layout):
    if missing := missing_programs("Xvfb", "xdotool", "setxkbmap"):
        pytest.skip(f"this needs {' and '.join(missing)}")
    settings = STEPPING | {"switches.one": ["key:a"], "switches.two": ["key:q"]}
    with virtual_screen() as display:
        subprocess.run(["setxkbmap", "-display", display, layout], check=True)
        with RealGame(display, tmp_path, winning_deal("tripeaks"), settings) as game:
            game.wait_until(lambda: game.logged("highlight", "t"))
            for x_keycode_of_a_q_and_d in (38, 24, 40):
                game.key(x_keycode_of_a_q_and_d)
            game.wait_until(lambda: game.logged("move", "move") == ["draw"], seconds=10)
    assert game.logged("press", "switch") == [1, 2]


def test_the_sound_files_are_what_the_script_makes(tmp_path):
    write_all(tmp_path)
    sizes = [
        {path.name: path.stat().st_size for path in folder.glob("*.wav")}
        for folder in (tmp_path, shipped("sounds"))
    ]
    assert sizes[0] == sizes[1]


@pytest.mark.sweep
def test_tri_peaks_is_won_by_sounds_at_the_capture_device(display, tmp_path):
    recording = noises.as_samples(hum_click_and_puff())
    (tmp_path / "in.raw").write_bytes(recording.tobytes() * 60)
    known = won_by_first_stops()
    with RealGame(display, tmp_path, known, BY_SOUND, SDL_DISKAUDIOFILEIN="in.raw") as game:
        game.wait_until(lambda: len(game.logged("move", "move")) > 3)
        (capture,) = (p for p in game.window_process.children() if p.cmdline()[-1] == "capture")
        capture.kill()
        game.wait_until(lambda: "Your sound can be heard again" in game.logged("say", "text"))
        game.wait_until(lambda: "won" in game.logged("game", "status"), seconds=240)
    assert game.logged("move", "move") == known.line


@pytest.mark.sweep
def test_tri_peaks_is_won_by_holding_to_choose(display, tmp_path):
    known = winning_deal("tripeaks")
    with RealGame(display, tmp_path, known, BY_HOLDING) as game:
        hold_in_place_of_return(game)
        game.win(known.line, two_switches=True)
    assert set(game.logged("press", "switch")) == {1}


@pytest.mark.sweep
def test_clock_is_won_by_pointing_and_pressing(display, tmp_path):
    """A second game, with no window, says where each card is."""
    known = winning_deal("clock")
    settings = AIMING | {"switches.lockout_seconds": 0, "switches.debounce_seconds": 0}
    shadow = DesktopSim.of(known, settings)
    with RealGame(display, tmp_path, known, settings) as game:
        game.wait_until(lambda: game.log)
        window = game.xdotool("getwindowfocus").strip()
        for move in known.line:
            for spot in ends_of(shadow, move):
                presses = len(game.logged("press", "switch"))
                game.xdotool(
                    "mousemove", "--window", window, *shadow.point_on(spot), "key", "space"
                )
                game.wait_until(lambda n=presses: len(game.logged("press", "switch")) > n)
            shadow.skip([move])
        game.wait_until(lambda: "won" in game.logged("game", "status"))
        # The other tests on this screen expect the pointer to be out of their way.
        game.xdotool("mousemove", 0, 0)
    assert game.logged("move", "move") == known.line
