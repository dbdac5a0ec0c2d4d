"""Draws what is lit and what the pointer is over, with their arrows and badges."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from games.drawing.buttons import badge_in, paint_hover
from games.drawing.look import Look
from games.drawing.marks.arrows import bold_pen, footprint, paint_arrow
from games.drawing.marks.framing import (
    Frame,
    Framed,
    fit_frames,
    free_spot,
    group_of_spots,
    one_spot,
)
from games.drawing.marks.outlines import (
    Stroke,
    band_width,
    highlight_stroke,
    paint_frames,
    paint_sweep,
)
from games.drawing.marks.routes import Router
from games.drawing.pointing import Pointing
from games.drawing.shapes import countdown_dial, rounded
from games.drawing.table.geometry import Geometry
from games.edge.commands import Command
from games.edge.view import Highlight, Shape
from games.rules.places import Spot

_BADGE_SIZES = (48, 36, 26)
_DWELL_STEPS = 30


class Stage(NamedTuple):
    """All that can be lit, and all that must stay in view."""

    geometry: Geometry | None
    table: Rect
    """The part of the window in which the table's frames, arrows and badges may lie."""
    signs: Sequence[Rect]
    buttons: Mapping[Command, Rect]
    text: Sequence[Rect]


@lru_cache(maxsize=8)
def _question_mark(look: Look, size: int) -> Surface:
    theme = look.theme
    badge = rounded((size, size), size, theme.highlight, theme.highlight_edge, max(size // 14, 1))
    mark = look.text("?", size * 3 // 4, theme.highlight_edge)
    mark = mark.subsurface(mark.get_bounding_rect())
    badge.blit(mark, mark.get_rect(center=badge.get_rect().center))
    return badge


def _with_signs(subject: Framed, signs: Sequence[Rect]) -> Framed:
    """A frame takes in the signs that it would otherwise cut, and keeps clear of the rest."""
    rect = subject.rect.unionall([sign for sign in signs if subject.rect.colliderect(sign)])
    rect = rect if rect.collidelist(subject.others) < 0 else subject.rect
    return Framed(rect, [*subject.others, *(s for s in signs if not rect.colliderect(s))])


class HighlightPainter:
    """A painter serves for one frame of the window."""

    def __init__(self, surface: Surface, look: Look, stage: Stage) -> None:
        self._surface = surface
        self._look = look
        self._stage = stage
        self.frames: list[Frame] = []
        self._taken: list[Rect] = []
        """The arrows and badges that have been drawn."""

    def paint(self, highlights: Sequence[Highlight], pointing: Pointing) -> None:
        over = pointing.over
        geometry = self._stage.geometry
        alone = {t for each in highlights if each.shape is not Shape.GROUP for t in each.targets}
        if isinstance(over, Spot):
            if geometry and over.place in geometry.rects and over not in alone:
                self._paint_hover(one_spot(geometry, over), pointing)
        elif over is not None and over in self._stage.buttons:
            paint_hover(self._surface, self._look, self._stage.buttons[over])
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
        resting = pointing.dwell is not None
        band = look.px(10 if resting else 7 if any(pointing.carried) else 4)
        frames = fit_frames([subject], band, self._stage.table, slide=False)
        if pointing.dwell is None:
            paint_frames(self._surface, frames, stroke)
            return
        paint_frames(self._surface, frames, stroke._replace(colour=theme.card_edge))
        paint_sweep(
            self._surface, frames[0], stroke._replace(colour=theme.mark), 1 - pointing.dwell
        )

    def _paint_dwell(self, pointing: Pointing, lit: bool) -> None:
        """A card's countdown runs round its edge, so that the eyes need not leave the card."""
        theme = self._look.theme
        over = pointing.over
        left = pointing.dwell or 0
        if isinstance(over, Spot):
            if lit and (geometry := self._stage.geometry):
                stroke = highlight_stroke(self._look, False)._replace(colour=theme.mark)
                for frame in self.frames:
                    if frame.source == geometry.in_view(over):
                        paint_sweep(self._surface, frame, stroke, 1 - left)
        elif over is not None and over in self._stage.buttons:
            place = badge_in(self._look, self._stage.buttons[over])
            left = round(left * _DWELL_STEPS) / _DWELL_STEPS
            self._surface.blit(countdown_dial(place.width, left, theme.text, theme.button), place)

    def _subjects(self, highlight: Highlight) -> tuple[list[Framed], Rect]:
        """What is to be framed, and the bounds of the frames."""
        stage = self._stage
        group = highlight.shape is Shape.GROUP
        spots = [target for target in highlight.targets if isinstance(target, Spot)]
        if spots and (geometry := stage.geometry):
            if group:
                subjects = group_of_spots(geometry, spots)
            else:
                subjects = [one_spot(geometry, spot) for spot in spots]
            return [_with_signs(subject, stage.signs) for subject in subjects], stage.table
        rects = [rect for command, rect in stage.buttons.items() if command in highlight.targets]
        others = [
            rect for rect in (*stage.buttons.values(), *stage.text) if rect.collidelist(rects) < 0
        ]
        if group and rects and (union := rects[0].unionall(rects)).collidelist(others) < 0:
            rects = [union]
        return [Framed(rect, others) for rect in rects], self._surface.get_rect()

    def _paint_frames(self, highlight: Highlight) -> list[Frame]:
        """Among clocks several moves may share a card, which is then framed only once."""
        subjects, bounds = self._subjects(highlight)
        earlier = list(self.frames)
        sources = [f.source for f in earlier]
        inners = [f.inner for f in earlier]
        matches = [subject.rect.collidelist(sources) for subject in subjects]
        fresh = [
            Framed(rect, [*others, *inners])
            for (rect, others), match in zip(subjects, matches, strict=True)
            if match < 0
        ]
        frames = fit_frames(fresh, band_width(self._look), bounds)
        stroke = highlight_stroke(self._look, highlight.shape is Shape.GROUP)
        paint_frames(self._surface, frames, stroke)
        self.frames += frames
        return [earlier[match] if match >= 0 else frames.pop(0) for match in matches]

    def _paint_arrow(self, source: Rect, target: Rect, both_ways: bool) -> None:
        stage = self._stage
        pen = bold_pen(self._look)
        if not (geometry := stage.geometry):
            return
        outers = [frame.outer for frame in self.frames]
        blocks = [rect for rect in geometry.blocks() if not any(o.contains(rect) for o in outers)]
        blocks = [*blocks, *outers]
        printed = [*geometry.printed(), *stage.signs]
        router = Router(blocks, printed, stage.table, pen.width, pen.head)
        path = router.route(source, target, both_ways)
        clip = self._surface.get_clip()
        self._surface.set_clip(stage.table)
        paint_arrow(self._surface, pen, path, both_ways, [*blocks, *printed])
        self._surface.set_clip(clip)
        self._taken += footprint(pen, path)

    def _paint_badges(self, highlight: Highlight, frame: Frame) -> None:
        theme = self._look.theme
        asked = highlight.asked and highlight.noon is None
        on_button = not isinstance(highlight.targets[0], Spot)
        if highlight.countdown is not None and (place := self._badge_place(highlight, frame)):
            left = highlight.countdown
            dial = countdown_dial(place.width, left, theme.highlight, theme.highlight_edge)
            self._surface.blit(dial, place)
            if asked and on_button:  # A button has one place for both.
                mark = _question_mark(self._look, place.width * 3 // 5)
                self._surface.blit(mark, mark.get_rect(center=place.center))
                return
        if asked and (place := self._badge_place(highlight, frame)):
            self._surface.blit(_question_mark(self._look, place.width), place)

    def _badge_place(self, highlight: Highlight, frame: Frame) -> Rect | None:
        stage = self._stage
        look = self._look
        for command, rect in stage.buttons.items():
            if command in highlight.targets:
                return badge_in(look, rect)
        if not (geometry := stage.geometry):
            return None
        taken = [*geometry.blocks(), *geometry.printed(), *stage.signs, *self._taken]
        taken += [each.outer for each in self.frames]
        # A smaller badge beside the frame is better than a large one far from it.
        close = frame.outer.inflate(look.px(120), look.px(120)).clip(stage.table)
        tries = [*((size, close) for size in _BADGE_SIZES), (_BADGE_SIZES[1], stage.table)]
        for size, bounds in tries:
            if place := free_spot((look.px(size),) * 2, frame.outer, taken, bounds):
                self._taken.append(place)
                return place
        return None
