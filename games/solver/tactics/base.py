"""What a game may add to the search. The defaults work, slowly, for any game."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import ClassVar

from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.places import PlaceKind, Position

Step = tuple[Move, ...]
"""Moves that the search takes together, such as some draws and the play that they lead to."""


def _ends_here(kind: PlaceKind) -> bool:
    """Whether a card that reaches such a place is at home or out of the game."""
    return kind.home or (kind.face_down and not kind.draws)


class Tactics:
    """Pruning must be safe: if a position can be won, it can be won through `steps` alone."""

    passes: ClassVar[tuple[tuple[float, int], ...]] = ((1.0, 1000),)
    """The first searches look for a short line. Each has a cost for a move, to set against
    `distance`, and a number of positions to try."""
    last_pass: ClassVar[float] = 0.0
    """What a move costs in the search that follows those, which goes on to the end."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def key(self, position: Position) -> Hashable:
        """Positions with one key, and the same `spare`, are all winnable or all unwinnable."""
        return position

    def spare(self, position: Position) -> int:
        """Of two positions with one key, the one with more of this is at least as good."""
        return 0

    def steps(self, position: Position) -> Iterable[tuple[Step, float]]:
        """What to try, each with a guess at how it will change `distance`."""
        return [((move,), 0.0) for move in self.game.moves(position)]

    def distance(self, position: Position) -> float:
        """A guess at the moves still needed. Infinity is a proof that there is no win."""
        return -float(sum(self.progress(position)))

    def appeal(self, position: Position, move: Move) -> float:
        """How good a move looks to someone who sees only face-up cards. Below 0, it is aimless."""
        if move.kind is Kind.DRAW:
            return 1
        return 3 if move.kind is Kind.REMOVE or _ends_here(self.game.kind(move.target)) else 0

    def progress(self, position: Position) -> tuple[int, ...]:
        """Measures that only go up on the way to a win. A move that raises none is sideways."""
        home, rows, talon = (
            sum(len(position.piles[index]) for index in indexes) for indexes in self._measured
        )
        return (home, -rows, -talon, -sum(position.hidden))

    def advances(self, before: tuple[int, ...], position: Position) -> bool:
        return any(new > old for old, new in zip(before, self.progress(position), strict=True))

    def after(self, position: Position, step: Step) -> Position:
        for move in step:
            position = self.game.apply(position, move)
        return position

    def draws(self, position: Position) -> Iterable[tuple[Step, Position]]:
        """The positions that drawing alone leads to, beginning with this one."""
        step: Step = ()
        seen = set()
        while (left := len(self.game.cards(position, DRAW.source))) not in seen:
            seen.add(left)
            yield step, position
            if self.game.can_draw(position):
                step, position = (*step, DRAW), self.game.draw(position)

    @cached_property
    def _measured(self) -> list[list[int]]:
        """The indexes of the places that a win fills, that it clears, and that it draws from."""
        kinds = list(enumerate(place.kind for place in self.game.places))
        return [
            [index for index, kind in kinds if _ends_here(kind)],
            [index for index, kind in kinds if not kind.stays_when_empty],
            [index for index, kind in kinds if (kind.talon if self.game.redeals else kind.draws)],
        ]


def distinct_moves(game: Game, position: Position) -> list[Move]:
    """The legal moves, less those that only differ by which of several empty places is used."""
    empty = {
        place.name: place.kind
        for place, cards in zip(game.places, position.piles, strict=True)
        if not cards and place.kind.alike_when_empty
    }

    def pointless(move: Move) -> bool:
        kind = empty[move.target]
        whole = move.size == len(game.cards(position, move.source))
        leftmost = next(name for name in empty if empty[name] is kind)
        return move.target != leftmost or (whole and game.kind(move.source) is kind)

    return [
        move for move in game.moves(position) if move.target not in empty or not pointless(move)
    ]
