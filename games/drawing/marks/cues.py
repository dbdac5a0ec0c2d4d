"""The quiet cues on the table: the available moves, and where the held card may go."""

from collections.abc import Sequence
from itertools import cycle

from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.marks.arrows import arrow_head, fine_pen, paint_arrow
from games.drawing.marks.framing import Framed, fit_frames, one_spot
from games.drawing.marks.outlines import Stroke, paint_frames
from games.drawing.marks.routes import ArrowRouter
from games.drawing.table.table_geometry import TableGeometry
from games.edge.view import Highlight, Shape
from games.rules.places import Spot

_OTHER_TINTS = ((255, 255, 255), (190, 165, 255), (130, 235, 170))
"""Arrows that run side by side are easier to follow in different tints."""


def paint_marks(
    canvas: Canvas, look: Look, geometry: TableGeometry, marks: Sequence[Highlight], bounds: Rect
) -> None:
    """Give each move an arrow. A move with only one end, or the only move, gets rings."""
    moves = [([t for t in m.targets if isinstance(t, Spot)], m.shape is Shape.PAIR) for m in marks]
    ringed = [end for ends, _ in moves if len(ends) == 1 or len(moves) == 1 for end in ends]
    _paint_rings(canvas, look, geometry, ringed, bounds)
    pen = fine_pen(look)
    blocks = geometry.blocks()
    printed = geometry.printed()
    router = ArrowRouter(blocks, printed, bounds, pen.width, pen.head)
    arrows = [
        (geometry.in_view(ends[0]), geometry.in_view(ends[1]), pair)
        for ends, pair in moves
        if len(ends) == 2
    ]
    # The short arrows take the near lanes, so that the long ones go round them.
    arrows.sort(key=lambda arrow: abs(arrow[0].centerx - arrow[1].centerx))
    for (source, target, pair), colour in zip(arrows, cycle((pen.colour, *_OTHER_TINTS))):
        path = router.route(source, target, pair)
        paint_arrow(canvas, pen._replace(colour=colour), path, pair, [*blocks, *printed])


def paint_destinations(
    canvas: Canvas, look: Look, geometry: TableGeometry, spots: Sequence[Spot], bounds: Rect
) -> list[Rect]:
    """Ring each spot, and point an arrowhead at it if there is room. Return where those are."""
    _paint_rings(canvas, look, geometry, spots, bounds)
    if look.clocks:  # The clocks need the room beside the cards.
        return []
    pen = fine_pen(look)._replace(head=max(geometry.width // 4, look.px(24)), edge=look.px(2))
    taken = [*geometry.blocks(), *geometry.printed()]
    signs: list[Rect] = []
    for spot in spots:
        # The arrowhead stands clear of the highlight, which will come to this card.
        (frame,) = fit_frames([one_spot(geometry, spot)], look.band_width, bounds)
        ring = frame.outer.inflate(pen.head + 4, pen.head + 4)
        sides = (ring.midbottom, ring.midleft, ring.midright, ring.midtop)
        for centre, way in zip(sides, ((0, -1), (1, 0), (-1, 0), (0, 1)), strict=True):
            place = Rect(0, 0, pen.head, pen.head).centred_on(centre)
            if bounds.contains(place) and not place.overlapping([*taken, *signs]):
                canvas.draw(arrow_head(look.graphics, pen, way), place.topleft)
                signs.append(place)
                break
    return signs


def _paint_rings(
    canvas: Canvas, look: Look, geometry: TableGeometry, spots: Sequence[Spot], bounds: Rect
) -> None:
    subjects: list[Framed] = []
    for subject in (one_spot(geometry, spot) for spot in spots):
        if not subject.rect.overlapping(each.rect for each in subjects):
            subjects.append(subject)
    theme = look.theme
    stroke = Stroke(theme.mark, theme.highlight_edge, 0.2, look.px(6))
    paint_frames(canvas, fit_frames(subjects, look.px(6), bounds, slide=False), stroke)
