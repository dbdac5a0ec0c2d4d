"""The Linux folder, unpacked somewhere awkward and run with no Python on the path."""

import subprocess

import pytest

from tests.support.deals import ROOT, winning_deal
from tests.support.real import STEPPING, RealGame, environment

PEAKS = winning_deal("tripeaks")


def unpack(folder):
    archive = ROOT / "dist" / "switch-solitaire-linux.tar.gz"
    subprocess.run(["tar", "--extract", "--file", archive], cwd=folder, check=True)
    return folder / "switch-solitaire" / "switch-solitaire"


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("linux") / "Zoë's $games").mkdir()
    return unpack(folder)


def test_a_game_is_won_with_a_hint_sound_and_speech(program, display, tmp_path):
    # Another Python's variables must make no difference. ctypes finds eSpeak with no path.
    variables = {"PATH": str(tmp_path), "PYTHONHOME": "/nowhere", "PYTHONPATH": "/nowhere"}
    game = RealGame(display, tmp_path, PEAKS, STEPPING, [program], **variables)
    game.environment = environment(DISPLAY=display)
    with game:
        game.choose("hint", two_switches=True)
        game.wait_until(lambda: game.logged("highlight", "label")[-1].startswith("Hint:"))
        mapped = {each.path for each in game.window_process.memory_maps()}
        game.win(PEAKS.line, two_switches=True)
        game.wait_until(lambda: {"win", "speech"} <= {*game.logged("sound", "name")})
    assert not [path for path in mapped if str(ROOT) in path]
    assert any(game.recording.read_bytes())


def test_voice_commands_are_included(program):
    start = "from games.desktop.workers.recogniser import Recogniser; Recogniser()"
    subprocess.run([program.parent / "runtime" / "bin" / "python", "-c", start], check=True)


def test_it_starts_through_a_link(program, tmp_path):
    (link := tmp_path / "solitaire").symlink_to(program)
    solve = [link, "solve", "clock", "--deal", "1", "--data-dir", tmp_path]
    assert subprocess.check_output(solve, text=True).startswith("winnable")


def test_the_desktop_entries_are_valid(program, tmp_path):
    variables = environment(XDG_DATA_HOME=str(tmp_path))
    subprocess.run([program.with_name("add-to-menu")], env=variables, check=True)
    added = tmp_path / "applications" / "switch-solitaire.desktop"
    subprocess.run(["desktop-file-validate", added, f"{program}.desktop"], check=True)
    assert f'Exec="{program}"'.replace("$", "\\\\$") in added.read_text()


def test_it_ships_the_licences(program):
    index = (program.parent / "licences" / "README.txt").read_text()
    assert all(name in index for name in ("python 3", "pygame", "libsdl2-2", "libpulse", "libffi"))
