"""What a stop of the scan means to the game, and the stops of buttons."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from games.edge.commands import (
    Ask,
    Command,
    Dismiss,
    EditSetting,
    Idle,
    Leave,
    OpenSection,
    Paging,
    Plain,
    PlayGame,
    Read,
    Show,
)
from games.edge.nodes import Action, Target
from games.edge.view import Button, Panel, Shape
from games.session.icons import ICONS
from games.text.commands import label
from games.text.settings import CHANGED
from scanner.stops import Stake, Stop

_ONLY_OPENS = Show | Dismiss | Ask | Leave | OpenSection | EditSetting | Read | PlayGame | Paging
"""These are as cheap to come back from as a question would be to answer."""
_IDLE_WEIGHT = 0.3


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


def button(command: Plain, opens: Iterable[Button] = ()) -> Button:
    """The button for a command. `opens` are the buttons of the menu that it opens."""
    return Button(label(command), command, commands_of(opens), icon=ICONS[command])


def buttons(*commands: Plain) -> tuple[Button, ...]:
    return tuple(map(button, commands))


def commands_of(menu: Iterable[Button]) -> tuple[Command, ...]:
    commands = (command for each in menu for command in (each.command, *each.opens))
    return tuple(command for command in commands if command is not Dismiss.BACK)


def name_of(pressed: Button) -> str:
    return CHANGED(label=pressed.label, value=pressed.value) if pressed.value else pressed.label


def notes_of(panel: Panel) -> list[str]:
    """What the buttons say of themselves, for someone who cannot see them."""
    return [CHANGED(label=each.label, value=each.note) for each in panel.buttons if each.note]


def leads_to(pressed: Button) -> tuple[str, ...]:
    if pressed.leads_to is not None:
        return pressed.leads_to
    return (pressed.command.word, *dict.fromkeys(command.word for command in pressed.opens))


def button_stop(pressed: Button) -> GameStop:
    command = pressed.command
    stake = Stake.OPENS if isinstance(command, _ONLY_OPENS) else Stake.ACTS
    choice = Choice(name_of(pressed), (command,), command, leads_to(pressed))
    return Stop(
        command,
        choice,
        back=command is Dismiss.BACK,
        weight=pressed.weight,
        stake=Stake.BELIEVED if pressed.believed else stake,
        lifeline=pressed.lifeline,
    )


def back_stop() -> GameStop:
    return button_stop(button(Dismiss.BACK))


def idle_stop() -> GameStop:
    choice = Choice(label(Idle.DO_NOTHING), (Idle.DO_NOTHING,))
    return Stop(Idle.DO_NOTHING, choice, weight=_IDLE_WEIGHT, stake=Stake.BELIEVED)


def weighing(stop: GameStop, weight: float) -> GameStop:
    return replace(stop, weight=weight)
