"""What a game may add to the search. The defaults work, slowly, for any game."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import ClassVar

from games.rules.game import Game
from games.rules.moves import DRAW, Kind, Move
from games.rules.table import STOCK, Position, Role

Step = tuple[Move, ...]
"""Moves that the search takes together, such as some draws and the play that they lead to."""

_HOME = (Role.HOUR, Role.FOUNDATION, Role.DISCARD)
_TALON = (Role.STOCK, Role.UPTURNED, Role.WASTE)


class Tactics:
    """Pruning must be safe: if a position can be won, it can be won through `steps` alone."""

    passes: ClassVar[tuple[tuple[float, int], ...]] = ((1.0, 1000),)
    """Searches for a short line: what a move costs against `distance`, and positions to try."""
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
        return 3 if move.kind is Kind.REMOVE or self.game.place(move.target).role in _HOME else 0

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
        while (left := len(self.game.cards(position, STOCK.name))) not in seen:
            seen.add(left)
            yield step, position
            if self.game.can_draw(position):
                step, position = (*step, DRAW), self.game.draw(position)

    @cached_property
    def _measured(self) -> list[list[int]]:
        talon = _TALON if self.game.redeals else (Role.STOCK,)
        return [
            [index for index, place in enumerate(self.game.places) if place.role in roles]
            for roles in (_HOME, (Role.ROW,), talon)
        ]


def distinct_moves(game: Game, position: Position) -> list[Move]:
    """The legal moves, less those that only differ by which empty pile is used."""
    empty = [
        place.name
        for place, cards in zip(game.places, position.piles, strict=True)
        if not cards and place.role is Role.PILE
    ]

    def pointless(move: Move) -> bool:
        whole_pile = game.place(move.source).role is Role.PILE and move.size == len(
            game.cards(position, move.source)
        )
        return whole_pile or move.target != empty[0]

    return [
        move for move in game.moves(position) if move.target not in empty or not pointless(move)
    ]
