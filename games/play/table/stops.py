"""The top level of the table's stops."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from games.messages.view import Button
from games.play.stops import GameStop, back_stop, button, button_stop
from games.play.table.levels import LEVELS, move_stop
from games.play.table.state import Hint, TableState


class Scan(NamedTuple):
    stops: Sequence[GameStop]
    start: Hashable = None
    """The key of the stop to start on, if not the first."""
    closable: bool = False


def table_scan(state: TableState, level: str, questions: Sequence[Button], menu: Button) -> Scan:
    tree = LEVELS[level](state.game, state.position, state.play.drawn_from)
    if state.held:
        return Scan([*tree.destinations(state.held), back_stop(), button_stop(menu)], closable=True)
    stops = [*tree.sources(), *map(button_stop, (*questions, menu))]
    if isinstance(hint := state.offered, Hint):
        return Scan([move_stop(state.game, state.position, hint.move, hint.label, hint), *stops])
    if hint:
        return Scan([button_stop(button(hint)), *stops])
    return Scan(stops, tree.resume_at())
