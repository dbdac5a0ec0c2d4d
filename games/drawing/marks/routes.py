"""Finds the way for an arrow: along the free lanes of the table, with few bends."""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from pygame import Rect

from games.drawing.marks.lanes import (
    Point,
    lanes_beside,
    length,
    overlap,
    straightened,
    stretch,
)

_Priced = tuple[float, list[Point]]
_WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_HIDDEN = 14
"""A length of arrow that passes under something costs this many times one in the open."""
_SHARED = 20
"""A length that runs along another arrow costs this many times as much."""
_CRAMPED = 3
"""A length that brushes past a card is harder to follow, and a highlight may come to hide it."""
_GOOD_ENOUGH = 1.7
"""A plain shape that costs no more than this many times its length needs no search."""
_FIRST_STEPS = 500
_LATER_STEPS = 120
"""The search gives up after so many steps, and sooner when it has many arrows to route."""
_HASTE = 1.5
"""The search leans towards its goal, since a quick answer matters more than the shortest."""


class _Port(NamedTuple):
    """Where an arrow may meet a card."""

    at: Point
    turn: Point
    """The nearest point at which it may bend."""
    way: int
    cost: float


class Router:
    """Each arrow that it routes keeps clear of those that it has routed before."""

    def __init__(
        self, blocks: Sequence[Rect], printed: Sequence[Rect], bounds: Rect, width: int, head: int
    ) -> None:
        self._obstacles = [*blocks, *printed]
        self._halos = [rect.inflate(head, head) for rect in self._obstacles]
        self._bounds = bounds.inflate(-width, -width)
        self._width = width
        self._head = head
        self._pitch = width + max(width * 2 // 3, 2)
        self._bend = 4 * head
        clearance = head + width
        self._xs = lanes_beside(((r.left, r.right) for r in blocks), clearance)
        self._ys = lanes_beside(((r.top, r.bottom) for r in blocks), clearance)
        self._ys += {rect.top - head for rect in printed}
        self._ys += (self._bounds.top, self._bounds.bottom - 1)
        self._used: tuple[list[Rect], list[Rect]] = ([], [])
        """The upright and the level parts of earlier arrows."""
        self._anchors: list[Rect] = []

    def route(self, source: Rect, target: Rect, both_ways: bool) -> list[Point]:
        """The corners of the arrow, from the edge of `source` to the edge of `target`."""
        reach = self._head + self._width
        starts = self._ports(source, reach if both_ways else self._head, both_ways)
        ends = self._ports(target, reach, True)
        cost, path = self._plainest(starts, ends)
        if not path or cost > _GOOD_ENOUGH * length(path) + 4 * self._bend:
            path = self._search(starts, ends, cost) or path
        path = straightened(path)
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
                ahead = (turn[0] + dx * self._width, turn[1] + dy * self._width)
                stub = stretch(at, ahead, self._head if headed else self._width)
                cost = 3 * _HIDDEN * overlap(stub, self._obstacles) / self._width + abs(offset)
                cost += _SHARED * reach * len(stub.collidelistall(self._anchors))
                cost += _SHARED * overlap(stub, self._used[bool(dx)]) / self._width
                cost += 0 if self._bounds.collidepoint(turn) else 2 * _HIDDEN * reach
                side.append(_Port(at, turn, way, cost))
                if cost == abs(offset):
                    break
            ports.append(min(side, key=lambda port: port.cost))
        cheapest = min(port.cost for port in ports)
        return [port for port in ports if port.cost <= cheapest + _HIDDEN * reach]

    def _lines(self, axis: int, ports: Sequence[_Port]) -> list[int]:
        low = self._bounds.topleft[axis]
        high = self._bounds.bottomright[axis]
        lines = {port.turn[axis] for port in ports}
        last = -high
        for lane in sorted(set(self._ys if axis else self._xs)):
            if low <= lane < high and lane - last > self._width // 2:
                lines.add(last := lane)
        return sorted(lines)

    def _trouble(self, start: Point, end: Point) -> float:
        """What a line costs beyond its length."""
        line = stretch(start, end, self._width)
        level = start[1] == end[1]
        trouble = _SHARED * overlap(line, self._used[level])
        if cramped := overlap(line, self._halos):
            trouble += _CRAMPED * cramped + _HIDDEN * overlap(line, self._obstacles)
        return trouble / self._width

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
                bends = sum(
                    1 if w[axis] else 2 * bool(n) for w, n in ((ahead[0], out), (ahead[1], back))
                )
                via = ((a[0], lane), (b[0], lane)) if axis else ((lane, a[1]), (lane, b[1]))
                cost = least + abs(out) + abs(back) + self._bend * bends * bool(apart)
                yield cost, [start.at, a, *via, b, end.at]

    def _plainest(self, starts: Sequence[_Port], ends: Sequence[_Port]) -> _Priced:
        best: _Priced = (math.inf, [])
        for cost, path in sorted(self._shapes(starts, ends)):
            if cost >= best[0]:
                break
            total = cost
            for leg in (2, 1, 3):
                total += self._trouble(path[leg], path[leg + 1]) if total < best[0] else 0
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
                    spent = cost + abs(x - here[0]) + abs(y - here[1]) + bend * (onward != way)
                    spent += self._trouble(here, (x, y))
                    left = min([_HASTE * (abs(x - a) + abs(y - b)) + c for a, b, c in aims])
                    heapq.heappush(queue, (spent + left, spent, i, j, onward, path))
        return []
