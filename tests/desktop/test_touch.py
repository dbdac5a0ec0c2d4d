"""A hand that rests on a touch screen blocks nothing."""

import pygame

from tests.desktop.test_pointer import klondike, moves
from tests.support.desktop import DesktopSim

CORNER = (3, 3)


def finger(sim, kind, number, target):
    (x, y), (width, height) = sim.point_on(target), pygame.display.get_window_size()
    sim.post(kind, finger_id=number, x=x / width, y=y / height)
    sim.wait(0.1)


def first_finger(sim, down, target):
    """SDL makes a mouse of this one, and reports it as a finger as well."""
    kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
    sim.post(kind, pos=sim.point_on(target), button=1, touch=True)
    finger(sim, pygame.FINGERDOWN if down else pygame.FINGERUP, 1, target)


def tap(sim, target):
    finger(sim, pygame.FINGERDOWN, 2, target)
    finger(sim, pygame.FINGERUP, 2, target)
    sim.wait(0.6)


def test_another_finger_taps_and_the_hand_chooses_nothing_as_it_lifts():
    sim, seven, eight = klondike()
    first_finger(sim, True, eight)
    tap(sim, seven)
    tap(sim, eight)
    first_finger(sim, False, eight)
    assert (moves(sim), sim.view.held) == ([f"{seven.place}>{eight.place}"], None)


def test_another_finger_drags_while_the_hand_shifts():
    sim, seven, eight = klondike()
    first_finger(sim, True, CORNER)
    finger(sim, pygame.FINGERDOWN, 2, seven)
    finger(sim, pygame.FINGERMOTION, 2, eight)
    first_finger(sim, False, CORNER)
    assert not moves(sim)
    finger(sim, pygame.FINGERUP, 2, eight)
    assert moves(sim) == [f"{seven.place}>{eight.place}"]


def test_a_lone_finger_is_one_tap_and_a_trackpad_is_none():
    sim, seven, _ = klondike()
    tap(sim, seven)
    assert sim.view.held is None
    first_finger(sim, True, seven)
    first_finger(sim, False, seven)
    assert sim.view.held and not moves(sim)


def test_where_a_touch_is_the_switch_another_finger_presses_it():
    sim = DesktopSim(settings={"switches.one": ["mouse:left"]})
    first_finger(sim, True, CORNER)
    sim.wait(30)
    before = sim.logged("press", "accepted").count(True)
    tap(sim, (200, 200))
    assert sim.logged("press", "accepted").count(True) == before + 1
