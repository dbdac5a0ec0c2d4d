"""What a stop means to the game, and the stops that every screen shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.messages.view import Action, Button, Command, Shape, Target
from games.play.seen import spot_of
from games.rules.game import Game
from games.rules.moves import Kind, Move
from games.rules.places import Grip, Position
from games.text.screens import LABELS
from scanner.stops import Stop, group


@dataclass(frozen=True)
class Choice:
    label: str
    targets: tuple[Target, ...]
    action: Action | None = None
    leads_to: tuple[str, ...] = ()
    shape: Shape = Shape.ITEM
    short: str = ""
    """A shorter name for the voice."""


GameStop = Stop[Choice]


def button(name: str, argument: str = "", opens: Iterable[Button] = ()) -> Button:
    """The button for a command. `opens` are the buttons of the menu that it opens."""
    return Button(LABELS[name], Command(name, argument), commands_of(opens))


def commands_of(buttons: Iterable[Button]) -> tuple[str, ...]:
    names = (name for each in buttons for name in (each.command.name, *each.opens))
    return tuple(name for name in dict.fromkeys(names) if name != "back")


def button_stop(pressed: Button) -> GameStop:
    command = pressed.command
    choice = Choice(pressed.label, (pressed,), command, (command.name, *pressed.opens))
    return Stop(pressed.key, choice, back=command.name == "back")


def move_stop(game: Game, position: Position, move: Move, label: str, key: str = "") -> GameStop:
    """A stop that plays a whole move."""
    spots = [spot_of(game, position, Grip(move.source, move.size))]
    shape = Shape.ITEM
    if move.target:
        spots.append(spot_of(game, position, Grip(move.target)))
        shape = Shape.PAIR if move.kind is Kind.REMOVE else Shape.ARROW
    return Stop(key or str(move), Choice(label, tuple(spots), move, (str(move),), shape))


def grouped(key: str, label: str, short: str, members: Sequence[GameStop]) -> list[GameStop]:
    targets = tuple(target for member in members for target in member.value.targets)
    leads_to = tuple(lead for member in members for lead in member.value.leads_to)
    return group(
        key,
        Choice(label, targets, leads_to=leads_to, shape=Shape.GROUP, short=short),
        members,
        BACK,
    )


BACK_BUTTON = button("back")
IDLE_BUTTON = button("idle")
BACK = button_stop(BACK_BUTTON)
IDLE = Stop(IDLE_BUTTON.key, Choice(IDLE_BUTTON.label, (IDLE_BUTTON,)))
