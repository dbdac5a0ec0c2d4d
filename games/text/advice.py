"""Hints and bad news."""

from games.catalogue import Plural, Template

HINT = Template("Hint: {move}")
GUESS = Template("Hint, but only a guess: {move}")
NO_HINT = Template("The game is over, so there is no hint")
SEEKING_HINT = Template("Looking for a hint. A press cancels.")
SEEKING_BACK = Template("Looking for the last position that could be won. A press cancels.")
CANNOT_WIN = Template("No way to win")
HOPELESS = Template("This game cannot be won from here.")
JUST_LOST = Template("That move made winning impossible.")
DEAD_END = Template("The moves that are left lead nowhere.")
NO_WAY_BACK = Template("No earlier position of this deal could be shown to be winnable.")
WENT_BACK = Plural(
    "Went back {count} move. The game can be won from here",
    "Went back {count} moves. The game can be won from here",
)
