"""What a stop of the scan means to the game, and the buttons that become stops."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.edge.commands import BACK, DO_NOTHING, Command
from games.edge.nodes import Action, Target
from games.edge.view import Button, Panel, Shape
from games.text.settings import CHANGED
from scanner.stops import Stake, Stop

_DO_NOTHING_WEIGHT = 0.3


@dataclass(frozen=True)
class Choice:
    """What the game puts in a stop. The scanner hands it back when the stop is chosen."""

    label: str
    targets: tuple[Target, ...]
    """What is highlighted while the stop is lit."""
    action: Action | None = None
    """What choosing it does. A group has none."""
    leads_to: tuple[str, ...] = ()
    """The legal moves and commands beyond it, for the play log."""
    shape: Shape = Shape.ITEM
    short: str = ""
    """A shorter name for the voice."""


GameStop = Stop[Choice]


class TopLevel(NamedTuple):
    """The stops that a scan begins among."""

    stops: Sequence[GameStop]
    start: Hashable = None
    """The key of the stop to start on, if not the first."""
    closable: bool = False
    """It is left by itself if nothing is chosen, as a group is."""


def button(command: Command, opens: Iterable[Button] = ()) -> Button:
    """The button for a command. `opens` are the buttons of the menu that it opens."""
    beyond = (each for inner in opens for each in (inner.command, *inner.opens))
    onward = tuple(each for each in beyond if each != BACK)
    return Button(command.title, command, onward, icon=command.icon)


def buttons(*commands: Command) -> tuple[Button, ...]:
    return tuple(map(button, commands))


def name_of(pressed: Button) -> str:
    """Its label, with the value that it shows."""
    return CHANGED(label=pressed.label, value=pressed.value) if pressed.value else pressed.label


def rows_of(panel: Panel) -> tuple[str, ...]:
    """What its table says, for someone who cannot see it."""
    return panel.table.in_words if panel.table else ()


def notes_of(panel: Panel) -> list[str]:
    """What the buttons say of themselves, for someone who cannot see them."""
    return [CHANGED(label=each.label, value=each.note) for each in panel.buttons if each.note]


def leads_to(pressed: Button) -> tuple[str, ...]:
    if pressed.leads_to is not None:
        return pressed.leads_to
    return (pressed.command.word, *dict.fromkeys(command.word for command in pressed.opens))


def button_stop(pressed: Button) -> GameStop:
    command = pressed.command
    stake = Stake.OPENS if command.only_opens else Stake.ACTS
    return Stop(
        command,
        Choice(name_of(pressed), (command,), command, leads_to(pressed)),
        back=command == BACK,
        weight=pressed.weight,
        stake=Stake.BELIEVED if pressed.believed else stake,
        lifeline=pressed.lifeline,
    )


def back_stop() -> GameStop:
    return button_stop(button(BACK))


def do_nothing_stop() -> GameStop:
    choice = Choice(DO_NOTHING.title, (DO_NOTHING,))
    return Stop(DO_NOTHING, choice, weight=_DO_NOTHING_WEIGHT, stake=Stake.BELIEVED)


def with_weight(stop: GameStop, weight: float) -> GameStop:
    """The weight is the stop's prior: how likely it is to be wanted, against the others."""
    return replace(stop, weight=weight)
