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


Input = Thought | SwitchDown | SwitchUp | SwitchGone | SwitchesChanged | Click | Drag | Drop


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


Effect = Think | Log | Sound | Quit
