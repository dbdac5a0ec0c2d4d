from dataclasses import replace

import pygame
import pytest

from games.desktop.look import Look
from games.desktop.renderer import Renderer
from games.desktop.theme import GREEN
from games.play.view import Spot
from games.rules.registry import GAMES
from games.rules.table import Role
from tests.support.sim import Sim

SIZES = [(800, 600), (1280, 720), (1920, 1080), (720, 1280)]


def drawn(view, size):
    renderer, surface = Renderer(), pygame.Surface(size)
    renderer.draw(surface, Look(size, GREEN), view)
    return renderer, surface


@pytest.mark.parametrize("name", GAMES)
def test_cards_are_at_least_76_pixels_wide_at_1280_by_720(name):
    renderer, _ = drawn(Sim(name, settings={"scan.mode": "hold"}).view, (1280, 720))
    assert renderer.geometry.width >= 76


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", GAMES)
def test_the_longest_pile_stays_above_the_captions(name, size):
    view = Sim(name).view
    game = view.cards.game
    piles = tuple(
        game.pack[:40] if place.role is Role.PILE else pile
        for place, pile in zip(game.places, view.cards.piles, strict=True)
    )
    renderer, surface = drawn(replace(view, cards=replace(view.cards, piles=piles)), size)
    buttons = list(renderer.buttons.values())
    for rect in (rect for rects in renderer.geometry.rects.values() for rect in rects):
        assert surface.get_rect().contains(rect)
        assert rect.bottom < buttons[0].top


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("command", ["menu", "help", "choose-game", "pause", "quit"])
def test_buttons_are_inside_the_window_and_apart(command, size):
    sim = Sim(settings={"scan.mode": "hold"})
    sim.choose(command)
    renderer, surface = drawn(sim.view, size)
    rects = list(renderer.buttons.values())
    assert all(surface.get_rect().contains(rect) for rect in rects)
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)


def test_the_dial_is_beside_the_piles_in_landscape_and_above_them_in_portrait():
    wide, tall = (drawn(Sim().view, size)[0] for size in ((1280, 720), (720, 1280)))
    assert wide.rect_of(Spot("h3")).right < wide.rect_of(Spot("p1")).left
    assert tall.rect_of(Spot("h6")).bottom < tall.rect_of(Spot("p1")).top


def test_a_group_is_dashed_and_an_item_solid():
    sim, tones = Sim(), []
    for _ in range(2):
        renderer, surface = drawn(sim.view, (1280, 720))
        card = renderer.rect_of(sim.view.highlight.targets[0])
        edge = {
            surface.get_at((card.left - 5, y))[:3] for y in range(card.top + 12, card.bottom - 12)
        }
        tones.append(min(sum(colour) for colour in edge) > 400)
        sim.select()
    assert tones == [False, True]
