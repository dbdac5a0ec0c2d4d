"""The search: best first, with each position's steps played only when their turn comes."""

import gc
import heapq
import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from games.rules.game import Game
from games.rules.moves import Move
from games.rules.places import Position
from games.solver.shorten import shortened
from games.solver.tactics.base import Step, Tactics
from games.solver.tactics.registry import tactics_for

MOST_POSITIONS = 250_000
"""This keeps the search under 500 MB however long it is given."""

ShouldStop = Callable[[], bool]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    line: tuple[Move, ...] = ()


class _Node(NamedTuple):
    position: Position
    length: int
    step: Step
    parent: "_Node | None"


def solve(
    game: Game, position: Position, should_stop: ShouldStop, most: int = MOST_POSITIONS
) -> Solution:
    """The same position always gives the same line, unless the search is stopped."""
    tactics = tactics_for(game)
    for move_cost, limit in (*tactics.passes, (tactics.last_pass, most)):
        # Tactics may remember what they have offered, so each pass has its own.
        with _no_garbage_collection():
            found = _search(tactics_for(game), position, move_cost, min(limit, most), should_stop)
        if found.verdict is Verdict.WINNABLE:
            line = shortened(tactics, position, found.line)
            if not wins(game, position, line):
                return Solution(Verdict.UNKNOWN)
            return Solution(Verdict.WINNABLE, line)
        if found.verdict is Verdict.UNWINNABLE:
            break
    return found


def wins(game: Game, position: Position, line: tuple[Move, ...]) -> bool:
    """Whether the line wins when it is replayed through the real rules."""
    for move in line:
        if move not in game.moves(position):
            return False
        position = game.apply(position, move)
    return game.won(position)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """A search makes many objects and no cycles, so looking for cycles only slows it."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _search(
    tactics: Tactics, start: Position, move_cost: float, limit: int, should_stop: ShouldStop
) -> Solution:
    order = count(0, -1)  # Of equal guesses, the newest first.
    queue: list[tuple[float, int, Step, _Node | None]] = [(0.0, next(order), (), None)]
    spares: dict[Hashable, int] = {}
    while queue:
        if len(spares) >= limit or should_stop():
            return Solution(Verdict.UNKNOWN)
        _, _, step, parent = heapq.heappop(queue)
        position = tactics.after(parent.position, step) if parent else start
        key, spare = tactics.key(position), tactics.spare(position)
        if spares.get(key, -1) >= spare:
            continue
        spares[key] = spare
        node = _Node(position, len(step) + (parent.length if parent else 0), step, parent)
        if tactics.game.won(position):
            return Solution(Verdict.WINNABLE, _line_to(node))
        if (distance := tactics.distance(position)) == math.inf:
            continue
        for step, change in tactics.steps(position):
            guess = distance + change + move_cost * (node.length + len(step))
            heapq.heappush(queue, (guess, next(order), step, node))
    return Solution(Verdict.UNWINNABLE)


def _line_to(node: _Node | None) -> tuple[Move, ...]:
    steps = []
    while node:
        steps.append(node.step)
        node = node.parent
    return tuple(move for step in reversed(steps) for move in step)
