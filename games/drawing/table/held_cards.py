"""Draws the cards in hand: tilted in their own place, or carried by the pointer."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from games.drawing.look import Look
from games.drawing.shapes import rounded
from games.drawing.table.geometry import Geometry
from games.drawing.table.table_painter import TablePainter
from games.rules.layout import CARD_HEIGHT
from games.rules.places import Spot

_TILT = 6
"""The degrees by which one card leans. A longer run leans less."""


@lru_cache(maxsize=2)
def _hand(look: Look, geometry: Geometry, spot: Spot) -> tuple[Surface, Surface]:
    """The cards with a rim round them, and their shadow. Both have a clear border."""
    extent = geometry.extent(spot)
    rim = look.px(4)
    theme = look.theme
    hand = Surface(extent.inflate(2 * rim + 4, 2 * rim + 4).size, pygame.SRCALPHA)
    shadow = hand.copy()
    size = extent.inflate(2 * rim, 2 * rim).size
    radius = geometry.width // 12 + rim
    hand.blit(rounded(size, radius, theme.mark, theme.highlight_edge, 1), (2, 2))
    TablePainter(look, geometry).paint_run(hand, spot, (rim + 2, rim + 2))
    shadow.blit(rounded(size, radius, (0, 0, 0), (0, 0, 0), 0), (2, 2))
    shadow.fill((255, 255, 255, 110), special_flags=pygame.BLEND_RGBA_MULT)
    return hand, shadow


def paint_held(surface: Surface, look: Look, geometry: Geometry, spot: Spot) -> None:
    """The cards stay within their own outline, so that they hide nothing else."""
    extent = geometry.extent(spot)
    lift = look.px(4)
    hand, shadow = _hand(look, geometry, spot)
    degrees = _TILT * min(geometry.width * CARD_HEIGHT / extent.height, 1)
    sine = math.sin(math.radians(degrees))
    cosine = math.cos(math.radians(degrees))
    # The round corners need less room than square ones would.
    width, height = (side - geometry.width // 20 - 2 for side in hand.get_size())
    scale = min(
        extent.width / (width * cosine + height * sine),
        (extent.height - lift) / (height * cosine + width * sine),
    )
    clip = surface.get_clip()
    surface.set_clip(extent)
    for picture, offset in ((shadow, (lift // 2, lift)), (hand, (0, -lift // 2))):
        tilted = pygame.transform.rotozoom(picture, -degrees, max(scale, 0.1))
        surface.blit(tilted, tilted.get_rect(center=extent.move(offset).center))
    surface.set_clip(clip)


def paint_carried(
    surface: Surface, look: Look, geometry: Geometry, spot: Spot, carried: tuple[int, int]
) -> None:
    hand, shadow = _hand(look, geometry, spot)
    place = hand.get_rect(center=geometry.extent(spot).move(carried).center)
    surface.blit(shadow, place.move(look.px(5), look.px(9)))
    surface.blit(hand, place)
