"""Lets the display sleep once nobody has played for hours, and wakes it without a blind choice."""

import contextlib
import ctypes
import math
import subprocess
import sys

import pygame

from games.edge.inputs import Heard, Input, Key, PointerInput, Raw, SwitchDown, Typed

IDLE_SECONDS = 2 * 3600
"""It is long, because a display that sleeps may lock, and a player who is alone cannot sign in."""
WAKING_SECONDS = 2
_Act = SwitchDown | PointerInput | Key | Typed | Raw | Heard
_MOUSE_MOVED = 1


class DisplaySleep:
    def __init__(self, now: float) -> None:
        self._acted_at = now
        self._may_sleep = False
        self._awake_at = -math.inf

    def follow(self, now: float) -> None:
        if not self._may_sleep and now - self._acted_at >= IDLE_SECONDS:
            self._may_sleep = True
            pygame.display.set_allow_screensaver(True)

    def lets_through(self, event: Input, resting: bool, now: float) -> bool:
        """A press that only ends a rest is harmless. Anything else waits for the picture."""
        if not isinstance(event, _Act):
            return True
        self._acted_at = now
        if self._may_sleep:
            self._may_sleep = False
            self._awake_at = now + WAKING_SECONDS
            _wake()
        return now >= self._awake_at or (resting and isinstance(event, SwitchDown))


def _wake() -> None:
    """A key wakes the display by itself, but a joystick or a voice does not."""
    pygame.display.set_allow_screensaver(False)  # On X11 this also wakes it.
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            ctypes.CDLL("user32").mouse_event(_MOUSE_MOVED, 0, 0, 0, None)
        elif sys.platform == "darwin":
            subprocess.Popen(["caffeinate", "-u", "-t", "1"])
