"""Turns keys into actions."""

from games.edge.commands import Ask, ByEar, Command, Ending, Play, Show, Tell
from games.edge.keys import MOVING_KEYS, SELECT_KEYS
from games.rules.moves import DRAW, Move
from games.screens.screen import Means
from games.session.input.actions import Actions, Scene, directly, shortcut
from games.session.input.focus import Focus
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
_ANYWHERE: dict[str, Command] = {
    "w": Tell.WHERE,
    "g": Tell.AGAIN,
    "f2": Show.LANGUAGES,
    "f3": ByEar.ON_OR_OFF,
}
_MIRRORED = {"left": "right", "right": "left"}


def has_meaning(name: str) -> bool:
    """Whether an input is a key that does something in play, or that goes with one that does."""
    device, _, key = name.partition(":")
    modifier = key.endswith((" shift", " ctrl", " alt", " meta", "lock"))
    used = (*_SHORTCUTS, *_ANYWHERE, *MOVING_KEYS, *SELECT_KEYS, "escape", "f11")
    return device == "key" and (modifier or key in used or f"ctrl+{key}" in used)


def key_pressed(key: str, focus: Focus, scene: Scene) -> Actions:
    settings = scene.moment.settings
    focus.keep_awake(scene.moment.now)
    if key == "escape":
        return focus.go_back(Means.HELPER)
    if key in MOVING_KEYS:
        place = focus.node.place if focus.node else None
        mirrored = settings[MIRROR] and place and not place.kind.on_dial
        way = _MIRRORED.get(key, key) if mirrored else key
        return focus.move(scene, Means.HELPER, lambda places, node: places.moved(node, way))
    if key in SELECT_KEYS and (focus.node or settings.mode is Mode.OFF):
        return focus.choose(scene, Means.HELPER)
    if (command := _ANYWHERE.get(key)) and (scene.is_free or isinstance(command, Tell)):
        return directly(command, Means.HELPER)
    action = _SHORTCUTS.get(key)
    if action is Show.KEYS and not scene.has_game:
        return directly(action, Means.HELPER)
    return shortcut(action, scene, Means.HELPER) if action else ()
