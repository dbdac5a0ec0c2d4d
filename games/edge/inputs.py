"""What goes into the controller."""

from dataclasses import dataclass
from enum import Enum, auto

from games.edge.jobs import JobDone
from games.edge.nodes import Target
from games.profiles.stored import StoredProfile
from games.rules.places import Spot
from games.solver.tasks import Answer, Task


@dataclass(frozen=True)
class SwitchDown:
    switch: int


@dataclass(frozen=True)
class SwitchUp:
    switch: int


@dataclass(frozen=True)
class SwitchGone:
    """The switch was down when its device or the window's focus went away."""

    switch: int


class Outage(Enum):
    UNPLUGGED = auto()
    NO_FOCUS = auto()
    MINIMISED = auto()


@dataclass(frozen=True)
class SwitchesChanged:
    outage: Outage | None
    """Why the player has no switch, or None when they have one again."""


@dataclass(frozen=True)
class Click:
    target: Target | None
    again: bool = False
    """It is the second click of a double-click."""


@dataclass(frozen=True)
class Dwelt:
    """The pointer has rested on the target for long enough to choose it."""

    target: Target


@dataclass(frozen=True)
class RightClick:
    spot: Spot


@dataclass(frozen=True)
class Drag:
    spot: Spot


@dataclass(frozen=True)
class Drop:
    source: Spot
    """Where the drag began."""
    target: Target | None


@dataclass(frozen=True)
class Key:
    """A key that is not a switch, such as `left`, `shift+tab` or `ctrl+z`."""

    name: str


@dataclass(frozen=True)
class Raw:
    """A key, click or joystick input that is not a switch, or any that a screen captures."""

    name: str
    closed: bool
    pad: str = ""
    """What it is on a gamepad, such as `a`, `lb` or `up`."""


@dataclass(frozen=True)
class Typed:
    """Text from the keyboard or an input method, on a screen that takes text."""

    text: str


@dataclass(frozen=True)
class FileDropped:
    path: str


@dataclass(frozen=True)
class Heard:
    phrase: str


@dataclass(frozen=True)
class Listening:
    listening: bool | None
    """This is None when voice commands are off."""


@dataclass(frozen=True)
class Spoken:
    """The utterance has ended, or could not be spoken."""

    ticket: int


@dataclass(frozen=True)
class NoVoice:
    """Speech is not working. This comes again each time that another try fails."""

    advice: str


@dataclass(frozen=True)
class VoiceBack:
    pass


@dataclass(frozen=True)
class Trouble:
    """A device has a problem, which is captioned and needs no answer."""

    text: str


@dataclass(frozen=True)
class Slept:
    """The computer has been asleep for so long that the sitting is over."""


@dataclass(frozen=True)
class Summoned:
    """Somebody has chosen the window, or has started the game again."""


@dataclass(frozen=True)
class TaskDone:
    task: Task
    """The very object that `RunTask` carried, by which a stale answer is told from a fresh one."""
    answer: Answer


@dataclass(frozen=True)
class Choices:
    key: str
    names: tuple[str, ...]


class Arrival(Enum):
    """Why a profile is being opened, which decides what its player is shown first."""

    CHOSEN = auto()
    AT_LAUNCH = auto()
    NEW = auto()
    TO_SET_UP = auto()


@dataclass(frozen=True)
class ProfileOpened:
    profile: StoredProfile
    arrival: Arrival = Arrival.CHOSEN
    afresh: bool = False


@dataclass(frozen=True)
class ProfileReread:
    """Files that another program was holding have now been read."""

    profile: StoredProfile
    statistics_held: bool
    """None of this sitting's statistics have been written yet."""


@dataclass(frozen=True)
class Saving:
    all_saved: bool
    recovered: bool
    """Saving works again after the player was told that it had failed."""


@dataclass(frozen=True)
class Problem:
    """The player's files have a problem, which is shown as a notice."""

    text: str


SwitchInput = SwitchDown | SwitchUp | SwitchGone | SwitchesChanged
PointerInput = Click | Dwelt | RightClick | Drag | Drop
PlayerInput = SwitchInput | PointerInput | Key | Typed | Raw | Heard
"""What the player or a helper does."""
_FromSound = Listening | Spoken | NoVoice | VoiceBack | Trouble
_FromFiles = ProfileOpened | ProfileReread | Saving | Problem | JobDone
_FromSystem = FileDropped | Slept | Summoned | Choices
News = _FromSound | _FromFiles | _FromSystem | TaskDone
"""What the outside world reports."""
Input = PlayerInput | News
