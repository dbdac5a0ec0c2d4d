"""When to ask for the keyboard back from another window.

The player may speak through that window, and keeping them from it is worse than a lost game.
"""

import math

import pygame
from pygame.event import Event

from games.desktop.window import Window

_SETTLING_SECONDS = 0.5
_WAIT_SECONDS = 5
_SOON_AFTER = 60
"""Losing the focus again within this many seconds shows that somebody wants the other window."""


class FocusTaking:
    """It asks once for each loss, as after a pop-up, unless losses follow closely."""

    def __init__(self) -> None:
        self._lost = False
        self._regained_at = -math.inf
        self._ask_at = math.inf

    def should_ask(self, lost: bool, allowed: bool, now: float) -> bool:
        if lost and not self._lost and now - self._regained_at > _SOON_AFTER:
            self._ask_at = now + _WAIT_SECONDS
        elif self._lost and not lost:
            self._regained_at = now
        self._lost = lost
        due = lost and allowed and now >= self._ask_at
        if due or not (lost and allowed):
            self._ask_at = math.inf
        return due


class FirstFocus:
    """A window that opens behind another is sent no event about it, so it has to look."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._looks_left = 2
        self._look_at: float | None = None

    def look(self, now: float) -> None:
        """It asks at the first look. At the second it reports the loss, like any other."""
        if self._look_at is None:
            self._look_at = now + _SETTLING_SECONDS
        if not self._looks_left or now < self._look_at:
            return
        self._looks_left = self._looks_left - 1 if self._window.lacks_focus else 0
        self._look_at = now + _SETTLING_SECONDS
        if self._looks_left:
            self._window.ask_for_focus()
        elif self._window.lacks_focus:
            pygame.event.post(Event(pygame.WINDOWFOCUSLOST))
