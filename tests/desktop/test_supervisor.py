"""The real program comes back by itself after real signals."""

import ctypes
import os
import signal
import sys
import time
from itertools import pairwise
from types import SimpleNamespace

import psutil
import pytest

from games.cli import console, main
from games.supervision import supervisor
from games.supervision.launches import Beat
from games.supervision.supervisor import HUNG_AFTER
from games.supervision.system import is_held_by_the_system, is_logging_off
from tests.support.deals import winning_deal
from tests.support.real import STEPPING, RealGame, ended, running_first

PEAKS = winning_deal("tripeaks")


def errors(game):
    return (game.folder / "data" / "errors.log").read_text()


def end_window(game, number):
    before = len(game.logged("game", "status"))
    time.sleep(0.6)
    highlights = len(game.logged("highlight", "t"))
    game.window_process.send_signal(number)
    game.wait_until(lambda: len(game.logged("game", "status")) > before)
    game.wait_until(lambda: len(game.logged("highlight", "t")) > highlights)


def test_a_crash_reopens_the_same_game_and_log_and_quitting_ends_it_all(display, tmp_path):
    with RealGame(display, tmp_path, PEAKS, STEPPING) as game:
        for moves, number in ((3, signal.SIGSEGV), (6, signal.SIGKILL)):
            game.play(PEAKS.line[:moves], two_switches=True)
            (tmp_path / "deal.txt").unlink(missing_ok=True)
            end_window(game, number)
        game.play(PEAKS.line[:9], two_switches=True)
        family = psutil.Process(game.process.pid).children(recursive=True)
        game.choose("quit", two_switches=True)
        assert game.process.wait(40) == 0
        game.wait_until(lambda: all(map(ended, family)))
    assert game.logged("reopened", "cause") == ["crash: SIGSEGV", "crash: SIGKILL"]
    assert game.logged("game", "status") == ["started", "resumed", "resumed"]
    assert game.logged("move", "move") == PEAKS.line[:9]
    assert all(a["t"] <= b["t"] for a, b in pairwise(game.log))
    assert "SIGKILL" in errors(game) and "app.py" in errors(game)


@pytest.mark.sweep
def test_a_hang_reopens_the_window_but_a_suspend_does_not(display, tmp_path):
    with RealGame(display, tmp_path, PEAKS, STEPPING) as game:
        game.play(PEAKS.line[:2], two_switches=True)
        both = [psutil.Process(game.process.pid), game.window_process]
        for process in both:
            process.suspend()
        time.sleep(HUNG_AFTER + 2)
        both[0].resume()
        time.sleep(1)
        both[1].resume()
        game.play(PEAKS.line[:4], two_switches=True)
        assert not game.logged("reopened", "cause")
        end_window(game, signal.SIGSTOP)
        game.play(PEAKS.line[:6], two_switches=True)
    assert game.logged("reopened", "cause")[0].startswith("hang") and "hang" in errors(game)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL", "SIGINT"])
def test_ending_the_first_process_leaves_nothing_running_even_if_frozen(display, tmp_path, name):
    with RealGame(display, tmp_path, PEAKS, STEPPING) as game:
        game.play(PEAKS.line[:1], two_switches=True)
        family = psutil.Process(game.process.pid).children(recursive=True)
        game.window_process.suspend()
        os.kill(game.process.pid, signal.Signals[name])
        game.wait_until(lambda: all(map(ended, family)), seconds=15)
    assert not game.logged("reopened", "cause")


