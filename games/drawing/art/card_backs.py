"""The patterns on the backs of cards. Lengths are in card widths, from the card's middle."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.drawing.canvas import Canvas, Graphics, Polygon, Polyline, Primitive
from games.drawing.geometry import Size, Vector, on_circle
from games.drawing.shapes import paint_box
from games.drawing.theme import Theme

_MARGIN = 0.085
_PEN = 0.011
_WIDEST_PEN_PIXELS = 2
_DEGREES_PER_STEP = 12


class _Curve(NamedTuple):
    """One line of a pattern."""

    points: list[Vector]
    solid: bool = False
    """It hides the earlier lines that it encloses."""


def paint_back(back: Canvas, theme: Theme) -> None:
    """Paint the colour and the pattern on a blank card."""
    width = back.size[0]
    # The paper rim is thin, so that colour shows in the few pixels that a pile leaves in view.
    rim = 2 if width < 160 else 3
    margin = max(round(width * _MARGIN), 1)
    field = back.rect.inflate(-2 * rim, -2 * rim)
    patterned = back.rect.inflate(-2 * margin, -2 * margin)
    if min(*field.size, *patterned.size) < 1:
        return
    paint_box(back, field, round(width * 0.075) - rim, theme.back, theme.back, 0)
    back.draw(_pattern(back.graphics, patterned.size, width, theme), patterned.topleft)
    line = max(round(width * _PEN), 1)
    paint_box(back, patterned.inflate(2 * line, 2 * line), 2 * line, None, theme.back_pattern, line)


def _pattern(graphics: Graphics, size: Size, card_width: int, theme: Theme) -> Canvas:
    width, height = size
    pen = min(_PEN * card_width, _WIDEST_PEN_PIXELS)
    ground = Polygon(theme.back, [(0, 0), (width, 0), (width, height), (0, height)])
    primitives: list[Primitive] = [ground]
    for curve in _PATTERNS[theme.card_back]():
        points = [
            (width / 2 + x * card_width, height / 2 + y * card_width) for x, y in curve.points
        ]
        if curve.solid:
            primitives.append(Polygon(theme.back, points))
        primitives.append(Polyline(theme.back_pattern, points, pen))
    return graphics.from_primitives(size, primitives)


def _diamond(x: float, y: float, reach: float) -> list[Vector]:
    top = (x, y - reach * 1.48)
    return [top, (x + reach, y), (x, y + reach * 1.48), (x - reach, y), top]


def _arc(radius: float, start: int, end: int) -> list[Vector]:
    return [on_circle((0, 0), radius, angle) for angle in range(start, end + 1, _DEGREES_PER_STEP)]


def _petals(radius: float, depth: float, petals: int, phase: float = 0) -> list[Vector]:
    angles = [math.tau * step / (petals * 10) for step in range(petals * 10 + 1)]
    reaches = [radius + depth * math.cos(petals * angle + phase) for angle in angles]
    return [(r * math.sin(a), r * math.cos(a)) for r, a in zip(reaches, angles, strict=True)]


def _lattice() -> Iterator[_Curve]:
    step = (0.5 - _MARGIN) / 5
    for column in range(-5, 6):
        for row in range(-5, 6):
            if (column + row) % 2 == 0:
                yield _Curve(_diamond(column * step, row * step * 1.48, step))
                yield _Curve(_diamond(column * step, row * step * 1.48, 0.01))
    for reach in (3 * step, 2.5 * step, step, 0.5 * step):
        yield _Curve(_diamond(0, 0, reach), solid=True)


def _rosette() -> Iterator[_Curve]:
    for ray in range(48):
        yield _Curve([(0, 0), on_circle((0, 0), 1, 360 * ray / 48)])
    yield _Curve(_petals(0.37, 0.012, 24), solid=True)
    for third in range(3):
        yield _Curve(_petals(0.265, 0.055, 8, math.tau * third / 3))
    for half in range(2):
        yield _Curve(_petals(0.125, 0.05, 6, math.pi * half))
    yield _Curve(_arc(0.03, 0, 360))


def _waves() -> Iterator[_Curve]:
    radius = (0.5 - _MARGIN) / 3
    crests = [_arc(radius * share, -90, 90) for share in (1, 0.68, 0.36)]
    for row in range(-8, 10):
        for column in range(-3, 4):
            if (column + row) % 2 == 0:
                x = column * radius
                y = row * radius * 0.58
                for crest in crests:
                    yield _Curve([(x + dx, y + dy) for dx, dy in crest], solid=crest is crests[0])


def _plain() -> Iterator[_Curve]:
    yield from ()


_PATTERNS: dict[str, Callable[[], Iterator[_Curve]]] = {
    "lattice": _lattice,
    "rosette": _rosette,
    "waves": _waves,
    "plain": _plain,
}
