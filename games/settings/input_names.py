"""The names of inputs that can work a switch, such as `key:space` or `axis:2:+`."""

import re

SOUND = "sound"
"""The player's hum, click or puff, which has no device or part in its name."""
MOUSE_BUTTONS = ("left", "middle", "right", "x1", "x2")
_KEYS = {
    *("space", "return", "tab", "escape", "backspace", "delete", "insert", "home", "end"),
    *("up", "down", "left", "right", "page up", "page down", "caps lock", "menu", "pause"),
    *("scroll lock", "numlock", "print screen"),
    *(f"{side} {key}" for side in ("left", "right") for key in ("shift", "ctrl", "alt", "meta")),
    *(f"f{number}" for number in range(1, 25)),
    *(f"[{key}]" for key in "0123456789.+-*/"),
}
_KEY_ALIASES = {
    "enter": "return",
    "esc": "escape",
    "spacebar": "space",
    "space bar": "space",
    "pageup": "page up",
    "pagedown": "page down",
    "~": "`",
}
_PLAIN_SIGNS = str.maketrans("–−", "--", " ")
_JOYSTICK = re.compile(
    r"button:(0|[1-9][0-9]{0,2})|hat:[0-9]:(up|down|left|right)|axis:[1-9]?[0-9]:[+-]"
)


def input_name(text: str) -> str | None:
    """The usual spelling of an input's name, or None if it names no input."""
    device, _, part = (piece.strip() for piece in " ".join(text.lower().split()).partition(":"))
    if device == SOUND and not part:
        return SOUND
    if device == "key":
        key = _KEY_ALIASES.get(part, part)
        return f"key:{key}" if key in _KEYS or (len(key) == 1 and key.isprintable()) else None
    if device == "mouse":
        return f"mouse:{part}" if part in MOUSE_BUTTONS else None
    name = f"{device}:{part.translate(_PLAIN_SIGNS)}"
    return name if _JOYSTICK.fullmatch(name) else None


def needs_focus(name: str) -> bool:
    """Keys and clicks go to whichever window has the focus; any other input is heard anyway."""
    return name.startswith(("key:", "mouse:"))
