"""Level and upright lines: their rectangles, their lengths, and where they can run."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pygame import Rect

Point = tuple[int, int]


def stretch(start: Point, end: Point, width: int) -> Rect:
    """The rectangle of a level or upright line."""
    left, right = sorted((start[0], end[0]))
    top, bottom = sorted((start[1], end[1]))
    if top == bottom:
        return Rect(left, top - width // 2, right - left, width)
    return Rect(left - width // 2, top, width, bottom - top)


def length(path: Sequence[Point]) -> int:
    return sum([abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(path)])


def overlap(rect: Rect, others: Sequence[Rect]) -> int:
    total = 0
    for index in rect.collidelistall(others):
        shared = rect.clip(others[index])
        total += shared.width * shared.height
    return total


def lanes_beside(spans: Iterable[tuple[int, int]], clearance: int) -> list[int]:
    """A line on each side of every span, or one down the middle of a narrow gap."""
    starts, ends = (sorted(set(side)) for side in zip(*spans, strict=True))
    lanes = []
    for end in ends:
        gap = min((start - end for start in starts if start > end), default=2 * clearance)
        lanes.append(end + min(gap // 2, clearance))
    for start in starts:
        if all(not 0 < start - end < 3 * clearance for end in ends):
            lanes.append(start - clearance)
    return lanes


def straightened(path: Sequence[Point]) -> list[Point]:
    corners: list[Point] = []
    for point in path:
        if len(corners) > 1 and any(corners[-2][n] == corners[-1][n] == point[n] for n in (0, 1)):
            corners.pop()
        if not corners or corners[-1] != point:
            corners.append(point)
    return corners
