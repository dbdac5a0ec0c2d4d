"""Finds each card's clock a place that covers no card, label or other clock.

A clock stands right beside its card if it can. Otherwise it takes the nearest free place, with a
tag that names the card. A clock for a whole move always has a tag.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from games.drawing.art.svg import suit_sign
from games.drawing.canvas import Canvas
from games.drawing.geometry import Point, Rect
from games.drawing.lettering import TextStyle, line_height
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.shapes import arrow_sign, paint_box
from games.drawing.table.table_geometry import TableGeometry
from games.edge.view import Cards, Shape
from games.rules.cards import rank_letter
from games.rules.places import Spot
from games.text.names import place_name, table_label

_SHRINKING = (1, 0.8, 0.6, 0.43)
"""On a crowded table the clocks shrink by these steps, until there is room for all of them."""
_SMALLEST_CLOCK = 29
_GRID = 64
"""A free place is looked for at this many points or more along the table's longer side."""
_SIDEWAYS = 1.5
"""Distance to the side counts this much more, since a clock there looks like a neighbour's."""


class ClockSubject(NamedTuple):
    """What a clock would choose."""

    spots: tuple[Spot, ...]
    shape: Shape


class ClockPlace(NamedTuple):
    """Where a clock stands, and what ties it to its card: a stalk, a tag, or both."""

    face: Rect
    stalk: Point | None = None
    """The point on the edge of its card, if the clock stands right beside that."""
    tag: tuple[Canvas, Rect] | None = None


def place_clocks(
    look: Look, geometry: TableGeometry, subjects: Sequence[ClockSubject], area: Rect
) -> dict[ClockSubject, ClockPlace]:
    # The order must not depend on the weights, or a press would move the clock being watched.
    ordered = sorted(subjects, key=lambda each: (_is_buried(geometry, each), each.spots))
    covered = [*geometry.blocks(), *geometry.printed()]
    shares = [each for each in _SHRINKING if look.clock_size * each >= look.px(_SMALLEST_CLOCK)]
    for share in shares:
        finder = _PlaceFinder(look, geometry, area, covered, share)
        places = {each: finder.beside(each) for each in ordered}
        for each in ordered:
            if not places[each] and (finder.all_fit or share == shares[-1]):
                places[each] = finder.near(each)
        if finder.all_fit:
            break
    return {each: place for each, place in places.items() if place}


def _is_buried(geometry: TableGeometry, subject: ClockSubject) -> bool:
    spot = subject.spots[0]
    return spot.depth < len(geometry.rects[spot.place]) - 1


