"""The names of keys and mouse buttons, whatever the keyboard's layout."""

from collections.abc import Collection
from string import ascii_lowercase

import pygame
from pygame.event import Event

from games.settings.input_names import MOUSE_BUTTONS

_MOUSE = dict(zip((1, 2, 3, 6, 7), MOUSE_BUTTONS, strict=True))
# SDL's scancodes are those of the USB standard, which numbers the keys of a US keyboard.
_US_KEYS = dict(enumerate(ascii_lowercase + "1234567890", 4))
_US_KEYS |= dict(enumerate("-=[]\\", 45)) | dict(enumerate(";'`,./", 51))


def window_input(event: Event, bound: Collection[str]) -> str | None:
    """The name of the key or mouse button that went down or up, if one did."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return f"key:{_key_name(event, bound)}"
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button in _MOUSE:
        return f"mouse:{_MOUSE[event.button]}"
    return None


def _key_name(event: Event, bound: Collection[str]) -> str:
    """A switch box sends a key's position, which the layout may turn into any letter at all."""
    key = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
    typed = (pygame.key.name(key) or pygame.key.name(key, use_compat=False)).lower()
    position = _US_KEYS.get(getattr(event, "scancode", 0))
    if position is None or f"key:{typed}" in bound or (typed.isascii() and typed.isalnum()):
        return typed
    return position if f"key:{position}" in bound or not (typed and typed.isascii()) else typed
