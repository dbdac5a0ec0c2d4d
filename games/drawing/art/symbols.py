"""Draws the icons that stand beside words."""

from functools import lru_cache

import pygame
from pygame import Surface

from games.drawing.art.paths import scaled, stroke
from games.drawing.art.symbol_paths import GRID, PATHS, PEN
from games.drawing.shapes import smooth
from games.drawing.theme import Colour
from games.icons import Icon


@lru_cache(maxsize=256)
def symbol(icon: Icon, size: int, colour: Colour) -> Surface:
    """The picture is square and has a clear ground. It is shared, so callers must not change it."""

    def paint(surface: Surface, zoom: int) -> None:
        scale = size * zoom / GRID
        for part in PATHS[icon].split(";"):
            filled = part.strip().startswith("fill")
            for line in scaled(part, scale):
                if filled:
                    pygame.draw.polygon(surface, colour, line)
                stroke(surface, colour, line, PEN * scale)

    return smooth((size, size), colour, paint, zoom=6 if size < 32 else 4 if size < 56 else 3)