class _PlaceFinder:
    """Places clocks of one size, one after another. `all_fit` is false once one has not."""

    def __init__(
        self, look: Look, geometry: TableGeometry, area: Rect, covered: Sequence[Rect], share: float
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
        self._tags: dict[ClockSubject, Canvas] = {}
        self.all_fit = True

    def beside(self, subject: ClockSubject) -> ClockPlace | None:
        """A place that touches the card, where a clock for that card alone needs no tag."""
        if _is_buried(self._geometry, subject) and subject.shape is Shape.ITEM:
            return None
        if subject.shape is Shape.ITEM and (face := self._on_dial.get(subject.spots[0].place)):
            self._taken.append(face)
            card = self._geometry.slot(subject.spots[0].place)
            x, y = face.center
            return ClockPlace(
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
            box = box.centred_on((edge[0] + x, edge[1] + y))
            if self._is_free(box):
                return self._take(box, picture, edge)
        return None

    def near(self, subject: ClockSubject) -> ClockPlace:
        """The free place that is nearest to the card."""
        picture = self._tag(subject)
        card = self._card(subject)
        box = self._box(picture)
        # Room only ever gets less, so a point that is too tight for a box is not tried again.
        if box.size not in self._points:
            self._points[box.size] = self._free_points(box)
        foot = (card.centerx * _SIDEWAYS, card.bottom - card.width // 2)
        points = sorted(self._points[box.size], key=partial(math.dist, foot))
        for tried, (x, y) in enumerate(points):
            box = box.centred_on((round(x / _SIDEWAYS), y))
            if self._is_free(box):
                self._points[box.size] = points[tried + 1 :]
                return self._take(box, picture, None)
        self._points[box.size] = []
        # A stop with no clock could never be chosen, which is worse than covering a card.
        self.all_fit = False
        return self._take(
            box.centred_on(self._geometry.card(subject.spots[0]).center), picture, None
        )

    def _free_points(self, box: Rect) -> list[tuple[float, int]]:
        """The points of a grid on which the box could be centred, with x scaled by `_SIDEWAYS`."""
        area = self._area
        step = max(min(max(area.size) // _GRID, self._size * 2 // 5), 1)
        up = box.height // 2
        down = box.height - up
        levels = [y for y in range(area.top, area.bottom - down + 1, step) if y - up >= area.top]
        points = []
        for x in range(area.left, area.right, step):
            column = area.with_width(box.width).aligned(centerx=x)
            if not area.contains(column):
                continue
            free = list(levels)
            for rect in column.overlapping(self._taken):
                del free[bisect_right(free, rect.top - down) : bisect_left(free, rect.bottom + up)]
            points += [(x * _SIDEWAYS, y) for y in free]
        return points

    def _card(self, subject: ClockSubject) -> Rect:
        spots = subject.spots if subject.shape is Shape.ITEM else subject.spots[:1]
        return Rect.around(self._geometry.extent(spot) for spot in spots)

    def _tag(self, subject: ClockSubject) -> Canvas:
        if subject not in self._tags:
            self._tags[subject] = _tag_picture(
                self._look, self._geometry.cards, *subject, self._text
            )
        return self._tags[subject]

    def _box(self, picture: Canvas | None) -> Rect:
        """The room that a clock takes, with its tag beneath it."""
        width, height = picture.size if picture else (0, 0)
        return Rect(0, 0, max(self._size, width), self._size + height)

    def _is_free(self, box: Rect) -> bool:
        return self._area.contains(box) and not box.overlapping(self._taken)

    def _take(self, box: Rect, picture: Canvas | None, stalk: Point | None) -> ClockPlace:
        self._taken.append(box.inflate(2 * self._gap, 2 * self._gap))
        face = Rect(0, box.top, self._size, self._size).aligned(centerx=box.centerx)
        if not picture:
            return ClockPlace(face, stalk)
        tag_rect = picture.rect.aligned(centerx=box.centerx, bottom=box.bottom)
        return ClockPlace(face, stalk, (picture, tag_rect))


def _tag_picture(
    look: Look, cards: Cards, spots: Sequence[Spot], shape: Shape, size: int
) -> Canvas:
    """A card in small print, or a move as its two ends with a sign between them."""
    theme = look.theme
    gap = max(size // 8, 1)
    parts = _name(look, cards, spots[0], size)
    if shape is Shape.ARROW:
        parts += [
            arrow_sign(look.graphics, size, theme.ink),
            *_name(look, cards, spots[1], size, is_target=True),
        ]
    elif shape is Shape.PAIR:
        parts += [look.text("+", size, theme.ink), *_name(look, cards, spots[1], size)]
    width = sum(part.size[0] + gap for part in parts) + 3 * gap
    picture = look.graphics.canvas((width, line_height(size) + gap))
    paint_box(picture, picture.rect, size // 3, theme.card, theme.card_edge, 1)
    left = 2 * gap
    for part in parts:
        picture.draw(part, part.rect.aligned(left=left, centery=picture.rect.centery).topleft)
        left += part.size[0] + gap
    return picture


def _name(look: Look, cards: Cards, spot: Spot, size: int, is_target: bool = False) -> list[Canvas]:
    """The pictures that name a card, or an empty place, on a tag."""
    place = cards.game.place(spot.place)
    pile = cards.piles[cards.game.index[spot.place]]
    card = pile[min(spot.depth, len(pile) - 1)] if pile else None
    if not (suit := card.suit if card else place.suit):
        return [look.text(table_label(place) or place_name(place), size, look.theme.ink)]
    ink, _ = look.theme.suit_colours(suit)
    rank = [TextStyle(look.graphics, size).render(rank_letter(card.rank), ink)] if card else []
    sign = suit_sign(look.graphics, suit, size * 5 // 6, ink)
    if not card or sum(other.count(card) for other in cards.piles) < 2:
        return [*rank, sign]
    # With two packs the same card can be in view twice, so its place is named too.
    where = f"{place.number}.{place.column}" if place.column else str(place.number)
    if is_target:
        return [look.text(where, size, look.theme.ink)]
    return [look.text(f"{where}:", size, look.theme.ink), *rank, sign]
