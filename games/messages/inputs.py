"""What goes into the controller."""

from dataclasses import dataclass
from enum import Enum, auto

from games.messages.view import Target
from games.player.profile import Profile
from games.rules.places import Spot
from games.solver.tasks import Answer


@dataclass(frozen=True)
class SwitchDown:
    switch: int


@dataclass(frozen=True)
class SwitchUp:
    switch: int


@dataclass(frozen=True)
class SwitchGone:
    """It was down when its device or the focus went away."""

    switch: int


class Outage(Enum):
    UNPLUGGED = auto()
    NO_FOCUS = auto()


@dataclass(frozen=True)
class SwitchesChanged:
    outage: Outage | None
    """Why the player has no switch, or None when they have one again."""


@dataclass(frozen=True)
class Click:
    target: Target | None


@dataclass(frozen=True)
class Drag:
    spot: Spot


@dataclass(frozen=True)
class Drop:
    target: Target | None


@dataclass(frozen=True)
class TaskDone:
    ticket: int
    answer: Answer


@dataclass(frozen=True)
class Key:
    """A key that is not a switch, such as `left`, `shift+tab` or `ctrl+z`."""

    name: str


@dataclass(frozen=True)
class Heard:
    phrase: str


@dataclass(frozen=True)
class Listening:
    listening: bool | None
    """None when voice commands are off."""


@dataclass(frozen=True)
class Spoken:
    """The utterance has ended, or could not be spoken."""

    ticket: int


@dataclass(frozen=True)
class NoVoice:
    advice: str


@dataclass(frozen=True)
class Trouble:
    """Something for the caption, which needs no answer."""

    text: str


@dataclass(frozen=True)
class Raw:
    """An input by its name, for a screen that captures them."""

    name: str
    closed: bool


@dataclass(frozen=True)
class Choices:
    key: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class ProfileOpened:
    profile: Profile


@dataclass(frozen=True)
class Problem:
    """Something about the player's files that they should be shown."""

    text: str


_Switching = SwitchDown | SwitchUp | SwitchGone | SwitchesChanged
_ByHand = Click | Drag | Drop | Key | Heard
Input = (
    _Switching
    | _ByHand
    | TaskDone
    | Listening
    | Spoken
    | NoVoice
    | Trouble
    | Raw
    | Choices
    | ProfileOpened
    | Problem
)
