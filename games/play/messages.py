"""What goes into the controller, and what it asks the outside world to do."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from games.play.view import Spot, Target
from games.solver.tasks import Answer, Task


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
class Thought:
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


_Switching = SwitchDown | SwitchUp | SwitchGone | SwitchesChanged
_ByHand = Click | Drag | Drop | Key | Heard
Input = _Switching | _ByHand | Thought | Listening | Spoken | NoVoice | Trouble


@dataclass(frozen=True)
class Log:
    event: str
    fields: Mapping[str, object]


@dataclass(frozen=True)
class Sound:
    name: str


@dataclass(frozen=True)
class Quit:
    pass


@dataclass(frozen=True)
class Think:
    """Run the task in place of any other, and answer with a `Thought`. No task means stop."""

    ticket: int
    task: Task | None


@dataclass(frozen=True)
class Utterance:
    text: str
    rate: int
    voice: str


@dataclass(frozen=True)
class Speak:
    """Speak this in place of anything else, and answer with `Spoken`."""

    ticket: int
    utterance: Utterance


@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Prepare:
    """These may be needed soon, in about this order."""

    utterances: tuple[Utterance, ...]


Effect = Log | Sound | Quit | Think | Speak | Hush | Prepare
