"""When the player last pressed, and so what another press now is likely to be."""

import math
from collections import deque
from statistics import fmean

from scanner.timing.distribution import ContaminatedNormal
from scanner.timing.model import DOUBLE_HIT_SECONDS, PlayerModel

_DELAYS_REMEMBERED = 6
_SPREAD_IN_SECONDS = 0.2
_SPREAD_IN_STEPS = 0.12
"""The bandwidth of the kernel density estimate of recent delays is the smaller of these."""


class Pace:
    """The model of the player, with the times of their latest presses. It outlasts each choice."""

    def __init__(self) -> None:
        self.model = PlayerModel()
        self.last_meant = -math.inf
        """When the latest press came that was probably meant."""
        self._released = -math.inf
        self._delays: deque[float] = deque(maxlen=_DELAYS_REMEMBERED)

    @property
    def ready_at(self) -> float:
        """When the player will be able to press again."""
        return self.last_meant + self.model.recovery

    def meant(self, at: float) -> None:
        """Note a press that was probably meant."""
        self.last_meant = at

    def delay_seen(self, delay: float, seconds_lit: float) -> float:
        """Note how far into a stop a press came. Return its density among the few before it."""
        spread = min(_SPREAD_IN_SECONDS, _SPREAD_IN_STEPS * seconds_lit)
        earlier = [ContaminatedNormal(each, spread).density(delay) for each in self._delays]
        self._delays.append(delay)
        return fmean(earlier) if earlier else 1 / seconds_lit

    def released(self, at: float) -> None:
        """Note that a switch has opened."""
        self._released = at
        # Reading these fits and caches them, which is better done now than on the next press.
        _ = self.model.reaction, self.model.aim

    def double_hits_a_second(self, at: float) -> float:
        """The rate of double hits at this time, which is 0 unless a release came just before."""
        soon = 0 < at - self._released < DOUBLE_HIT_SECONDS
        # Those that get past the lock-out crowd into what is left of the time.
        return 3 * self.model.double_share / DOUBLE_HIT_SECONDS if soon else 0
