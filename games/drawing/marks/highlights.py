"""Draws what is lit and what the pointer is over, with their arrows and badges."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.drawing.buttons import PlacedButton, paint_hover
from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.drawing.marks.arrows import bold_pen, footprint, paint_arrow
from games.drawing.marks.framing import (
    Frame,
    Framed,
    fit_frames,
    free_place,
    group_of_spots,
    one_spot,
)
from games.drawing.marks.outlines import (
    Stroke,
    highlight_stroke,
    paint_frames,
    paint_sweep,
)
from games.drawing.marks.routes import ArrowRouter
from games.drawing.pointing import Pointing
from games.drawing.shapes import box, countdown_dial, draw_centred, trimmed
from games.drawing.table.table_geometry import TableGeometry
from games.edge.commands import Command
from games.edge.view import Highlight, Shape
from games.rules.places import Spot

_BADGE_SIZES = (48, 36, 26)
_DWELL_STEPS = 30


class Surroundings(NamedTuple):
    """All that can be lit, and all that must stay in view."""

    geometry: TableGeometry | None
    table: Rect
    """The part of the window in which the table's frames, arrows and badges may lie."""
    signs: Sequence[Rect]
    """The arrowheads that point at the held card's destinations."""
    buttons: Mapping[Command, PlacedButton]
    text: Sequence[Rect]
    """The words of the panel."""


