"""The words of the questions that make sure that a player means it."""

from games.catalogue import Plural, Template
from games.messages.commands import Ending

CAN_BE_RECALLED = Template("Previous game will bring this one back.")
QUESTIONS = {
    Ending.RESTART: (Template("Start this deal again?"), CAN_BE_RECALLED),
    Ending.NEW_GAME: (Template("Deal a new game?"), CAN_BE_RECALLED),
    Ending.DAILY_DEAL: (Template("Play today's deal?"), CAN_BE_RECALLED),
    Ending.QUIT: (
        Template("Quit Switch Solitaire?"),
        Template("Your game is saved, but you may need someone to start it again."),
    ),
}
PLAY_DEAL = Template("Play deal {number}?")
QUIT_UNSAVED = Template(
    "Your latest moves or settings could not be saved, and will be lost. You may also need "
    "someone to start the game again."
)
YES = Template("Yes")
KEEP = Template("Keep")
WAIT = Template("Wait")
WAIT_FOR = Plural(
    "To show that you mean it, let each Wait go by and choose {answer}.",
    "To show that you mean it, let each Wait go by and choose {answer}, {count} times over.",
)
KEEP_CHOOSING = Plural(
    "To show that you mean it, choose {answer}. It takes a few presses.",
    "To show that you mean it, choose {answer}, {count} times over. Each takes a few presses.",
)
PAUSE_FIRST = Template("The highlight starts after a pause.")
STAY_LONGER = Template("Stay on it for longer than usual.")
TOO_SOON = Template("Not that one")
