"""When the player last pressed, and so what another press now is likely to be."""

import math

from scanner.player.model import DOUBLE_HIT_SECONDS, PlayerModel


class Pace:
    def __init__(self) -> None:
        self.model = PlayerModel()
        self.last_meant = self._released = -math.inf

    @property
    def ready_at(self) -> float:
        """When the player will be able to press again."""
        return self.last_meant + self.model.recovery

    def meant(self, at: float) -> None:
        self.last_meant = at

    def released(self, at: float) -> None:
        self._released = at
        # The fit takes some milliseconds, which are better spent now than on the next press.
        _ = self.model.reaction, self.model.aim

    def double_hits_a_second(self, at: float) -> float:
        soon = 0 < at - self._released < DOUBLE_HIT_SECONDS
        # Those that get past the lock-out crowd into what is left of the time.
        return 3 * self.model.double_share / DOUBLE_HIT_SECONDS if soon else 0
