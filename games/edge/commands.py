"""Everything that a player can ask for, other than picking up or moving a card.

Each command has a `word`, which is its name in the play log.
"""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar


class _Plain(Enum):
    @property
    def word(self) -> str:
        return str(self.value)


class Show(_Plain):
    MENU = "menu"
    QUESTIONS = "ask"
    KEPT = "restore"
    WAYS_TO_LEAVE = "leave"
    MORE = "options"
    LEVELS = "stops"
    SETTINGS = "settings"
    PROFILES = "profiles"
    SET_UP = "set-up"
    STATISTICS = "statistics"
    TIMING = "timing"
    PROGRESS = "progress"
    GAMES = "choose-game"
    OTHER_DEALS = "other-deals"
    DEAL_NUMBER = "deal-number"
    LANGUAGES = "language"
    KEYS = "keys"
    LESSONS = "learn-to-play"
    WARM_UP = "warm-up"
    RULES = "help"
    CONTROLS = "next-page"
    PAUSE = "pause"
    TABLE = "resume"


class Dismiss(_Plain):
    BACK = "back"
    NO = "no"
    NOTICE = "resume"


class Idle(_Plain):
    DO_NOTHING = "idle"


class Speed(_Plain):
    SLOWER = "slower"
    FASTER = "faster"


class Ending(_Plain):
    """These end the game in hand, which is kept."""

    RESTART = "restart"
    NEW_GAME = "new-game"
    DAILY_DEAL = "daily-deal"


class Leave(_Plain):
    """These take the game out of the switch's reach, so they count down first."""

    QUIT = "quit"
    STEP_AWAY = "step-away"


@dataclass(frozen=True)
class SetLevel:
    level: str

    @property
    def word(self) -> str:
        return f"stops-{self.level}"


class Play(_Plain):
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    GO_BACK = "go-back"


class Ask(_Plain):
    GAME_STATE = "game-state"
    AVAILABLE_MOVES = "available-moves"
    OPEN_CARDS = "open-cards"


class Tell(_Plain):
    """These are answered aloud, with no screen of their own."""

    WHERE = "where-am-i"
    AGAIN = "say-again"


class ByEar(_Plain):
    ON_OR_OFF = "by-ear"


@dataclass(frozen=True)
class PlayGame:
    game: str

    @property
    def word(self) -> str:
        return f"play-{self.game}"


@dataclass(frozen=True)
class PlayLesson:
    game: str

    @property
    def word(self) -> str:
        return f"guided-{self.game}"


@dataclass(frozen=True)
class PlayDeal:
    number: int
    word: ClassVar[str] = "play-deal"


@dataclass(frozen=True)
class Restore:
    """Go back to one of the earlier positions."""

    place: int
    moves: int

    @property
    def word(self) -> str:
        return f"restore-{self.moves}"


class Paging(_Plain):
    """A screen that is too large for the window has this button as well as its own."""

    NEXT = "turn-page"


class Gaze(_Plain):
    """A player who points with their eyes must be able to look at the cards without choosing."""

    LOOK = "just-look"
    PLAY = "play-again"


# Each of the rest belongs to one kind of screen, and can be chosen only while that is open.


class Read(_Plain):
    REPEAT = "repeat"
    NEXT = "next"
    PREVIOUS = "previous"
    ALL = "read-all"


@dataclass(frozen=True)
class GoAhead:
    """The answer that accepts a question or an offer."""

    word: str = "yes"


@dataclass(frozen=True)
class OpenSection:
    section: str
    word: ClassVar[str] = "section"


class Lock(_Plain):
    UNLOCK = "unlock"


@dataclass(frozen=True)
class EditSetting:
    key: str
    word: ClassVar[str] = "setting"


@dataclass(frozen=True)
class SetValue:
    value: object
    word: ClassVar[str] = "set"


class Adjust(_Plain):
    LESS = "less"
    MORE = "more"
    PREVIOUS = "previous-choice"
    NEXT = "next-choice"


class EditSwitch(_Plain):
    LEARN = "learn"
    SWAP = "swap"
    CLEAR = "clear"


@dataclass(frozen=True)
class ChooseProfile:
    profile: str
    word: ClassVar[str] = "profile"


class ProfileList(_Plain):
    NEW = "new-profile"
    THIS = "this-profile"
    OTHERS = "other-profiles"
    RENAME = "rename-profile"
    RESET = "reset-profile"
    EXPORT = "export-profile"
    ERASE = "erase-history"
    DELETE = "delete-profile"
    DELETED = "deleted-profiles"
    IMPORT = "import-profile"
    ASK = "ask-at-launch"


@dataclass(frozen=True)
class Pick:
    """One of the things that a screen lists."""

    number: int
    word: str = "pick"


class Report(_Plain):
    WRITE = "report"
    OPEN = "open-report"


@dataclass(frozen=True)
class Type:
    """Its word does not tell what was typed, since that may be a PIN."""

    text: str
    word: ClassVar[str] = "type"


class Typing(_Plain):
    DONE = "done-typing"
    DELETE = "delete"
    CASE = "change-case"
    ALPHABETS = "alphabets"


class Guide(_Plain):
    SKIP = "skip"
    BACK = "previous-step"
    DONE = "done"
    LEAVE = "leave-set-up"


class Stage(_Plain):
    NEXT = "next-stage"
    AGAIN = "same-stage"


@dataclass(frozen=True)
class Digit:
    digit: int

    @property
    def word(self) -> str:
        return f"digit-{self.digit}"


class Entry(_Plain):
    DELETE = "delete"
    PLAY = "play-deal"


@dataclass(frozen=True)
class Practise:
    target: int
    word: ClassVar[str] = "practise"


_InMenus = (
    Show | Dismiss | Idle | Speed | Ending | Leave | Play | Ask | Tell | ByEar | Paging | Gaze
)
_OnScreens = Read | Lock | Adjust | EditSwitch | ProfileList | Guide
Plain = _InMenus | _OnScreens | Entry | Stage | Report | Typing
"""The commands that take no arguments, each of which has one label."""
MenuCommand = Show | Idle | Speed | Leave | SetLevel | ByEar
GameCommand = Ending | PlayGame | PlayLesson | PlayDeal
_SettingsCommand = OpenSection | Lock | EditSetting | SetValue | Adjust | EditSwitch
_SetUpCommand = Guide | Practise | Stage
_ProfileCommand = ChooseProfile | ProfileList | Pick | Report | Type | Typing
_PlayCommand = Read | Restore | GoAhead | Digit | Entry
ScreenCommand = _PlayCommand | _ProfileCommand | _SettingsCommand | _SetUpCommand
Command = MenuCommand | GameCommand | Dismiss | Play | Ask | Tell | Paging | Gaze | ScreenCommand
