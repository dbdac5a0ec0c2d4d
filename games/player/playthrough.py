"""One deal being played: its moves, the place reached in them, and what it has cost."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.cards import Card
from games.rules.game import Game
from games.rules.moves import DRAW, Move
from games.rules.places import Position


@dataclass(frozen=True)
class Deal:
    cards: tuple[Card, ...]
    number: int | None = None


def numbered_deal(game: Game, number: int) -> Deal:
    return Deal(game.shuffle(number), number)


class Playthrough:
    def __init__(self, game: Game, deal: Deal) -> None:
        self.game = game
        self.deal = deal
        self.positions = [game.start(deal.cards)]
        self.moves: list[Move] = []
        self.automatic: list[bool] = []
        """For each move, whether the game made it."""
        self.reached = 0
        """How many of the moves stand. The rest have been undone, and can be redone."""
        self.seconds = 0.0
        self.presses = 0
        self.paused = False
        self.counted = self.counted_win = False
        """In the statistics."""

    @property
    def position(self) -> Position:
        return self.positions[self.reached]

    @property
    def won(self) -> bool:
        return self.game.won(self.position)

    @property
    def drawn_from(self) -> Position | None:
        """The position before this one, if the player has just drawn by their own choice."""
        last = self.reached - 1
        just_drew = self.moves[last:] == [DRAW] and last >= 0 and not self.automatic[last]
        return self.positions[last] if just_drew else None

    def play(self, move: Move, automatic: bool = False) -> None:
        """Play a legal move. What had been undone is forgotten."""
        del self.moves[self.reached :], self.automatic[self.reached :]
        del self.positions[self.reached + 1 :]
        self.positions.append(self.game.apply(self.position, move))
        self.moves.append(move)
        self.automatic.append(automatic)
        self.reached += 1

    def undo(self) -> Sequence[Move]:
        """Takes back one move, or a whole chain of automatic ones. Returns them as played."""
        end, self.reached = self.reached, max(self.reached - 1, 0)
        while self._inside_chain():
            self.reached -= 1
        return self.moves[self.reached : end]

    def redo(self) -> Sequence[Move]:
        start, self.reached = self.reached, min(self.reached + 1, len(self.moves))
        while self._inside_chain():
            self.reached += 1
        return self.moves[start : self.reached]

    def _inside_chain(self) -> bool:
        return (
            self.reached > 0 and self.automatic[self.reached - 1 : self.reached + 1] == [True] * 2
        )
