"""The buttons under the table. Each keeps its slot, so that it stays put as others come and go."""

from games.edge.commands import Dismiss, Ending, Gaze, Idle, Play
from games.edge.view import Button
from games.screens import menus
from games.session.stops import button, buttons
from games.settings.definitions import DWELL_CLICK
from games.settings.values import Settings
from games.table.state import TableState
from scanner.options import Mode


def toolbar(
    settings: Settings, state: TableState | None, in_group: bool, just_looking: bool
) -> tuple[Button | None, ...]:
    """With no `state`, a screen is open and only Do nothing is left."""
    rest = _before_the_menu(settings)
    gaze = [button(Gaze.PLAY if just_looking else Gaze.LOOK)] * settings[DWELL_CLICK]
    idle = _idle(settings)
    if not state:
        return (*[None] * (len(rest) + len(gaze) + 2), *idle)
    first = button(state.offered) if isinstance(state.offered, Play) else None
    if first and any(first.command is each.command for each in rest):
        first = None
    if state.held or in_group:
        first = button(Dismiss.BACK)
    return (first, *rest, menus.menu_button(settings, state), *gaze, *idle)


def toolbar_labels(settings: Settings) -> tuple[str, ...]:
    gaze = buttons(*Gaze) * settings[DWELL_CLICK]
    return tuple(each.label for each in (*_before_the_menu(settings), *gaze, *_idle(settings)))


def _before_the_menu(settings: Settings) -> list[Button]:
    # With no scan, a button costs nothing by being there, so the usual ones are always in reach.
    usual = buttons(Play.UNDO, Play.HINT, Ending.NEW_GAME) * (settings.mode is Mode.OFF)
    return [*menus.offered(settings, *usual), *menus.question_buttons(settings)]


def _idle(settings: Settings) -> list[Button]:
    return [button(Idle.DO_NOTHING)] * (settings.mode in (Mode.DWELL, Mode.HOLD))
