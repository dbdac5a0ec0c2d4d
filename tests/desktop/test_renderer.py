from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from games.desktop.drawing.bar import Bar
from games.desktop.drawing.look import Look, line_height
from games.desktop.drawing.renderer import Renderer
from games.desktop.drawing.theme import DARK
from games.rules.places import Spot
from games.rules.registry import GAMES
from games.settings.definitions import LANGUAGES
from tests.support.gallery import SIZES, every_kind_of_view
from tests.support.sim import Sim


def drawn(view, size):
    renderer, surface = Renderer(), pygame.Surface(size)
    renderer.draw(surface, Look(size, DARK), view)
    return renderer, surface


@pytest.mark.parametrize("name", GAMES)
def test_cards_are_at_least_76_pixels_wide_at_1280_by_720_unless_16_stand_abreast(name):
    renderer, _ = drawn(Sim(name, settings={"scan.mode": "hold"}).view, (1280, 720))
    assert renderer.geometry.width >= (70 if name == "royalparade" else 76)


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
        assert surface.get_rect().contains(rect)
        assert rect.bottom < buttons[0].top


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("name", ["freecell", "spider"])
def test_every_card_of_a_pile_of_25_has_room_for_its_rank(name, size):
    view = Sim(name).view
    piles = ((None,) * 5 + view.cards.game.pack[:25], *view.cards.piles[1:])
    renderer, _ = drawn(replace(view, cards=replace(view.cards, piles=piles)), size)
    tops = [rect.top for rect in renderer.geometry.rects["p1"][5:]]
    assert min(lower - upper for upper, lower in pairwise(tops)) >= 18


@pytest.fixture(scope="module")
def screens():
    return every_kind_of_view()


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("text_size", [1, 2])
@pytest.mark.parametrize("clocks", [False, True])
def test_nothing_on_any_screen_is_clipped_or_overlaps(
    screens, size, text_size, clocks, monkeypatch
):
    check_fit(screens, size, text_size, clocks, monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_no_translated_label_is_clipped(language, monkeypatch):
    monkeypatch.setattr(Sim, "usual_settings", {"display.language": language})
    views = every_kind_of_view()
    for size, text_size in (((800, 600), 1), ((1280, 720), 2), ((720, 1280), 1)):
        with monkeypatch.context() as patch:
            check_fit(views, size, text_size, False, patch)


def check_fit(screens, size, text_size, clocks, monkeypatch):
    clipped, write = [], Look.write

    def checked_write(look, surface, lines, size, colour, area, centred=True):
        wide = max((look.font(size).size(line)[0] for line in lines), default=0)
        if size < 18 or (len(lines) > 1 and len(lines) * line_height(size) > area.height + 2):
            clipped.append(lines)
        if wide > area.width + 2 and not lines[0].isdigit():
            clipped.append(lines)
        write(look, surface, lines, size, colour, area, centred)

    monkeypatch.setattr(Look, "write", checked_write)
    renderer, surface = Renderer(), pygame.Surface(size)
    for view in screens:
        look = Look(size, DARK, text_scale=text_size, clocks=clocks)
        renderer.draw(surface, look, view)
        rects = list(renderer.buttons.values())
        assert all(surface.get_rect().contains(rect) for rect in rects), view.panel.title
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects), view.panel.title
        above_bar = pygame.Rect(0, 0, size[0], Bar(look, len(view.toolbar), False).rect.top)
        assert not view.panel or above_bar.contains(renderer.panel.rect), view.panel.title
    assert not clipped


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
