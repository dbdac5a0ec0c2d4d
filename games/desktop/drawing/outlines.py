"""The highlight: a two-toned band round an item, or a dashed one round a group."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from games.desktop.drawing.arrows import draw_arrow
from games.desktop.drawing.look import Look
from games.desktop.drawing.shapes import rounded, smooth
from games.messages.view import Shape

_Corner = tuple[int, int]
_LARGEST_SMOOTHED = 400_000
"""Smoothing an outline of more pixels than this would make the highlight late."""


def _hull(points: Sequence[_Corner]) -> list[_Corner]:
    """The convex hull, clockwise on screen."""

    def half(ordered: Sequence[_Corner]) -> list[_Corner]:
        chain: list[_Corner] = []
        for point in ordered:
            while len(chain) > 1:
                if (Vector2(chain[-1]) - chain[-2]).cross(Vector2(point) - chain[-2]) > 0:
                    break
                chain.pop()
            chain.append(point)
        return chain[:-1]

    ordered = sorted(set(points))
    return half(ordered) + half(ordered[::-1])


def _rim(hull: Sequence[_Corner], radius: int) -> list[tuple[Vector2, Vector2]]:
    """Points round the hull with their outward directions, evenly spaced at `radius` from it."""
    rim = []
    corners = [Vector2(corner) for corner in (*hull, *hull[:2])]
    for (start, end), (_, after) in pairwise(pairwise(corners)):
        outward = (end - start).normalize().rotate(-90)
        steps = max(round(start.distance_to(end) / 3), 1)
        rim += [(start.lerp(end, step / steps), outward) for step in range(steps)]
        turn = (end - start).angle_to(after - end) % 360
        steps = max(round(math.radians(turn) * radius / 3), 1)
        rim += [(end, outward.rotate(turn * step / steps)) for step in range(steps)]
    return rim


@lru_cache(maxsize=12)
def _band(look: Look, hull: tuple[_Corner, ...], dashed: bool) -> Surface:
    theme = look.theme
    radius, edge, core = (
        look.px(8),
        look.px(theme.edge_width),
        look.px((9 if dashed else 7) * look.thickness),
    )
    reach = radius + core + 2 * edge
    size = (max(x for x, _ in hull) + 2 * reach, max(y for _, y in hull) + 2 * reach)
    rim = _rim(hull, radius + edge + core // 2)
    bends = [(point, outward) for point, outward in rim if (point.x, point.y) in hull]

    def paint(surface: Surface, zoom: int) -> None:
        def curve(part: Sequence[tuple[Vector2, Vector2]], distance: int) -> list[Vector2]:
            return [(point + out * distance + (reach, reach)) * zoom for point, out in part]

        outer, inner = reach - edge, radius + edge
        pygame.draw.polygon(surface, theme.highlight_edge, curve(bends, reach))
        if dashed:
            period = len(rim) / max(round(len(rim) * 3 / look.px(34)), 4)
            for number in range(round(len(rim) / period)):
                dash = rim[round(number * period) : round((number + 0.66) * period) + 1]
                pygame.draw.polygon(
                    surface, theme.highlight, curve(dash, outer) + curve(dash[::-1], inner)
                )
        else:
            pygame.draw.polygon(surface, theme.highlight, curve(bends, outer))
            pygame.draw.polygon(surface, theme.highlight_edge, curve(bends, inner))
        pygame.draw.polygon(surface, (*theme.highlight_edge, 0), curve(bends, radius))

    zoom = 2 if size[0] * size[1] < _LARGEST_SMOOTHED else 1
    return smooth(size, theme.highlight_edge, paint, zoom)


def _draw_outline(surface: Surface, look: Look, rects: Sequence[Rect], dashed: bool) -> None:
    # The band grows inwards as well as outwards, so that it stays within the window's margin.
    thick = look.px(8 * look.thickness + 2 * look.theme.edge_width) - look.px(12)
    rects = [
        rect.inflate(-min(thick, rect.width // 8), -min(thick, rect.width // 8)) for rect in rects
    ]
    insets = (min(2 * look.px(8), rect.width - 2, rect.height - 2) for rect in rects)
    cores = [rect.inflate(-inset, -inset) for rect, inset in zip(rects, insets, strict=True)]
    bounds = cores[0].unionall(cores)
    corners = [
        (x - bounds.left, y - bounds.top)
        for core in cores
        for x, y in (core.topleft, core.topright, core.bottomright, core.bottomleft)
    ]
    band = _band(look, tuple(_hull(corners)), dashed)
    surface.blit(band, band.get_rect(center=bounds.center))


def draw_highlight(surface: Surface, look: Look, rects: Sequence[Rect], shape: Shape) -> None:
    if shape in (Shape.ITEM, Shape.GROUP):
        _draw_outline(surface, look, rects, dashed=shape is Shape.GROUP)
        return
    for rect in rects:
        _draw_outline(surface, look, [rect], dashed=False)
    draw_arrow(surface, look, rects[0], rects[1], both_ways=shape is Shape.PAIR)


def draw_question_mark(surface: Surface, look: Look, rect: Rect) -> None:
    """It hangs from the bottom edge of a stop that is being asked about, clear of its rank."""
    theme, size = look.theme, look.px(54)
    badge = rounded((size, size), size, theme.highlight, theme.highlight_edge, look.px(4))
    look.write(
        badge, ["?"], size * 3 // 4, theme.highlight_edge, badge.get_rect().move(0, size // 20)
    )
    place = badge.get_rect(center=(rect.centerx, rect.bottom + size // 3))
    surface.blit(badge, place.clamp(surface.get_rect()))


def band_width(look: Look) -> int:
    """The width of the whole band, with both of its edges."""
    return look.px(7 * look.thickness) + 2 * look.px(look.theme.edge_width)
