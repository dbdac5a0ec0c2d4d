"""What the games with four foundations share."""

from collections.abc import Sequence

from games.rules.cards import KING, Card
from games.rules.game import Game
from games.rules.moves import Kind, Move
from games.rules.places import FOUNDATIONS, Position
from games.solver.tactics.base import Tactics


def is_due(card: Card, heights: Sequence[int]) -> bool:
    """Whether its foundation needs this card next."""
    return card % KING == heights[card // KING]


class FoundationTactics(Tactics):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        first = game.index[FOUNDATIONS[0].name]
        self._homes = slice(first, first + len(FOUNDATIONS))
        self.homeward = [
            [Move(Kind.SHIFT, place.name, home.name) for home in FOUNDATIONS]
            for place in game.places[:first]
        ]
        """For each place before the foundations, its move to each of them."""

    def heights(self, position: Position) -> list[int]:
        return list(map(len, position.piles[self._homes]))

    def is_spare(self, card: Card, heights: Sequence[int]) -> bool:
        """Whether every card that could be built on this one can go home instead."""
        clubs, diamonds, hearts, spades = heights
        reds, blacks = min(diamonds, hearts), min(clubs, spades)
        same, opposite = (reds, blacks) if card.red else (blacks, reds)
        return card.rank <= opposite + 2 and card.rank <= same + 3

    def is_needed(self, position: Position, card: Card) -> bool:
        return not self.is_spare(card, self.heights(position))

    def safe_move(self, position: Position) -> Move | None:
        heights = self.heights(position)
        for moves, cards in zip(self.homeward, position.piles, strict=False):
            if cards and is_due(card := cards[-1], heights) and self.is_spare(card, heights):
                return moves[card // KING]
        return None
