"""Playing by keyboard."""

from collections.abc import Callable

from games.edge.commands import Command
from games.edge.devices import MOVING_KEYS, SELECT_KEYS
from games.edge.nodes import Node
from games.rules.moves import DRAW, Move
from games.rules.places import Spot
from games.screens.ask import (
    AVAILABLE_MOVES,
    GAME_STATE,
    OPEN_CARDS,
    SAY_AGAIN,
    WHAT_IS_NEEDED,
    WHERE_AM_I,
)
from games.screens.by_ear import PLAY_BY_EAR
from games.screens.context import Means
from games.screens.deals import NEW_GAME
from games.screens.entering import DONE
from games.screens.finding import WHERE_IS, pile_for_key, read_pile
from games.screens.help import KEYS
from games.screens.language import LANGUAGE_SCREEN
from games.screens.menu import MENU
from games.screens.pause import PAUSE
from games.session.context import SessionContext
from games.session.focus import Focus
from games.session.input.actions import Actions
from games.session.stack import ScreenStack
from games.settings.definitions import MIRROR
from games.table.commands import HINT, REDO, UNDO
from scanner.options import Mode

_SHORTCUTS: dict[str, Command | Move] = {
    "d": DRAW,
    "u": UNDO,
    "ctrl+z": UNDO,
    "r": REDO,
    "ctrl+y": REDO,
    "t": HINT,
    "s": GAME_STATE,
    "a": AVAILABLE_MOVES,
    "o": OPEN_CARDS,
    "e": WHAT_IS_NEEDED,
    "f": WHERE_IS,
    "m": MENU,
    "p": PAUSE,
    "n": NEW_GAME,
    "f1": KEYS,
}
"""These act on the game, from the table or a screen that allows shortcuts."""
_ANSWERED_ALOUD = {"w": WHERE_AM_I, "g": SAY_AGAIN}
"""These work on every screen."""
_WAYS_IN = {"f2": LANGUAGE_SCREEN, "f3": PLAY_BY_EAR}
"""These work wherever another screen may open, for someone who cannot read this one."""
_BEST_PLACE = "b"
_MIRRORED = {"left": "right", "right": "left"}


def has_meaning(name: str) -> bool:
    """Whether an input is a key that does something in play, or that goes with one that does."""
    device, _, key = name.partition(":")
    modifier = key.endswith((" shift", " ctrl", " alt", " meta", "lock"))
    others = (_BEST_PLACE, "escape", "f11")
    used = (*_SHORTCUTS, *_ANSWERED_ALOUD, *_WAYS_IN, *MOVING_KEYS, *SELECT_KEYS, *others)
    return device == "key" and (modifier or key in used or f"ctrl+{key}" in used)


class Keyboard:
    """Moves and uses the focus, runs shortcuts, and types into a screen that takes text."""

    def __init__(
        self,
        context: SessionContext,
        screens: ScreenStack,
        focus: Focus,
        actions: Actions,
        tree: Callable[[], Node],
    ) -> None:
        self._context = context
        self._screens = screens
        self._focus = focus
        self._actions = actions
        self._tree = tree

    def press(self, key: str) -> None:
        context = self._context
        self._focus.keep_awake(context.now)
        if key == "escape":
            self._actions.go_back(Means.HELPER)
        elif key in MOVING_KEYS:
            self._move(key)
        elif key in SELECT_KEYS and (self._focus.node or context.settings.mode is Mode.OFF):
            self._actions.choose_focus(self._tree(), Means.HELPER)
        elif key == _BEST_PLACE:
            self._send_to_best_place()
        elif key in _ANSWERED_ALOUD:
            self._actions.act_directly(_ANSWERED_ALOUD[key], Means.HELPER)
        elif key in _WAYS_IN and self._screens.is_free:
            self._actions.act_directly(_WAYS_IN[key], Means.HELPER)
        elif _SHORTCUTS.get(key) == KEYS and not context.games.table:
            self._actions.act_directly(KEYS, Means.HELPER)
        elif key in _SHORTCUTS:
            self._actions.shortcut(_SHORTCUTS[key], Means.HELPER)
        elif self._focus.node or context.settings.mode is Mode.OFF:
            # Many switch boxes send digits, so those jump only while the keyboard is in use.
            self._jump(key)

    def type(self, command: Command) -> None:
        """Typing takes the keyboard from the scan, and leaves Return ready to finish."""
        self._actions.act_directly(command, Means.HELPER)
        self._focus.keep_awake(self._context.now)
        tree = self._tree()
        if any(node.target == DONE for node in tree.children):
            self._focus.rest_on(DONE, tree)

    def _send_to_best_place(self) -> None:
        target = self._focus.node.target if self._focus.node else None
        if isinstance(target, Spot) and self._context.table_in_view:
            self._actions.send_to_best_place(target, Means.HELPER)

    def _jump(self, key: str) -> None:
        table = self._context.games.table
        first = pile_for_key(table.state.game, key) if table else None
        if first and self._actions.allows_shortcuts:
            self._focus.show(self._tree(), self._context.table_in_view)
            self._actions.shortcut(read_pile(first), Means.HELPER)

    def _move(self, key: str) -> None:
        place = self._focus.node.place if self._focus.node else None
        mirrored = self._context.settings[MIRROR] and place and not place.kind.on_dial
        way = _MIRRORED.get(key, key) if mirrored else key
        self._actions.move_focus(
            self._tree(), Means.HELPER, lambda places, at: places.moved(at, way)
        )
        if self._has_reached_end_of_pile(key):
            self._context.play_sound("edge")

    def _has_reached_end_of_pile(self, key: str) -> bool:
        node = self._focus.node
        if key not in ("up", "down") or not (node and node.place and node.place.kind.fanned):
            return False
        pile = next(each for each in self._tree().walk() if node in each.children)
        return node == pile.children[0 if key == "up" else -1]
