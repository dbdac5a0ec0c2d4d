"""Says when presses are aimless, as in a spasm or when a switch is leant on.

This is Page's cumulative sum (CUSUM) test. Each sign has a weight, which is about its
log-likelihood ratio of aimless presses to play, and the doubt is the sum of the weights. The doubt
never falls below zero, so the last time that it was zero tells when a spell began.
"""

import math
from enum import Enum, auto

from scanner.events import Timed

_TOO_DOUBTFUL_TO_LEAVE = 3.5
_AIMLESS = 8.0
_MOST_DOUBT = 14.0
_WEIGHT_OF_A_CHANCE_FIT = 0.12
"""The doubt that a press adds if its timing fits the player no better than chance would."""
_USUAL_SILENCE_SECONDS = 60
_SECONDS_TO_LOSE_A_POINT = 30
"""After the usual silence, the doubt falls by one point in each such time."""


class Sign(Enum):
    """What a press has achieved."""

    LIKELY_AFTER_WAITING = auto()
    """The player let stops go by, and chose one that makes a good move."""
    LIKELY_AT_ONCE = auto()
    UNLIKELY_AFTER_WAITING = auto()
    UNLIKELY_AT_ONCE = auto()
    SPOTTED_A_MOVE = auto()
    """A legal move was made with every card on offer, which chance seldom manages."""
    REFUSED = auto()
    CAME_TO_NOTHING = auto()
    """A group or a screen was left with nothing chosen in it."""
    STEADY_STEP = auto()
    """Where presses move the highlight, one came at the player's usual pace."""
    UNSTEADY_STEP = auto()
    STAYED = auto()
    """A press stopped a countdown."""
    WAITED = auto()
    """A countdown ran to its end."""


_WEIGHTS = {
    Sign.LIKELY_AFTER_WAITING: -0.4,
    Sign.LIKELY_AT_ONCE: -0.08,
    Sign.UNLIKELY_AFTER_WAITING: 0.1,
    Sign.UNLIKELY_AT_ONCE: 0.55,
    Sign.SPOTTED_A_MOVE: -0.6,
    Sign.REFUSED: 0.5,
    Sign.CAME_TO_NOTHING: 0.7,
    Sign.STEADY_STEP: -0.4,
    Sign.UNSTEADY_STEP: 0.6,
    Sign.STAYED: 0.7,
    Sign.WAITED: -5.0,
}


def weight_of(seen: Sign | Timed) -> float:
    """How much doubt a sign or a timed press adds. Evidence of real play is negative."""
    return (
        _WEIGHT_OF_A_CHANCE_FIT - math.log(seen.fit) if isinstance(seen, Timed) else _WEIGHTS[seen]
    )


def sign_of_choice(likely: bool, at_once: bool) -> Sign:
    if at_once:
        return Sign.LIKELY_AT_ONCE if likely else Sign.UNLIKELY_AT_ONCE
    return Sign.LIKELY_AFTER_WAITING if likely else Sign.UNLIKELY_AFTER_WAITING


class Judge:
    """Keeps the sum of doubt about the presses. One judge serves whichever profile is open."""

    def __init__(self) -> None:
        self.doubt = 0.0
        self.aimless = False
        """Whether a spell of aimless presses is on. It lasts until no doubt is left."""
        self._weighed_at = 0.0

    @property
    def doubts_leaving(self) -> bool:
        """Whether to keep the game open. Quitting cannot be undone, so a little doubt will do."""
        return self.aimless or self.doubt > _TOO_DOUBTFUL_TO_LEAVE

    def weigh(self, weight: float, now: float) -> None:
        """Add a weight to the doubt, after taking off what a long silence has worn away."""
        silence = max(now - self._weighed_at - _USUAL_SILENCE_SECONDS, 0)
        left = max(self.doubt - silence / _SECONDS_TO_LOSE_A_POINT, 0)
        self.doubt = min(max(left + weight, 0), _MOST_DOUBT)
        still_aimless = self.aimless and left > 0 and self.doubt > 0
        self.aimless = still_aimless or self.doubt >= _AIMLESS
        self._weighed_at = now

    def clear(self) -> None:
        self.doubt = 0.0
        self.aimless = False
