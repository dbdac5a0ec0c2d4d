"""What the solver has proved about the positions of one deal."""

from collections.abc import Sequence

from games.rules.game import Game
from games.rules.moves import Move
from games.rules.places import Position


class Routes:
    def __init__(self, game: Game) -> None:
        self._hopeless: set[Position] = set()
        self._game = game
        self._next: dict[Position, tuple[int, Move]] = {}

    def learn(self, position: Position, line: Sequence[Move]) -> None:
        """A position keeps its shortest known route, so following hints can never go round."""
        for done, move in enumerate(line):
            left = len(line) - done
            if position not in self._next or left < self._next[position][0]:
                self._next[position] = (left, move)
            position = self._game.apply(position, move)

    def learn_hopeless(self, position: Position) -> None:
        self._hopeless.add(position)

    def is_hopeless(self, position: Position) -> bool:
        return position in self._hopeless

    def next_move(self, position: Position) -> Move | None:
        return self._next[position][1] if position in self._next else None
