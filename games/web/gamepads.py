"""Gamepads, and the switch boxes that act as one. A browser gives only their present state."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from games.runtime.controls import is_closed
from games.runtime.events import DeviceEvent, JoystickEvent, PlugEvent

_BUTTONS = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "select", "start")
"""The controls of the browser's standard layout, by their numbers."""
_D_PAD = {12: "up", 13: "down", 14: "left", 15: "right"}
"""These are named as a hat, as they are on the desktop."""
_CONTROLS = {
    **{f"button:{number}": control for number, control in enumerate(_BUTTONS)},
    **{f"hat:0:{way}": way for way in _D_PAD.values()},
    **{"axis:0:-": "left", "axis:0:+": "right", "axis:1:-": "up", "axis:1:+": "down"},
}


@dataclass
class _Pad:
    device: int
    closed: set[str]
    resting_ends: set[str]
    """The ends of axes at which triggers and pedals rest."""


class Gamepads:
    """Compares each state with the one before, and reports what has been plugged in or pressed."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        """Each is known by the browser's index, which is used again for another."""
        self._devices = count()

    def index_of(self, device: int) -> int | None:
        return next((index for index, pad in self._pads.items() if pad.device == device), None)

    def read(self, states: Sequence[dict[str, Any]]) -> list[DeviceEvent]:
        gone = self._pads.keys() - {state["index"] for state in states}
        events: list[DeviceEvent] = [PlugEvent(self._pads.pop(i).device, False) for i in gone]
        for state in states:
            if state["index"] not in self._pads:
                # A browser shows a gamepad only once it is used, so a button that is down counts.
                resting = _closed_ends(state, was_closed=set())
                self._pads[state["index"]] = _Pad(next(self._devices), set(resting), resting)
                events.append(PlugEvent(self._pads[state["index"]].device, True))
            events += _changes(self._pads[state["index"]], state)
        return events


def _changes(pad: _Pad, state: dict[str, Any]) -> list[JoystickEvent]:
    before = pad.closed
    pad.closed = _pressed_buttons(state) | _closed_ends(state, before)
    return [
        JoystickEvent(
            pad.device, name, name in pad.closed, _CONTROLS.get(name, ""), name in pad.resting_ends
        )
        for name in sorted(before ^ pad.closed)
    ]


def _pressed_buttons(state: dict[str, Any]) -> set[str]:
    d_pad = _D_PAD if state["standard"] else {}
    pressed = (number for number, down in enumerate(state["buttons"]) if down)
    return {f"hat:0:{d_pad[each]}" if each in d_pad else f"button:{each}" for each in pressed}


def _closed_ends(state: dict[str, Any], was_closed: set[str]) -> set[str]:
    deflections = {}
    for number, value in enumerate(state["axes"]):
        deflections[f"axis:{number}:+"] = value
        deflections[f"axis:{number}:-"] = -value
    return {name for name, value in deflections.items() if is_closed(value, name in was_closed)}
