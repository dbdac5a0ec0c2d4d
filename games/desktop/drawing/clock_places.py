"""Finds each card's clock a place that covers no card, label or other clock."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from pygame import Rect, Surface

from games.desktop.drawing.clock_art import tag
from games.desktop.drawing.geometry import Geometry
from games.desktop.drawing.look import SMALLEST_TEXT, Look
from games.messages.view import Shape
from games.rules.places import Spot

_SHRINKING = (1, 0.8, 0.6)
"""On a crowded table the clocks shrink by these steps, until there is room for all of them."""
_GRID = 64
"""A free place is looked for at this many points along the table's longer side."""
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
    for share in _SHRINKING:
        finder = _Finder(look, geometry, area, covered, share)
        places = {each: finder.beside(each) for each in ordered}
        for each in (each for each, place in places.items() if not place):
            if finder.all_fit or share == _SHRINKING[-1]:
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
        self._look, self._geometry, self._area = look, geometry, area
        self._taken = list(covered)
        self._size = round(look.clock_size * share)
        self._text = max(round(self._size * 0.42), SMALLEST_TEXT)
        self._gap = look.px(3)
        self._on_dial = geometry.hour_clocks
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
        card, gap = self._card(subject), self._look.px(9)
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
        picture, card = self._tag(subject), self._card(subject)
        box = self._box(picture)
        for box.center in self._around(card):
            if self._is_free(box):
                return self._take(box, picture, None)
        # A stop with no clock could never be chosen, which is worse than covering a card.
        self.all_fit, box.center = False, self._geometry.card(subject.spots[0]).center
        return self._take(box, picture, None)

    @cached_property
    def _open_points(self) -> list[tuple[float, int]]:
        area, box = self._area, self._box(None)
        step = max(max(area.size) // _GRID, 1)
        points = product(range(area.left, area.right, step), range(area.top, area.bottom, step))
        return [
            (box.centerx * _SIDEWAYS, box.centery) for box.center in points if self._is_free(box)
        ]

    def _around(self, card: Rect) -> Iterator[tuple[int, int]]:
        foot = (card.centerx * _SIDEWAYS, card.bottom - card.width // 2)
        nearest_first = sorted(self._open_points, key=partial(math.dist, foot))
        return ((round(x / _SIDEWAYS), y) for x, y in nearest_first)

    def _card(self, subject: Subject) -> Rect:
        spots = subject.spots if subject.shape is Shape.ITEM else subject.spots[:1]
        rects = [self._geometry.extent(spot) for spot in spots]
        return rects[0].unionall(rects)

    def _tag(self, subject: Subject) -> Surface:
        return tag(self._look, self._geometry.cards, subject.spots, subject.shape, self._text)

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
