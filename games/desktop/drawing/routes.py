"""Finds the way for an arrow: along the free lanes of the table, with few bends."""

import heapq
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

Point = tuple[int, int]
_WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_HIDDEN = 14
"""A length of arrow that passes under something costs this many times one in the open."""
_SHARED = 20
"""So does a length that runs along another arrow."""
_HASTE = 1.5
"""The search leans towards its goal, since a quick answer matters more than the shortest."""


class _Port(NamedTuple):
    """Where an arrow may meet a card."""

    at: Point
    turn: Point
    """The nearest point at which it may bend."""
    way: int
    cost: float


def stretch(start: Point, end: Point, width: int) -> Rect:
    """The rectangle of a level or upright line."""
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    if top == bottom:
        return Rect(left, top - width // 2, right - left, width)
    return Rect(left - width // 2, top, width, bottom - top)


def _overlap(rect: Rect, others: Sequence[Rect]) -> int:
    total = 0
    for index in rect.collidelistall(others):
        shared = rect.clip(others[index])
        total += shared.width * shared.height
    return total


def _lanes(spans: Iterable[tuple[int, int]], clearance: int) -> list[int]:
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


class Router:
    """Each arrow that it routes keeps clear of those that it has routed before."""

    def __init__(
        self, blocks: Sequence[Rect], printed: Sequence[Rect], bounds: Rect, width: int, head: int
    ) -> None:
        self._obstacles = [*blocks, *(rect.inflate(4, 4) for rect in printed)]
        self._bounds, self._width, self._head = bounds.inflate(-width, -width), width, head
        self._pitch = width + max(width * 2 // 3, 2)
        clearance = head + width
        self._xs = _lanes(((r.left, r.right) for r in blocks), clearance)
        self._ys = _lanes(((r.top, r.bottom) for r in blocks), clearance)
        self._ys += {rect.top - width for rect in printed}
        self._ys += (self._bounds.top, self._bounds.bottom - 1)
        self._used: tuple[list[Rect], list[Rect]] = ([], [])
        """The upright and the level parts of earlier arrows."""
        self._anchors: list[Rect] = []

    def route(self, source: Rect, target: Rect, both_ways: bool) -> list[Point]:
        """The corners of the arrow, from the edge of `source` to the edge of `target`."""
        reach = self._head + self._width
        starts = self._ports(source, reach if both_ways else self._width, both_ways)
        path = _straightened(self._search(starts, self._ports(target, reach, True)))
        for start, end in pairwise(path):
            level = start[1] == end[1]
            self._used[level].append(stretch(start, end, 2 * self._pitch - self._width))
            lanes, at = (self._ys, start[1]) if level else (self._xs, start[0])
            lanes += (at + self._pitch, at - self._pitch)
        self._anchors += [Rect(at, (0, 0)).inflate(reach, reach) for at in path[:1] + path[-1:]]
        return path

    def _ports(self, card: Rect, reach: int, headed: bool) -> list[_Port]:
        """The best free anchor on each side."""
        ports = []
        for way, (dx, dy) in enumerate(_WAYS):
            x, y = (card.midbottom, card.midright, card.midtop, card.midleft)[way]
            half = (card.height if dx else card.width) // 2 - self._width
            step = max(self._head * 2 // 3, self._pitch)
            side = []
            for offset in sorted(range(-(half // step) * step, half + 1, step), key=abs) or [0]:
                at = (x + offset * abs(dy), y + offset * abs(dx))
                turn = (at[0] + dx * reach, at[1] + dy * reach)
                stub = stretch(at, turn, self._head if headed else self._width)
                cost = 3 * _HIDDEN * _overlap(stub, self._obstacles) / self._width + abs(offset)
                cost += _SHARED * reach * len(stub.collidelistall(self._anchors))
                cost += _SHARED * _overlap(stub, self._used[bool(dx)]) / self._width
                cost += 0 if self._bounds.collidepoint(turn) else 6 * _HIDDEN * reach
                side.append(_Port(at, turn, way, cost))
                if cost == abs(offset):
                    break
            ports.append(min(side, key=lambda port: port.cost))
        cheapest = min(port.cost for port in ports)
        return [port for port in ports if port.cost <= cheapest + _HIDDEN * reach]

    def _lines(self, axis: int, ports: Sequence[_Port]) -> list[int]:
        low, high = self._bounds.topleft[axis], self._bounds.bottomright[axis]
        lines = {port.turn[axis] for port in ports}
        last = -high
        for lane in sorted(set(self._ys if axis else self._xs)):
            if low <= lane < high and lane - last > self._width // 2:
                lines.add(last := lane)
        return sorted(lines)

    def _cost(self, start: Point, end: Point) -> float:
        line = stretch(start, end, self._width)
        level = start[1] == end[1]
        hidden = _overlap(line.inflate(2 * (not level), 2 * level), self._obstacles)
        trouble = _HIDDEN * hidden + _SHARED * _overlap(line, self._used[level])
        return (line.width if level else line.height) + trouble / self._width

    def _search(self, starts: Sequence[_Port], ends: Sequence[_Port]) -> list[Point]:
        """It is an A* search over the crossings of the lanes."""
        xs, ys = (self._lines(axis, [*starts, *ends]) for axis in (0, 1))
        bend, goals = 3 * self._head, {port.turn: port for port in ends}
        aims = [(*port.turn, port.cost) for port in ends]
        queue: list[tuple[float, float, int, int, int, tuple[Point, ...]]] = [
            (0, port.cost, xs.index(port.turn[0]), ys.index(port.turn[1]), port.way, (port.at,))
            for port in starts
        ]
        heapq.heapify(queue)
        seen = set()
        while queue:
            _, cost, column, row, way, path = heapq.heappop(queue)
            if way < 0:
                return list(path)
            if (state := (column, row, way % 2)) in seen:
                continue
            seen.add(state)
            here = (xs[column], ys[row])
            path = (*path, here)
            if (goal := goals.get(here)) and goal.way != way:
                total = cost + goal.cost + bend * ((goal.way - way) % 2)
                heapq.heappush(queue, (total, total, 0, 0, -1, (*path, goal.at)))
            for onward in (way, (way + 1) % 4, (way - 1) % 4):
                i, j = column + _WAYS[onward][0], row + _WAYS[onward][1]
                if 0 <= i < len(xs) and 0 <= j < len(ys) and (i, j, onward % 2) not in seen:
                    x, y = xs[i], ys[j]
                    spent = cost + self._cost(here, (x, y)) + bend * (onward != way)
                    left = min([_HASTE * (abs(x - a) + abs(y - b)) + c for a, b, c in aims])
                    heapq.heappush(queue, (spent + left, spent, i, j, onward, path))
        return []


def _straightened(path: Sequence[Point]) -> list[Point]:
    corners: list[Point] = []
    for point in path:
        if len(corners) > 1 and any(corners[-2][n] == corners[-1][n] == point[n] for n in (0, 1)):
            corners.pop()
        if not corners or corners[-1] != point:
            corners.append(point)
    return corners
