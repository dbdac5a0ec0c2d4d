"""Rounded boxes, small signs, and other painting that the rest of the drawing shares."""

from collections.abc import Sequence
from functools import lru_cache

from games.drawing.canvas import Canvas, Circle, Colour, Graphics, Polygon
from games.drawing.geometry import Point, Rect, Size, Vector, on_circle

_ARC_STEPS = 48


def draw_centred(canvas: Canvas, picture: Canvas, centre: Point, opacity: float = 1) -> None:
    width, height = picture.size
    canvas.draw(picture, (centre[0] - width // 2, centre[1] - height // 2), opacity=opacity)


def trimmed(picture: Canvas) -> Canvas:
    """A copy of the picture without its transparent margins."""
    return picture.cropped(picture.ink_bounds())


def paint_corners(canvas: Canvas, rect: Rect, disc: Canvas) -> None:
    """Paint each quarter of a round picture in the matching corner of `rect`."""
    radius = disc.size[0] // 2
    for left, x in ((rect.left, 0), (rect.right - radius, radius)):
        for top, y in ((rect.top, 0), (rect.bottom - radius, radius)):
            canvas.draw(disc, (left, top), Rect(x, y, radius, radius))


def paint_box(
    canvas: Canvas, rect: Rect, radius: int, fill: Colour | None, edge: Colour, border: int
) -> None:
    """Paint a box with round corners. Only the corners are blended, so a large box is quick."""
    radius = max(min(radius, rect.width // 2, rect.height // 2), 1)
    wide = rect.inflate(0, -2 * radius)
    tall = rect.inflate(-2 * radius, 0)
    if fill:
        canvas.fill(fill, wide)
        for top in (rect.top, wide.bottom):
            canvas.fill(fill, Rect(tall.left, top, tall.width, radius))
    if border:
        for top in (rect.top, rect.bottom - border):
            canvas.fill(edge, Rect(tall.left, top, tall.width, border))
        for left in (rect.left, rect.right - border):
            canvas.fill(edge, Rect(left, wide.top, border, wide.height))
    paint_corners(canvas, rect, _box_corners(canvas.graphics, radius, fill, edge, border))


@lru_cache(maxsize=48)
def _box_corners(
    graphics: Graphics, radius: int, fill: Colour | None, edge: Colour, border: int
) -> Canvas:
    centre = (radius, radius)
    if fill:
        circles = [Circle(edge, centre, radius), Circle(fill, centre, radius - border)]
    else:
        circles = [Circle(edge, centre, radius, ring_width=border)]
    return graphics.from_primitives((2 * radius, 2 * radius), circles)


def box(
    graphics: Graphics, size: Size, radius: int, fill: Colour | None, edge: Colour, border: int
) -> Canvas:
    """A new picture of a box with round corners and a border."""
    picture = graphics.canvas(size)
    paint_box(picture, picture.rect, radius, fill, edge, border)
    return picture


def plain_box(graphics: Graphics, size: Size, radius: int, colour: Colour) -> Canvas:
    """A new picture of a box with round corners, all in one colour."""
    return box(graphics, size, radius, colour, colour, 0)


def arc(centre: Vector, radius: float, start: float = 0, turn: float = 1) -> list[Vector]:
    """Points clockwise from 12 o'clock. `start` and `turn` are fractions of a full circle."""
    turns = (start + turn * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
    return [on_circle(centre, radius, 360 * each) for each in turns]


def _sign(graphics: Graphics, size: int, polygons: Sequence[Polygon]) -> Canvas:
    """A square picture of polygons whose points are given from 0 to 1."""
    scaled = [
        Polygon(colour, [(x * size, y * size) for x, y in points]) for colour, points in polygons
    ]
    return graphics.from_primitives((size, size), scaled)


@lru_cache(maxsize=8)
def tick_badge(graphics: Graphics, size: int, ground: Colour, ink: Colour) -> Canvas:
    """The mark on a finished pile."""
    tick = [(0.2, 0.53), (0.3, 0.43), (0.43, 0.56), (0.7, 0.27), (0.8, 0.37), (0.43, 0.76)]
    rim = Polygon(ink, arc((0.5, 0.5), 0.5))
    disc = Polygon(ground, arc((0.5, 0.5), 0.44))
    return _sign(graphics, size, [rim, disc, Polygon(ink, tick)])


@lru_cache(maxsize=8)
def turn_over_sign(graphics: Graphics, size: int, colour: Colour) -> Canvas:
    """The circular arrow on an empty stock that can be turned over."""
    shaft = arc((0.5, 0.54), 0.42, 0.17, 0.83) + arc((0.5, 0.54), 0.29, 1, -0.83)
    head = [(0.48, 0), (0.76, 0.185), (0.48, 0.37)]
    return _sign(graphics, size, [Polygon(colour, shaft), Polygon(colour, head)])


@lru_cache(maxsize=8)
def arrow_sign(graphics: Graphics, size: int, colour: Colour) -> Canvas:
    """A small arrow that points right, between the two ends of a move."""
    upper = [(0.05, 0.42), (0.52, 0.42), (0.52, 0.2)]
    lower = [(0.52, 0.8), (0.52, 0.58), (0.05, 0.58)]
    return _sign(graphics, size, [Polygon(colour, [*upper, (0.97, 0.5), *lower])])


@lru_cache(maxsize=4)
def triangle_sign(graphics: Graphics, size: int, colour: Colour) -> Canvas:
    """A triangle that points right, at the current item of a list."""
    return _sign(graphics, size, [Polygon(colour, [(0.125, 0), (1, 0.5), (0.125, 1)])])


@lru_cache(maxsize=32)
def countdown_dial(
    graphics: Graphics, size: int, remaining: float, colour: Colour, ground: Colour
) -> Canvas:
    """A pie that shows what fraction of a wait is `remaining`."""
    centre = (size / 2, size / 2)
    return graphics.from_primitives(
        (size, size),
        [
            Circle(ground, centre, 0.5 * size),
            Circle(colour, centre, 0.46 * size),
            Circle(ground, centre, 0.41 * size),
            Polygon(colour, [centre, *arc(centre, 0.36 * size, 1 - remaining, remaining)]),
        ],
    )
