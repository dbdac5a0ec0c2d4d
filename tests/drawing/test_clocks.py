"""Where the clocks are drawn, and that their hands tell the truth."""

from itertools import combinations

import pygame
import pytest

from games.desktop.canvas import GRAPHICS, PygameCanvas
from games.drawing.look import Look
from games.drawing.renderer import Renderer
from games.drawing.theme import DARK
from games.rules.registry import GAMES
from tests.support.cases import quick_then_swept
from tests.support.deals import winning_deal
from tests.support.desktop import DesktopSim
from tests.support.gallery import SIZES
from tests.support.sim import Sim

CLOCKS = {"scan.mode": "clocks"}


def views_along_a_win(name, level):
    known = winning_deal(name)
    sim = Sim.of(known, CLOCKS | {"scan.stops": "table", "play.auto_finish": False})
    for done in range(0, len(known.line) - 1, len(known.line) // 6):
        sim.skip(known.line[sim.play.reached : done])
        sim.change_settings({"scan.stops": level})
        sim.wait(1)
        yield sim.view
        sim.change_settings({"scan.stops": "table"})
        while not sim.view.held and sim.play.reached == done:
            sim.press_at_noon(lambda stop, move=known.line[done]: move in stop["leads_to"])
        sim.wait(1)
        yield sim.view


def touches(face, rect):
    x, y = face.center
    nearest = (min(max(x, rect.left), rect.right), min(max(y, rect.top), rect.bottom))
    return pygame.Vector2(nearest).distance_to(face.center) < face.width / 2 - 1


@pytest.mark.parametrize("level", ["table", "moves"])
@pytest.mark.parametrize("name", quick_then_swept(GAMES, quick=3))
def test_every_stop_has_a_clock_that_hides_no_card_and_no_other_clock(name, level):
    views = [view for view in views_along_a_win(name, level) if len(view.highlights) > 1]
    for size, scale in [*((size, 1) for size in SIZES), ((1280, 720), 2)]:
        renderer = Renderer()
        surface = pygame.Surface(size)
        for view in views:
            renderer.draw(
                PygameCanvas(surface), Look(GRAPHICS, size, DARK, scale, clocks=True), view
            )
            faces = renderer.clocks.faces
            cards = renderer.geometry.rects.values()
            assert len(faces) == len(view.highlights)
            if size == min(SIZES, key=sum) and len(faces) > 30:
                continue  # The smallest window has no room for so many.
            assert not any(touches(face, card) for face in faces for pile in cards for card in pile)
            for one, other in combinations(faces, 2):
                apart = pygame.Vector2(one.center).distance_to(other.center)
                assert apart >= (one.width + other.width) / 2 - 1


def test_a_press_narrows_the_clocks_and_moves_none():
    sim = DesktopSim.of(winning_deal("clock"), CLOCKS)
    before = sorted(map(tuple, sim.app.renderer.clocks.faces))
    sim.look()
    sim.press_at_noon(lambda stop: not stop["leads_to"])
    faces = sim.app.renderer.clocks.faces
    screen = pygame.display.get_surface()
    assert sorted(map(tuple, faces)) == before
    lit = [
        pygame.mask.from_threshold(screen.subsurface(*f), DARK.highlight, (9,) * 3) for f in faces
    ]
    assert lit[0].count() > 500 and not lit[-1].count()


def test_a_hand_points_up_at_the_logged_noon_with_no_new_view():
    sim = DesktopSim.of(winning_deal("clock"), CLOCKS)
    sim.look()
    face = sim.app.renderer.clocks.faces[2]
    noon = sim.clocks["t"] + sim.clocks["stops"][2]["noon"]
    for turn, (x, y) in ((1, (0, -1)), (1.25, (1, 0)), (1.5, (0, 1))):
        sim.now = noon + 3 * turn
        sim.tick()
        reach = face.width // 6
        screen = pygame.display.get_surface()
        ahead, behind = (
            screen.get_at(face.move(x * reach * way, y * reach * way).center) for way in (1, -1)
        )
        assert ahead.g < 60 and behind.g > 200
