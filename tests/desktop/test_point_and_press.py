"""A pointer that aims for a switch, and pointing that is a little off."""

import pygame
import pytest

from games.profiles.playthrough import Deal
from games.rules.deal_text import read_deal
from games.rules.places import Spot
from games.rules.registry import GAMES
from games.table.commands import UNDO
from tests.desktop.test_pointer import klondike, moves
from tests.support.aiming import AIMING
from tests.support.desktop import DesktopSim, VirtualGamepad

FOUR_IS_NEEDED = """
KH QH JH 10H 9H 8H 5H
KS QS JS 10S 9S 8S 3D
KD QD JD 10D 9D 8D 7S
KC QC JC 4C 3C 2C AC
AS AH AD 2S 2H 7D
2D 3S 3H 4S 4H 7C
4D 5S 5D 5C 6S 7H
6H 6D 6C 10C 9C 8C
"""


def point_at(sim, target):
    sim.mouse(pygame.MOUSEMOTION, target)


def test_the_switch_chooses_what_the_pointer_is_on():
    sim, seven, eight = klondike()
    for spot in (seven, eight):
        point_at(sim, spot)
        sim.press()
        sim.wait(0.5)
    assert moves(sim) == ["p4>p1"] and sim.logged("press", "switch") == [1, 1]


def test_so_does_a_switch_on_a_joystick():
    sim, seven, _ = klondike()
    sim.gamepad = VirtualGamepad()
    sim.gamepad.plug_in()
    sim.wait(0.1)
    point_at(sim, seven)
    sim.press()
    assert sim.view.held == seven and not sim.focus
    sim.gamepad.unplug()


def test_a_press_passes_the_filters_and_counts_where_it_began():
    sim, seven, eight = klondike(AIMING | {"switches.min_hold_seconds": 0.3})
    point_at(sim, seven)
    sim.press(hold=0.1)
    assert not sim.view.held
    sim.set_switch(1, True)
    point_at(sim, eight)
    sim.wait(0.4)
    sim.set_switch(1, False)
    assert sim.view.held == seven
    sim.wait(0.1)
    sim.press(hold=0.35)
    assert moves(sim) == []


def test_after_an_arrow_space_is_the_keyboards_until_the_pointer_really_moves():
    sim, seven, eight = klondike()
    point_at(sim, seven)
    sim.key(pygame.K_RIGHT)
    x, y = sim.point_on(seven)
    point_at(sim, (x + 20, y))
    sim.press()
    assert sim.logged("press", "switch") == []
    sim.key(pygame.K_ESCAPE)
    point_at(sim, eight)
    sim.press()
    assert sim.logged("press", "switch") == [1] and sim.view.held == eight


@pytest.mark.parametrize("settings", [{}, AIMING | {"speech.level": "everything"}])
def test_the_pointer_never_aims_for_someone_who_scans_or_listens(settings):
    sim, _, eight = klondike(settings)
    point_at(sim, eight)
    sim.wait(0.5)
    sim.press()
    assert sim.view.held != eight


def test_a_click_just_beside_a_card_takes_it_and_one_far_from_any_does_not():
    sim, seven, _ = klondike()
    card = sim.app.renderer.geometry.card(seven)
    sim.click((card.centerx, card.bottom + 80))
    assert not sim.view.held
    sim.click((card.centerx, card.bottom + 20))
    assert sim.view.held == seven


@pytest.mark.parametrize("size", [(1280, 720), (2360, 1640)])
def test_a_tap_that_slides_is_still_a_tap(size):
    window = {"display.width": size[0], "display.height": size[1], "pointer.one_click": True}
    sim, seven, _ = klondike(AIMING | window)
    x, y = sim.point_on(seven)
    sim.drag((x, y), (x + size[0] // 60, y))
    assert moves(sim) == ["p4>p1"]


@pytest.mark.parametrize(("slip", "reached"), [(10, 0), (25, 0), (90, 1)])
def test_a_click_that_slips_off_a_button_counts_unless_it_is_taken_well_away(slip, reached):
    sim, _, _ = klondike()
    sim.skip(["draw"])
    undo = sim.app.renderer.rect_of(UNDO)
    sim.drag(undo.center, (undo.right + slip, undo.centery))
    assert sim.play.reached == reached


def test_a_card_that_is_still_needed_goes_to_a_pile_and_else_home():
    cards = read_deal(GAMES["freecell"].usual(), FOUR_IS_NEEDED).cards
    sim = DesktopSim("freecell", Deal(cards), AIMING | {"pointer.one_click": True})
    for depth in (6, 5, 4, 3):
        sim.click(Spot("p4", depth))
    assert moves(sim) == ["p4>fC"] * 3 + ["p4>p1"]
    sim.click(Spot("p1", 7))
    assert moves(sim)[-1] == "p1>fC"
