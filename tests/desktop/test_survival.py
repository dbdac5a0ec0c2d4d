"""Kills, faults and a monkey. benchmarks/endurance.py runs the long versions."""

from random import Random

import pytest

from games.desktop.audio.speaker import Speaker
from games.drawing.table.table_painter import TablePainter
from games.storage.store import ProfileStore
from games.table.turn import Turn
from tests.support.cases import quick_then_swept
from tests.support.deals import winning_deal
from tests.support.desktop import DesktopSim
from tests.support.killer import kill_repeatedly
from tests.support.monkey import Monkey

PEAKS = winning_deal("tripeaks")


def test_kills_lose_no_logged_move(tmp_path):
    logged, _ = kill_repeatedly(tmp_path, 3, Random(1))
    assert logged >= 3


@pytest.mark.parametrize("seed", quick_then_swept(range(3)))
def test_after_a_monkey_one_switch_gets_back_to_a_game(gamepad, tmp_path, seed):
    monkey = Monkey(seed, gamepad, ProfileStore(tmp_path, None), share_drawn=0.15)
    for _ in range(3000):
        monkey.act()
    monkey.find_a_game()
    assert monkey.scanner.live and not monkey.view.panel


def broken(*_):
    raise ZeroDivisionError("a planted fault")


def playing(tmp_path):
    sim = DesktopSim("tripeaks", PEAKS.deal, store=ProfileStore(tmp_path, None))
    sim.survives_faults = True
    sim.choose(*PEAKS.line[:3])
    return sim


def test_a_fault_is_written_down_and_the_game_comes_back_intact(tmp_path, monkeypatch):
    sim = playing(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(Turn, "attempt", broken)
        while sim.look()["leads_to"] != ["draw"]:
            sim.pass_by()
        sim.press()
    sim.wait(0.1)
    assert "errors.log" in sim.view.panel.text[0]
    assert "a planted fault" in (tmp_path / "errors.log").read_text()
    sim.choose("resume", *PEAKS.line[3:5])
    assert sim.play.reached == 5


def test_a_fault_that_keeps_coming_leads_to_the_list_of_games(tmp_path, monkeypatch):
    sim = playing(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(TablePainter, "paint_moving", broken)
        patch.setattr(TablePainter, "_paint_count", broken)
        sim.key(ord("d"))
        sim.wait(3)
        sim.choose("resume")
        assert sim.view.panel.title == "Switch Solitaire"
    sim.choose("play-tripeaks")
    assert sim.play.reached == 4


def test_a_fault_that_blocks_the_way_to_the_menu_leads_to_the_list_of_games(tmp_path, monkeypatch):
    sim = playing(tmp_path)
    monkeypatch.setattr(Turn, "attempt", broken)
    for _ in range(3):
        sim.key(ord("d"))
        sim.wait(20)
        sim.choose("resume")
    assert sim.view.panel.title == "Switch Solitaire"


def test_a_voice_that_always_fails_is_given_up_and_play_goes_on(tmp_path, monkeypatch):
    sim = playing(tmp_path)
    monkeypatch.setattr(Speaker, "poll", broken)
    for _ in range(10):
        sim.wait(0.11)
    sim.choose("resume", "play-tripeaks", PEAKS.line[3])
    assert sim.play.reached == 4


def test_a_fault_is_survived_when_it_cannot_be_written_down(tmp_path, monkeypatch):
    sim = playing(tmp_path)
    (tmp_path / "errors.log").mkdir()
    monkeypatch.setattr(Turn, "attempt", broken)
    sim.key(ord("d"))
    sim.wait(0.1)
    assert "ZeroDivisionError" in sim.view.panel.text[0]
