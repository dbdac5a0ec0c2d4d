"""What goes into the controller."""

from dataclasses import dataclass
from enum import Enum, auto

from games.edge.jobs import JobDone
from games.edge.nodes import Target
from games.profiles.stored import StoredProfile
from games.rules.places import Spot
from games.solver.tasks import Answer, Task
from scanner.sound.detector import Meter
from scanner.sound.prints import SoundPrint


@dataclass(frozen=True)
class SwitchDown:
    """A switch has closed. They are numbered from 1."""

    switch: int


@dataclass(frozen=True)
class SwitchUp:
    """A switch has opened."""

    switch: int


@dataclass(frozen=True)
class SwitchGone:
    """The switch was down when its device or the window's focus went away."""

    switch: int


class Outage(Enum):
    """Why the player has no switch."""

    UNPLUGGED = auto()
    NO_FOCUS = auto()
    MINIMISED = auto()


@dataclass(frozen=True)
class SwitchesChanged:
    """The player has lost the use of their switch, or has got it back."""

    outage: Outage | None
    """Why the player has no switch, or None when they have one again."""


@dataclass(frozen=True)
class Click:
    """The pointer has been clicked on a target, or on nothing."""

    target: Target | None
    again: bool = False
    """It is the second click of a double-click."""


@dataclass(frozen=True)
class Dwelt:
    """The pointer has rested on the target for long enough to choose it."""

    target: Target


@dataclass(frozen=True)
class PointedAndPressed:
    """With scanning off, a switch has been pressed with the pointer on a target, or on nothing."""

    switch: int
    target: Target | None


@dataclass(frozen=True)
class RightClick:
    """A card has been right-clicked, to send it to its best place."""

    spot: Spot


@dataclass(frozen=True)
class Drag:
    """A card has begun to be dragged."""

    spot: Spot


@dataclass(frozen=True)
class CardDropped:
    """A dragged card has been let go, on a target or on nothing."""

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
    """A file has been dropped on the window."""

    path: str


@dataclass(frozen=True)
class Heard:
    """A voice command has been recognised."""

    phrase: str


@dataclass(frozen=True)
class Listening:
    """The microphone has begun or stopped listening for voice commands."""

    listening: bool | None
    """This is None when voice commands are off."""


@dataclass(frozen=True)
class HearingSound:
    """The microphone has begun or stopped listening for the sound that is a switch."""

    listening: bool | None
    """This is None when no sound is a switch."""


@dataclass(frozen=True)
class SoundMeasured:
    """A reading of the microphone, for a screen that `measures_sound`."""

    meter: Meter
    example: SoundPrint | None
    """What a sound was like, if one has just ended."""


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
    """Speech is working again."""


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
    """The solver's answer to `RunTask`."""

    task: Task
    """The very object that `RunTask` carried, by which a stale answer is told from a fresh one."""
    answer: Answer


@dataclass(frozen=True)
class Choices:
    """The answer to `ListChoices`."""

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
    """The answer to `OpenProfile`."""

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
    """Whether everything has reached the disk. It comes whenever that changes."""

    all_saved: bool
    recovered: bool
    """Saving works again after the player was told that it had failed."""


@dataclass(frozen=True)
class Problem:
    """The player's files have a problem, which is shown as a notice."""

    text: str


SwitchInput = SwitchDown | SwitchUp | SwitchGone | SwitchesChanged
PointerInput = Click | Dwelt | PointedAndPressed | RightClick | Drag | CardDropped
PlayerInput = SwitchInput | PointerInput | Key | Typed | Raw | Heard
"""What the player or a helper does."""
_FromSound = Listening | HearingSound | SoundMeasured | Spoken | NoVoice | VoiceBack | Trouble
_FromFiles = ProfileOpened | ProfileReread | Saving | Problem | JobDone
_FromSystem = FileDropped | Slept | Summoned | Choices
News = _FromSound | _FromFiles | _FromSystem | TaskDone
"""What the outside world reports."""
Input = PlayerInput | News
