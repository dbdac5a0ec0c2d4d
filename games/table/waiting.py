"""The things that play can wait for. While it waits, nothing is scanned and a press ends it."""

from dataclasses import dataclass
from typing import NamedTuple, assert_never

from games.catalogue import Template
from games.rules.moves import Move
from games.solver.tasks import FindLastWinnable, Solve
from games.text import moves as words

_SEEKING_HINT = Template("Looking for a hint. A press cancels.")
_SEEKING_BACK = Template("Looking for the last position that could be won. A press cancels.")


@dataclass(frozen=True)
class Preview:
    """The player's move is shown before it is played, so that they can cancel a slip."""

    move: Move
    seconds: float
    left: float


@dataclass(frozen=True)
class AutomaticMoves:
    """The game is making moves that hold no decision, one at a time."""

    moves: tuple[Move, ...]
    seconds: float
    """The time before each move."""
    left: float


@dataclass(frozen=True)
class Search:
    """The player has asked for something that the solver must find."""

    task: Solve | FindLastWinnable


@dataclass(frozen=True)
class Thinking:
    """The player has time to think, and presses when they are ready."""


@dataclass(frozen=True)
class Celebration:
    """The game has just been won."""

    seconds: float
    left: float


PendingMove = Preview | AutomaticMoves
"""A move that will be played unless a press stops it."""
Waiting = PendingMove | Search | Thinking | Celebration


class Attention(NamedTuple):
    """How far the player could step in now, which decides whether a countdown runs."""

    can_stop: bool
    """They have a switch, and are not in the middle of a press."""
    can_cancel: bool
    """They are also past any lock-out, and any result that they are hearing out."""
    being_told: bool


def prompt(waiting: Waiting) -> str:
    match waiting:
        case Preview():
            return words.PRESS_TO_CANCEL()
        case AutomaticMoves():
            return words.PRESS_TO_STOP()
        case Search(task):
            return _SEEKING_HINT() if isinstance(task, Solve) else _SEEKING_BACK()
        case Thinking():
            return words.PRESS_WHEN_READY()
        case Celebration():
            return words.PRESS_TO_GO_ON()
        case _:
            assert_never(waiting)
