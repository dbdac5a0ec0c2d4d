"""Finds room for a frame round something, such that the frame touches nothing else.

The band lies outside the thing as far as there is room. Where there is none, the thing's picture
slides away from its neighbour, and shrinks a little if it is hemmed in on both sides.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.drawing.geometry import Rect, Size
from games.drawing.table.table_geometry import TableGeometry
from games.rules.places import Spot

_SMALLEST_SCALE = 0.74
"""The band gets thinner before a picture gets smaller than this."""
_THINNEST_BAND = 3


class Framed(NamedTuple):
    """Something to frame, and all that its frame must leave in view."""

    rect: Rect
    others: Sequence[Rect]


class Frame(NamedTuple):
    """A frame that has been given its place. `band` is the width of its border."""

    source: Rect
    """Where the framed thing lay."""
    inner: Rect
    """Where its picture goes."""
    band: int

    @property
    def outer(self) -> Rect:
        return self.inner.inflate(2 * self.band, 2 * self.band)

    @property
    def scale(self) -> float:
        return min(self.inner.width / self.source.width, self.inner.height / self.source.height)


def one_spot(geometry: TableGeometry, spot: Spot) -> Framed:
    """What to frame for a card: itself and those that lie on it."""
    depth = min(spot.depth, geometry.top(spot.place).depth)
    others = [r for at, r in geometry.readables if at.place != spot.place or at.depth < depth]
    return Framed(geometry.in_view(spot), others)


def group_of_spots(geometry: TableGeometry, spots: Sequence[Spot]) -> list[Framed]:
    """What to frame for a group. Members share a frame wherever nothing else lies between."""
    clusters: list[tuple[set[str], Rect]] = []
    for place in dict.fromkeys(spot.place for spot in spots):
        rect = geometry.in_view(Spot(place))
        # One frame round several hours would take in a piece of the dial.
        if clusters and not geometry.cards.game.kind(place).on_dial:
            places = clusters[-1][0] | {place}
            union = clusters[-1][1].union(rect)
            if _holds_only(geometry, union, places):
                clusters[-1] = (places, union)
                continue
        clusters.append(({place}, rect))
    # A block of two by two can be framed only when all four are taken together.
    places = {spot.place for spot in spots}
    union = Rect.around(rect for _, rect in clusters)
    if not places & geometry.hour_numbers.keys() and _holds_only(geometry, union, places):
        clusters = [(places, union)]
    return [
        Framed(rect, [other for _, other in geometry.readables if not rect.contains(other)])
        for _, rect in clusters
    ]


def _holds_only(geometry: TableGeometry, union: Rect, places: set[str]) -> bool:
    inside = (each for each in geometry.readables if union.overlaps(each.rect))
    return all(spot.place in places and union.contains(rect) for spot, rect in inside)


def fit_frames(
    subjects: Sequence[Framed], band: int, bounds: Rect, slide: bool = True
) -> list[Frame]:
    """A frame for each subject. All have one width of band, so that neighbours can share it.

    A picture that may not `slide` stays within its own place, so that it can be framed again.
    """
    while True:
        frames: list[Frame] = []
        for rect, others in subjects:
            taken = [*others, *(frame.inner for frame in frames)]
            frames.append(_fit(rect, _room(rect, taken, 2 * band, bounds), band, slide))
        if band <= _THINNEST_BAND or all(frame.scale >= _SMALLEST_SCALE for frame in frames):
            return frames
        band -= 1


def _gaps(rect: Rect, other: Rect) -> tuple[int, int, int, int]:
    """How far `other` lies to the left, above, to the right and below."""
    return (
        rect.left - other.right,
        rect.top - other.bottom,
        other.left - rect.right,
        other.top - rect.bottom,
    )


def _room(rect: Rect, others: Sequence[Rect], reach: int, bounds: Rect) -> Rect:
    """A rectangle round `rect` that holds none of the others."""
    room = rect.inflate(2 * reach, 2 * reach).clip(bounds).union(rect)
    near = room.overlapping(others)
    # What lies straight across a side leaves no choice, and may settle what lies off a corner.
    for other in sorted(near, key=lambda each: sorted(_gaps(rect, each))[-2]):
        if room.overlaps(other):
            gaps = _gaps(rect, other)
            margins = [
                rect.left - room.left,
                rect.top - room.top,
                room.right - rect.right,
                room.bottom - rect.bottom,
            ]
            margins[gaps.index(max(gaps))] = max(*gaps, 0)
            left, top, right, bottom = margins
            size = (rect.width + left + right, rect.height + top + bottom)
            room = Rect(rect.left - left, rect.top - top, *size)
    return room


def _fit(rect: Rect, room: Rect, band: int, slide: bool) -> Frame:
    if not slide:
        room = room.clip(rect.inflate(2 * band, 2 * band))
    space = room.inflate(-2 * band, -2 * band)
    scale = min(space.width / rect.width, space.height / rect.height, 1)
    # The frame must hide all of the place that the picture came from.
    width, height = (max(int(side * scale + 0.01), side - 2 * band, 1) for side in rect.size)
    inner = Rect(0, 0, width, height).centred_on(rect.center)
    outer = inner.inflate(2 * band, 2 * band).clamp(room)
    return Frame(rect, outer.inflate(-2 * band, -2 * band), band)


def free_place(size: Size, near: Rect, taken: Sequence[Rect], bounds: Rect) -> Rect | None:
    """The closest place to `near` where a box of this size touches nothing."""
    box = Rect(0, 0, *size)
    obstacles = bounds.overlapping(taken)
    for centre in _around(near.inflate(size[0] + 4, size[1] + 4), max(min(size) // 3, 2), bounds):
        box = box.centred_on(centre)
        if bounds.contains(box) and not box.overlapping(obstacles):
            return box
    return None


def _around(ring: Rect, step: int, bounds: Rect) -> Iterator[tuple[int, int]]:
    """Points on ever larger rings. Each ring begins with the middles of its sides."""
    for _ in range(max(bounds.size) // step):
        for away in range(0, max(ring.size) // 2 + step, step):
            for offset in (away, -away):
                if away <= ring.width // 2:
                    yield from ((ring.centerx + offset, y) for y in (ring.bottom, ring.top))
                if away <= ring.height // 2:
                    yield from ((x, ring.centery + offset) for x in (ring.right, ring.left))
        ring = ring.inflate(2 * step, 2 * step)
