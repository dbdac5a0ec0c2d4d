"""Where presses move the highlight nothing is timed, but the pace of the steps still tells."""

from collections import deque
from statistics import median

from games.profiles.judge import Sign

_STEADY_WITHIN = 1.25
_UNSTEADY_BEYOND = 3.0
"""These are ratios of the gap before a step to the player's usual one."""
_LONGEST_STEADY_GAP = 4.0
_GAPS_REMEMBERED = 60


class Stepping:
    """It times the gaps between steps. A gap after a choice is time to think, and is left out."""

    def __init__(self) -> None:
        self._stepped_at: float | None = None
        self._gaps: deque[float] = deque(maxlen=_GAPS_REMEMBERED)

    def chose(self) -> None:
        self._stepped_at = None

    def stepped(self, now: float) -> list[Sign]:
        before = self._stepped_at
        self._stepped_at = now
        if before is None or now <= before:
            return []
        gap = now - before
        usual = median(self._gaps) if self._gaps else gap
        as_before = not self._gaps or _ratio(gap, self._gaps[-1]) < _STEADY_WITHIN
        self._gaps.append(gap)
        if as_before or _ratio(gap, usual) < _STEADY_WITHIN:
            return [Sign.STEADY_STEP] if gap < _LONGEST_STEADY_GAP else []
        return [Sign.UNSTEADY_STEP] if _ratio(gap, usual) > _UNSTEADY_BEYOND else []


def _ratio(one: float, other: float) -> float:
    return max(one / other, other / one)
