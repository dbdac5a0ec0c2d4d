"""What is known of how one player presses. It is all in seconds, so it outlasts any setting."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scanner.timing.distribution import ContaminatedNormal, Sample

DOUBLE_HIT_SECONDS = 0.9
"""A double hit comes within this long of the release."""
SHORTEST_LEAD = 0.7
"""The likeliest hand is never at the top sooner than this after the hands are set."""
_SHIFT = 0.1
"""This is added to a reaction time before its logarithm is taken, since the time may be 0."""
_REACTION_GUESS = ContaminatedNormal(math.log(0.75 + _SHIFT), 0.42)
_NARROWEST_REACTION = 0.12
_AIM_GUESS = ContaminatedNormal(0.1, 0.14)
_NARROWEST_AIM = 0.035
_PASSES_GUESS = 0.08
_PASSES_GUESS_COUNTS_FOR = 8
_DOUBLES_GUESS = 0.05
_DOUBLES_GUESS_COUNTS_FOR = 6
_SLIPS_GUESS = 0.07
_SLIPS_GUESS_COUNTS_FOR = 15
_USUAL_STEP = 1.5
_STRAYS_GUESS = 0.007
_HIGHEST_STRAYS_GUESS = 0.03
_SECONDS_OF_GUESS = 50
_PRESSES_KEPT = 80
_GAPS_KEPT = 40
_FEWEST_GAPS = 8
_LONGEST_RECOVERY = 5.0
_LONGEST_LEAD = 2.5
_FADE = 0.99
"""The forgetting factor of a tally, at each update."""
_FAMILIAR_AFTER = 10
_MOST_STRAYS = 0.1
_MOST_OF_A_SHARE = 0.5
"""These caps keep hours of aimless presses from teaching the model to disbelieve every press."""


class FadingCount(NamedTuple):
    """A count of events out of a count of chances, in which older ones slowly fade."""

    seen: float = 0.0
    out_of: float = 0.0

    def plus(self, newer: "FadingCount") -> "FadingCount":
        if not any(newer):
            return self
        return FadingCount(self.seen * _FADE + newer.seen, self.out_of * _FADE + newer.out_of)

    def rate(self, guess: float, guess_counts_for: float, most: float = _MOST_OF_A_SHARE) -> float:
        """The posterior mean rate, with `guess` as a prior that is worth so many chances."""
        return min((self.seen + guess * guess_counts_for) / (self.out_of + guess_counts_for), most)


_NONE_YET = FadingCount()


class Reaction(NamedTuple):
    """How long after a wanted stop appears the press comes: a shifted log-normal distribution."""

    of_log: ContaminatedNormal
    """The distribution of the logarithm of the shifted time."""

    def after(self, spreads: float = 0) -> float:
        """The median, or the time that lies so many spreads above it."""
        return max(math.exp(self.of_log.centre + spreads * self.of_log.spread) - _SHIFT, 0)

    def density(self, delay: float) -> float:
        return self.of_log.density(math.log(delay + _SHIFT)) / (delay + _SHIFT)

    def share_within(self, delay: float) -> float:
        """The share of presses that come within this delay."""
        return self.of_log.share_below(math.log(delay + _SHIFT)) if delay > 0 else 0


@dataclass(frozen=True)
class PlayerModel:
    """The recent presses of one player, and the distributions and rates that are fitted to them.

    With no arguments it is the prior. An update is a model of only the latest presses, which `plus`
    adds to this one.
    """

    reactions: tuple[Sample, ...] = ()
    """The latest presses on a moving highlight, newest last."""
    aims: tuple[Sample, ...] = ()
    """The latest presses on a clock, each measured from when its hand was at the top."""
    gaps: tuple[float, ...] = ()
    """The latest times from one meant press to the next."""
    passes: FadingCount = _NONE_YET
    """Wanted stops that were let pass, out of those shown."""
    strays: FadingCount = _NONE_YET
    """Unmeant presses, out of the seconds of scanning."""
    doubles: FadingCount = _NONE_YET
    """Double hits, out of all presses."""
    slips: FadingCount = _NONE_YET
    """Presses nowhere near the wanted clock's noon, out of all those on clocks."""
    extra_lead: float = 0.0
    """How long the player needs to find a clock, beyond the least that anyone is given."""

    def plus(self, update: "PlayerModel") -> "PlayerModel":
        return PlayerModel(
            (self.reactions + update.reactions)[-_PRESSES_KEPT:],
            (self.aims + update.aims)[-_PRESSES_KEPT:],
            (self.gaps + update.gaps)[-_GAPS_KEPT:],
            self.passes.plus(update.passes),
            self.strays.plus(update.strays),
            self.doubles.plus(update.doubles),
            self.slips.plus(update.slips),
            min(max(self.extra_lead, 0) + update.extra_lead, _LONGEST_LEAD),
        )

    @cached_property
    def reaction(self) -> Reaction:
        on_log_scale = [
            Sample(tuple((math.log(d + _SHIFT), c / (d + _SHIFT)) for d, c in aims), otherwise)
            for aims, otherwise in self.reactions
        ]
        return Reaction(_REACTION_GUESS.fitted(on_log_scale, _NARROWEST_REACTION))

    @cached_property
    def aim(self) -> ContaminatedNormal:
        """How long after a wanted clock's noon the press comes."""
        return _AIM_GUESS.fitted(self.aims, _NARROWEST_AIM)

    @property
    def familiar(self) -> bool:
        """Whether enough presses have been seen for the reaction to be more than a guess."""
        return len(self.reactions) >= _FAMILIAR_AFTER

    @property
    def familiar_on_clocks(self) -> bool:
        return len(self.aims) >= _FAMILIAR_AFTER

    @property
    def recovery(self) -> float:
        """The least time that the player needs between presses.

        It is the second shortest gap, since the shortest may have ended in a stray press.
        """
        return min(sorted(self.gaps)[1], _LONGEST_RECOVERY) if len(self.gaps) >= _FEWEST_GAPS else 0

    @property
    def time_to_find(self) -> float:
        """How long the player needs to find the wanted clock, once a new choice has begun."""
        return SHORTEST_LEAD + max(self.extra_lead, 0)

    @property
    def pass_share(self) -> float:
        return self.passes.rate(_PASSES_GUESS, _PASSES_GUESS_COUNTS_FOR)

    @property
    def strays_a_second(self) -> float:
        return self.strays_at(_USUAL_STEP)

    def strays_at(self, step: float) -> float:
        """The strays in a second. A slow step is set for uneven players, so it raises the prior."""
        guess = min(_STRAYS_GUESS * max(step / _USUAL_STEP, 1) ** 3, _HIGHEST_STRAYS_GUESS)
        return self.strays.rate(guess, _SECONDS_OF_GUESS, _MOST_STRAYS)

    @property
    def double_share(self) -> float:
        return self.doubles.rate(_DOUBLES_GUESS, _DOUBLES_GUESS_COUNTS_FOR)

    @property
    def slip_share(self) -> float:
        return self.slips.rate(_SLIPS_GUESS, _SLIPS_GUESS_COUNTS_FOR)

    def delays(self) -> list[float]:
        """How late each recent press was, measured from the stop that was likeliest meant."""
        delays = []
        for aims, otherwise in self.reactions:
            fits = [(chance * self.reaction.density(delay), delay) for delay, chance in aims]
            if fits and max(fits)[0] > otherwise:
                delays.append(max(fits)[1])
        return delays
