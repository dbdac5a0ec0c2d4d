from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from games.desktop.canvas import GRAPHICS, PygameCanvas
from games.drawing.look import Look
from games.drawing.renderer import Renderer
from games.drawing.theme import DARK
from games.edge.view import Highlight, Shape
from games.rules.places import Spot
from games.rules.registry import GAMES
from games.table.commands import HINT, REDO
from tests.support.gallery import SIZES
from tests.support.sim import Sim


def drawn(view, size):
    renderer = Renderer()
    surface = pygame.Surface(size)
    renderer.draw(PygameCanvas(surface), Look(GRAPHICS, size, DARK), replace(view, dealing=None))
    return renderer, surface


@pytest.mark.parametrize("name", GAMES)
def test_cards_are_at_least_76_pixels_wide_at_1280_by_720(name):
    renderer, _ = drawn(Sim(name, settings={"scan.mode": "hold"}).view, (1280, 720))
    assert renderer.geometry.width >= (85 if name == "royalparade" else 76)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", GAMES)
def test_the_longest_pile_stays_above_the_captions(name, size):
    view = Sim(name).view
    game = view.cards.game
    piles = tuple(
        game.pack[:40] if place.kind.fanned else pile
        for place, pile in zip(game.places, view.cards.piles, strict=True)
    )
    renderer, surface = drawn(replace(view, cards=replace(view.cards, piles=piles)), size)
    buttons = list(renderer.buttons.values())
    for rect in (rect for rects in renderer.geometry.rects.values() for rect in rects):
        assert surface.get_rect().contains(*rect)
        assert rect.bottom < buttons[0].top


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("name", ["freecell", "spider"])
def test_every_card_of_a_pile_of_25_has_room_for_its_rank(name, size):
    view = Sim(name).view
    piles = ((None,) * 5 + view.cards.game.pack[:25], *view.cards.piles[1:])
    renderer, _ = drawn(replace(view, cards=replace(view.cards, piles=piles)), size)
    tops = [rect.top for rect in renderer.geometry.rects["p1"][5:]]
    assert min(lower - upper for upper, lower in pairwise(tops)) >= 18


def test_the_dial_is_beside_the_piles_in_landscape_and_above_them_in_portrait():
    wide, tall = (drawn(Sim().view, size)[0] for size in ((1280, 720), (720, 1280)))
    assert wide.rect_of(Spot("h3")).right < wide.rect_of(Spot("p1")).left
    assert tall.rect_of(Spot("h6")).bottom < tall.rect_of(Spot("p1")).top


def test_a_group_is_dashed_and_an_item_solid():
    sim = Sim()
    tones = []
    for _ in range(2):
        renderer, surface = drawn(sim.view, (1280, 720))
        (frame,) = renderer.frames
        x = frame.outer.left + frame.band // 2
        inner = frame.inner
        edge = {surface.get_at((x, y))[:3] for y in range(inner.top + 12, inner.bottom - 12)}
        tones.append(min(sum(colour) for colour in edge) > 400)
        sim.select()
    assert tones == [False, True]


def test_klondike_fills_the_window():
    assert drawn(Sim("klondike").view, (1280, 720))[0].geometry.width >= 105


def test_a_drop_goes_where_the_card_overlaps_most_even_below_a_pile():
    renderer, _ = drawn(Sim("klondike").view, (1280, 720))
    source = Spot("p2", 1)
    pitch = renderer.rect_of(Spot("p3")).left - renderer.rect_of(Spot("p2")).left
    assert renderer.drop_target(source, (pitch // 4, 0)) == (source, Spot("p3", 2))
    assert renderer.drop_target(source, (pitch * 3 // 4, 0)) == (Spot("p3", 2), source)
    assert renderer.drop_target(source, (2 * pitch, 400)) == (Spot("p4", 3),)
    assert renderer.drop_target(source, (0, -400)) == ()


def test_nothing_is_dropped_where_a_row_has_lost_its_card():
    view = Sim("pyramid").view
    index = view.cards.game.index["r7.2"]
    piles = list(view.cards.piles)
    piles[index] = ()
    renderer, _ = drawn(replace(view, cards=replace(view.cards, piles=tuple(piles))), (1280, 720))
    pitch = renderer.rect_of(Spot("r7.2")).left - renderer.rect_of(Spot("r7.1")).left
    assert Spot("r7.2") not in renderer.drop_target(Spot("r7.1"), (pitch, 0))


@pytest.mark.parametrize("shape", [Shape.ITEM, Shape.GROUP])
def test_a_lit_button_that_is_not_shown_is_skipped(shape):
    lit = tuple(Highlight((each,), shape, 0.5, asked=True, noon=1) for each in (REDO, HINT))
    for highlights in (lit, lit[:1]):
        renderer, _ = drawn(replace(Sim().view, highlights=highlights), (1280, 720))
        assert not renderer.frames and not renderer.clocks.faces
