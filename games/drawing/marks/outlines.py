"""Paints frames: a two-toned band round an item, or a dashed one round a group."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from games.drawing.look import Look
from games.drawing.marks.arrows import bold_pen, paint_arrow
from games.drawing.marks.framing import Frame
from games.drawing.marks.routes import Router
from games.drawing.shapes import arc, smooth
from games.drawing.theme import Colour
from games.edge.view import Shape


class Stroke(NamedTuple):
    colour: Colour
    edge: Colour
    edge_share: float
    """The share of the band's width that each of its two edges takes."""
    radius: int
    """That of the band's inner corners."""
    dash: int = 0
    """The length of a dash with its gap, if the band is dashed."""
    gap: Colour = (0, 0, 0)
    """The gaps are painted, since the edge of a card that was moved may lie under them."""


def band_width(look: Look) -> int:
    """The width of the whole band, with both of its edges."""
    return look.px(8 * look.thickness) + 2 * look.px(look.theme.edge_width)


def highlight_stroke(look: Look, dashed: bool) -> Stroke:
    theme = look.theme
    share = look.px(theme.edge_width) / band_width(look)
    dash = look.px(20 + 10 * look.thickness) if dashed else 0
    return Stroke(theme.highlight, theme.highlight_edge, share, look.px(6), dash, theme.felt)


def paint_frames(surface: Surface, frames: Sequence[Frame], stroke: Stroke) -> None:
    """Move each picture into its frame, and draw the band round it."""
    window = surface.get_rect()
    moved = [f for f in frames if f.inner != f.source and window.contains(f.source)]
    pictures = [_picture(surface.subsurface(f.source), f.inner.size) for f in moved]
    for frame, picture in zip(moved, pictures, strict=True):
        surface.blit(picture, frame.inner)
    for frame in frames:
        _paint_band(surface, frame.outer, frame.band, stroke)


def paint_sweep(surface: Surface, frame: Frame, stroke: Stroke, share: float) -> None:
    """Draw only so much of a band, clockwise from the top."""
    band = Surface(frame.outer.size, pygame.SRCALPHA)
    rect = band.get_rect()
    _paint_band(band, rect, frame.band, stroke)
    if share < 1:
        rest = arc(rect.center, sum(rect.size), share, 1 - share)
        pygame.draw.polygon(band, (0, 0, 0, 0), [rect.center, *rest])
    surface.blit(band, frame.outer)


def draw_highlight(
    surface: Surface, look: Look, rects: Sequence[Rect], shape: Shape, cards: Sequence[Rect]
) -> None:
    """A highlight for a small picture of a table. Only its arrow keeps off the other `cards`."""
    if shape is Shape.GROUP:
        rects = [rects[0].unionall(list(rects))]
    frames = [Frame(rect, rect, band_width(look)) for rect in rects]
    paint_frames(surface, frames, highlight_stroke(look, shape is Shape.GROUP))
    if shape in (Shape.ARROW, Shape.PAIR):
        pen = bold_pen(look)
        ends = [frame.outer for frame in frames]
        pair = shape is Shape.PAIR
        blocks = [*ends, *(card for card in cards if card not in rects)]
        router = Router(blocks, [], surface.get_rect(), pen.width, pen.head)
        paint_arrow(surface, pen, router.route(ends[0], ends[1], pair), pair, [])


def _picture(source: Surface, size: tuple[int, int]) -> Surface:
    if source.get_size() == size:
        return source.copy()
    if source.get_bitsize() < 24:
        return pygame.transform.scale(source, size)
    return pygame.transform.smoothscale(source, size)


@lru_cache(maxsize=48)
def _corners(radius: int, band: int, edge: int, colour: Colour, dark: Colour) -> Surface:
    """A ring, each quarter of which is a corner."""

    def paint(ring: Surface, zoom: int) -> None:
        centre = ring.get_rect().center
        for inset, tone in ((0, dark), (edge, colour), (band - edge, dark), (band, (*dark, 0))):
            pygame.draw.circle(ring, tone, centre, (radius - inset) * zoom)

    return smooth((2 * radius, 2 * radius), dark, paint)


def _paint_band(surface: Surface, outer: Rect, band: int, stroke: Stroke) -> None:
    edge = max(min(round(band * stroke.edge_share), (band - 1) // 2), 1)
    radius = max(min(stroke.radius + band, outer.width // 2, outer.height // 2), 1)
    corners = _corners(radius, band, edge, stroke.colour, stroke.edge)
    for right in (0, 1):
        for low in (0, 1):
            at = (outer.x + right * (outer.w - radius), outer.y + low * (outer.h - radius))
            surface.blit(corners, at, (right * radius, low * radius, radius, radius))
    core = band - 2 * edge
    clip = surface.get_rect().clip
    cap = edge if stroke.dash else 0
    x, y, width, height = outer.inflate(-2 * radius, -2 * radius)
    for top in (outer.top, outer.bottom - band):
        surface.fill(stroke.gap, clip(x, top, width, band))
        for start, length in _dashes(width, stroke.dash):
            surface.fill(stroke.edge, clip(x + start - cap, top, length + 2 * cap, band))
            surface.fill(stroke.colour, clip(x + start, top + edge, length, core))
    for left in (outer.left, outer.right - band):
        surface.fill(stroke.gap, clip(left, y, band, height))
        for start, length in _dashes(height, stroke.dash):
            surface.fill(stroke.edge, clip(left, y + start - cap, band, length + 2 * cap))
            surface.fill(stroke.colour, clip(left + edge, y + start, core, length))


def _dashes(length: int, period: int) -> list[tuple[int, int]]:
    """The start and length of each dash. A side begins and ends with a gap, beside its corners."""
    if not period:
        return [(0, length)]
    gap = period * 2 // 5
    count = max(round((length - gap) / period), 1)
    pitch = (length - gap) / count
    return [(round(gap + pitch * n), max(round(pitch - gap), 0)) for n in range(count)]