@lru_cache(maxsize=8)
def _question_mark(look: Look, size: int) -> Canvas:
    theme = look.theme
    badge = box(
        look.graphics, (size, size), size, theme.highlight, theme.highlight_edge, max(size // 14, 1)
    )
    mark = look.text("?", size * 3 // 4, theme.highlight_edge)
    draw_centred(badge, trimmed(mark), badge.rect.center)
    return badge


def _with_signs(subject: Framed, signs: Sequence[Rect]) -> Framed:
    """A frame takes in the signs that it would otherwise cut, and keeps clear of the rest."""
    rect = Rect.around([subject.rect, *subject.rect.overlapping(signs)])
    if rect.overlapping(subject.others):
        rect = subject.rect
    return Framed(rect, [*subject.others, *(sign for sign in signs if not rect.overlaps(sign))])


class HighlightPainter:
    """Paints the highlights of one view, keeping each new mark clear of those before it."""

    def __init__(self, canvas: Canvas, look: Look, surroundings: Surroundings) -> None:
        self._canvas = canvas
        self._look = look
        self._surroundings = surroundings
        self.frames: list[Frame] = []
        self._taken: list[Rect] = []
        """The arrows and badges that have been drawn."""

    @property
    def covered(self) -> list[Rect]:
        """All that has been drawn: the frames, arrows and badges."""
        return [*(frame.outer for frame in self.frames), *self._taken]

    def paint(self, highlights: Sequence[Highlight], pointing: Pointing) -> None:
        over = pointing.over
        geometry = self._surroundings.geometry
        alone = {t for each in highlights if each.shape is not Shape.GROUP for t in each.targets}
        if isinstance(over, Spot):
            if geometry and over.place in geometry.rects and over not in alone:
                self._paint_hover(one_spot(geometry, over), pointing)
        elif over is not None and over in self._surroundings.buttons:
            paint_hover(self._canvas, self._look, self._surroundings.buttons[over].rect)
        framed = [(each, frames) for each in highlights if (frames := self._paint_frames(each))]
        for highlight, frames in framed:
            if highlight.shape in (Shape.ARROW, Shape.PAIR) and len(frames) == 2:
                self._paint_arrow(frames[0].outer, frames[1].outer, highlight.shape is Shape.PAIR)
        for highlight, frames in framed:
            self._paint_badges(highlight, frames[0])
        if pointing.dwell is not None:
            self._paint_dwell(pointing, over in alone)

    def _paint_hover(self, subject: Framed, pointing: Pointing) -> None:
        look = self._look
        theme = self._look.theme
        stroke = Stroke(theme.card, theme.highlight_edge, 0.25, look.px(6))
        if pointing.dwell is not None:
            band = look.px(10)
        else:
            band = look.px(7 if any(pointing.carried) else 4)
        frames = fit_frames([subject], band, self._surroundings.table, slide=False)
        if pointing.dwell is None:
            paint_frames(self._canvas, frames, stroke)
            return
        paint_frames(self._canvas, frames, stroke._replace(colour=theme.card_edge))
        paint_sweep(self._canvas, frames[0], stroke._replace(colour=theme.mark), 1 - pointing.dwell)

    def _paint_dwell(self, pointing: Pointing, lit: bool) -> None:
        """Paint a dwell's countdown: on a button's badge, or round the edge of a lit card."""
        theme = self._look.theme
        over = pointing.over
        left = pointing.dwell or 0
        if isinstance(over, Spot):
            if lit and (geometry := self._surroundings.geometry):
                stroke = highlight_stroke(self._look, False)._replace(colour=theme.mark)
                for frame in self.frames:
                    if frame.source == geometry.in_view(over):
                        paint_sweep(self._canvas, frame, stroke, 1 - left)
        elif over is not None and over in self._surroundings.buttons:
            place = self._surroundings.buttons[over].badge
            left = round(left * _DWELL_STEPS) / _DWELL_STEPS
            dial = countdown_dial(self._look.graphics, place.width, left, theme.text, theme.button)
            self._canvas.draw(dial, place.topleft)

    def _subjects(self, highlight: Highlight) -> tuple[list[Framed], Rect]:
        """What is to be framed, and the bounds of the frames."""
        surroundings = self._surroundings
        group = highlight.shape is Shape.GROUP
        spots = [target for target in highlight.targets if isinstance(target, Spot)]
        if spots and (geometry := surroundings.geometry):
            if group:
                subjects = group_of_spots(geometry, spots)
            else:
                subjects = [one_spot(geometry, spot) for spot in spots]
            return [
                _with_signs(subject, surroundings.signs) for subject in subjects
            ], surroundings.table
        buttons = {command: button.rect for command, button in surroundings.buttons.items()}
        rects = [rect for command, rect in buttons.items() if command in highlight.targets]
        others = [
            rect for rect in (*buttons.values(), *surroundings.text) if not rect.overlapping(rects)
        ]
        if group and rects and not Rect.around(rects).overlapping(others):
            rects = [Rect.around(rects)]
        return [Framed(rect, others) for rect in rects], self._canvas.rect

    def _paint_frames(self, highlight: Highlight) -> list[Frame]:
        """Paint a highlight's frames and return them. What has a frame already keeps that."""
        subjects, bounds = self._subjects(highlight)
        inners = [frame.inner for frame in self.frames]
        earlier = [self._frame_over(subject.rect) for subject in subjects]
        fresh = [
            Framed(rect, [*others, *inners])
            for (rect, others), frame in zip(subjects, earlier, strict=True)
            if frame is None
        ]
        frames = fit_frames(fresh, self._look.band_width, bounds)
        stroke = highlight_stroke(self._look, highlight.shape is Shape.GROUP)
        paint_frames(self._canvas, frames, stroke)
        self.frames += frames
        return [frame or frames.pop(0) for frame in earlier]

    def _frame_over(self, rect: Rect) -> Frame | None:
        return next((frame for frame in self.frames if rect.overlaps(frame.source)), None)

    def _paint_arrow(self, source: Rect, target: Rect, both_ways: bool) -> None:
        surroundings = self._surroundings
        pen = bold_pen(self._look)
        if not (geometry := surroundings.geometry):
            return
        outers = [frame.outer for frame in self.frames]
        blocks = [rect for rect in geometry.blocks() if not any(o.contains(rect) for o in outers)]
        blocks = [*blocks, *outers]
        printed = [*geometry.printed(), *surroundings.signs]
        router = ArrowRouter(blocks, printed, surroundings.table, pen.width, pen.head)
        path = router.route(source, target, both_ways)
        with self._canvas.clipped(surroundings.table):
            paint_arrow(self._canvas, pen, path, both_ways, [*blocks, *printed])
        self._taken += footprint(pen, path)

    def _paint_badges(self, highlight: Highlight, frame: Frame) -> None:
        theme = self._look.theme
        asked = highlight.asked and highlight.noon is None
        on_button = not isinstance(highlight.targets[0], Spot)
        if highlight.countdown is not None and (place := self._badge_place(highlight, frame)):
            left = highlight.countdown
            dial = countdown_dial(
                self._look.graphics, place.width, left, theme.highlight, theme.highlight_edge
            )
            self._canvas.draw(dial, place.topleft)
            if asked and on_button:  # A button has one place for both.
                mark = _question_mark(self._look, place.width * 3 // 5)
                draw_centred(self._canvas, mark, place.center)
                return
        if asked and (place := self._badge_place(highlight, frame)):
            self._canvas.draw(_question_mark(self._look, place.width), place.topleft)

    def _badge_place(self, highlight: Highlight, frame: Frame) -> Rect | None:
        surroundings = self._surroundings
        look = self._look
        for command, button in surroundings.buttons.items():
            if command in highlight.targets:
                return button.badge
        if not (geometry := surroundings.geometry):
            return None
        taken = [*geometry.blocks(), *geometry.printed(), *surroundings.signs, *self._taken]
        taken += [each.outer for each in self.frames]
        # A smaller badge beside the frame is better than a large one far from it.
        close = frame.outer.inflate(look.px(120), look.px(120)).clip(surroundings.table)
        tries = [*((size, close) for size in _BADGE_SIZES), (_BADGE_SIZES[1], surroundings.table)]
        for size, bounds in tries:
            if place := free_place((look.px(size), look.px(size)), frame.outer, taken, bounds):
                self._taken.append(place)
                return place
        return None
