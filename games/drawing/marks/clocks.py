"""Draws the clocks, and then turns their hands without drawing anything else again."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from games.drawing.buttons import PlacedButton
from games.drawing.canvas import Canvas, Circle, Colour, Graphics, Polygon
from games.drawing.geometry import Rect, Vector, rotated
from games.drawing.look import Look
from games.drawing.marks.clock_places import ClockPlace, ClockSubject, place_clocks
from games.drawing.table.table_geometry import TableGeometry
from games.drawing.theme import BLACK, WHITE
from games.edge.commands import Command
from games.edge.view import Highlight, View
from games.rules.places import Spot

_RULED_OUT_BELOW = 0.02
"""A clock is greyed out when its probability falls below this."""
_OUTLINED_FROM = 0.25
"""A clock's card is highlighted as well when its probability reaches this."""
_RULED_OUT_SIZE = 0.72
_DEGREES_PER_STEP = 3
_GREY = (176, 180, 178)
_RED = (200, 0, 20)


class _Standing(Enum):
    """What the presses so far say about a clock. Size and rim show it, as well as colour."""

    OPEN = auto()
    RIVAL = auto()
    RULED_OUT = auto()


class _PaintedClock(NamedTuple):
    """A clock on the canvas, with all that is needed to paint its face again."""

    face: Rect
    ground: Canvas
    """What lies under the face."""
    standing: _Standing
    accent: Colour
    noon: float


class ClockPainter:
    """Keeps the clocks of the last view, so that their hands can turn between views."""

    def __init__(self) -> None:
        self._clocks: list[_PaintedClock] = []
        self._places: dict[ClockSubject, ClockPlace] = {}
        self._placed_for: object = None
        self.tags: list[Rect] = []
        """The small plates that say what some of the clocks stand for."""

    @property
    def faces(self) -> list[Rect]:
        """The parts of the canvas that `turn` paints."""
        return [clock.face for clock in self._clocks]

    def paint(
        self,
        canvas: Canvas,
        look: Look,
        view: View,
        geometry: TableGeometry | None,
        room: Rect,
        buttons: Mapping[Command, PlacedButton],
    ) -> None:
        """Place the clocks, those of cards within `room`, and paint all but their faces."""
        highlights = _with_clocks(view)
        subjects = {subject for subject in map(_subject, highlights) if subject.spots}
        key = (look, view.cards, room, subjects)
        if geometry and subjects and key != self._placed_for:
            self._places = place_clocks(look, geometry, list(subjects), room)
            self._placed_for = key
        faces = {}
        self.tags = []
        for highlight in highlights:
            target = highlight.targets[0]
            if isinstance(target, Spot):
                place = self._places[_subject(highlight)]
            elif target in buttons:
                place = ClockPlace(buttons[target].badge)
            else:
                continue  # Its button is on another page.
            _paint_stalk_and_tag(canvas, look, place)
            if place.tag:
                self.tags.append(place.tag[1])
            faces[highlight] = place.face.clamp(canvas.rect)
        accent = look.theme.highlight
        self._clocks = [
            _PaintedClock(face, canvas.cropped(face), _standing(each), accent, each.noon or 0)
            for each, face in faces.items()
        ]

    def turn(self, canvas: Canvas, period: float, turned: float) -> None:
        """Paint the faces as they are when the clocks have run for `turned` seconds."""
        # Neighbours' corners may overlap, so all are wiped before any is drawn.
        for clock in self._clocks:
            canvas.draw(clock.ground, clock.face.topleft)
        for face, _, standing, accent, noon in self._clocks:
            steps = round(360 * (turned - noon) / period / _DEGREES_PER_STEP)
            degrees = steps * _DEGREES_PER_STEP % 360
            picture = _clock_face(canvas.graphics, face.width, standing, accent, degrees)
            canvas.draw(picture, face.topleft)


def outlined(view: View) -> Sequence[Highlight]:
    """The highlights that get a frame. Among clocks, only those that a press has made likely do."""
    if not _with_clocks(view):
        return view.highlights
    return [each for each in view.highlights if each.asked and each.weight >= _OUTLINED_FROM]


def _with_clocks(view: View) -> list[Highlight]:
    """The highlights that get a clock. A lone one needs none, since any press chooses it."""
    if len(view.highlights) < 2:
        return []
    return [each for each in view.highlights if each.noon is not None]


def _subject(highlight: Highlight) -> ClockSubject:
    spots = tuple(target for target in highlight.targets if isinstance(target, Spot))
    return ClockSubject(spots, highlight.shape)


def _standing(highlight: Highlight) -> _Standing:
    if not highlight.asked:
        return _Standing.OPEN
    return _Standing.RULED_OUT if highlight.weight < _RULED_OUT_BELOW else _Standing.RIVAL


def _paint_stalk_and_tag(canvas: Canvas, look: Look, place: ClockPlace) -> None:
    if place.stalk:
        for colour, width in ((look.theme.highlight_edge, 7), (look.theme.card, 3)):
            canvas.line(colour, place.stalk, place.face.center, look.px(width))
    if place.tag:
        picture, rect = place.tag
        canvas.draw(picture, rect.topleft)


@lru_cache(maxsize=2048)
def _clock_face(
    graphics: Graphics, size: int, standing: _Standing, accent: Colour, degrees: int
) -> Canvas:
    """A square picture of a clock whose hand is so many degrees past the top."""
    ground = {_Standing.OPEN: WHITE, _Standing.RIVAL: accent, _Standing.RULED_OUT: _GREY}[standing]
    middle = (size / 2, size / 2)
    radius = size / 2 * (_RULED_OUT_SIZE if standing is _Standing.RULED_OUT else 1)
    inside = 0.8 if standing is _Standing.RIVAL else 0.88

    def on_face(points: Sequence[Vector]) -> list[Vector]:
        return [(middle[0] + x * radius, middle[1] + y * radius) for x, y in points]

    noon_mark = [(-0.24, -0.93), (0, -1), (0.24, -0.93), (0, -0.42)]
    hand = [(-0.11, 0), (-0.05, -0.86), (0.05, -0.86), (0.11, 0)]
    return graphics.from_primitives(
        (size, size),
        [
            Circle(WHITE, middle, radius),
            Circle(BLACK, middle, radius * 0.96),
            Circle(ground, middle, radius * inside),
            Polygon(_RED, on_face(noon_mark)),
            Polygon(BLACK, on_face([rotated(corner, degrees) for corner in hand])),
            Circle(BLACK, middle, radius * 0.16),
        ],
    )
