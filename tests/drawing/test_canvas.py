"""What the drawing relies on from a canvas, and that it relies on nothing else."""

import subprocess
import sys

import pytest

from games.desktop.canvas import GRAPHICS, icon_surface
from games.drawing.caching import picture_cache
from games.drawing.geometry import Rect
from games.drawing.theme import BLACK, DARK, WHITE


def test_the_drawing_loads_nothing_that_only_a_desktop_has():
    listing = "import sys, games.drawing.renderer; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", listing], text=True).split()
    assert "games.drawing.art.svg" in loaded
    assert not {"pygame", "bidi", "font_source_sans_pro", "games.desktop"} & set(loaded)


@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_fill_that_begins_off_the_canvas_is_cut_and_not_moved(opacity):
    canvas = GRAPHICS.canvas((9, 80))
    canvas.fill(WHITE, Rect(-3, -3, 5, 50), opacity)
    assert canvas.ink_bounds() == Rect(0, 0, 2, 47)


@pytest.mark.parametrize("opaque", [False, True])
def test_a_picture_that_is_drawn_faintly_is_itself_left_solid(opaque):
    picture = GRAPHICS.canvas((1, 1), opaque)
    picture.fill(WHITE, picture.rect)
    canvas = GRAPHICS.canvas((2, 1), opaque=True)
    canvas.draw(picture, (0, 0), opacity=0.5)
    canvas.draw(picture, (1, 0))
    assert [canvas.surface.get_at((x, 0)).g for x in (0, 1)] == pytest.approx([128, 255], abs=3)


def test_a_clip_ends_with_its_block_even_after_a_fault():
    canvas = GRAPHICS.canvas((9, 9))
    with pytest.raises(ZeroDivisionError), canvas.clipped(Rect(1, 1, 2, 2)):
        canvas.fill(BLACK, canvas.rect)
        raise ZeroDivisionError
    assert canvas.ink_bounds() == Rect(1, 1, 2, 2)
    canvas.fill(BLACK, canvas.rect)
    assert canvas.ink_bounds() == canvas.rect


@pytest.mark.parametrize("size", [16, 256])
def test_the_programs_icon_is_a_heart_with_transparent_corners(size):
    icon = icon_surface(size)
    assert icon.get_size() == (size, size)
    assert icon.get_at((size // 2, size // 2)) == (*DARK.red, 255)
    assert icon.get_at((0, 0)).a < 64


def test_a_picture_cache_drops_the_least_recently_used_when_it_is_full():
    made = []

    @picture_cache(megabytes=0.1)
    def picture(name, side=100):
        made.append(name)
        return GRAPHICS.canvas((side, side))

    for name in "abacab":
        picture(name)
    assert made == list("abcb")
    assert picture("too large", 500) is picture("too large", 500)
