"""The installer and the installed game, under Wine. The tests run in order, on one prefix."""

import shutil
import subprocess
import sys
import time

import pytest

from tests.downloads.wine import ENTRY, FOLDER, SETUP, Wine
from tests.support.deals import ROOT, winning_deal
from tests.support.real import STEPPING, ended, virtual_screen

PEAKS = winning_deal("tripeaks")
WINDOW = "user32.FindWindowW(None, 'Switch Solitaire')"
SUITE = (
    "tests/storage",
    "tests/test_cli.py",
    "tests/desktop/test_solver_process.py",
    "tests/desktop/test_devices.py",
    "tests/desktop/test_monitor.py",
    "tests/desktop/test_speech.py",
    "tests/desktop/test_survival.py",
)
# The installed Python ignores PYTHONPATH, which some tests need. Wine 8 has no CopyFile2.
FOR_TESTS = (
    "import _winapi, os, sys; del _winapi.CopyFile2; "
    "sys.path += filter(None, os.environ.get('PYTHONPATH', '').split(';'))"
)


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    with virtual_screen("1920x1080") as display:
        wine = Wine(tmp_path_factory.mktemp("wine") / "prefix", display)
        try:
            wine.install()
            yield wine
        finally:
            wine.close()


def until(condition, seconds=60):
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end
        time.sleep(0.2)
    return result


def test_the_installer_is_at_most_40_megabytes():
    assert SETUP.stat().st_size <= 40e6


def test_it_makes_shortcuts_and_an_entry_in_apps(wine):
    assert wine.shortcuts() == {"programs", "desktop"}
    version = wine.run(wine.console, "--version").stdout.split()[1]
    assert version in wine.run("reg", "query", ENTRY, "/v", "DisplayVersion").stdout


def test_it_ships_the_licences(wine):
    index = (wine.folder / "licences" / "README.txt").read_text()
    for name in ("python 3", "pygame", "pocketsphinx", "pywin32", "libsdl2-2", "vc14", "nsis"):
        assert name in index
        assert any(path.stat().st_size > 500 for path in wine.folder.glob(f"licences/{name}*/*"))


@pytest.mark.parametrize("program", ["program", "console"])
def test_the_commands_print_and_a_mistake_is_one_line(wine, program):
    program = getattr(wine, program)
    assert wine.run(program, "solve", "clock", "--deal", "1").stdout.startswith("winnable")
    wrong = wine.run(program, "solve", "chess", "--deal", "1")
    assert wrong.returncode == 2 and len(wrong.stderr.splitlines()) == 1


def test_a_game_is_won_with_a_hint_and_a_crash_on_the_way(wine, tmp_path):
    with wine.game(tmp_path, PEAKS, STEPPING) as game:
        game.choose("hint", two_switches=True)
        game.wait_until(lambda: game.logged("highlight", "label")[-1].startswith("Hint:"))
        game.play(PEAKS.line[:5], two_switches=True)
        (window,) = wine.processes("games.launch")
        window.kill()
        game.wait_until(lambda: game.logged("reopened", "cause"))
        game.wait_until(lambda: "resumed" in game.logged("game", "status"))
        game.win(PEAKS.line, two_switches=True)
        assert not any("guess" in text for text in game.logged("say", "text"))
    until(lambda: not wine.processes())


def test_frozen_processes_end_with_what_started_them(wine, tmp_path):
    """One that stayed would keep the profile in use, or stand in the way of an upgrade."""
    with wine.game(tmp_path, PEAKS, STEPPING) as game:
        game.choose("hint", two_switches=True)
        (solver,) = until(lambda: wine.processes("workers solver"))
        (window,) = wine.processes("games.launch")
        solver.suspend()
        window.kill()
        until(lambda: ended(solver))
        game.wait_until(lambda: "resumed" in game.logged("game", "status"))
        (window,) = wine.processes("games.launch")
        window.suspend()
        game.process.kill()
    until(lambda: not wine.processes())


def test_a_second_start_brings_the_first_window_forward(wine, tmp_path):
    settings = STEPPING | {"switches.reclaim_focus": False}
    with wine.game(tmp_path, PEAKS, settings) as game:
        game.wait_until(lambda: game.logged("highlight", "t"))
        with wine.game(tmp_path / "other", PEAKS, settings):
            game.wait_until(lambda: "Another window" in game.logged("say", "text")[-1])
            seen = len(game.logged("highlight", "t"))
            assert wine.run(wine.program, "--data-dir", "data", cwd=tmp_path).returncode == 0
            game.wait_until(lambda: len(game.logged("highlight", "t")) > seen, seconds=20)
            assert len(wine.windows()) == 2
    until(lambda: not wine.processes())


def test_a_window_that_opens_without_the_focus_takes_it(wine, tmp_path):
    with wine.game(tmp_path, PEAKS, STEPPING, SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN="1") as game:
        game.wait_until(lambda: game.logged("highlight", "t"))
        until(lambda: wine.python(f"print({WINDOW} == user32.GetForegroundWindow())") == "True")
    until(lambda: not wine.processes())


