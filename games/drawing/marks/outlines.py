"""Paints frames: a two-toned band round an item, or a dashed one round a group."""

from collections.abc import Sequence
from typing import NamedTuple

from games.drawing.canvas import Canvas, Colour
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.marks.arrows import bold_pen, edged_ring, paint_arrow
from games.drawing.marks.framing import Frame
from games.drawing.marks.routes import ArrowRouter
from games.drawing.shapes import arc, paint_corners
from games.edge.view import Shape


class Stroke(NamedTuple):
    """How the band of a frame is painted: in one colour, between two edges of another."""

    colour: Colour
    edge: Colour
    edge_share: float
    """The share of the band's width that each of its two edges takes."""
    radius: int
    """The radius of the band's inner corners."""
    dash: int = 0
    """The length of a dash with its gap, if the band is dashed."""
    gap: Colour = (0, 0, 0)
    """The colour between dashes, which hides the edge of a card that has slid aside."""


def highlight_stroke(look: Look, dashed: bool) -> Stroke:
    theme = look.theme
    share = look.px(theme.edge_width) / look.band_width
    dash = look.px(20 + 10 * look.thickness) if dashed else 0
    return Stroke(theme.highlight, theme.highlight_edge, share, look.px(6), dash, theme.felt)


def paint_frames(canvas: Canvas, frames: Sequence[Frame], stroke: Stroke) -> None:
    """Move each picture into its frame, and draw the band round it."""
    moved = [f for f in frames if f.inner != f.source and canvas.rect.contains(f.source)]
    pictures = [canvas.cropped(frame.source) for frame in moved]
    for frame, picture in zip(moved, pictures, strict=True):
        if picture.size != frame.inner.size:
            picture = picture.scaled(frame.inner.size)
        canvas.draw(picture, frame.inner.topleft)
    for frame in frames:
        _paint_band(canvas, frame.outer, frame.band, stroke)


def paint_sweep(canvas: Canvas, frame: Frame, stroke: Stroke, share: float) -> None:
    """Draw only so much of a band, clockwise from the top."""
    band = canvas.graphics.canvas(frame.outer.size)
    rect = band.rect
    _paint_band(band, rect, frame.band, stroke)
    if share < 1:
        rest = arc(rect.center, sum(rect.size), share, 1 - share)
        band.erase([rect.center, *rest])
    canvas.draw(band, frame.outer.topleft)


def paint_sample_highlight(
    canvas: Canvas, look: Look, rects: Sequence[Rect], shape: Shape, cards: Sequence[Rect]
) -> None:
    """A highlight for a small picture of a table. Only its arrow keeps off the other `cards`."""
    if shape is Shape.GROUP:
        rects = [Rect.around(rects)]
    frames = [Frame(rect, rect, look.band_width) for rect in rects]
    paint_frames(canvas, frames, highlight_stroke(look, shape is Shape.GROUP))
    if shape in (Shape.ARROW, Shape.PAIR):
        pen = bold_pen(look)
        ends = [frame.outer for frame in frames]
        pair = shape is Shape.PAIR
        blocks = [*ends, *(card for card in cards if card not in rects)]
        router = ArrowRouter(blocks, [], canvas.rect, pen.width, pen.head)
        paint_arrow(canvas, pen, router.route(ends[0], ends[1], pair), pair, [])


def _paint_band(canvas: Canvas, outer: Rect, band: int, stroke: Stroke) -> None:
    edge = max(min(round(band * stroke.edge_share), (band - 1) // 2), 1)
    radius = max(min(stroke.radius + band, outer.width // 2, outer.height // 2), 1)
    ring = edged_ring(canvas.graphics, radius, band, edge, stroke.colour, stroke.edge)
    paint_corners(canvas, outer, ring)
    core = band - 2 * edge
    cap = edge if stroke.dash else 0
    x, y, width, height = outer.inflate(-2 * radius, -2 * radius)
    for top in (outer.top, outer.bottom - band):
        canvas.fill(stroke.gap, Rect(x, top, width, band))
        for start, length in _dashes(width, stroke.dash):
            canvas.fill(stroke.edge, Rect(x + start - cap, top, length + 2 * cap, band))
            canvas.fill(stroke.colour, Rect(x + start, top + edge, length, core))
    for left in (outer.left, outer.right - band):
        canvas.fill(stroke.gap, Rect(left, y, band, height))
        for start, length in _dashes(height, stroke.dash):
            canvas.fill(stroke.edge, Rect(left, y + start - cap, band, length + 2 * cap))
            canvas.fill(stroke.colour, Rect(left + edge, y + start, core, length))


def _dashes(length: int, period: int) -> list[tuple[int, int]]:
    """The start and length of each dash. A side begins and ends with a gap, beside its corners."""
    if not period:
        return [(0, length)]
    gap = period * 2 // 5
    count = max(round((length - gap) / period), 1)
    pitch = (length - gap) / count
    return [(round(gap + pitch * n), max(round(pitch - gap), 0)) for n in range(count)]