@pytest.mark.sweep
def test_a_crash_at_every_start_backs_off_and_drops_what_causes_it(display, tmp_path):
    crashing_sound = """
import ctypes, games.desktop, pygame, time
print(time.time(), file=open("starts", "a"))
pygame.mixer.init = lambda *_, **__: ctypes.string_at(0)
"""
    variables = running_first(tmp_path, crashing_sound)
    with RealGame(display, tmp_path, PEAKS, STEPPING, **variables) as game:
        game.wait_until(lambda: game.logged("highlight", "t"), seconds=120)
        assert any("stopped several times" in text for text in game.logged("say", "text"))
        game.choose("resume", two_switches=True)
        game.play(PEAKS.line[:2], two_switches=True)
    starts = list(map(float, (tmp_path / "starts").read_text().split()))
    assert len(starts) == 6 and starts[-1] - starts[-2] > 4
    # pygame-ce catches the fault and aborts, so the signal's name differs.
    assert errors(game).count("after a crash") == 5 and "mixer.py" in errors(game)


@pytest.mark.parametrize(("hung", "dragged"), [(0, True), (1, False)])
def test_on_windows_a_window_that_takes_messages_is_being_dragged(monkeypatch, hung, dragged):
    user32 = SimpleNamespace(IsWindow=lambda _: 1, IsHungAppWindow=lambda _: hung)
    monkeypatch.setattr(ctypes, "CDLL", lambda name: user32)
    assert is_held_by_the_system(42, 7, "win32") is dragged


def test_a_game_that_can_never_start_says_why_once_and_keeps_trying(tmp_path, monkeypatch, capsys):
    reports = [Beat()] * 10 + [Beat(status=0)]

    def failing(words, launch):
        child = SimpleNamespace(
            last_beat=reports.pop(0), beats=0, last_words=["ImportError: no SDL"]
        )
        child.watch, child.stop = lambda: "crash: exit status 1", lambda ask_first: 1
        return child

    monkeypatch.setattr(supervisor, "Child", failing)
    monkeypatch.setattr(supervisor, "_DELAYS", (0,))
    monkeypatch.setattr(console, "_show_dialog", lambda message: None)
    assert main(["--data-dir", str(tmp_path)]) == 0
    assert capsys.readouterr().err.count("keeps trying: ImportError: no SDL") == 1


@pytest.mark.parametrize(
    ("owner", "process", "layer", "held"),
    [
        ("Python", 7, 0, False),
        ("Python", 7, 101, True),
        ("Finder", 8, 101, False),
        ("UserNotificationCenter", 9, 8, True),
    ],
)
def test_on_macos_its_own_menu_or_a_prompt_is_no_hang(monkeypatch, owner, process, layer, held):
    window = {"kCGWindowOwnerName": owner, "kCGWindowOwnerPID": process, "kCGWindowLayer": layer}
    quartz = SimpleNamespace(
        kCGMouseButtonLeft=0,
        kCGWindowListOptionOnScreenOnly=1,
        CGEventSourceButtonState=lambda *_: False,
        CGWindowListCopyWindowInfo=lambda *_: [window],
    )
    monkeypatch.setitem(sys.modules, "Quartz", quartz)
    assert is_held_by_the_system(0, 7, "darwin") is held


def test_a_log_off_is_no_crash_and_the_window_returns_if_it_is_called_off(tmp_path, monkeypatch):
    answers, reports, causes = [1, 1, 1, 0], [Beat(), Beat(status=0)], []

    def ended_by_windows(words, launch):
        causes.append((launch.cause, len(answers)))
        child = SimpleNamespace(last_beat=reports.pop(0), beats=99, last_words=[])
        child.watch, child.stop = lambda: "crash: exit status 0x40010004", lambda ask_first: 1
        return child

    user32 = SimpleNamespace(GetSystemMetrics=lambda index: index == 0x2000 and answers.pop(0))
    monkeypatch.setattr(ctypes, "CDLL", lambda name: user32)
    monkeypatch.setattr(supervisor, "is_logging_off", lambda: is_logging_off("win32"))
    monkeypatch.setattr(supervisor, "Child", ended_by_windows)
    monkeypatch.setattr(supervisor.time, "sleep", lambda _: None)
    assert main(["--data-dir", str(tmp_path)]) == 0
    assert causes[1:] == [("cancelled log-off", 0)] and not (tmp_path / "errors.log").exists()
