"""The cloth that covers the table."""

import math
import random
from functools import cache, lru_cache

import pygame
from pygame import Surface

from games.drawing.look import Look
from games.drawing.theme import Colour

_GRAIN = 44
"""This much of the light's range of 255 is noise, which breaks up the steps between shades."""
_TILE = 192
_SAMPLES = 20


def felt(look: Look) -> Surface:
    """The picture fills the window. It is shared, so callers must not change it."""
    return _cloth(look.size, look.theme.felt, look.theme.felt_edge)


@lru_cache(maxsize=2)
def _cloth(size: tuple[int, int], lit: Colour, unlit: Colour) -> Surface:
    """Every pixel lies between the two colours, so text that suits both suits all the cloth."""
    cloth = Surface(size)
    if lit == unlit:
        cloth.fill(lit)
        return cloth
    # The quarters mirror each other, which saves most of the work.
    left = size[0] // 2
    top = size[1] // 2
    quarter = Surface((size[0] - left, size[1] - top))
    light = pygame.transform.smoothscale(_lamp(lit), quarter.get_size())
    for x in range(0, light.get_width(), _TILE):
        for y in range(0, light.get_height(), _TILE):
            light.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGBA_ADD)
    quarter.fill(unlit)
    quarter.blit(light, (0, 0))
    for x, side in ((left, quarter), (0, pygame.transform.flip(quarter, True, False))):
        cloth.blit(side, (x, top))
        cloth.blit(pygame.transform.flip(side, False, True), (x, 0))
    return cloth


def _lamp(colour: Colour) -> Surface:
    """The lower right quarter of a pool of light, in miniature."""
    lamp = Surface((_SAMPLES, _SAMPLES), pygame.SRCALPHA)
    for x in range(_SAMPLES):
        for y in range(_SAMPLES):
            away = math.hypot(x, 0.85 * y) / (1.45 * _SAMPLES)
            strength = math.cos(away * math.pi / 2) ** 1.5
            lamp.set_at((x, y), (*colour, round((255 - _GRAIN) * strength)))
    return lamp


@cache
def _grain() -> Surface:
    levels = bytes(level * _GRAIN // 255 for level in range(256))
    pixels = bytearray(4 * _TILE**2)
    pixels[3::4] = random.Random(0).randbytes(_TILE**2).translate(levels)
    # The bytes are in the order that other surfaces use, which pygame adds far faster.
    return pygame.image.frombuffer(pixels, (_TILE, _TILE), "BGRA")
