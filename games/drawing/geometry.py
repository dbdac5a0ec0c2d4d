"""Rectangles and points, in pixels from the top left corner of a canvas."""

import math
from collections.abc import Iterable, Iterator
from typing import Final

Point = tuple[int, int]
Size = tuple[int, int]
Vector = tuple[float, float]
"""A point or an offset that need not fall on a whole pixel."""


class Rect:
    """An immutable rectangle of whole pixels. `right` and `bottom` lie just outside it.

    It is a class with slots because routing an arrow compares thousands of rectangles, and a
    named tuple or a frozen dataclass takes several times as long to make or to read.
    """

    __slots__ = ("bottom", "height", "left", "right", "top", "width")

    def __init__(self, left: int, top: int, width: int, height: int) -> None:
        self.left: Final = left
        self.top: Final = top
        self.width: Final = width
        self.height: Final = height
        self.right: Final = left + width
        self.bottom: Final = top + height

    @staticmethod
    def around(rects: Iterable["Rect"]) -> "Rect":
        """The smallest rectangle that holds all of `rects`, of which there must be one."""
        whole, *others = rects
        for other in others:
            whole = whole.union(other)
        return whole

    def __iter__(self) -> Iterator[int]:
        return iter((self.left, self.top, self.width, self.height))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Rect)
            and self.left == other.left
            and self.top == other.top
            and self.width == other.width
            and self.height == other.height
        )

    def __hash__(self) -> int:
        return hash((self.left, self.top, self.width, self.height))

    def __bool__(self) -> bool:
        """A rectangle with no area is false."""
        return self.width != 0 and self.height != 0

    def __repr__(self) -> str:
        return f"Rect{tuple(self)}"

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def centerx(self) -> int:
        return self.left + self.width // 2

    @property
    def centery(self) -> int:
        return self.top + self.height // 2

    @property
    def center(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def topleft(self) -> Point:
        return self.left, self.top

    @property
    def bottomright(self) -> Point:
        return self.right, self.bottom

    @property
    def midtop(self) -> Point:
        return self.centerx, self.top

    @property
    def midbottom(self) -> Point:
        return self.centerx, self.bottom

    @property
    def midleft(self) -> Point:
        return self.left, self.centery

    @property
    def midright(self) -> Point:
        return self.right, self.centery

    def move(self, x: int, y: int) -> "Rect":
        return Rect(self.left + x, self.top + y, self.width, self.height)

    def centred_on(self, point: Point) -> "Rect":
        width = self.width
        height = self.height
        return Rect(point[0] - width // 2, point[1] - height // 2, width, height)

    def aligned(
        self,
        *,
        left: int | None = None,
        centerx: int | None = None,
        right: int | None = None,
        top: int | None = None,
        centery: int | None = None,
        bottom: int | None = None,
    ) -> "Rect":
        """The same size, moved so that the named edges or middles lie where they are given."""
        x = _start(self.left, self.width, left, centerx, right)
        y = _start(self.top, self.height, top, centery, bottom)
        return Rect(x, y, self.width, self.height)

    def with_width(self, width: int) -> "Rect":
        return Rect(self.left, self.top, width, self.height)

    def with_height(self, height: int) -> "Rect":
        return Rect(self.left, self.top, self.width, height)

    def inflate(self, x: int, y: int) -> "Rect":
        """Wider by `x` and taller by `y`. An odd pixel is added or taken at the right or bottom."""
        return Rect(self.left - int(x / 2), self.top - int(y / 2), self.width + x, self.height + y)

    def union(self, other: "Rect") -> "Rect":
        left = min(self.left, other.left)
        top = min(self.top, other.top)
        right = max(self.right, other.right)
        bottom = max(self.bottom, other.bottom)
        return Rect(left, top, right - left, bottom - top)

    def clip(self, other: "Rect") -> "Rect":
        """The part that lies in `other`. It has no area if the two do not overlap."""
        left = max(self.left, other.left)
        top = max(self.top, other.top)
        right = min(self.right, other.right)
        bottom = min(self.bottom, other.bottom)
        if left >= right or top >= bottom:
            return Rect(self.left, self.top, 0, 0)
        return Rect(left, top, right - left, bottom - top)

    def clamp(self, bounds: "Rect") -> "Rect":
        """Moved as little as will bring it inside `bounds`, or centred if it is too large."""
        left = min(max(self.left, bounds.left), bounds.right - self.width)
        top = min(max(self.top, bounds.top), bounds.bottom - self.height)
        if self.width >= bounds.width:
            left = bounds.centerx - self.width // 2
        if self.height >= bounds.height:
            top = bounds.centery - self.height // 2
        return Rect(left, top, self.width, self.height)

    def distance_to(self, point: Point) -> int:
        """How far the point lies beyond the nearest side, or 0 if it is inside."""
        x, y = point
        return max(self.left - x, x - self.right, self.top - y, y - self.bottom, 0)

    def contains_point(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def contains(self, other: "Rect") -> bool:
        return (
            self.left <= other.left < self.right
            and self.top <= other.top < self.bottom
            and other.right <= self.right
            and other.bottom <= self.bottom
        )

    def overlaps(self, other: "Rect") -> bool:
        """Whether the two share a pixel."""
        return (
            other.left < self.right
            and self.left < other.right
            and other.top < self.bottom
            and self.top < other.bottom
            and bool(self and other)
        )

    def overlapping(self, others: Iterable["Rect"]) -> list["Rect"]:
        """Those of `others` that share a pixel with this one, in their order."""
        if not self:
            return []
        left = self.left
        top = self.top
        right = self.right
        bottom = self.bottom
        return [
            other
            for other in others
            if other.left < right
            and left < other.right
            and other.top < bottom
            and top < other.bottom
            and other.width
            and other.height
        ]


def free_rects(bounds: Rect, obstacles: Iterable[Rect], least: Size) -> list[Rect]:
    """The largest rectangles within `bounds` that touch no obstacle. They may overlap."""
    free = [bounds]
    for obstacle in obstacles:
        cut = obstacle.overlapping(free)
        free = [rect for rect in free if rect not in cut]
        parts = [part for rect in cut for part in _sides(rect, obstacle)]
        for part in sorted(parts, key=lambda part: -part.width * part.height):
            large = part.width >= least[0] and part.height >= least[1]
            if large and not any(rect.contains(part) for rect in free):
                free.append(part)
    return free


def _sides(rect: Rect, hole: Rect) -> tuple[Rect, ...]:
    """What lies above, below, left and right of the hole. A side with nothing has no length."""
    return (
        rect.with_height(hole.top - rect.top),
        rect.with_height(rect.bottom - hole.bottom).aligned(top=hole.bottom),
        rect.with_width(hole.left - rect.left),
        rect.with_width(rect.right - hole.right).aligned(left=hole.right),
    )


def _start(
    present: int, length: int, start: int | None, middle: int | None, end: int | None
) -> int:
    """Where a length begins on one axis, given any one of its start, middle and end."""
    if middle is not None:
        return middle - length // 2
    if end is not None:
        return end - length
    return present if start is None else start


def rotated(vector: Vector, degrees: float) -> Vector:
    """The vector turned clockwise. Quarter turns are exact."""
    x, y = vector
    sine = math.sin(math.radians(degrees))
    cosine = math.cos(math.radians(degrees))
    if degrees % 90 == 0:
        sine = round(sine)
        cosine = round(cosine)
    return cosine * x - sine * y, sine * x + cosine * y


def on_circle(centre: Vector, radius: float, degrees: float) -> Vector:
    """The point of a circle that lies so many degrees clockwise from its top."""
    x, y = rotated((0, -radius), degrees)
    return centre[0] + x, centre[1] + y
