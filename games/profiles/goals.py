"""What a daily challenge asks for, besides a win."""

import math
from enum import StrEnum
from typing import NamedTuple

_SPARE_MOVES = 0.1
"""A goal allows this share more moves than the solver needed."""
_SPARE_POINTS = 10
_ROUND_POINTS = 5


class GoalKind(StrEnum):
    """None depends on time, on presses, or on doing without Undo, which accidents need."""

    NO_HINT = "no-hint"
    MOVES = "moves"
    SCORE = "score"


class Challenge(NamedTuple):
    """One day's goal."""

    day: int
    """The day's ordinal, as in `datetime.date`."""
    kind: GoalKind
    target: int = 0
    """The most moves, or the least score."""

    def is_met(self, moves: int, score: int | None, hinted: bool) -> bool:
        """Whether a win was good enough."""
        match self.kind:
            case GoalKind.NO_HINT:
                return not hinted
            case GoalKind.MOVES:
                return moves <= self.target
            case GoalKind.SCORE:
                return (score or 0) >= self.target


def challenge_for(day: int, moves: int, score: int | None) -> Challenge:
    """The goal for a day whose deal the solver won with these moves and this score.

    That win meets it, so every goal is possible. There are three kinds and eight games, so each
    game gets each kind in turn.
    """
    kind = list(GoalKind)[day % len(GoalKind)]
    if kind is GoalKind.NO_HINT:
        return Challenge(day, kind)
    if kind is GoalKind.SCORE and score is not None:
        return Challenge(day, kind, (score - _SPARE_POINTS) // _ROUND_POINTS * _ROUND_POINTS)
    return Challenge(day, GoalKind.MOVES, math.ceil(moves * (1 + _SPARE_MOVES)))
