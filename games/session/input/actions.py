"""What the ways of playing ask for. They all join at an action."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from games.edge.commands import Command, Dismiss, Play, Show, Tell
from games.edge.effects import Hush
from games.edge.nodes import Action, Node, Target
from games.rules.moves import DRAW, Move
from games.rules.places import Spot
from games.screens.screen import Means, Moment
from games.session.requests import BackToTable, Obey, Request, refuse
from games.table.pointing import best_moves, meaning, moves_of
from games.table.state import Hint
from games.table.turn import Turn
from games.table.waiting import Countdown
from games.text.grammar import capital
from games.text.moves import NOWHERE_TO_GO
from games.text.names import card_at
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
class Selected:
    """A stop was chosen through the scan. The fields are those of the scanner's `Chosen`."""

    likely: bool
    at_once: bool
    goes_back: bool


@dataclass(frozen=True)
class Acknowledge:
    """Play this sound, unless the input has already caused another."""

    sound: str


class Signal(Enum):
    COUNT_PRESS = auto()
    HIDE_FOCUS = auto()
    WOKE = auto()
    """A press has taken the scan back from a rest, or from another way of playing."""
    REST_ENDED = auto()
    INTERRUPT = auto()
    STOP_WAITING = auto()
    END_GLIDE = auto()
    CHECK_TIMING = auto()
    HELP_LATE_PLAYER = auto()
    NAME_SCREEN = auto()
    REST = auto()
    OFFER_EAR = auto()


_Presses = Accepted | Dropped | Selected | Regretted
InputRequest = Act | Jump | NoteChosen | Acknowledge | Signal | _Presses
Actions = Sequence[Request | InputRequest]


class Scene(NamedTuple):
    """What a key, a click or a gamepad's button acts on."""

    tree: Node
    table: Turn | None
    """This is None while a screen hides it."""
    moment: Moment
    has_game: bool
    allows_shortcuts: bool
    is_free: bool
    """Another screen may be opened over this one."""


def directly(action: Action, means: Means) -> Actions:
    """An action that was not chosen through the scan. It still counts as a press."""
    return [Hush(), Signal.COUNT_PRESS, Act(action, means), Acknowledge("select")]


def shortcut(action: Command | Move, scene: Scene, means: Means) -> Actions:
    if not (scene.has_game and scene.allows_shortcuts) or (action is DRAW and not scene.table):
        return ()
    return [BackToTable(), NoteChosen(None), *directly(action, means)]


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


def send(spot: Spot, table: Turn, means: Means) -> Actions:
    """Play a card to its best place, which is the hinted one if there is a hint for it."""
    if isinstance(table.waiting, Countdown):
        return [Signal.INTERRUPT]
    state = table.state
    game = table.state.game
    action = meaning(game, state.position, None, spot)
    if isinstance(action, Move) or game.why_not_grip(state.position, action):
        return directly(action, means)
    if isinstance(hint := state.offered, Hint) and moves_of(
        game, state.position, action, [hint.move]
    ):
        return directly(hint.move, means)
    if moves := best_moves(game, state.position, action):
        return directly(moves[0], means)
    put_down = [Obey(Dismiss.BACK)] * bool(state.held)
    reason = NOWHERE_TO_GO(card=card_at(game, state.position, spot))
    return [Hush(), Signal.COUNT_PRESS, *put_down, *refuse(capital(reason))]
