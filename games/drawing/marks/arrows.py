"""Paints an arrow along a path of level and upright lines."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from games.drawing.look import Look
from games.drawing.marks.lanes import Point, stretch
from games.drawing.shapes import smooth
from games.drawing.theme import Colour


class Pen(NamedTuple):
    colour: Colour
    dark: Colour
    width: int
    """The shaft's width with both edges. It is even, so that bends meet the lines exactly."""
    edge: int
    head: int


def bold_pen(look: Look) -> Pen:
    theme = look.theme
    growth = look.thickness**0.5
    edge = look.px(min(theme.edge_width, 3))
    width = 2 * (look.px(3 * growth) + edge)
    return Pen(theme.highlight, theme.highlight_edge, width, edge, width + look.px(18))


def fine_pen(look: Look) -> Pen:
    """It marks a move without competing with the highlight."""
    theme = look.theme
    edge = look.px(1.4)
    width = 2 * (look.px(2) + edge)
    return Pen(theme.mark, theme.highlight_edge, width, edge, width + look.px(13))


@lru_cache(maxsize=96)
def arrow_head(pen: Pen, way: Point) -> Surface:
    """A square picture of a head, whose tip touches the side that it points to."""

    def paint(surface: Surface, zoom: int) -> None:
        half = pen.head * zoom / 2
        ahead = Vector2(way)
        aside = ahead.rotate(90)
        corners = [ahead * half, (aside - ahead) * half, (-aside - ahead) * half]
        # The inner triangle shrinks about the centre of the circle that touches all three sides.
        radius = half * 0.618
        centre = ahead * (radius - half)
        share = 1 - pen.edge * zoom / radius
        for tone, size in ((pen.dark, 1), (pen.colour, share)):
            points = [centre.lerp(corner, max(size, 0)) + Vector2(half) for corner in corners]
            pygame.draw.polygon(surface, tone, points)

    return smooth((pen.head, pen.head), pen.dark, paint)


@lru_cache(maxsize=160)
def _ring(pen: Pen, radius: int) -> Surface:
    """Each quarter of it is a bend."""
    reach = radius + pen.width // 2

    def paint(surface: Surface, zoom: int) -> None:
        rings = [(0, pen.dark), (pen.edge, pen.colour)]
        hole = [(pen.width - pen.edge, pen.dark), (pen.width, (*pen.dark, 0))]
        for inset, tone in (*rings, *hole):
            pygame.draw.circle(surface, tone, surface.get_rect().center, (reach - inset) * zoom)

    return smooth((2 * reach, 2 * reach), pen.dark, paint)


def _way(start: Point, end: Point) -> Point:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def _along(point: Point, way: Point, length: int) -> Point:
    return point[0] + way[0] * length, point[1] + way[1] * length


def footprint(pen: Pen, path: Sequence[Point]) -> list[Rect]:
    """Rectangles that hold all of the arrow."""
    return [stretch(*ends, 0).inflate(pen.head + 2, pen.head + 2) for ends in pairwise(path)]


def paint_arrow(
    surface: Surface, pen: Pen, path: Sequence[Point], both_ways: bool, spared: Sequence[Rect]
) -> None:
    """The arrow passes under all that is `spared`."""
    if len(path) < 2:
        return
    window = surface.get_rect()
    crossed = [
        part.clip(spared[index]).clip(window)
        for part in footprint(pen, path)
        for index in part.collidelistall(spared)
    ]
    saved = [(surface.subsurface(rect).copy(), rect) for rect in crossed if rect]
    tips = [(path[-1], _way(*path[-2:])), (path[0], _way(path[1], path[0]))][: 1 + both_ways]
    line = list(path)
    for end, (tip, way) in zip((-1, 0), tips, strict=False):
        line[end] = _along(tip, way, -pen.head)
    _paint_line(surface, pen, line)
    for tip, way in tips:
        head = arrow_head(pen, way)
        surface.blit(head, head.get_rect(center=_along(tip, way, -(pen.head // 2))))
        neck = _along(tip, way, -pen.head)
        joint = (_along(neck, way, -1), _along(neck, way, pen.edge + 2))
        surface.fill(pen.colour, stretch(*joint, pen.width - 2 * pen.edge).clip(window))
    surface.blits(saved)


def _paint_line(surface: Surface, pen: Pen, line: Sequence[Point]) -> None:
    lengths = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(line)]
    rooms = [2 * lengths[0], *lengths[1:-1], 2 * lengths[-1]] if len(lengths) > 1 else lengths
    radii = [
        0,
        *(max(min(pen.head, min(pair) // 2), pen.width // 2) for pair in pairwise(rooms)),
        0,
    ]
    for before, corner, after, radius in zip(line, line[1:], line[2:], radii[1:], strict=False):
        back = _way(corner, before)
        onward = _way(corner, after)
        centre = _along(_along(corner, back, radius), onward, radius)
        ring = _ring(pen, radius)
        reach = ring.get_width() // 2
        x, y = (reach * (corner[n] > centre[n]) for n in (0, 1))
        surface.blit(ring, (centre[0] - reach + x, centre[1] - reach + y), (x, y, reach, reach))
    for (start, end), (first, last), length in zip(
        pairwise(line), pairwise(radii), lengths, strict=True
    ):
        if length > first + last:
            way = _way(start, end)
            ends = (_along(start, way, first), _along(end, way, -last))
            for tone, width in ((pen.dark, pen.width), (pen.colour, pen.width - 2 * pen.edge)):
                surface.fill(tone, stretch(*ends, width).clip(surface.get_rect()))
