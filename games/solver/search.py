"""The search: best first, with each position's steps played only when their turn comes."""

import gc
import heapq
import math
from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from random import Random
from typing import NamedTuple, TypeVar

from games.rules.game import Game
from games.rules.moves import Move
from games.rules.places import Position
from games.solver.shorten import shortened
from games.solver.tactics.base import Pass, Step, Tactics
from games.solver.tactics.registry import tactics_for

MOST_POSITIONS = 250_000
"""This keeps the search under 500 MB however long it is given."""

T = TypeVar("T")

ShouldStop = Callable[[], bool]
Work = Generator[None, bool, T]
"""A search that pauses before each position, and is sent whether it should stop there.

A browser cannot interrupt its solver, so it runs the work a slice at a time.
"""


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


_Queue = list[tuple[float, int, Step, _Node | None]]
_UNKNOWN = Solution(Verdict.UNKNOWN)


def solve(
    game: Game, position: Position, should_stop: ShouldStop, most: int = MOST_POSITIONS
) -> Solution:
    """Try `most` positions at most, in all.

    The same position always gives the same line, unless the search is stopped.
    """
    return finish(solving(game, position, most), should_stop)


def finish(work: Work[T], should_stop: ShouldStop) -> T:
    """Do the work in one go, and return its answer."""
    try:
        next(work)
        while True:
            work.send(should_stop())
    except StopIteration as end:
        answer: T = end.value
        return answer


def solving(game: Game, position: Position, most: int) -> Work[Solution]:
    chance = Random(0)
    for plan in tactics_for(game).passes:
        # Tactics may remember what they have offered, so each pass has its own.
        with _no_garbage_collection():
            plan = plan._replace(positions=min(plan.positions, most))
            found, tried = yield from _search(tactics_for(game), position, plan, chance)
        if found.verdict is Verdict.WINNABLE:
            line = shortened(tactics_for(game), position, found.line)
            return Solution(found.verdict, line) if wins(game, position, line) else _UNKNOWN
        if found.verdict is Verdict.UNWINNABLE and not plan.hasty:
            return found
        most -= tried
    return _UNKNOWN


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
    tactics: Tactics, start: Position, plan: Pass, chance: Random
) -> Work[tuple[Solution, int]]:
    """One pass's verdict, and the number of positions that it tried."""
    move_cost, limit, whim, hasty, staged = plan
    key_of, steps_of = (
        (tactics.hasty_key, tactics.hasty_steps) if hasty else (tactics.key, tactics.steps)
    )
    order = count(0, -1)  # Of equal guesses, the newest first.
    queues: dict[Hashable, _Queue] = {None: [(0.0, next(order), (), None)]}
    spares: dict[Hashable, int] = {}
    for step, parent in _best_of_each(queues):
        if len(spares) >= limit or (yield):
            return _UNKNOWN, len(spares)
        position = tactics.after(parent.position, step) if parent else start
        key, spare = key_of(position), tactics.spare(position)
        if spares.get(key, -1) >= spare:
            continue
        spares[key] = spare
        node = _Node(position, len(step) + (parent.length if parent else 0), step, parent)
        if tactics.game.won(position):
            return Solution(Verdict.WINNABLE, _line_to(node)), len(spares)
        if (distance := tactics.distance(position)) == math.inf:
            continue
        queue = queues.setdefault(tactics.stage(position) if staged else None, [])
        for step, change in steps_of(position):
            guess = distance + change + move_cost * (node.length + len(step))
            heapq.heappush(queue, (guess + whim * chance.random(), next(order), step, node))
    return Solution(Verdict.UNWINNABLE), len(spares)


def _best_of_each(queues: dict[Hashable, _Queue]) -> Iterator[tuple[Step, _Node | None]]:
    """The best step of each queue in turn, until all are empty. They may grow meanwhile."""
    while waiting := [queue for queue in queues.values() if queue]:
        for queue in waiting:
            yield heapq.heappop(queue)[2:]


def _line_to(node: _Node | None) -> tuple[Move, ...]:
    steps = []
    while node:
        steps.append(node.step)
        node = node.parent
    return tuple(move for step in reversed(steps) for move in step)
