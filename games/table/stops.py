"""The top level of the table's stops."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from games.edge.view import Button
from games.session.stops import GameStop, back_stop, button, button_stop, weighing
from games.table import chances
from games.table.levels import LEVELS, move_stop
from games.table.state import Hint, TableState


class Scan(NamedTuple):
    stops: Sequence[GameStop]
    start: Hashable = None
    """The key of the stop to start on, if not the first."""
    closable: bool = False


def table_scan(state: TableState, level: str, questions: Sequence[Button], menu: Button) -> Scan:
    tree = LEVELS[level](state.game, state.position, state.play.drawn_from)
    menu_stop = weighing(button_stop(menu), chances.MENU)
    if state.held:
        places = tree.destinations(state.held)
        # Only this card's moves are left, so the ways out are weighed against those.
        whole = sum(stop.weight for stop in places) or 1
        ways_out = (weighing(back_stop(), chances.PUT_DOWN), menu_stop)
        return Scan([*places, *(weighing(s, s.weight * whole) for s in ways_out)], closable=True)
    asks = (weighing(button_stop(question), chances.QUESTION) for question in questions)
    stops = [*tree.sources(), *asks, menu_stop]
    if isinstance(hint := state.offered, Hint):
        offered = move_stop(state.game, state.position, hint.move, hint.label, hint)
        return Scan([weighing(offered, chances.OFFERED_HINT), *stops])
    if hint:
        return Scan([weighing(button_stop(button(hint)), chances.OFFERED_COMMAND), *stops])
    return Scan(stops, tree.resume_at())
