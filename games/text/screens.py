"""The game's name, and the words for the start and the end of a game."""

from games.catalogue import Plural, Template
from games.profiles.playthrough import SavedGame
from games.text.settings import seconds as in_seconds

PRODUCT = Template("Switch Solitaire")
WON = Template("You won!")
LOST = Template("Game over")
NO_MOVES = Template("There are no moves left.")
TIME = Template("Time")
MOVES = Template("Moves", "how many")
LESSER_DEAL = {
    "winnable": Template("These rules have no deals of that kind, but this one can be won"),
    "any": Template("Under these rules a deal cannot be proved winnable, so this one may not be"),
}

_NUMBERED_DEAL = Template("{game}, deal {number}")
_STARTED = Template("New game of {deal}")
_RESUMED = Plural("Back to {deal}, after {count} move", "Back to {deal}, after {count} moves")
_MINUTES = Plural("{count} minute", "{count} minutes")
_MOVES = Plural("{count} move", "{count} moves")


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def time_in_words(seconds: float) -> str:
    """For what is spoken, since a voice may read 3:05 as a time of day."""
    return _MINUTES(int(seconds // 60)) if seconds >= 60 else in_seconds(int(seconds))


def deal_name(play: SavedGame) -> str:
    title = play.game.title()
    number = play.deal.number
    return title if number is None else _NUMBERED_DEAL(game=title, number=number)


def on_starting(play: SavedGame, numbered: bool = True) -> str:
    return _STARTED(deal=deal_name(play) if numbered else play.game.title())


def on_resuming(play: SavedGame, numbered: bool = True) -> str:
    return _RESUMED(play.reached, deal=deal_name(play) if numbered else play.game.title())


def progress_made(play: SavedGame) -> str:
    return _MOVES(play.reached)
