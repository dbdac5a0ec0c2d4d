"""Smooth shapes. pygame draws hard edges, so each is drawn large and scaled down."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from games.drawing.theme import Colour
from games.rules.cards import Suit

Point = tuple[float, float]


def smooth(
    size: tuple[int, int], edge: Colour, paint: Callable[[Surface, int], object], zoom: int = 4
) -> Surface:
    """`paint` draws at `zoom` times the size. `edge` is the colour that its rim fades from."""
    large = Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    large.fill((*edge, 0))
    paint(large, zoom)
    return pygame.transform.smoothscale(large, size) if zoom > 1 else large


@lru_cache(maxsize=32)
def _corners(radius: int, fill: Colour | None, edge: Colour, border: int) -> Surface:
    def paint(surface: Surface, zoom: int) -> None:
        centre = surface.get_rect().center
        pygame.draw.circle(surface, edge, centre, radius * zoom)
        pygame.draw.circle(surface, fill or (*edge, 0), centre, (radius - border) * zoom)

    return smooth((2 * radius, 2 * radius), edge, paint)


def rounded(
    size: tuple[int, int], radius: int, fill: Colour | None, edge: Colour, border: int
) -> Surface:
    """A box with round corners. Only the corners need smoothing, so large boxes are cheap."""
    width, height = size
    surface = Surface(size, pygame.SRCALPHA)
    radius = max(min(radius, width // 2, height // 2), 1)
    surface.fill(edge)
    surface.fill(fill or (0, 0, 0, 0), surface.get_rect().inflate(-2 * border, -2 * border))
    corners = _corners(radius, fill, edge, border)
    for right in (0, 1):
        for low in (0, 1):
            at = (right * (width - radius), low * (height - radius))
            surface.fill((0, 0, 0, 0), (*at, radius, radius))
            surface.blit(corners, at, (right * radius, low * radius, radius, radius))
    return surface


def _curves(*points: Point) -> list[Point]:
    """Cubic Bézier curves, end to end."""
    path = []
    for start in range(0, len(points) - 1, 3):
        for t in (step / 16 for step in range(17)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            pairs = list(zip(weights, points[start : start + 4], strict=True))
            path.append((sum(w * p[0] for w, p in pairs), sum(w * p[1] for w, p in pairs)))
    return path


def _both_halves(*points: Point) -> list[Point]:
    right = _curves(*points)
    return right + [(1 - x, y) for x, y in reversed(right)]


def arc(centre: Point, radius: float, start: float = 0, turn: float = 1) -> list[Point]:
    """Points clockwise from 12 o'clock. `start` and `turn` are shares of a full circle."""
    angles = (math.tau * (start + turn * step / 48) for step in range(49))
    return [(centre[0] + radius * math.sin(a), centre[1] - radius * math.cos(a)) for a in angles]


# fmt: off
_STEM = _both_halves((0.5, 0.45), (0.52, 0.75), (0.56, 0.92), (0.7, 1))
_SUITS = {
    Suit.HEARTS: [_both_halves(
        (0.5, 0.24), (0.58, -0.06), (0.98, -0.04), (0.98, 0.3), (0.98, 0.58), (0.66, 0.7), (0.5, 1)
    )],
    Suit.DIAMONDS: [_both_halves(
        (0.5, 0), (0.62, 0.19), (0.76, 0.36), (0.91, 0.5), (0.76, 0.64), (0.62, 0.81), (0.5, 1)
    )],
    Suit.SPADES: [_STEM, _both_halves(
        (0.5, 0), (0.64, 0.22), (0.96, 0.36), (0.96, 0.6), (0.96, 0.86), (0.6, 0.9), (0.5, 0.64)
    )],
    Suit.CLUBS: [
        _STEM, arc((0.5, 0.23), 0.225), arc((0.235, 0.58), 0.225), arc((0.765, 0.58), 0.225),
        arc((0.5, 0.5), 0.13),
    ],
}
_TICK = [(0.2, 0.53), (0.3, 0.43), (0.43, 0.56), (0.7, 0.27), (0.8, 0.37), (0.43, 0.76)]
_TURN_OVER = [
    arc((0.5, 0.54), 0.42, 0.17, 0.83) + arc((0.5, 0.54), 0.29, 1, -0.83),
    [(0.48, 0), (0.76, 0.185), (0.48, 0.37)],
]
_ARROW = [
    (0.05, 0.42), (0.52, 0.42), (0.52, 0.2), (0.97, 0.5), (0.52, 0.8),
    (0.52, 0.58), (0.05, 0.58),
]
# fmt: on


def _figure(size: int, parts: Sequence[tuple[Colour, Sequence[Point]]]) -> Surface:
    """Polygons given within a unit square."""

    def paint(surface: Surface, zoom: int) -> None:
        scale = size * zoom - 1
        for colour, points in parts:
            pygame.draw.polygon(surface, colour, [(x * scale, y * scale) for x, y in points])

    return smooth((size, size), parts[0][0], paint)


@lru_cache(maxsize=192)
def suit_sign(suit: Suit, size: int, colour: Colour) -> Surface:
    return _figure(size, [(colour, points) for points in _SUITS[suit]])


@lru_cache(maxsize=8)
def tick_badge(size: int, ground: Colour, ink: Colour) -> Surface:
    middle = (0.5, 0.5)
    return _figure(size, [(ink, arc(middle, 0.5)), (ground, arc(middle, 0.44)), (ink, _TICK)])


@lru_cache(maxsize=8)
def turn_over_sign(size: int, colour: Colour) -> Surface:
    return _figure(size, [(colour, points) for points in _TURN_OVER])


@lru_cache(maxsize=8)
def arrow_sign(size: int, colour: Colour) -> Surface:
    return _figure(size, [(colour, _ARROW)])


@lru_cache(maxsize=32)
def countdown_dial(size: int, left: float, colour: Colour, ground: Colour) -> Surface:
    middle = (0.5, 0.5)
    rings = [(ground, arc(middle, 0.5)), (colour, arc(middle, 0.46)), (ground, arc(middle, 0.41))]
    return _figure(size, [*rings, (colour, [middle, *arc(middle, 0.36, 1 - left, left)])])
