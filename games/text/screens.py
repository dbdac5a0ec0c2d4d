"""The words of menus, questions and notices."""

from games.messages.inputs import Outage
from games.player.playthrough import Playthrough
from games.text.grammar import counted
from scanner.options import Mode

LABELS = {
    "back": "Back",
    "menu": "Menu",
    "idle": "Do nothing",
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint",
    "go-back": "Go back to where it could be won",
    "stops": "What is scanned",
    "leave": "Leave this game",
    "ask": "Ask",
    "game-state": "Game state",
    "available-moves": "Available moves",
    "open-cards": "Open cards",
    "repeat": "Repeat",
    "next": "Next",
    "previous": "Previous",
    "keys": "Keys",
    "slower": "Slower",
    "faster": "Faster",
    "settings": "Settings",
    "statistics": "Statistics",
    "timing": "Press timing",
    "set-up": "Set up",
    "leave-set-up": "Leave set-up",
    "skip": "Skip",
    "done": "Carry on",
    "profiles": "Profiles",
    "new-profile": "New profile",
    "unlock": "Unlock",
    "keep": "Keep",
    "put-back": "Put it back",
    "try-again": "Try again",
    "less": "Less",
    "more": "More",
    "previous-choice": "Previous",
    "next-choice": "Next",
    "use": "Try this",
    "learn": "Learn by pressing",
    "swap": "Swap switches",
    "clear": "Clear",
    "previous-game": "Previous game",
    "pause": "Pause",
    "resume": "Carry on",
    "new-game": "New game",
    "restart": "Restart",
    "choose-game": "Choose a game",
    "help": "Help",
    "next-page": "Next page",
    "quit": "Quit",
    "yes": "Yes",
    "no": "No",
}
QUESTIONS = {
    "restart": ("Start this deal again?", "Previous game will bring this one back."),
    "new-game": ("Deal a new game?", "Previous game will bring this one back."),
    "quit": (
        "Quit Switch Solitaire?",
        "Your game is saved, but you may need someone to start it again.",
    ),
}
PICKER = "Switch Solitaire"
PICK_A_GAME = "Choose a game."
PAUSED = "Paused"
PAUSED_TEXT = "The game's time is stopped."
WON = "You won!"
LOST = "Game over"
NO_MOVES = "There are no moves left."
TIME, MOVES, PRESSES = "Time", "Moves", "Presses"
NOTHING_TO_UNDO = "There is nothing to undo"
NOTHING_TO_REDO = "There is nothing to redo"
RESTING = "Resting. Press your switch to carry on."
WAITING = "Press your switch when you are ready."
PREVIEW = "About to play {move}"
PRESS_TO_CANCEL = "Press to cancel."
CANCELLED = "Cancelled"
PRESS_TO_STOP = "Playing for you. Press to stop."
STOPPED = "Stopped"
UNARMED = "Press to start at: {label}"
STUCK = "Switch {switch} seems to be stuck. It is ignored until it is released."
OUTAGES = {
    Outage.UNPLUGGED: "Your switch is not connected. The scan will go on when it is back.",
    Outage.NO_FOCUS: "Another window has the keyboard. The scan will go on when this one has it.",
}
SWITCH_BACK = "Your switch is back"
PUT_DOWN = "Put down {card}"
NO_PREVIOUS_GAME = "No unfinished game of this kind has been replaced"

NO_SPEECH_ENGINE = (
    "There is no speech engine, so announcements are captions only. "
    "On Debian or Ubuntu, install espeak-ng."
)
SOME_ITEMS = "Showing {first} to {last} of {all}. Next shows more."
KEY_LIST = (
    "Arrows: move from card to card",
    "Tab: next group. With Shift, the one before",
    "H: next heading. With Shift, the one before",
    "Space or Return: choose",
    "Escape: back",
    "D: draw",
    "U, or Control Z: undo",
    "R, or Control Y: redo",
    "T: hint",
    "S: game state",
    "A: available moves",
    "O: open cards",
    "M: menu",
    "P: pause",
    "N: new game",
    "F1: this list",
    "F11: full screen",
)

CONTROLS = "How to choose"
HOW_TO_CHOOSE = {
    Mode.AUTO: "The highlight moves by itself. Press your switch when it is on what you want.",
    Mode.STEP: "Switch 1 moves the highlight. Switch 2 chooses.",
    Mode.DWELL: "Each press moves the highlight. Wait on what you want and it is chosen.",
    Mode.HOLD: "Hold your switch to move the highlight. Let go to choose.",
    Mode.OFF: "Scanning is switched off.",
}
HOW_GROUPS_WORK = (
    "A dashed outline is a group: choose it to scan what is inside. Back leaves a group or puts a "
    "card down. Undo is the first thing in the menu."
)
HOW_TO_POINT = "With a mouse or by touch, choose a card and then where it goes, or drag it there."


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def deal_name(play: Playthrough) -> str:
    number = play.deal.number
    return play.game.title() + ("" if number is None else f", deal {number}")


def started(play: Playthrough) -> str:
    return f"New game of {deal_name(play)}"


def resumed(play: Playthrough) -> str:
    return f"Back to {deal_name(play)}, after {counted(play.reached, 'move')}"


def won(play: Playthrough) -> str:
    minutes, seconds = divmod(int(play.seconds), 60)
    time = (f"{counted(minutes, 'minute')} " if minutes else "") + counted(seconds, "second")
    presses = "1 press" if play.presses == 1 else f"{play.presses} presses"
    return f"{WON} {time}, {counted(play.reached, 'move')}, {presses}"
