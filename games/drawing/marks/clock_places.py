"""Finds each card's clock a place that covers no card, label or other clock."""

import math
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from pygame import Rect, Surface

from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.marks.clock_art import tag
from games.drawing.table.geometry import Geometry
from games.edge.view import Shape
from games.rules.places import Spot

_SHRINKING = (1, 0.8, 0.6, 0.43)
"""On a crowded table the clocks shrink by these steps, until there is room for all of them."""
_SMALLEST_CLOCK = 29
_GRID = 64
"""A free place is looked for at this many points or more along the table's longer side."""
_SIDEWAYS = 1.5
"""Distance to the side counts for more, since a clock there looks like a neighbour's."""


class Subject(NamedTuple):
    """What a clock would choose."""

    spots: tuple[Spot, ...]
    shape: Shape


class Placed(NamedTuple):
    face: Rect
    stalk: tuple[int, int] | None = None
    """The point on the edge of its card, if the clock stands right beside that."""
    tag: tuple[Surface, Rect] | None = None


def place_clocks(
    look: Look, geometry: Geometry, subjects: Sequence[Subject], area: Rect
) -> dict[Subject, Placed]:
    # The order must not depend on the weights, or a press would move the clock being watched.
    ordered = sorted(subjects, key=lambda each: (_is_buried(geometry, each), each.spots))
    covered = [*geometry.blocks(), *geometry.printed()]
    shares = [each for each in _SHRINKING if look.clock_size * each >= look.px(_SMALLEST_CLOCK)]
    for share in shares:
        finder = _Finder(look, geometry, area, covered, share)
        places = {each: finder.beside(each) for each in ordered}
        for each in (each for each, place in places.items() if not place):
            if finder.all_fit or share == shares[-1]:
                places[each] = finder.near(each)
        if finder.all_fit:
            break
    return {each: place for each, place in places.items() if place}


def _is_buried(geometry: Geometry, subject: Subject) -> bool:
    spot = subject.spots[0]
    return spot.depth < len(geometry.rects[spot.place]) - 1


class _Finder:
    def __init__(
        self, look: Look, geometry: Geometry, area: Rect, covered: Sequence[Rect], share: float
    ) -> None:
        self._look = look
        self._geometry = geometry
        self._area = area
        self._taken = list(covered)
        self._size = round(look.clock_size * share)
        self._text = max(round(self._size * 0.42), SMALLEST_TEXT)
        self._gap = look.px(3)
        self._on_dial = geometry.hour_clocks
        self._points: dict[tuple[int, int], list[tuple[float, int]]] = {}
        self._tags: dict[Subject, Surface] = {}
        self.all_fit = True

    def beside(self, subject: Subject) -> Placed | None:
        """A place that touches the card, where a clock for that card alone needs no tag."""
        if _is_buried(self._geometry, subject) and subject.shape is Shape.ITEM:
            return None
        if subject.shape is Shape.ITEM and (face := self._on_dial.get(subject.spots[0].place)):
            self._taken.append(face)
            card = self._geometry.slot(subject.spots[0].place)
            x, y = face.center
            return Placed(
                face, (min(max(x, card.left), card.right), min(max(y, card.top), card.bottom))
            )
        card = self._card(subject)
        gap = self._look.px(9)
        picture = None if subject.shape is Shape.ITEM else self._tag(subject)
        box = self._box(picture)
        lift = (box.height - self._size) // 2
        for edge, (x, y) in (
            (card.midbottom, (0, gap + box.height // 2)),
            (card.midtop, (0, -gap - box.height // 2)),
            (card.midright, (gap + box.width // 2, lift)),
            (card.midleft, (-gap - box.width // 2, lift)),
        ):
            box.center = (edge[0] + x, edge[1] + y)
            if self._is_free(box):
                return self._take(box, picture, edge)
        return None

    def near(self, subject: Subject) -> Placed:
        picture = self._tag(subject)
        card = self._card(subject)
        box = self._box(picture)
        # Room only ever gets less, so a point that is too tight for a box is not tried again.
        if box.size not in self._points:
            self._points[box.size] = self._open_points
        foot = (card.centerx * _SIDEWAYS, card.bottom - card.width // 2)
        points = sorted(self._points[box.size], key=partial(math.dist, foot))
        for tried, (x, y) in enumerate(points):
            box.center = (round(x / _SIDEWAYS), y)
            if self._is_free(box):
                self._points[box.size] = points[tried + 1 :]
                return self._take(box, picture, None)
        self._points[box.size] = []
        # A stop with no clock could never be chosen, which is worse than covering a card.
        self.all_fit, box.center = False, self._geometry.card(subject.spots[0]).center
        return self._take(box, picture, None)

    @cached_property
    def _open_points(self) -> list[tuple[float, int]]:
        area = self._area
        box = self._box(None)
        step = max(min(max(area.size) // _GRID, self._size * 2 // 5), 1)
        points = product(range(area.left, area.right, step), range(area.top, area.bottom, step))
        return [
            (box.centerx * _SIDEWAYS, box.centery) for box.center in points if self._is_free(box)
        ]

    def _card(self, subject: Subject) -> Rect:
        spots = subject.spots if subject.shape is Shape.ITEM else subject.spots[:1]
        rects = [self._geometry.extent(spot) for spot in spots]
        return rects[0].unionall(rects)

    def _tag(self, subject: Subject) -> Surface:
        if subject not in self._tags:
            self._tags[subject] = tag(self._look, self._geometry.cards, *subject, self._text)
        return self._tags[subject]

    def _box(self, picture: Surface | None) -> Rect:
        width, height = picture.get_size() if picture else (0, 0)
        return Rect(0, 0, max(self._size, width), self._size + height)

    def _is_free(self, box: Rect) -> bool:
        return self._area.contains(box) and box.collidelist(self._taken) < 0

    def _take(self, box: Rect, picture: Surface | None, stalk: tuple[int, int] | None) -> Placed:
        self._taken.append(box.inflate(2 * self._gap, 2 * self._gap))
        face = Rect(0, 0, self._size, self._size)
        face.midtop = box.midtop
        label = (picture, picture.get_rect(midbottom=box.midbottom)) if picture else None
        return Placed(face, stalk, label)
