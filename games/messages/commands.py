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
    """These would end the game in hand, so they ask first."""

    RESTART = "restart"
    NEW_GAME = "new-game"
    DAILY_DEAL = "daily-deal"
    QUIT = "quit"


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
class Yes:
    to: Ending
    word: ClassVar[str] = "yes"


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
    word: ClassVar[str] = "yes"


class Recall(_Plain):
    PREVIOUS_GAME = "previous-game"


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


class Offer(_Plain):
    SLOWER = "slower"


class Verdict(_Plain):
    PUT_BACK = "put-back"
    NO = "no"


@dataclass(frozen=True)
class GoAhead:
    word: str


@dataclass(frozen=True)
class Wait:
    place: int
    word: ClassVar[str] = "wait"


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
    TRY = "use"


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


class Retry(_Plain):
    TRY_AGAIN = "try-again"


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
    Show | Dismiss | Idle | Speed | Ending | Play | Ask | Tell | ByEar | Recall | Paging | Gaze
)
_OnScreens = Read | Offer | Verdict | Lock | Adjust | EditSwitch | ProfileList | Guide | Retry
Plain = _InMenus | _OnScreens | Entry | Stage | Report | Typing
"""The commands that take no arguments, each of which has one label."""
MenuCommand = Show | Idle | Speed | Ending | SetLevel | ByEar
GameCommand = Yes | PlayGame | PlayLesson | PlayDeal | Recall
_SettingsCommand = OpenSection | Lock | EditSetting | SetValue | Adjust | EditSwitch
_CheckCommand = Verdict | GoAhead | Wait
_SetUpCommand = Guide | Retry | Practise | Stage
_ProfileCommand = ChooseProfile | ProfileList | Pick | Report | Type | Typing
_PlayCommand = Read | Offer | Digit | Entry
ScreenCommand = _PlayCommand | _CheckCommand | _ProfileCommand | _SettingsCommand | _SetUpCommand
Command = MenuCommand | GameCommand | Dismiss | Play | Ask | Tell | Paging | Gaze | ScreenCommand
