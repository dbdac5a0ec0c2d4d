"""The cloth that covers the table."""

import math
import random
from functools import cache, lru_cache

import pygame
from pygame import Surface

from games.desktop.drawing.look import Look
from games.desktop.drawing.theme import Colour

_GRAIN = 44
"""This much of the light's range of 255 is noise, which breaks up the steps between shades."""
_TILE = 192
_SAMPLES = (16, 28)
_LAMP_HEIGHT = 0.42


def felt(look: Look) -> Surface:
    """The picture fills the window. It is shared, so callers must not change it."""
    return _cloth(look.size, look.theme.felt, look.theme.felt_edge)


@lru_cache(maxsize=2)
def _cloth(size: tuple[int, int], lit: Colour, unlit: Colour) -> Surface:
    """Every pixel lies between the two colours, so text that suits both suits all the cloth."""
    cloth = Surface(size)
    cloth.fill(unlit)
    if lit == unlit:
        return cloth
    # The halves mirror each other, which saves half the work.
    half = (size[0] - size[0] // 2, size[1])
    light = pygame.transform.smoothscale(_lamp(lit), half)
    for x in range(0, half[0], _TILE):
        for y in range(0, half[1], _TILE):
            light.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGBA_ADD)
    left = cloth.subsurface(cloth.blit(light, (0, 0)))
    cloth.blit(pygame.transform.flip(left, True, False), (size[0] // 2, 0))
    return cloth


def _lamp(colour: Colour) -> Surface:
    """The left half of a pool of light, in miniature."""
    lamp, (columns, rows) = Surface(_SAMPLES, pygame.SRCALPHA), _SAMPLES
    for x in range(columns):
        for y in range(rows):
            away = math.hypot(1 - x / (columns - 1), (y / (rows - 1) - _LAMP_HEIGHT) * 1.7)
            strength = math.cos(min(away / 1.5, 1) * math.pi / 2) ** 1.5
            lamp.set_at((x, y), (*colour, round((255 - _GRAIN) * strength)))
    return lamp


@cache
def _grain() -> Surface:
    levels = bytes(level * _GRAIN // 255 for level in range(256))
    pixels = bytearray(4 * _TILE**2)
    pixels[3::4] = random.Random(0).randbytes(_TILE**2).translate(levels)
    # The bytes are in the order that other surfaces use, which pygame adds far faster.
    return pygame.image.frombuffer(pixels, (_TILE, _TILE), "BGRA")
