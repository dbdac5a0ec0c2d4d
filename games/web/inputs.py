"""The page's events: keys, pointers, gamepads, dropped files, and what happens to the tab."""

import json
from base64 import b64decode
from collections.abc import Collection, Sequence
from pathlib import Path
from string import ascii_uppercase, digits
from typing import Any

from games.edge.inputs import FileDropped
from games.runtime.controls import RUMBLES, chord, key_name
from games.runtime.events import (
    DeviceEvent,
    KeyEvent,
    PointerButtonEvent,
    PointerMotionEvent,
    TextEvent,
    WindowEvent,
)
from games.settings.input_names import MOUSE_BUTTONS
from games.web.browser import PageInputs
from games.web.gamepads import Gamepads
from games.web.window import WebWindow

_TAB_EVENTS = {
    "focus": [WindowEvent.FOCUSED],
    "blur": [WindowEvent.UNFOCUSED],
    "hidden": [WindowEvent.MINIMISED],
    "visible": [WindowEvent.RESTORED],
    "pointerleave": [WindowEvent.POINTER_LEFT],
    # The system has taken a touch for itself. Like a loss of the focus, that must choose nothing.
    "pointercancel": [WindowEvent.UNFOCUSED, WindowEvent.FOCUSED],
}
_NAMED_KEYS = {
    " ": "space",
    "Enter": "return",
    "PageUp": "page up",
    "PageDown": "page down",
    "CapsLock": "caps lock",
    "ScrollLock": "scroll lock",
    "PrintScreen": "print screen",
    "ContextMenu": "menu",
    **{f"Arrow{way}": way.lower() for way in ("Up", "Down", "Left", "Right")},
}
"""The browser's names for keys, where ours is more than the same in small letters."""
_MODIFIERS = {
    f"{theirs}{side}": f"{side.lower()} {ours}"
    for theirs, ours in (("Shift", "shift"), ("Control", "ctrl"), ("Alt", "alt"), ("Meta", "meta"))
    for side in ("Left", "Right")
}
_US_KEYS = {
    **{f"Key{letter}": letter.lower() for letter in ascii_uppercase},
    **{f"Digit{digit}": digit for digit in digits},
    **{"Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": "\\"},
    **{"Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": ".", "Slash": "/"},
}


class WebInputs:
    """The browser's `InputDevice`. A file that is dropped or picked is put in `inbox`."""

    def __init__(self, inputs: PageInputs, window: WebWindow, inbox: Path) -> None:
        self._inputs = inputs
        self._window = window
        self._inbox = inbox
        self._gamepads = Gamepads()
        self._down: dict[str, str] = {}
        """The name of each key that is down, by its position, since Shift can change a name."""

    def poll(self, switches: Collection[str], now: float) -> list[DeviceEvent]:
        batch = json.loads(self._inputs.take())
        return [event for each in batch for event in self._read(each, switches)]

    def rumble(self, device: int, sound: str) -> None:
        if sound in RUMBLES and (pad := self._gamepads.index_of(device)) is not None:
            self._inputs.rumble(pad, *RUMBLES[sound])

    def _read(self, event: dict[str, Any], switches: Collection[str]) -> Sequence[DeviceEvent]:
        match event["type"]:
            case "key":
                return self._read_key(event, switches)
            case "pointer":
                return self._read_pointer(event)
            case "gamepads":
                return self._gamepads.read(event["pads"])
            case "file":
                file = self._inbox / Path(event["name"]).name
                self._inbox.mkdir(parents=True, exist_ok=True)
                file.write_bytes(b64decode(event["base64"]))
                return [FileDropped(str(file))]
            case "resize":
                self._window.resized()
                return [WindowEvent.MOVED_OR_RESIZED]
            case other:
                return _TAB_EVENTS[other]

    def _read_key(self, event: dict[str, Any], switches: Collection[str]) -> list[DeviceEvent]:
        code = event["code"] or event["key"]
        key = self._down.pop(code, None) or _name_of_key(event, switches)
        if event["down"]:
            self._down[code] = key
        with_modifier = chord(key, event["alt"], event["control"], event["shift"])
        events: list[DeviceEvent] = [KeyEvent(f"key:{key}", event["down"], with_modifier)]
        # Windows reports AltGr, which types letters such as ł, as Control with Alt.
        is_shortcut = event["control"] and not event["alt"]
        if event["down"] and len(event["key"]) == 1 and not is_shortcut:
            events.append(TextEvent(event["key"]))
        return events

    def _read_pointer(self, event: dict[str, Any]) -> list[DeviceEvent]:
        point = self._window.on_canvas(event["x"], event["y"])
        finger = event["finger"]
        touch = finger is not None
        events: list[DeviceEvent] = [PointerMotionEvent(point, finger, touch)]
        if 0 <= event["button"] < len(MOUSE_BUTTONS):
            name = f"mouse:{MOUSE_BUTTONS[event['button']]}"
            events.append(PointerButtonEvent(name, event["down"], point, finger, touch))
        return events


def _name_of_key(event: dict[str, Any], switches: Collection[str]) -> str:
    """The name that the same key has on the desktop, so that a profile's switches work in both."""
    code: str = event["code"]
    key: str = event["key"]
    position = _US_KEYS.get(code)
    if code in _MODIFIERS:
        return _MODIFIERS[code]
    if code.startswith("Numpad") and key != "Enter":
        return f"[{key if len(key) == 1 else code.removeprefix('Numpad')}]"
    if position and (key == "Dead" or (event["shift"] and not key.isalpha())):
        return position
    return key_name(_NAMED_KEYS.get(key, key.lower()), position, switches)
