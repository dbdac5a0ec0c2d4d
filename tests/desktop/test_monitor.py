"""The window's size, and starting a second time."""

import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from pygame import Rect

from games.desktop.monitor import Monitor, _pointer_to
from games.desktop.sdl import pygames_sdl
from games.desktop.window import Window
from games.storage import safe_folder
from games.storage.files import FileError
from games.storage.store import ProfileStore
from tests.support.deals import ROOT, defaults, winning_deal
from tests.support.real import COMMAND, STEPPING, RealGame


@pytest.mark.parametrize(
    ("room", "scale", "size"),
    [
        ((1904, 1001), 1, (1280, 720)),
        ((1904, 1001), 1.25, (1600, 900)),
        ((1898, 963), 1.5, (1898, 963)),
        ((3814, 2008), 2, (2560, 1440)),
        ((1350, 689), 1, (1280, 689)),
    ],
)
def test_the_window_grows_with_the_scaling_and_stays_clear_of_the_taskbar(room, scale, size):
    assert Monitor(0, Rect((8, 31), room), scale).fitted((1280, 720)) == size


@pytest.mark.parametrize(
    ("system", "machine", "python", "wanted"),
    [
        ("win32", "ARM64", "3.12", "pygame-ce"),
        ("win32", "AMD64", "3.12", "pygame"),
        ("darwin", "arm64", "3.13", "pygame"),
        ("linux", "x86_64", "3.14", "pygame-ce"),
    ],
)
def test_pip_installs_exactly_one_pygame(system, machine, python, wanted):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    needs = (Requirement(text) for text in project["dependencies"] if "pygame" in text)
    assert [need.name for need in needs if need.marker.evaluate(where)] == [wanted]


@pytest.fixture
def copies(tmp_path, monkeypatch):
    monkeypatch.setattr(safe_folder, "_LOOKS_FOR_AN_ANSWER", 20)
    first, second = ProfileStore(tmp_path, None), ProfileStore(tmp_path, None)
    first.open("default")
    yield first, second
    first.close()
    second.close()


def test_a_copy_that_does_not_answer_keeps_its_profile(copies):
    first, second = copies
    assert not second.call_other_copy("default") and not first.was_called()
    with pytest.raises(FileError, match="open in another copy"):
        second.open("default")


def test_a_copy_that_is_just_closing_is_no_obstacle(copies, monkeypatch):
    first, second = copies
    monkeypatch.setattr(safe_folder.time, "sleep", lambda _: first.close())
    assert not second.call_other_copy("default")
    assert not second.open("default").problems


def test_another_profile_gets_a_window_of_its_own(copies):
    assert not copies[1].call_other_copy("other") and not copies[0].was_called()


def test_a_second_start_brings_the_first_window_forward(display, tmp_path):
    (tmp_path / "other").mkdir()
    settings = STEPPING | {"switches.reclaim_focus": False}
    with RealGame(display, tmp_path, winning_deal("clock"), settings) as game:
        game.wait_until(lambda: game.logged("highlight", "t"))
        with RealGame(display, tmp_path / "other", settings=settings):
            game.wait_until(lambda: "Another window" in game.logged("say", "text")[-1])
            seen = len(game.logged("highlight", "t"))
            again = [*COMMAND, "klondike", "--log", "log.jsonl", "--data-dir", "data"]
            subprocess.run(again, cwd=tmp_path, env=game.environment, check=True, timeout=30)
            game.wait_until(lambda: len(game.logged("highlight", "t")) > seen, seconds=20)


def test_the_flag_starts_in_full_screen(display, tmp_path):
    with RealGame(display, tmp_path, command=[*COMMAND, "--full-screen"]) as game:
        game.wait_until(lambda: "1920x1280" in game.xdotool("getwindowfocus", "getwindowgeometry"))


def test_full_screen_is_a_window_that_others_can_lie_above(display, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("DISPLAY", display)
    window, desktop_full_screen = Window(defaults(), full=True), 0x1001
    flags = pygames_sdl().SDL_GetWindowFlags(_pointer_to(window._handle))
    assert flags & desktop_full_screen == desktop_full_screen
