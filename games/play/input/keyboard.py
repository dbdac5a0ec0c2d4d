"""The owner of the keyboard's focus. It turns keys into actions."""

from collections.abc import Hashable

from games.messages.commands import Ask, ByEar, Command, Dismiss, Ending, Play, Show, Tell
from games.messages.effects import Hush
from games.messages.keys import MOVING_KEYS, SELECT_KEYS
from games.messages.nodes import Node, Target
from games.play.input.actions import Actions, NoteChosen, Signal, choose, directly
from games.play.input.focus import FocusMap
from games.play.requests import BackToTable, Say
from games.play.screens.screen import Means, Moment
from games.play.table.state import Hint
from games.play.table.turn import Turn
from games.rules.moves import DRAW, Move
from games.rules.places import Grip, Position, Spot
from games.settings.definitions import MIRROR
from games.text.bearings import FOCUS_LAPSED
from scanner.options import Mode

_SHORTCUTS: dict[str, Command | Move] = {
    "d": DRAW,
    "u": Play.UNDO,
    "ctrl+z": Play.UNDO,
    "r": Play.REDO,
    "ctrl+y": Play.REDO,
    "t": Play.HINT,
    "s": Ask.GAME_STATE,
    "a": Ask.AVAILABLE_MOVES,
    "o": Ask.OPEN_CARDS,
    "m": Show.MENU,
    "p": Show.PAUSE,
    "n": Ending.NEW_GAME,
    "f1": Show.KEYS,
}
_ANYWHERE: dict[str, Command] = {
    "w": Tell.WHERE,
    "g": Tell.AGAIN,
    "f2": Show.LANGUAGES,
    "f3": ByEar.ON_OR_OFF,
}
_MIRRORED = {"left": "right", "right": "left"}
_LAPSE_SECONDS = 20
"""A helper may press an arrow and walk away. Space must then become the player's switch again."""


def has_meaning(name: str) -> bool:
    """Whether an input is a key that does something in play, or that goes with one that does."""
    device, _, key = name.partition(":")
    modifier = key.endswith((" shift", " ctrl", " alt", " meta", "lock"))
    used = (*_SHORTCUTS, *_ANYWHERE, *MOVING_KEYS, *SELECT_KEYS, "escape", "f11")
    return device == "key" and (modifier or key in used or f"ctrl+{key}" in used)


def shortcut(key: str, has_game: bool, table_in_view: bool, allowed: bool, free: bool) -> Actions:
    """A screen that is not `free` must not have another opened over it."""
    if (command := _ANYWHERE.get(key)) and (free or isinstance(command, Tell)):
        return directly(command, Means.HELPER)
    action = _SHORTCUTS.get(key)
    if action is Show.KEYS and not has_game:
        return directly(action, Means.HELPER)
    if action is None or not (has_game and allowed) or (action is DRAW and not table_in_view):
        return ()
    return [BackToTable(), NoteChosen(None), *directly(action, Means.HELPER)]


class Keyboard:
    def __init__(self) -> None:
        self.focus: Node | None = None
        """What the keyboard is on, while it has taken over from the scan."""
        self._lapses_at = 0.0
        self._screen: Hashable = None
        self._on_table: Target | None = None
        self._unannounced = False
        self._position: Position | None = None
        self._hint: Hint | None = None
        """The last hint that the focus went to."""
        self._on_hint = False

    def key(self, key: str, tree: Node, table: Turn | None, moment: Moment) -> Actions:
        """Move or use the focus. `table` is None while a screen hides it."""
        self._lapses_at = moment.now + _LAPSE_SECONDS
        if key == "escape":
            self._unannounced = True
            return [*directly(Dismiss.BACK, Means.HELPER), Signal.NAME_SCREEN]
        if key in MOVING_KEYS:
            self._unannounced, self._on_hint = True, False
            if not (focus := self.focus):
                self._appear(tree, table)
            else:
                mirrored = moment.settings[MIRROR] and focus.place and not focus.place.kind.on_dial
                way = _MIRRORED.get(key, key) if mirrored else key
                self._focus_on(_map(tree, table).moved(focus, way))
            return [Hush(), Signal.INTERRUPT]
        if key in SELECT_KEYS and (self.focus or moment.settings.mode is Mode.OFF):
            focus = self.focus or self._appear(tree, table)
            if table and self._go_to_hint(tree, table) and self._hint:
                return directly(self._hint.move, Means.HELPER)
            return choose(focus.target, table, Means.HELPER)
        return ()

    def hide_focus(self) -> None:
        self.focus = None

    def lapse(self, moment: Moment, listening: bool) -> Actions:
        """The scan comes back at rest, so that a Return meant for the focus chooses nothing."""
        if listening:
            self._lapses_at = moment.now + _LAPSE_SECONDS
        if not self.focus or moment.settings.mode is Mode.OFF or moment.now <= self._lapses_at:
            return ()
        self.hide_focus()
        return [Say(FOCUS_LAPSED()), Signal.REST]

    def follow(self, tree: Node, table: Turn | None) -> None:
        """Keep the focus on something that exists, now that the tree has changed."""
        if self.focus and tree.id == self._screen:
            target = self.focus.target
            moved = table and table.state.position != self._position
            if (
                table
                and moved
                and isinstance(target, Spot)
                and target.place in table.state.game.index
            ):
                target = table.state.game.top(table.state.position, target.place)
            self._focus_on(_map(tree, table).nearest(target))
        elif self.focus:
            self._unannounced = self._unannounced or table is None
            self._appear(tree, table)
        if self.focus and table:
            self._position = table.state.position
            self._go_to_hint(tree, table)

    def _go_to_hint(self, tree: Node, table: Turn) -> bool:
        """Put the focus on a new hint's card, and return whether Return would play the hint."""
        state, hint = table.state, table.state.offered
        if isinstance(hint, Hint) and hint is not self._hint:
            self._hint, self._on_hint = hint, True
            source = state.game.spot(state.position, Grip(hint.move.source, hint.move.size))
            self._focus_on(_map(tree, table).nearest(source))
        return self._on_hint and hint is self._hint

    def take_new_focus(self) -> Node | None:
        """The focus, once after each time that it has moved."""
        unannounced, self._unannounced = self._unannounced, False
        return self.focus if unannounced else None

    def _appear(self, tree: Node, table: Turn | None) -> Node:
        self._screen, self._position = tree.id, table.state.position if table else self._position
        return self._focus_on(_map(tree, table).nearest(self._on_table if table else None))

    def _focus_on(self, node: Node) -> Node:
        self.focus = node
        self._on_table = node.target if node.place else self._on_table
        return node


def _map(tree: Node, table: Turn | None) -> FocusMap:
    return FocusMap(tree, table.state.game.layout(portrait=False).sites if table else {})