def test_a_key_with_no_scan_code_is_one_press(wine, tmp_path):
    with wine.game(tmp_path, PEAKS, STEPPING) as game:
        game.wait_until(lambda: game.logged("highlight", "t"))
        for key in (0x20, 0x0D):
            down, up = (f"user32.keybd_event({key}, 0, {flags}, 0)" for flags in (0, 2))
            wine.python(f"{down}; time.sleep(0.2); {up}; time.sleep(1)")
        game.wait_until(lambda: len(game.logged("press", "switch")) >= 2, seconds=10)
        assert game.logged("press", "switch") == [1, 2]
    until(lambda: not wine.processes())


def test_a_maximised_window_stays_so_when_it_comes_forward(wine, tmp_path):
    with wine.game(tmp_path, PEAKS, STEPPING) as game:
        game.wait_until(lambda: game.logged("highlight", "t"))
        wine.python(f"user32.ShowWindow({WINDOW}, 3); time.sleep(1)")
        assert wine.run(wine.program, "--data-dir", "data", cwd=tmp_path).returncode == 0
        assert wine.python(f"time.sleep(1); print(user32.IsZoomed({WINDOW}))") == "1"
    until(lambda: not wine.processes())


def test_with_no_console_an_error_is_a_dialog(wine):
    start = "import os, sys; os.startfile(sys.argv[1], arguments='--config nowhere.toml')"
    wine.quietly("wine", wine.program, "-P", "-c", start, f"{FOLDER}\\Switch Solitaire.exe")
    (dialog,) = until(wine.windows)
    wine.xdotool("windowfocus", "--sync", dialog, "key", "Return")
    until(lambda: not wine.processes())


def test_the_window_follows_the_scaling(wine, tmp_path):
    scaling = ("reg", "add", "HKCU\\Control Panel\\Desktop", "/f", "/v", "LogPixels")
    wine.run(*scaling, "/t", "REG_DWORD", "/d", "192")
    try:
        with wine.game(tmp_path, PEAKS, {"display.width": 800, "display.height": 600}) as game:
            game.wait_until(lambda: game.log)
            shape = wine.xdotool("getwindowgeometry", *wine.windows()).split("Geometry: ")[1]
    finally:
        wine.run(*scaling, "/t", "REG_DWORD", "/d", "96")
    width, height = map(int, shape.split("x"))
    assert 1600 <= width < 1640 and 950 < height <= 1080
    until(lambda: not wine.processes())


def test_speech_gets_as_far_as_the_systems_voice(wine):
    """Wine's voice is a stub, so this shows only that all which leads to it is shipped."""
    start = "import pythoncom, pyttsx3, comtypes.client as com;"
    start += "com.GetModule('scrrun.dll'); com.CreateObject('SAPI.SpVoice')"
    assert wine.run(wine.console, "-P", "-c", start).returncode == 0


def test_voice_commands_start_from_this_folder(wine):
    start = "from games.desktop.workers.recogniser import Recogniser; Recogniser()"
    assert wine.run(wine.console, "-P", "-c", start).returncode == 0


def test_the_suite_passes_on_the_installed_files(wine, tmp_path):
    """It adds to the installed files, which the upgrade then replaces."""
    packages = wine.folder / "runtime" / "Lib" / "site-packages"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", packages]
    pip += ["--platform=win_amd64", "--python-version=3.13", "--only-binary=:all:"]
    subprocess.run([*pip, "pytest", "colorama", "psutil"], check=True)
    (packages / "for_tests.pth").write_text(FOR_TESTS)
    shutil.copytree(
        ROOT / "tests", tmp_path / "tests", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("pyproject.toml", "config.toml"):
        shutil.copy(ROOT / name, tmp_path)
    words = ("-P", "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", *SUITE)
    words += ("--override-ini=addopts=", "-m", "not sweep", "-k", "not monkey")
    variables = wine.environment | {"FORBID_SKIPS": "", "PYTEST_ADDOPTS": "", "PYTHONPATH": "."}
    result = wine.run(wine.console, *words, cwd=tmp_path, env=variables, timeout=1500)
    print(result.stdout[-6000:], result.stderr[-2000:])
    assert result.returncode == 0


def test_an_upgrade_closes_the_game_and_keeps_the_data(wine):
    (stale := wine.folder / "runtime" / "Lib" / "from_an_older_version.py").touch()
    wine.quietly("wine", "start", f"{FOLDER}\\Switch Solitaire.exe", "clock")
    (save,) = until(lambda: wine.users("**/switch-solitaire/profiles/default/saves/clock.json"))
    until(wine.windows)
    wine.install("/AUTOSTART")
    assert not wine.processes() and not stale.exists() and save.exists()
    assert wine.shortcuts() == {"programs", "desktop", "startup"}


def test_the_shortcut_that_starts_with_windows_fills_the_screen(wine):
    (shortcut,) = wine.users("**/Start[Uu]p/Switch Solitaire.lnk")
    wine.quietly("wine", "start", "/unix", shortcut)
    until(lambda: "1920x1080" in wine.xdotool("getwindowgeometry", *until(wine.windows)))


def test_uninstalling_leaves_the_data_and_other_files(wine):
    (wine.folder / "notes.txt").touch()
    wine.quietly("wine", wine.folder / "Uninstall.exe", "/S")
    until(lambda: wine.run("reg", "query", ENTRY).returncode)
    assert [path.name for path in wine.folder.iterdir()] == ["notes.txt"]
    assert not wine.shortcuts() and not wine.processes()
    assert wine.users("**/switch-solitaire/profiles/default/saves/clock.json")
