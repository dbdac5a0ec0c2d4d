"""How every front end names a key, reads an axis and shakes a gamepad."""

from collections.abc import Collection

RUMBLES = {"success": (0.0, 0.4, 50), "failure": (0.7, 0.0, 180), "win": (0.6, 0.6, 700)}
"""The strength of the heavy and the light motor, and the milliseconds, for each sound."""
_AXIS_CLOSES_AT = 0.55
_AXIS_OPENS_AT = 0.35
"""It is lower, so that a shaking hand does not make many presses."""


def key_name(typed: str, position: str | None, switches: Collection[str]) -> str:
    """The key's name in the present layout, or else the name of its position on a US keyboard.

    A switch box sends a position, which the layout may turn into any letter at all. The position
    also makes the game's shortcuts work under a layout with another alphabet.
    """
    if position is None or f"key:{typed}" in switches or (typed.isascii() and typed.isalnum()):
        return typed
    if f"key:{position}" in switches or not (typed and typed.isascii()):
        return position
    return typed


def chord(key: str, alt: bool, control: bool, shift: bool) -> str:
    """Such as `shift+tab` or `ctrl+z`. Command on a Mac counts as Control."""
    if alt:
        return f"alt+{key}"
    if control:
        return f"ctrl+{key}"
    return f"shift+{key}" if shift else key


def is_closed(deflection: float, was_closed: bool) -> bool:
    """Whether one end of an axis counts as a closed contact. A full deflection is 1."""
    return deflection > (_AXIS_OPENS_AT if was_closed else _AXIS_CLOSES_AT)
