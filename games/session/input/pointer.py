"""Playing by mouse, touch or gaze: clicks, rests and drags."""

import math
from collections.abc import Callable, Hashable
from typing import assert_never

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.effects import Log
from games.edge.inputs import (
    CardDropped,
    Click,
    Drag,
    Dwelt,
    PointedAndPressed,
    PointerInput,
    RightClick,
)
from games.edge.nodes import Node, Role, Target
from games.edge.view import Button
from games.icons import Icon
from games.rules.moves import DRAW, Move
from games.rules.places import Spot
from games.screens.context import Context, Means
from games.session.context import SessionContext
from games.session.focus import Focus
from games.session.input.actions import Actions
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.pointing import best_moves, grip_at
from games.table.stops import button

_SECONDS_TO_AIM = 20
_FIRST_RUN_DWELL_SECONDS = 3.0
"""It is long, since someone with an ordinary mouse may only be reading the button."""

JUST_LOOK = Command("just-look", Template("Just look"), Icon.EYE)
"""A player who points with their eyes must be able to look at the cards without choosing."""
PLAY_AGAIN = Command("play-again", Template("Carry on"), Icon.PLAY)


def dwell_seconds(settings: Settings) -> float:
    return settings[keys.DWELL_SECONDS] if settings[keys.DWELL_CLICK] else _FIRST_RUN_DWELL_SECONDS


class PointerPlay:
    """Acts on what the pointer does, and remembers enough to tell a double click or a drag."""

    def __init__(
        self, context: SessionContext, focus: Focus, actions: Actions, tree: Callable[[], Node]
    ) -> None:
        self.dragging = False
        self._context = context
        self._focus = focus
        self._actions = actions
        self._tree = tree
        self._just_looking = False
        self._used_at = -math.inf
        self._clicked_screen: Hashable = None
        self._click_played = False

    @property
    def is_aiming(self) -> bool:
        return self._context.now - self._used_at < _SECONDS_TO_AIM

    @property
    def gaze_button(self) -> Button:
        """It turns choosing by gaze off, or on again."""
        command = PLAY_AGAIN if self._just_looking else JUST_LOOK
        return button(command.doing(self._toggle_just_looking))

    def give_way(self) -> None:
        """A switch has been pressed, and its player comes first."""
        self.dragging = False
        self._used_at = -math.inf

    def dwell_targets(self) -> tuple[Target, ...]:
        """Only cards that can be played answer to a rest, so the nearest of them can be taken."""
        nodes = [node for node in self._tree().walk() if node.action]
        if self._just_looking and any(node.target == PLAY_AGAIN for node in nodes):
            return (PLAY_AGAIN,)
        usable = (n for n in nodes if n.role is Role.BUTTON or (n.role is Role.CARD and n.leads_to))
        return tuple(node.target for node in usable if node.target)

    def handle(self, event: PointerInput) -> None:
        tree = self._tree()
        self.dragging = False
        self._used_at = self._context.now
        match event:
            case Click(target, again=True):
                self._second_click(target, tree)
            case Click(target):
                self._click(target, tree)
            case PointedAndPressed(switch, target):
                self._context.send(Log.of("press", switch=switch, accepted=True))
                self._click(target, tree, Means.POINTING)
            case Dwelt(target):
                if _is_shown(target, tree):
                    self._dwelt(target, tree)
            case RightClick(spot):
                if _is_shown(spot, tree):
                    self._focus.hide()
                    self._actions.send_to_best_place(spot, Means.HELPER)
            case Drag(spot):
                if _is_shown(spot, tree):
                    self._drag(spot)
            case CardDropped(source, target):
                self._drop(source, target, tree)
            case _:
                assert_never(event)

    def _toggle_just_looking(self, context: Context) -> None:
        self._just_looking = not self._just_looking
        context.rescan()

    def _click(self, target: Target | None, tree: Node, means: Means = Means.HELPER) -> None:
        table = self._context.table_in_view
        if self._context.screen and self._context.screen.takes_any_press and target is None:
            self._actions.act_directly(BACK, means)
            return
        self._clicked_screen = tree.id
        self._click_played = False
        behind_a_screen = isinstance(target, Spot) and not table
        if not (behind_a_screen or _is_shown(target, tree)):
            return
        self._focus.hide()
        if not (table and isinstance(target, Spot)) or table.state.held:
            self._actions.choose(tree.current(target), means)
            return
        if self._context.settings[keys.ONE_CLICK]:
            done = self._actions.send_to_best_place(target, means)
        else:
            done = self._actions.choose(target, means)
        self._click_played = isinstance(done, Move) and done != DRAW

    def _second_click(self, target: Target | None, tree: Node) -> None:
        """It must not land on whatever the first click brought up, be that a screen or a card."""
        if tree.id != self._clicked_screen or self._click_played:
            return
        table = self._context.table_in_view
        held = table.state.held_spot if table else None
        if held and isinstance(target, Spot) and target.place == held.place:
            self._click_played = True
            self._actions.send_to_best_place(held, Means.HELPER)
        else:
            self._click(target, tree)

    def _dwelt(self, target: Target, tree: Node) -> None:
        """Each rest takes effort, so a card that has only one move makes it."""
        self._focus.hide()
        if isinstance(target, Spot) and not (state := self._context.table.state).held:
            grip = grip_at(state.game, state.position, target)
            if len(best_moves(state.game, state.position, grip)) == 1:
                self._actions.send_to_best_place(target, Means.GAZE)
                return
        self._actions.choose(tree.current(target), Means.GAZE)

    def _drag(self, spot: Spot) -> None:
        state = self._context.table.state
        if state.held and state.held.place != spot.place:
            return  # With a card in hand, this is a shaky click on its destination.
        grip = grip_at(state.game, state.position, spot)
        if grip in state.game.grips(state.position):
            self.dragging = True
            self._focus.hide()
            self._context.hush()
            self._actions.act(grip, Means.HELPER)

    def _drop(self, source: Spot, target: Target | None, tree: Node) -> None:
        table = self._context.table_in_view
        if not (table and (held := table.state.held)):
            self._click(source, tree)
            return
        if not (isinstance(target, Spot) and _is_shown(target, tree)):
            table.put_down()
            return
        state = table.state
        direct = state.game.direct(state.position, held)
        if not direct and target.place == held.place:
            return  # A card dropped where it was is a shaky click, so it stays picked up.
        move = direct or state.game.aim(state.position, held, target.place)
        self._actions.act_directly(move, Means.HELPER)
        state.advance_glide()  # The pointer has already carried the card there.


def _is_shown(target: Target | None, tree: Node) -> bool:
    """The screen may have changed since the pointer went down."""
    if isinstance(target, Spot):
        return any(node.id == (Role.PLACE, target.place) for node in tree.walk())
    return target is None or any(n.role is Role.BUTTON and n.target == target for n in tree.walk())
