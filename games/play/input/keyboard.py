"""The owner of the keyboard's focus. It turns keys into actions."""

from collections.abc import Hashable

from games.messages.commands import Ask, Command, Dismiss, Ending, Play, Show
from games.messages.effects import Hush
from games.messages.keys import MOVING_KEYS, SELECT_KEYS
from games.messages.nodes import Node, Target
from games.play.input.actions import Actions, NoteChosen, Signal, choose, directly
from games.play.input.focus import FocusMap
from games.play.requests import BackToTable
from games.play.screens.screen import Means, Moment
from games.play.table.turn import Turn
from games.rules.moves import DRAW, Move
from games.settings.definitions import MIRROR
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
_MIRRORED = {"left": "right", "right": "left"}
_LAPSE_SECONDS = 20
"""A helper may press an arrow and walk away. Space must then become the player's switch again."""


def has_meaning(name: str) -> bool:
    """Whether an input is a key that does something in play, or that goes with one that does."""
    device, _, key = name.partition(":")
    modifier = key.endswith((" shift", " ctrl", " alt", " meta", "lock"))
    used = (*_SHORTCUTS, *MOVING_KEYS, *SELECT_KEYS, "escape", "f11")
    return device == "key" and (modifier or key in used or f"ctrl+{key}" in used)


def shortcut(key: str, has_game: bool, table_in_view: bool, allowed: bool) -> Actions:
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

    def key(self, key: str, tree: Node, table: Turn | None, moment: Moment) -> Actions:
        """Move or use the focus. `table` is None while a screen hides it."""
        if key == "escape":
            return directly(Dismiss.BACK, Means.HELPER)
        if key in MOVING_KEYS:
            self._lapses_at, self._unannounced = moment.now + _LAPSE_SECONDS, True
            if not (focus := self.focus):
                self._appear(tree, table)
            else:
                mirrored = moment.settings[MIRROR] and focus.place and not focus.place.kind.on_dial
                way = _MIRRORED.get(key, key) if mirrored else key
                self._focus_on(_map(tree, table).moved(focus, way))
            return [Hush(), Signal.INTERRUPT]
        if key in SELECT_KEYS and (self.focus or moment.settings.mode is Mode.OFF):
            return choose((self.focus or self._appear(tree, table)).target, table, Means.HELPER)
        return ()

    def hide_focus(self) -> None:
        self.focus = None

    def lapse(self, moment: Moment) -> None:
        if moment.settings.mode is not Mode.OFF and moment.now > self._lapses_at:
            self.hide_focus()

    def follow(self, tree: Node, table: Turn | None) -> None:
        """Keep the focus on something that exists, now that the tree has changed."""
        if self.focus and tree.id == self._screen:
            self._focus_on(_map(tree, table).nearest(self.focus.target))
        elif self.focus:
            self._unannounced = table is None
            self._appear(tree, table)

    def take_new_focus(self) -> Node | None:
        """The focus, once after each time that it has moved."""
        unannounced, self._unannounced = self._unannounced, False
        return self.focus if unannounced else None

    def _appear(self, tree: Node, table: Turn | None) -> Node:
        self._screen = tree.id
        return self._focus_on(_map(tree, table).nearest(self._on_table if table else None))

    def _focus_on(self, node: Node) -> Node:
        self.focus = node
        self._on_table = node.target if node.place else self._on_table
        return node


def _map(tree: Node, table: Turn | None) -> FocusMap:
    return FocusMap(tree, table.state.game.layout(portrait=False).sites if table else {})
