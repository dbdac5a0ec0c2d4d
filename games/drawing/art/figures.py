"""Draws the pictures on classic cards."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from games.drawing.art.figure_paths import ACE_OF_SPADES, BELT, COURTS, FRAME, Layer, Paint
from games.drawing.art.paths import scaled, stroke
from games.drawing.shapes import smooth
from games.drawing.theme import Colour

_NAVY = (34, 56, 108)
_GOLD = (218, 172, 76)
_PAINTS = {
    Paint.INK: (26, 26, 36),
    Paint.PAPER: (255, 253, 247),
    Paint.GOLD: _GOLD,
    Paint.SKIN: (246, 224, 198),
    Paint.LIPS: (172, 62, 66),
    Paint.HAIR: (150, 96, 52),
    Paint.SILVER: (214, 218, 226),
}


@lru_cache(maxsize=36)
def court(rank: int, size: tuple[int, int], ink: Colour, ground: Colour) -> Surface:
    """A double-headed figure as large as the card. It is dressed in its suit's colour alone."""
    robe = _NAVY if max(ink) < 64 else ink
    paints = {
        **_PAINTS,
        Paint.ROBE: robe,
        Paint.TRIM: _mixed(robe, _PAINTS[Paint.PAPER], 0.42),
        Paint.WASH: _mixed(ground, _GOLD, 0.14),
    }
    width, height = size
    half = _drawn((width, height - height // 2), (FRAME, *COURTS[rank], *BELT), paints)
    whole = Surface(size, pygame.SRCALPHA)
    whole.blit(half, (0, 0))
    whole.blit(pygame.transform.flip(half, True, True), (0, height // 2))
    return whole


@lru_cache(maxsize=4)
def ace_of_spades(size: tuple[int, int], ink: Colour) -> Surface:
    return _drawn(size, ACE_OF_SPADES, {**_PAINTS, Paint.INK: ink})


def _mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _drawn(
    size: tuple[int, int], layers: Sequence[Layer], paints: Mapping[Paint, Colour]
) -> Surface:
    def paint(surface: Surface, zoom: int) -> None:
        across = size[0] * zoom - 1
        scale = size[0] * zoom / 100
        for layer in layers:
            lines = scaled(layer.path, scale, (across / 2, 0))
            if layer.mirrored:
                lines += [[(across - x, y) for x, y in line] for line in lines]
            for line in lines:
                if layer.fill and len(line) > 2:
                    pygame.draw.polygon(surface, paints[layer.fill], line)
                if layer.line:
                    stroke(surface, paints[layer.line], line, layer.pen * scale)

    return smooth(
        size, paints[Paint.GOLD], paint, zoom=4 if size[0] < 90 else 3 if size[0] < 140 else 2
    )
