import pygame
import pytest

from games.runtime import event_router as router
from games.runtime.event_router import WAKING_SECONDS
from tests.desktop.test_pointer import klondike
from tests.support.desktop import DesktopSim


@pytest.fixture(autouse=True)
def after_a_few_minutes(monkeypatch):
    monkeypatch.setattr(router, "IDLE_SECONDS", 300)


def test_one_press_wakes_the_display_and_ends_the_rest():
    sim = DesktopSim("clock")
    sim.wait(290)
    assert sim.controller.devices().resting and not pygame.display.get_allow_screensaver()
    sim.wait(20)
    assert pygame.display.get_allow_screensaver()
    sim.press(1)
    assert not (sim.controller.devices().resting or pygame.display.get_allow_screensaver())
    sim.wait(1)
    sim.press(1)
    assert sim.logged("press", "accepted") == [True], "the picture may not be back yet"


def test_a_press_that_wakes_the_display_chooses_nothing_where_the_scan_never_rests():
    sim = DesktopSim("clock", settings={"scan.mode": "step"})
    sim.wait(310)
    sim.press(2)
    assert not sim.logged("press", "accepted")
    sim.wait(WAKING_SECONDS)
    sim.press(2)
    assert sim.logged("press", "accepted") == [True]


def test_a_tap_that_wakes_the_display_picks_up_no_card():
    sim, seven, _ = klondike()
    sim.wait(310)
    sim.click(seven, then_wait=WAKING_SECONDS)
    assert sim.view.held is None
    sim.click(seven)
    assert sim.view.held
