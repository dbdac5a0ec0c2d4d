"""The labels of the commands that need no arguments."""

from games.catalogue import Template
from games.messages import commands
from games.messages.commands import Adjust, Ask, Dismiss, Ending, Guide, Plain, Play, Read, Show

_CARRY_ON = Template("Carry on")
_NEXT_PAGE = Template("Next page")
_SLOWER = Template("Slower")
_NO = Template("No")
LABELS: dict[Plain, Template] = {
    Show.MENU: Template("Menu"),
    Show.QUESTIONS: Template("Ask"),
    Show.WAYS_TO_LEAVE: Template("Leave this game"),
    Show.MORE: Template("More", "of the menu"),
    Show.LEVELS: Template("What is scanned"),
    Show.SETTINGS: Template("Settings"),
    Show.PROFILES: Template("Profiles"),
    Show.SET_UP: Template("Set up"),
    Show.STATISTICS: Template("Statistics"),
    Show.TIMING: Template("Press timing"),
    Show.GAMES: Template("Choose a game"),
    Show.OTHER_DEALS: Template("Other deals"),
    Show.DEAL_NUMBER: Template("Deal by number"),
    Show.LANGUAGES: Template("Language"),
    Show.KEYS: Template("Keys"),
    Show.RULES: Template("Help"),
    Show.CONTROLS: _NEXT_PAGE,
    commands.Paging.NEXT: _NEXT_PAGE,
    Show.PAUSE: Template("Pause"),
    Show.TABLE: _CARRY_ON,
    Dismiss.BACK: Template("Back"),
    Dismiss.NO: _NO,
    Dismiss.NOTICE: _CARRY_ON,
    Ending.RESTART: Template("Restart"),
    Ending.NEW_GAME: Template("New game"),
    Ending.DAILY_DEAL: Template("Daily deal"),
    Ending.QUIT: Template("Quit"),
    Play.UNDO: Template("Undo"),
    Play.REDO: Template("Redo"),
    Play.HINT: Template("Hint"),
    Play.GO_BACK: Template("Go back to where it could be won"),
    Ask.GAME_STATE: Template("Game state"),
    Ask.AVAILABLE_MOVES: Template("Available moves"),
    Ask.OPEN_CARDS: Template("Open cards"),
    commands.Tell.WHERE: Template("Where am I"),
    commands.Tell.AGAIN: Template("Say that again"),
    commands.ByEar.ON_OR_OFF: Template("Play by ear"),
    Read.ALL: Template("Read all"),
    Read.REPEAT: Template("Repeat"),
    Read.NEXT: Template("Next", "item of a list"),
    Read.PREVIOUS: Template("Previous", "item of a list"),
    Adjust.LESS: Template("Less"),
    Adjust.MORE: Template("More"),
    Adjust.PREVIOUS: Template("Previous", "value of a setting"),
    Adjust.NEXT: Template("Next", "value of a setting"),
    Adjust.TRY: Template("Try this"),
    Guide.SKIP: Template("Skip"),
    Guide.DONE: _CARRY_ON,
    Guide.LEAVE: Template("Leave set-up"),
    commands.Idle.DO_NOTHING: Template("Do nothing"),
    commands.Speed.SLOWER: _SLOWER,
    commands.Speed.FASTER: Template("Faster"),
    commands.Offer.SLOWER: _SLOWER,
    commands.Recall.PREVIOUS_GAME: Template("Previous game"),
    commands.Verdict.PUT_BACK: Template("Put it back"),
    commands.Verdict.NO: _NO,
    commands.Lock.UNLOCK: Template("Unlock"),
    commands.EditSwitch.LEARN: Template("Learn by pressing"),
    commands.EditSwitch.SWAP: Template("Swap switches"),
    commands.EditSwitch.CLEAR: Template("Clear"),
    commands.ProfileList.NEW: Template("New profile"),
    commands.ProfileList.NEXT_PAGE: _NEXT_PAGE,
    commands.Entry.DELETE: Template("Delete"),
    commands.Entry.PLAY: Template("Play", "this deal"),
    commands.Retry.TRY_AGAIN: Template("Try again"),
}


def label(command: Plain) -> str:
    return LABELS[command]()
