"""The quiet cues on the table: the available moves, and where the held card may go."""

from collections.abc import Sequence
from itertools import cycle

from pygame import Rect, Surface

from games.drawing.look import Look
from games.drawing.marks.arrows import arrow_head, fine_pen, paint_arrow
from games.drawing.marks.framing import Framed, fit_frames, one_spot
from games.drawing.marks.outlines import Stroke, band_width, paint_frames
from games.drawing.marks.routes import Router
from games.drawing.table.geometry import Geometry
from games.edge.view import Highlight, Shape
from games.rules.places import Spot

_OTHER_TINTS = ((255, 255, 255), (190, 165, 255), (130, 235, 170))
"""Arrows that run side by side are easier to follow in different tints."""


def paint_marks(
    surface: Surface, look: Look, geometry: Geometry, marks: Sequence[Highlight], bounds: Rect
) -> None:
    """Each move gets an arrow in a lane of its own. One with one end, or alone, gets rings."""
    moves = [([t for t in m.targets if isinstance(t, Spot)], m.shape is Shape.PAIR) for m in marks]
    ringed = [end for ends, _ in moves if 1 in (len(ends), len(moves)) for end in ends]
    _paint_rings(surface, look, geometry, ringed, bounds)
    pen = fine_pen(look)
    blocks = geometry.blocks()
    printed = geometry.printed()
    router = Router(blocks, printed, bounds, pen.width, pen.head)
    arrows = [
        (geometry.in_view(ends[0]), geometry.in_view(ends[1]), pair)
        for ends, pair in moves
        if len(ends) == 2
    ]
    # The short arrows take the near lanes, so that the long ones go round them.
    arrows.sort(key=lambda arrow: abs(arrow[0].centerx - arrow[1].centerx))
    for (source, target, pair), colour in zip(arrows, cycle((pen.colour, *_OTHER_TINTS))):
        path = router.route(source, target, pair)
        paint_arrow(surface, pen._replace(colour=colour), path, pair, [*blocks, *printed])


def paint_destinations(
    surface: Surface, look: Look, geometry: Geometry, spots: Sequence[Spot], bounds: Rect
) -> list[Rect]:
    """Each gets a ring, and a pointer if there is room. The pointers' places are returned."""
    _paint_rings(surface, look, geometry, spots, bounds)
    if look.clocks:  # The clocks need the room beside the cards.
        return []
    pen = fine_pen(look)._replace(head=max(geometry.width // 4, look.px(24)), edge=look.px(2))
    taken = [*geometry.blocks(), *geometry.printed()]
    signs: list[Rect] = []
    for spot in spots:
        # The pointer stands clear of the highlight, which will come to this card.
        (frame,) = fit_frames([one_spot(geometry, spot)], band_width(look), bounds)
        ring = frame.outer.inflate(pen.head + 4, pen.head + 4)
        sides = (ring.midbottom, ring.midleft, ring.midright, ring.midtop)
        for centre, way in zip(sides, ((0, -1), (1, 0), (-1, 0), (0, 1)), strict=True):
            head = arrow_head(pen, way)
            place = head.get_rect(center=centre)
            if bounds.contains(place) and place.collidelist([*taken, *signs]) < 0:
                signs.append(surface.blit(head, place))
                break
    return signs


def _paint_rings(
    surface: Surface, look: Look, geometry: Geometry, spots: Sequence[Spot], bounds: Rect
) -> None:
    subjects: list[Framed] = []
    for subject in (one_spot(geometry, spot) for spot in spots):
        if subject.rect.collidelist([each.rect for each in subjects]) < 0:
            subjects.append(subject)
    theme = look.theme
    stroke = Stroke(theme.mark, theme.highlight_edge, 0.2, look.px(6))
    paint_frames(surface, fit_frames(subjects, look.px(6), bounds, slide=False), stroke)
