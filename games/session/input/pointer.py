"""The owner of what the pointer has just done. It turns clicks, rests and drags into actions."""

from collections.abc import Hashable
from typing import assert_never

from games.edge.commands import Dismiss, Gaze
from games.edge.effects import Hush
from games.edge.inputs import Click, Drag, Drop, Dwelt, PointerInput, RightClick
from games.edge.nodes import Node, Role, Target
from games.rules.moves import DRAW, Move
from games.rules.places import Spot
from games.screens.screen import Means
from games.session.input.actions import Act, Actions, Scene, Signal, choose, directly, send
from games.session.requests import Obey
from games.settings.definitions import DWELL_CLICK, DWELL_SECONDS, ONE_CLICK
from games.settings.values import Settings
from games.table.pointing import best_moves, grip_at
from games.table.state import TableState

_TIME_TO_AIM = 20
_FIRST_RUN_DWELL = 3.0
"""It is long, since someone with an ordinary mouse may only be reading the button."""


class Pointer:
    def __init__(self) -> None:
        self.dragging = False
        self.just_looking = False
        """Resting the pointer chooses nothing for now."""
        self._used_at = float("-inf")
        self._clicked_screen: Hashable = None
        self._click_played = False

    def is_aiming(self, now: float) -> bool:
        return now - self._used_at < _TIME_TO_AIM

    def give_way(self) -> None:
        """A switch has been pressed, and its player comes first."""
        self.dragging = False
        self._used_at = float("-inf")

    def set_just_looking(self, just_looking: bool) -> None:
        self.just_looking = just_looking

    def handle(self, event: PointerInput, scene: Scene) -> Actions:
        table = scene.table
        tree = scene.tree
        self.dragging = False
        self._used_at = scene.moment.now
        match event:
            case Click(target, again=True):
                return self._second_click(target, scene)
            case Click(target):
                return self._click(target, scene)
            case Dwelt(target):
                return _dwelt(target, scene) if _on_screen(target, tree) else ()
            case RightClick(spot):
                if not (table and _on_screen(spot, tree)):
                    return ()
                return [Signal.HIDE_FOCUS, *send(spot, table, Means.HELPER)]
            case Drag(spot):
                actions = _drag(spot, table.state) if table and _on_screen(spot, tree) else ()
                self.dragging = bool(actions)
                return actions
            case Drop(source, target):
                if not (table and table.state.held):
                    return self._click(source, scene)
                if isinstance(target, Spot) and _on_screen(target, tree):
                    return _drop(target, table.state)
                return [Obey(Dismiss.BACK)]
            case _:
                assert_never(event)

    def dwell_targets(self, scene: Scene) -> tuple[Target, ...]:
        """Only cards that can be played answer to a rest, so the nearest of them can be taken."""
        nodes = [node for node in scene.tree.walk() if node.action]
        if self.just_looking and any(node.target is Gaze.PLAY for node in nodes):
            return (Gaze.PLAY,)
        usable = (n for n in nodes if n.role is Role.BUTTON or (n.role is Role.CARD and n.leads_to))
        return tuple(node.target for node in usable if node.target)

    def _click(self, target: Target | None, scene: Scene) -> Actions:
        table = scene.table
        self._clicked_screen = scene.tree.id
        self._click_played = False
        if not ((table is None and isinstance(target, Spot)) or _on_screen(target, scene.tree)):
            return ()
        actions = choose(target, table, Means.HELPER)
        if table and isinstance(target, Spot) and not table.state.held:
            if scene.moment.settings[ONE_CLICK]:
                actions = send(target, table, Means.HELPER)
            acts = (each.action for each in actions if isinstance(each, Act))
            self._click_played = any(isinstance(act, Move) and act != DRAW for act in acts)
        return [Signal.HIDE_FOCUS, *actions]

    def _second_click(self, target: Target | None, scene: Scene) -> Actions:
        """It must not land on whatever the first click brought up, be that a screen or a card."""
        table = scene.table
        if scene.tree.id != self._clicked_screen or self._click_played:
            return ()
        held = table.state.held_spot if table else None
        if table and held and isinstance(target, Spot) and target.place == held.place:
            self._click_played = True
            return send(held, table, Means.HELPER)
        return self._click(target, scene)


def dwell_seconds(settings: Settings) -> float:
    return settings[DWELL_SECONDS] if settings[DWELL_CLICK] else _FIRST_RUN_DWELL


def _dwelt(target: Target, scene: Scene) -> Actions:
    """Each rest takes effort, so a card that has only one move makes it."""
    table = scene.table
    if table and isinstance(target, Spot) and not table.state.held:
        game = table.state.game
        position = table.state.position
        if len(best_moves(game, position, grip_at(game, position, target))) == 1:
            return [Signal.HIDE_FOCUS, *send(target, table, Means.GAZE)]
    return [Signal.HIDE_FOCUS, *choose(target, table, Means.GAZE)]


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
