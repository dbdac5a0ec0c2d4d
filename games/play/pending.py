"""Moves that are about to be made, unless a press stops them."""

from dataclasses import dataclass

from games.rules.moves import Move


@dataclass
class Pending:
    moves: list[Move]
    automatic: bool
    """The game's own moves, rather than a preview of the player's."""
    seconds: float
    """Before each move."""
    left: float

    @classmethod
    def of(cls, moves: tuple[Move, ...], automatic: bool, seconds: float) -> "Pending":
        return cls(list(moves), automatic, seconds, seconds)
