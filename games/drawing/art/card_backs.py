"""The patterns on the backs of cards. Lengths are in card widths, from the card's middle."""

import math
from collections.abc import Callable, Iterator

import pygame
from pygame import Rect, Surface

from games.drawing.art.paths import Line, lines_of, stroke
from games.drawing.shapes import rounded, smooth
from games.drawing.theme import Theme

_MARGIN = 0.085
_PEN = 0.011


def print_back(back: Surface, theme: Theme) -> None:
    """The paper rim is thin, so that colour shows in the few pixels that a pile leaves in view."""
    width = back.get_width()
    rim = 2 if width < 160 else 3
    margin = max(round(width * _MARGIN), 1)
    field = back.get_rect().inflate(-2 * rim, -2 * rim)
    panel = back.get_rect().inflate(-2 * margin, -2 * margin)
    if min(*field.size, *panel.size) < 1:
        return
    back.blit(rounded(field.size, round(width * 0.075) - rim, theme.back, theme.back, 0), field)
    back.blit(_pattern(panel, width, theme), panel)
    line = max(round(width * _PEN), 1)
    frame = panel.inflate(2 * line, 2 * line)
    back.blit(rounded(frame.size, 2 * line, None, theme.back_pattern, line), frame)


def _pattern(panel: Rect, width: int, theme: Theme) -> Surface:
    def paint(surface: Surface, zoom: int) -> None:
        surface.fill(theme.back)
        across, down = surface.get_rect().center
        scale = width * zoom
        for line, solid in _PATTERNS[theme.card_back]():
            points = [(across + x * scale, down + y * scale) for x, y in line]
            if solid:
                pygame.draw.polygon(surface, theme.back, points)
            stroke(surface, theme.back_pattern, points, min(_PEN * scale, 4))

    return smooth(panel.size, theme.back, paint, zoom=3 if width < 140 else 2)


_Pattern = Iterator[tuple[Line, bool]]
"""Each line comes with whether it hides the lines that it encloses."""


def _diamond(x: float, y: float, reach: float) -> Line:
    return [(x, y - reach * 1.48), (x + reach, y), (x, y + reach * 1.48), (x - reach, y)] * 2


def _circle(x: float, y: float, radius: float) -> Line:
    return [(x + dx * radius, y + dy * radius) for dx, dy in lines_of("O 0 0 1")[0]]


def _petals(radius: float, depth: float, petals: int, phase: float = 0) -> Line:
    angles = [math.tau * step / (petals * 10) for step in range(petals * 10 + 1)]
    reaches = [radius + depth * math.cos(petals * angle + phase) for angle in angles]
    return [(r * math.sin(a), r * math.cos(a)) for r, a in zip(reaches, angles, strict=True)]


def _lattice() -> _Pattern:
    step = (0.5 - _MARGIN) / 5
    for column in range(-5, 6):
        for row in range(-5, 6):
            if (column + row) % 2 == 0:
                yield _diamond(column * step, row * step * 1.48, step), False
                yield _diamond(column * step, row * step * 1.48, 0.01), False
    for reach in (3 * step, 2.5 * step, step, 0.5 * step):
        yield _diamond(0, 0, reach), True


def _rosette() -> _Pattern:
    for ray in range(48):
        yield [(0, 0), (math.sin(math.tau * ray / 48), math.cos(math.tau * ray / 48))], False
    yield _petals(0.37, 0.012, 24), True
    for third in range(3):
        yield _petals(0.265, 0.055, 8, math.tau * third / 3), False
    for half in range(2):
        yield _petals(0.125, 0.05, 6, math.pi * half), False
    yield _circle(0, 0, 0.03), False


def _waves() -> _Pattern:
    radius = (0.5 - _MARGIN) / 3
    for row in range(-8, 10):
        for column in range(-3, 4):
            if (column + row) % 2 == 0:
                x = column * radius
                y = row * radius * 0.58
                for share in (1, 0.68, 0.36):
                    crest = lines_of("A 0 0 1 -90 90")[0]
                    reach = radius * share
                    yield [(x + dx * reach, y + dy * reach) for dx, dy in crest], share == 1


def _plain() -> _Pattern:
    yield from ()


_PATTERNS: dict[str, Callable[[], _Pattern]] = {
    "lattice": _lattice,
    "rosette": _rosette,
    "waves": _waves,
    "plain": _plain,
}
