"""When to ask for the keyboard back from another window.

The player may speak through that window, and keeping them from it is worse than a lost game.
"""

import math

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
