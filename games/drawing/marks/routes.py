"""Finds the way for an arrow: along the free lanes of the table, with few bends."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from games.drawing.geometry import Point, Rect

_Priced = tuple[float, list[Point]]
"""The cost of a path, and its corners."""
_WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))
"""Down, right, up and left."""
_FAR = 100_000
"""A distance beyond the edge of any window."""
_HIDDEN = 14
"""A length of arrow that passes under something costs this many times one in the open."""
_SHARED = 20
"""A length that runs along another arrow costs this many times as much."""
_CRAMPED = 3
"""The extra cost of a length that brushes past a card, where a highlight may hide it."""
_GOOD_ENOUGH = 1.7
"""A plain shape that costs no more than this many times its length needs no search."""
_FIRST_STEPS = 500
_LATER_STEPS = 120
"""The search gives up after so many steps, and sooner when it has many arrows to route."""
_HEURISTIC_WEIGHT = 1.5
"""The search is weighted A*, since a quick answer matters more than the shortest path."""


class _Port(NamedTuple):
    """Where an arrow may meet a card."""

    at: Point
    turn: Point
    """The nearest point at which it may bend."""
    way: int
    cost: float


class ArrowRouter:
    """Routes arrows round piles and labels, in horizontal and vertical lines.

    The lines run in lanes beside the piles. Each arrow keeps clear of those routed before it.
    """

    def __init__(
        self, blocks: Sequence[Rect], printed: Sequence[Rect], bounds: Rect, width: int, head: int
    ) -> None:
        self._obstacles = [*blocks, *printed]
        self._halos = [rect.inflate(head, head) for rect in self._obstacles]
        """Each obstacle with the margin within which an arrow is cramped."""
        self._bounds = bounds.inflate(-width, -width)
        self._width = width
        self._head = head
        self._pitch = width + max(width * 2 // 3, 2)
        self._bend = 4 * head
        clearance = head + width
        self._xs = _lanes_beside(((r.left, r.right) for r in blocks), clearance)
        self._ys = _lanes_beside(((r.top, r.bottom) for r in blocks), clearance)
        self._ys += {rect.top - head for rect in printed}
        self._ys += (self._bounds.top, self._bounds.bottom - 1)
        self._used: tuple[list[Rect], list[Rect]] = ([], [])
        """The vertical and the horizontal parts of earlier arrows."""
        self._anchors: list[Rect] = []
        self._by_lane: dict[tuple[bool, int], tuple[list[Rect], list[Rect]]] = {}
        """The halos and obstacles that touch each lane, by whether it is level and where it is."""

    def route(self, source: Rect, target: Rect, both_ways: bool) -> list[Point]:
        """The corners of the arrow, from the edge of `source` to the edge of `target`."""
        reach = self._head + self._width
        starts = self._ports(source, reach if both_ways else self._head, both_ways)
        ends = self._ports(target, reach, True)
        cost, path = self._plainest(starts, ends)
        if not path or cost > _GOOD_ENOUGH * _length(path) + 4 * self._bend:
            path = self._search(starts, ends, cost) or path
        path = _straightened(path)
        for start, end in pairwise(path):
            level = start[1] == end[1]
            self._used[level].append(stretch(start, end, 2 * self._pitch - self._width))
            lanes, at = (self._ys, start[1]) if level else (self._xs, start[0])
            lanes += (at + self._pitch, at - self._pitch)
        self._anchors += [Rect(*at, 0, 0).inflate(reach, reach) for at in path[:1] + path[-1:]]
        return path

    def _ports(self, card: Rect, reach: int, headed: bool) -> list[_Port]:
        """The best free anchor on each side."""
        ports = []
        margin = 2 * (reach + self._width + self._head)
        nearby = card.inflate(margin, margin).overlapping(self._obstacles)
        for way, (dx, dy) in enumerate(_WAYS):
            x, y = (card.midbottom, card.midright, card.midtop, card.midleft)[way]
            half = (card.height if dx else card.width) // 2 - self._width
            step = max(self._head * 2 // 3, self._pitch)
            side = []
            for offset in sorted(range(-(half // step) * step, half + 1, step), key=abs) or [0]:
                at = (x + offset * abs(dy), y + offset * abs(dx))
                turn = (at[0] + dx * reach, at[1] + dy * reach)
                ahead = (turn[0] + dx * self._width, turn[1] + dy * self._width)
                stub = stretch(at, ahead, self._head if headed else self._width)
                cost = 3 * _HIDDEN * _shared_area(stub, nearby) / self._width + abs(offset)
                cost += _SHARED * reach * len(stub.overlapping(self._anchors))
                cost += _SHARED * _shared_area(stub, self._used[bool(dx)]) / self._width
                if not self._bounds.contains_point(turn):
                    cost += 2 * _HIDDEN * reach
                side.append(_Port(at, turn, way, cost))
                if cost == abs(offset):
                    break
            ports.append(min(side, key=lambda port: port.cost))
        cheapest = min(port.cost for port in ports)
        return [port for port in ports if port.cost <= cheapest + _HIDDEN * reach]

    def _lines(self, axis: int, ports: Sequence[_Port]) -> list[int]:
        """The x of each vertical lane on axis 0, or the y of each horizontal one on axis 1."""
        low = self._bounds.topleft[axis]
        high = self._bounds.bottomright[axis]
        lines = {port.turn[axis] for port in ports}
        last = -high
        for lane in sorted(set(self._ys if axis else self._xs)):
            if low <= lane < high and lane - last > self._width // 2:
                lines.add(lane)
                last = lane
        return sorted(lines)

    def _penalty(self, start: Point, end: Point) -> float:
        """What a line costs beyond its length."""
        line = stretch(start, end, self._width)
        level = start[1] == end[1]
        halos, obstacles = self._on_lane(level, start[1] if level else start[0])
        penalty = _SHARED * _shared_area(line, self._used[level])
        if cramped := _shared_area(line, halos):
            penalty += _CRAMPED * cramped + _HIDDEN * _shared_area(line, obstacles)
        return penalty / self._width

    def _on_lane(self, level: bool, at: int) -> tuple[list[Rect], list[Rect]]:
        """The few halos and obstacles that a line in this lane could touch."""
        if (level, at) not in self._by_lane:
            ends = ((-_FAR, at), (_FAR, at)) if level else ((at, -_FAR), (at, _FAR))
            lane = stretch(*ends, self._width)
            self._by_lane[level, at] = (
                lane.overlapping(self._halos),
                lane.overlapping(self._obstacles),
            )
        return self._by_lane[level, at]

    def _shapes(self, starts: Sequence[_Port], ends: Sequence[_Port]) -> Iterator[_Priced]:
        """Each straight line, L, U and Z along one lane, with the least that it could cost."""
        lines = [self._lines(axis, [*starts, *ends]) for axis in (0, 1)]
        for start, end, axis in product(starts, ends, (0, 1)):
            a = start.turn
            b = end.turn
            across = 1 - axis
            least = start.cost + end.cost + abs(a[across] - b[across])
            ahead = [_WAYS[port.way] for port in (start, end)]
            apart = b[across] - a[across]
            for lane in lines[axis]:
                out = lane - a[axis]
                back = lane - b[axis]
                # An arrow never doubles back on the way that it left a card.
                if ahead[0][axis] * out < 0 or (not out and ahead[0][across] * apart < 0):
                    continue
                if ahead[1][axis] * back < 0 or (not back and ahead[1][across] * apart > 0):
                    continue
                bends = _bends(ahead[0][axis], out) + _bends(ahead[1][axis], back)
                via = ((a[0], lane), (b[0], lane)) if axis else ((lane, a[1]), (lane, b[1]))
                cost = least + abs(out) + abs(back)
                if apart:
                    cost += self._bend * bends
                yield cost, [start.at, a, *via, b, end.at]

    def _plainest(self, starts: Sequence[_Port], ends: Sequence[_Port]) -> _Priced:
        """The cheapest of the simple shapes."""
        best: _Priced = (math.inf, [])
        for cost, path in sorted(self._shapes(starts, ends)):
            if cost >= best[0]:
                break
            total = cost
            for leg in (2, 1, 3):
                if total < best[0]:
                    total += self._penalty(path[leg], path[leg + 1])
            best = min(best, (total, path))
        return best

    def _search(self, starts: Sequence[_Port], ends: Sequence[_Port], most: float) -> list[Point]:
        """An A* search over the crossings of the lanes, for a path that costs less than `most`."""
        xs, ys = (self._lines(axis, [*starts, *ends]) for axis in (0, 1))
        steps = _LATER_STEPS if self._anchors else _FIRST_STEPS
        bend = self._bend
        goals = {port.turn: port for port in ends}
        aims = [(*port.turn, port.cost) for port in ends]
        queue: list[tuple[float, float, int, int, int, tuple[Point, ...]]] = [
            (0, port.cost, xs.index(port.turn[0]), ys.index(port.turn[1]), port.way, (port.at,))
            for port in starts
        ]
        heapq.heapify(queue)
        seen: set[tuple[int, int, int]] = set()
        while queue and len(seen) < steps:
            _, cost, column, row, way, path = heapq.heappop(queue)
            if way < 0:
                return list(path) if cost < most else []
            if (state := (column, row, way % 2)) in seen:
                continue
            seen.add(state)
            here = (xs[column], ys[row])
            path = (*path, here)
            if (goal := goals.get(here)) and goal.way != way:
                total = cost + goal.cost + bend * ((goal.way - way) % 2)
                heapq.heappush(queue, (total, total, 0, 0, -1, (*path, goal.at)))
            for onward in (way, (way + 1) % 4, (way - 1) % 4):
                i = column + _WAYS[onward][0]
                j = row + _WAYS[onward][1]
                if 0 <= i < len(xs) and 0 <= j < len(ys) and (i, j, onward % 2) not in seen:
                    x = xs[i]
                    y = ys[j]
                    spent = cost + abs(x - here[0]) + abs(y - here[1])
                    if onward != way:
                        spent += bend
                    spent += self._penalty(here, (x, y))
                    left = min(
                        [_HEURISTIC_WEIGHT * (abs(x - a) + abs(y - b)) + c for a, b, c in aims]
                    )
                    heapq.heappush(queue, (spent + left, spent, i, j, onward, path))
        return []


def _bends(heading: int, distance: int) -> int:
    """The bends from a port to a lane that is `distance` away, given its `heading` on that axis."""
    if heading:
        return 1
    return 2 if distance else 0


def stretch(start: Point, end: Point, width: int) -> Rect:
    """The rectangle of a horizontal or vertical line."""
    x, y = start
    if y == end[1]:
        return Rect(min(x, end[0]), y - width // 2, abs(end[0] - x), width)
    return Rect(x - width // 2, min(y, end[1]), width, abs(end[1] - y))


def _length(path: Sequence[Point]) -> int:
    return sum([abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(path)])


def _shared_area(rect: Rect, others: Sequence[Rect]) -> int:
    total = 0
    # This is the router's innermost loop, where calls to `Rect.clip`, `min` or `max` are too slow.
    for other in others:
        if other.left < rect.right and rect.left < other.right:
            top = rect.top if rect.top > other.top else other.top
            bottom = rect.bottom if rect.bottom < other.bottom else other.bottom
            if top < bottom:
                left = rect.left if rect.left > other.left else other.left
                right = rect.right if rect.right < other.right else other.right
                total += (right - left) * (bottom - top)
    return total


def _lanes_beside(spans: Iterable[tuple[int, int]], clearance: int) -> list[int]:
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


def _straightened(path: Sequence[Point]) -> list[Point]:
    """The path without the points that lie along a straight line."""
    corners: list[Point] = []
    for point in path:
        if len(corners) > 1 and any(corners[-2][n] == corners[-1][n] == point[n] for n in (0, 1)):
            corners.pop()
        if not corners or corners[-1] != point:
            corners.append(point)
    return corners
