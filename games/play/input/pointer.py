"""Turns clicks and drags into actions."""

from typing import assert_never

from games.messages.commands import Dismiss
from games.messages.effects import Hush
from games.messages.inputs import Click, Drag, Drop, PointerInput
from games.messages.nodes import Node, Role, Target
from games.play.input.actions import Act, Actions, Signal, choose, directly
from games.play.requests import Obey
from games.play.screens.screen import Means
from games.play.table.pointing import grip_at
from games.play.table.state import TableState
from games.play.table.turn import Turn
from games.rules.places import Spot


def point(event: PointerInput, tree: Node, table: Turn | None) -> Actions:
    """`table` is None while a screen hides it."""
    match event:
        case Click(target):
            behind_screen = table is None and isinstance(target, Spot)
            if not (behind_screen or _on_screen(target, tree)):
                return ()
            return [Signal.HIDE_FOCUS, *choose(target, table, Means.HELPER)]
        case Drag(spot):
            return _drag(spot, table.state) if table and _on_screen(spot, tree) else ()
        case Drop(source, target):
            if not (table and table.state.held):
                return point(Click(source), tree, table)
            if isinstance(target, Spot) and _on_screen(target, tree):
                return _drop(target, table.state)
            return [Obey(Dismiss.BACK)]
        case _:
            assert_never(event)


def _on_screen(target: Target | None, tree: Node) -> bool:
    """The screen may have changed since the pointer went down."""
    if isinstance(target, Spot):
        return any(node.id == (Role.PLACE, target.place) for node in tree.walk())
    return target is None or any(n.role is Role.BUTTON and n.target == target for n in tree.walk())


def _drag(spot: Spot, state: TableState) -> Actions:
    if state.held and state.held.place != spot.place:
        return ()  # With a card in hand, this is a shaky click on its destination.
    grip = grip_at(state.game, state.position, spot)
    if grip not in state.game.grips(state.position):
        return ()
    return [Signal.HIDE_FOCUS, Hush(), Act(grip, Means.HELPER)]


def _drop(spot: Spot, state: TableState) -> Actions:
    assert state.held
    direct = state.game.direct(state.position, state.held)
    if not direct and spot.place == state.held.place:
        return ()  # A card dropped where it was is a shaky click, so it stays picked up.
    move = direct or state.game.aim(state.position, state.held, spot.place)
    # The card does not glide, since the pointer has already carried it there.
    return [*directly(move, Means.HELPER), Signal.END_GLIDE]
