"""What the page says while Python is not running. The build translates these into the page."""

from games.catalogue import Template

PAGE_WORDS = {
    "loading": Template("Loading the game"),
    "progress": Template("{percent} per cent"),
    "failed": Template(
        "The game could not be loaded, and will try again. It needs a recent browser, and the "
        "first visit needs a connection."
    ),
    "stopped": Template("The game stopped, and is opening again"),
    "elsewhere": Template("The game is open in another tab. Press your switch to play here."),
}
