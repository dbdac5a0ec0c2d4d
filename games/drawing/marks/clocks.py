"""Draws the clocks, and then turns their hands without drawing anything else again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from games.drawing import geometry
from games.drawing.buttons import badge_in
from games.drawing.canvas import Canvas
from games.drawing.look import Look
from games.drawing.marks.clock_art import Standing, clock_face
from games.drawing.marks.clock_places import Placed, Subject, place_clocks
from games.drawing.table.geometry import Geometry
from games.drawing.theme import Colour
from games.edge.commands import Command
from games.edge.view import Highlight, View
from games.rules.places import Spot

_RULED_OUT_BELOW = 0.02
_OUTLINED_FROM = 0.25
_DEGREES_A_STEP = 3


class _Clock(NamedTuple):
    face: Rect
    ground: Surface
    """What lies under the face."""
    standing: Standing
    accent: Colour
    noon: float


def outlined(view: View) -> Sequence[Highlight]:
    """Among clocks, only those that a press has made likely get the highlight as well."""
    if not _with_clocks(view):
        return view.highlights
    return [each for each in view.highlights if each.asked and each.weight >= _OUTLINED_FROM]


def _with_clocks(view: View) -> list[Highlight]:
    """A stop that is alone needs no clock, since any press chooses it."""
    return [h for h in view.highlights if h.noon is not None and len(view.highlights) > 1]


def _subject(highlight: Highlight) -> Subject:
    return Subject(tuple(t for t in highlight.targets if isinstance(t, Spot)), highlight.shape)


def _standing(highlight: Highlight) -> Standing:
    if not highlight.asked:
        return Standing.OPEN
    return Standing.RULED_OUT if highlight.weight < _RULED_OUT_BELOW else Standing.RIVAL


def _paint_fittings(surface: Surface, look: Look, place: Placed) -> None:
    if place.stalk:
        for colour, width in ((look.theme.highlight_edge, 7), (look.theme.card, 3)):
            pygame.draw.line(surface, colour, place.stalk, place.face.center, look.px(width))
    if place.tag:
        surface.blit(*place.tag)


class ClockPainter:
    def __init__(self) -> None:
        self._clocks: list[_Clock] = []
        self._places: tuple[object, dict[Subject, Placed]] = (None, {})

    @property
    def faces(self) -> list[geometry.Rect]:
        return [geometry.Rect(*clock.face) for clock in self._clocks]

    def paint(
        self,
        surface: Surface,
        look: Look,
        view: View,
        table: tuple[Geometry | None, Rect],
        buttons: Mapping[Command, Rect],
    ) -> None:
        """Draw all but the faces. `table` is where the cards are, and the room for their clocks."""
        highlights = _with_clocks(view)
        places = self._place(look, view, table, highlights)
        faces = {}
        for highlight in highlights:
            target = highlight.targets[0]
            if isinstance(target, Spot):
                place = places[_subject(highlight)]
            elif target in buttons:
                place = Placed(badge_in(look, buttons[target]))
            else:
                continue  # Its button is on another page.
            _paint_fittings(surface, look, place)
            faces[highlight] = place.face.clamp(surface.get_rect())
        accent = look.theme.highlight
        self._clocks = [
            _Clock(face, surface.subsurface(face).copy(), _standing(each), accent, each.noon or 0)
            for each, face in faces.items()
        ]

    def turn(self, canvas: Canvas, period: float, turned: float) -> None:
        surface: Surface = vars(canvas)["surface"]
        # Neighbours' corners may overlap, so all are wiped before any is drawn.
        surface.blits([(clock.ground, clock.face) for clock in self._clocks])
        for face, _, standing, accent, noon in self._clocks:
            steps = round(360 * (turned - noon) / period / _DEGREES_A_STEP)
            picture = clock_face(face.width, standing, accent, steps * _DEGREES_A_STEP % 360)
            surface.blit(picture, face)

    def _place(
        self, look: Look, view: View, table: tuple[Geometry | None, Rect], lit: Sequence[Highlight]
    ) -> dict[Subject, Placed]:
        geometry, area = table
        subjects = {s for s in map(_subject, lit) if s.spots}
        key = (look, view.cards, area, subjects)
        if geometry and subjects and key != self._places[0]:
            self._places = (key, place_clocks(look, geometry, list(subjects), area))
        return self._places[1]
