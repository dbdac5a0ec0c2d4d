"""Hints and bad news."""

from games.text.grammar import counted

HINT = "Hint: {move}"
GUESS = "Hint, but only a guess: {move}"
NO_HINT = "The game is over, so there is no hint"
SEEKING_HINT = "Looking for a hint. A press cancels."
SEEKING_BACK = "Looking for the last position that could be won. A press cancels."
CANNOT_WIN = "No way to win"
HOPELESS = "This game cannot be won from here."
JUST_LOST = "That move made winning impossible."
DEAD_END = "The moves that are left lead nowhere."
NO_WAY_BACK = "No earlier position of this deal could be shown to be winnable."


def went_back(moves: int) -> str:
    return f"Went back {counted(moves, 'move')}. The game can be won from here"
