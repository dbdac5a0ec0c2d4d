"""What the ways of playing ask for. They all join at an action."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from games.messages.commands import Dismiss, Play, Show, Tell
from games.messages.effects import Hush
from games.messages.nodes import Action, Target
from games.play.requests import Request
from games.play.screens.screen import Means
from games.play.table.pointing import meaning
from games.play.table.turn import Turn
from games.play.table.waiting import Countdown
from games.player.intent import Selection
from games.rules.places import Spot
from scanner.events import Accepted, Dropped, Regretted


@dataclass(frozen=True)
class Act:
    action: Action
    means: Means


@dataclass(frozen=True)
class Jump:
    """A command that a switch gives directly, which not every screen allows."""

    command: Play | Show | Tell


@dataclass(frozen=True)
class NoteChosen:
    key: Hashable


@dataclass(frozen=True)
class Acknowledge:
    """Play this sound, unless the input has already caused another."""

    sound: str


class Signal(Enum):
    COUNT_PRESS = auto()
    HIDE_FOCUS = auto()
    INTERRUPT = auto()
    STOP_WAITING = auto()
    END_GLIDE = auto()
    CHECK_TIMING = auto()
    NAME_SCREEN = auto()
    REST = auto()
    OFFER_EAR = auto()


_Presses = Selection | Accepted | Dropped | Regretted
InputRequest = Act | Jump | NoteChosen | Acknowledge | Signal | _Presses
Actions = Sequence[Request | InputRequest]


def directly(action: Action, means: Means) -> Actions:
    """An action that was not chosen through the scan. It still counts as a press."""
    return [Hush(), Signal.COUNT_PRESS, Act(action, means), Acknowledge("select")]


def choose(target: Target | None, table: Turn | None, means: Means) -> Actions:
    """What follows from clicking, selecting or naming a target. A screen hides the `table`."""
    if not (target is None or isinstance(target, Spot)):
        return [NoteChosen(target), *directly(target, means)]
    if table is None:
        return ()
    state = table.state
    if isinstance(table.waiting, Countdown):
        return [Signal.INTERRUPT]
    if state.held and (target is None or target.place == state.held.place):
        return directly(Dismiss.BACK, means)
    if target is None:
        return ()
    return directly(meaning(state.game, state.position, state.held, target), means)
