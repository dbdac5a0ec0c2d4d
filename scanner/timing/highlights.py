"""The likelihood of a press on a moving highlight.

Each time the wanted stop is shown, the player lets it pass or presses after their reaction time,
but not before they have recovered from the last press. Strays and double hits come on top.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from scanner.stops import Stop
from scanner.timing.evidence import Evidence, Likelihood, PressCauses, normalised
from scanner.timing.model import FadingCount, PlayerModel
from scanner.timing.pace import Pace

T = TypeVar("T")

_EARLY_RECOVERY = 0.15
"""The chance that the player is ready sooner than the model thinks."""
_RECOVERY_MARGIN = 0.15
_ONCE_RECOVERED = 0.4
"""A press that waited for the recovery may come from `_RECOVERY_MARGIN` before that ends.

Its delay from then is exponential, with `_ONCE_RECOVERED` as its mean.
"""
_AT_ANY_MOMENT = 0.4
"""The rate, in presses a second, on a wanted stop whose timer is held, as while it is named."""
_ALREADY_SEEN = 0.1
_ALREADY_SEEN_SECONDS = 0.4
"""A first stop is in view during the lock-out, so a press may follow with hardly any delay."""
_LONGEST_DELAY = 12
"""No press is taken to answer a stop that was lit more than this many seconds ago."""
_AT_RANDOM = 0.2
_AS_LATELY = 0.3
_AS_LEARNT = 0.5
"""The weights of random, recent and learnt timing. The mixture fits a player who has changed."""
_GAP_IN_A_BURST = 2.0


def _aimless_density(delay: float, seconds_lit: float) -> float:
    """The density of aimless presses: half fall anywhere in a stop, and half come in bursts."""
    within = 1 - math.exp(-seconds_lit / _GAP_IN_A_BURST)
    in_a_burst = math.exp(-delay / _GAP_IN_A_BURST) / _GAP_IN_A_BURST / within
    return (1 / seconds_lit + in_a_burst) / 2


@dataclass
class _Showing:
    """One time that a stop was lit."""

    index: int
    ready_at: float
    """When the player will have recovered from the press before."""
    first: bool
    """The player had no warning that this stop was coming."""
    to_come: float
    """The chance, if this is the wanted stop, that its press is yet to come."""
    at: float | None = None
    """When its timer began to run."""
    overdue: float = 0.0
    """The share of such presses that would have come by the time `to_come` was worked out."""


class HighlightEvidence(Evidence[T]):
    """The posterior over the stops of one level, as a highlight passes over them."""

    def __init__(self, stops: Sequence[Stop[T]], pace: Pace, step: float) -> None:
        super().__init__(stops, pace)
        self._step = step
        self._showings: list[_Showing] = []
        self._times_shown = [0] * len(stops)
        self._seconds = 0.0

    def shown(self, index: int, first: bool) -> None:
        """Note that a stop has been lit."""
        pace = self._pace
        self._showings = [each for each in self._showings if each.at is not None]
        self._showings.append(_Showing(index, pace.ready_at, first, 1 - pace.model.pass_share))

    def timer_ran(self, since: float, seconds: float) -> None:
        """Note that the lit stop's timer ran for this long."""
        self._seconds += seconds
        if (latest := self._showings[-1]).at is None:
            latest.at = since
            self._times_shown[latest.index] += 1
            if (oldest := self._showings[0].at) is not None and since - oldest > _LONGEST_DELAY:
                self._no_press_until(self._showings.pop(0), since)

    def observe(self, at: float) -> None:
        """Count a press that began at this time."""
        self.no_press_until(at)
        pace = self._pace
        likelihoods = [
            Likelihood(pace.model.strays_at(self._step), pace.double_hits_a_second(at))
            for _ in self.stops
        ]
        rates = [self._add_rate(each, at, likelihoods[each.index]) for each in self._showings]
        for showing, rate in zip(self._showings, rates, strict=True):
            showing.to_come *= 1 - rate / likelihoods[showing.index].total
        self._apply(likelihoods, at)

    def timing_fit(self, at: float, seconds_lit: float) -> float | None:
        """The likelihood ratio of a press now: this player aiming, against aimless presses.

        It says nothing of which stop is wanted, and is None if the lit stop's timer has not run.
        """
        began = self._showings[-1].at
        if began is None or at < began:
            return None
        answered = self._showings[-2:]
        learnt = sum(self._answer_density(showing, at) for showing in answered)
        # A press that is too slow even for the stop before falls anywhere.
        too_slow = 1 - self._pace.model.reaction.share_within(seconds_lit * len(answered))
        learnt += too_slow / seconds_lit
        by_chance = _aimless_density(at - began, seconds_lit)
        if not self._pace.model.familiar:
            learnt = (learnt + by_chance) / 2
        lately = self._pace.delay_seen(at - began, seconds_lit)
        return _AT_RANDOM + (_AS_LATELY * lately + _AS_LEARNT * learnt) / by_chance

    def _answer_density(self, showing: _Showing, at: float) -> float:
        """The density of a press at this time, if it answers this showing."""
        if showing.at is None:
            return 0
        delay = at - showing.at
        density = self._pace.model.reaction.density(delay)
        if delay < self._wait(showing):
            return _EARLY_RECOVERY * density
        return density + self._held_back(showing, delay) / _ONCE_RECOVERED

    def no_press_until(self, now: float) -> None:
        """Count the silence: a stop that was shown and not pressed for is less likely wanted."""
        for showing in self._showings:
            self._no_press_until(showing, now)

    def _no_press_until(self, showing: _Showing, now: float) -> None:
        """Count the silence after one showing."""
        if showing.at is None:
            return
        overdue = max(min(self._share_by(showing, now - showing.at), 0.999), showing.overdue)
        still = showing.to_come * (1 - overdue) / (1 - showing.overdue)
        silence = 1 - showing.to_come + still
        showing.to_come = still / silence
        showing.overdue = overdue
        self.posterior[showing.index] *= silence
        self.posterior = normalised(self.posterior)

    def _share_by(self, showing: _Showing, delay: float) -> float:
        """The share of the presses for this showing that come within this delay."""
        share = self._pace.model.reaction.share_within(delay)
        if delay < self._wait(showing):
            return _EARLY_RECOVERY * share
        return share - self._held_back(showing, delay)

    def _wait(self, showing: _Showing) -> float:
        """How long after the showing began the player is able to press again."""
        assert showing.at is not None
        return showing.ready_at - _RECOVERY_MARGIN - showing.at

    def _held_back(self, showing: _Showing, delay: float) -> float:
        """The share of presses that waited for the recovery, and have yet to come."""
        if (wait := self._wait(showing)) <= 0:
            return 0
        share = (1 - _EARLY_RECOVERY) * self._pace.model.reaction.share_within(wait)
        return share * math.exp((wait - delay) / _ONCE_RECOVERED)

    def _add_rate(self, showing: _Showing, at: float, likelihood: Likelihood) -> float:
        """Add to `likelihood` the rate at which this showing is answered now, and return it."""
        if showing.at is None:
            # It counts as a press with no delay. If it taught nothing, a player who always presses
            # this soon could only be learnt as one who is late for an earlier stop.
            timed = showing.to_come * self._pace.model.reaction.density(0)
            likelihood.timed += timed
            likelihood.untimed += _AT_ANY_MOMENT
            likelihood.aims.append((0.0, showing.to_come))
            return timed + _AT_ANY_MOMENT
        if (delay := at - showing.at) < 0:
            return 0
        chance = showing.to_come / (1 - showing.overdue)
        untimed = 0.0
        if delay < self._wait(showing):
            chance *= _EARLY_RECOVERY
        else:
            untimed = self._held_back(showing, delay) / _ONCE_RECOVERED
            if showing.first and delay < _ALREADY_SEEN_SECONDS:
                untimed += _ALREADY_SEEN
        timed = chance * self._pace.model.reaction.density(delay)
        likelihood.timed += timed
        likelihood.untimed += chance * untimed
        # The sample's prior is capped at 1. If it kept the model's opinion that this press is
        # overdue, a model that is wrong about the player could never learn better.
        likelihood.aims.append((delay, min(chance, 1)))
        return timed + chance * untimed

    def _own_update(self, causes: Sequence[PressCauses], posterior: Sequence[float]) -> PlayerModel:
        shown = sum(p * times for p, times in zip(posterior, self._times_shown, strict=True))
        meant = sum(each.meant for each in causes)
        return PlayerModel(
            reactions=tuple(each.sample for each in causes if each.sample.aims),
            # A scan that nobody answered may have had nobody watching it.
            passes=FadingCount(max(shown - meant, 0), shown) if meant > 0.5 else FadingCount(),
            strays=FadingCount(sum(each.stray for each in causes), self._seconds),
        )
