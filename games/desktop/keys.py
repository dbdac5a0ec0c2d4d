"""Names the keys that are not switches."""

import pygame
from pygame.event import Event

from games.desktop.switchboard import window_input


def key_name(event: Event) -> str:
    """Such as `left`, `shift+tab` or `ctrl+z`. Command on a Mac counts as Control."""
    name = (window_input(event) or "").removeprefix("key:")
    modifiers = getattr(event, "mod", 0)
    if modifiers & pygame.KMOD_ALT:
        return f"alt+{name}"
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    return f"shift+{name}" if modifiers & pygame.KMOD_SHIFT else name
