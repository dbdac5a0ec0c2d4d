"""Paints an arrow along a path of horizontal and vertical lines."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from games.drawing.canvas import Canvas, Circle, Colour, Graphics, Polygon
from games.drawing.geometry import Point, Rect
from games.drawing.look import Look
from games.drawing.marks.routes import stretch
from games.drawing.shapes import draw_centred


class Pen(NamedTuple):
    """The colours and sizes of an arrow."""

    colour: Colour
    dark: Colour
    """The colour of the edges."""
    width: int
    """The shaft's width with both edges. It is even, so that bends meet the lines exactly."""
    edge: int
    head: int
    """The length and the width of the head."""


def bold_pen(look: Look) -> Pen:
    """The pen of the highlight."""
    theme = look.theme
    growth = look.thickness**0.5
    edge = look.px(min(theme.edge_width, 3))
    width = 2 * (look.px(3 * growth) + edge)
    return Pen(theme.highlight, theme.highlight_edge, width, edge, width + look.px(18))


def fine_pen(look: Look) -> Pen:
    """The pen that marks an available move, without competing with the highlight."""
    theme = look.theme
    edge = look.px(1.4)
    width = 2 * (look.px(2) + edge)
    return Pen(theme.mark, theme.highlight_edge, width, edge, width + look.px(13))


@lru_cache(maxsize=96)
def arrow_head(graphics: Graphics, pen: Pen, way: Point) -> Canvas:
    """A square picture of a head, whose tip touches the side that it points to."""
    half = pen.head / 2
    # The inner triangle is the outer one, shrunk about the centre of its inscribed circle.
    inradius = half * 0.618
    incentre = inradius - half
    triangles = []
    for colour, scale in ((pen.dark, 1), (pen.colour, max(1 - pen.edge / inradius, 0))):
        points = []
        for along, across in ((half, 0), (-half, half), (-half, -half)):
            ahead = incentre + (along - incentre) * scale
            aside = across * scale
            points.append(
                (half + way[0] * ahead - way[1] * aside, half + way[1] * ahead + way[0] * aside)
            )
        triangles.append(Polygon(colour, points))
    return graphics.from_primitives((pen.head, pen.head), triangles)


@lru_cache(maxsize=160)
def edged_ring(
    graphics: Graphics, radius: int, width: int, edge: int, colour: Colour, dark: Colour
) -> Canvas:
    """A ring with dark edges. Each quarter of it is an arrow's bend, or a frame's corner."""
    centre = (radius, radius)
    rings = [Circle(dark, centre, radius, ring_width=width)]
    if width > 2 * edge:
        rings.append(Circle(colour, centre, radius - edge, ring_width=width - 2 * edge))
    return graphics.from_primitives((2 * radius, 2 * radius), rings)


def _way(start: Point, end: Point) -> Point:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def _along(point: Point, way: Point, length: int) -> Point:
    return point[0] + way[0] * length, point[1] + way[1] * length


def footprint(pen: Pen, path: Sequence[Point]) -> list[Rect]:
    """Rectangles that hold all of the arrow."""
    return [stretch(*ends, 0).inflate(pen.head + 2, pen.head + 2) for ends in pairwise(path)]


def paint_arrow(
    canvas: Canvas, pen: Pen, path: Sequence[Point], both_ways: bool, spared: Sequence[Rect]
) -> None:
    """Paint an arrow that seems to pass under the `spared` rectangles."""
    if len(path) < 2:
        return
    crossed = [
        part.clip(rect).clip(canvas.rect)
        for part in footprint(pen, path)
        for rect in part.overlapping(spared)
    ]
    saved = [(canvas.cropped(rect), rect) for rect in crossed if rect]
    tips = [(path[-1], _way(path[-2], path[-1]))]
    if both_ways:
        tips.append((path[0], _way(path[1], path[0])))
    shaft = list(path)
    for end, (tip, way) in zip((-1, 0), tips, strict=False):
        shaft[end] = _along(tip, way, -pen.head)
    _paint_shaft(canvas, pen, shaft)
    for tip, way in tips:
        head = arrow_head(canvas.graphics, pen, way)
        draw_centred(canvas, head, _along(tip, way, -(pen.head // 2)))
        neck = _along(tip, way, -pen.head)
        joint = (_along(neck, way, -1), _along(neck, way, pen.edge + 2))
        canvas.fill(pen.colour, stretch(*joint, pen.width - 2 * pen.edge))
    for picture, rect in saved:
        canvas.draw(picture, rect.topleft)


def _paint_shaft(canvas: Canvas, pen: Pen, line: Sequence[Point]) -> None:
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
        reach = radius + pen.width // 2
        ring = edged_ring(canvas.graphics, reach, pen.width, pen.edge, pen.colour, pen.dark)
        x = reach if corner[0] > centre[0] else 0
        y = reach if corner[1] > centre[1] else 0
        canvas.draw(ring, (centre[0] - reach + x, centre[1] - reach + y), Rect(x, y, reach, reach))
    for (start, end), (first, last), length in zip(
        pairwise(line), pairwise(radii), lengths, strict=True
    ):
        if length > first + last:
            way = _way(start, end)
            ends = (_along(start, way, first), _along(end, way, -last))
            for tone, width in ((pen.dark, pen.width), (pen.colour, pen.width - 2 * pen.edge)):
                canvas.fill(tone, stretch(*ends, width))
