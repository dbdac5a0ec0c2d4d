"""The game takes the focus back once, and never from a player who may be speaking elsewhere."""

from types import SimpleNamespace

import pygame
import pytest

from games.desktop.input.event_queue import FirstFocus
from games.runtime.switch_reader import FocusTaking


def times_asked(lost_at, allowed=True):
    """The focus is lost at these seconds, and comes back whenever it is asked for, or at 200."""
    taking, lost, asked = FocusTaking(), False, []
    for now in range(400):
        lost = (lost or now in lost_at) and now != 200
        if taking.should_ask(lost, allowed, now):
            asked.append(now)
            lost = False
    return asked


@pytest.mark.parametrize(
    ("lost_at", "asked"),
    [((10,), [15]), ((10, 40), [15]), ((10, 100), [15, 105]), ((10, 40, 300), [15, 305])],
)
def test_it_asks_once_and_stops_if_the_focus_goes_again_within_a_minute(lost_at, asked):
    assert times_asked(lost_at) == asked


def test_it_never_asks_while_paused():
    assert times_asked((10,), allowed=False) == []


@pytest.mark.parametrize(
    ("lacks_focus", "is_given", "asks", "losses"),
    [(False, True, 0, 0), (True, True, 1, 0), (True, False, 1, 1)],
)
def test_a_window_that_opens_without_the_focus_asks_for_it(
    monkeypatch, lacks_focus, is_given, asks, losses
):
    window, asked, posted = SimpleNamespace(lacks_focus=lacks_focus), [], []

    def ask_for_focus():
        asked.append(True)
        window.lacks_focus = not is_given

    window.ask_for_focus = ask_for_focus
    monkeypatch.setattr(pygame.event, "post", lambda event: posted.append(event.type))
    first = FirstFocus(window)
    for tenth in range(50):
        first.look(tenth / 10)
    assert (len(asked), posted) == (asks, [pygame.WINDOWFOCUSLOST] * losses)
