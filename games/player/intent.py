"""Judges from a player's recent presses how far the next one can be believed.

A spasm, or a switch that is leant on, presses at any time and on anything. One press on a question
is therefore no proof, and whatever could do lasting harm is checked first.
"""

from collections import deque
from enum import Enum, auto
from statistics import mean, median
from typing import NamedTuple

_REMEMBERED = 8
_OFF_THE_BEAT = 0.3
"""A press this far from the player's usual moment, as a share of the step, is an odd one."""
_FADE_EACH_SELECTION = 0.995
_HALF_LIFE = 3600
_FADE_WHEN_STEADY = 0.9
_FAILURES_FOR_DOUBT = (0.6, 2, 3.2)
"""Passing each of these adds a round to the next check."""
_TRUSTED_FOR = 120
_LONGEST_GAP, _UNKNOWN_GAP = 30, 10
_LATEST = 3


class Selection(NamedTuple):
    roundabout: bool
    """It came after a whole lap, went back, or only woke the scan."""
    phase: float | None = None
    """How far into a timed step it came, as a share of the step."""
    kept_waiting: bool = False
    """A check made the player wait for it, so the gap before it says nothing of their pace."""


class Evidence(Enum):
    REFUSED = auto()
    CHECK_PASSED = auto()
    CHECK_DECLINED = auto()
    CHECK_FAILED = auto()


class Belief(NamedTuple):
    doubt: int
    """How many rounds a check needs beyond its usual ones."""
    trusted: bool
    """A check has only just been passed, and nothing odd has happened since."""
    gap: float
    """The usual time between recent presses."""


class Intent:
    def __init__(self) -> None:
        self._last_at: float | None = None
        self._gaps: deque[float] = deque(maxlen=2 * _REMEMBERED - 1)
        self._phases: deque[float] = deque(maxlen=2 * _REMEMBERED)
        self._odd: deque[bool] = deque(maxlen=_REMEMBERED)
        self._failed_checks = 0.0
        self._trusted_until = 0.0
        self._gap, self._doubt = 0.0, 0

    def belief(self, now: float) -> Belief:
        return Belief(self._doubt, now < self._trusted_until, self._gap)

    def note(self, seen: Selection | Evidence, now: float) -> None:
        if isinstance(seen, Selection):
            self._add(seen, now)
        elif seen is Evidence.CHECK_PASSED:
            self._failed_checks, self._trusted_until = 0, now + _TRUSTED_FOR
            self._odd.clear()
        elif seen is Evidence.REFUSED:
            self._trusted_until = 0
            if self._odd:
                self._odd[-1] = True
        else:
            self._failed_checks += 1 if seen is Evidence.CHECK_FAILED else 0.5
            self._trusted_until = 0
        wandering = sum(self._odd) >= max(len(self._odd) / 2, 3)
        self._doubt = wandering + sum(self._failed_checks > each for each in _FAILURES_FOR_DOUBT)
        if wandering:
            self._trusted_until = 0

    def _add(self, selection: Selection, now: float) -> None:
        since = 0 if self._last_at is None else now - self._last_at
        steady = len(self._odd) == _REMEMBERED and sum(self._odd) <= 1
        fade = _FADE_WHEN_STEADY if steady else _FADE_EACH_SELECTION
        self._failed_checks *= fade * 0.5 ** (since / _HALF_LIFE)
        if self._last_at is not None and not selection.kept_waiting:
            self._gaps.append(min(since, _LONGEST_GAP))
        self._last_at, gaps = now, list(self._gaps)
        # A spasm may have only just begun, so the latest gaps count for as much as all of them.
        latest = ([_UNKNOWN_GAP] * _LATEST + gaps)[-_LATEST:]
        self._gap = max(mean(gaps or latest), mean(latest))
        off_the_beat = False
        if (phase := selection.phase) is not None:
            off_the_beat = abs(phase - median(self._phases or [phase])) > _OFF_THE_BEAT
            self._phases.append(phase)
        self._odd.append(selection.roundabout or off_the_beat)
