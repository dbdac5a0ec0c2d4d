"""What is known of how one player presses. It is all in seconds, so it outlasts any setting."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scanner.player.bell import Bell, Sample

DOUBLE_HIT_SECONDS = 0.9
"""A double hit comes within this long of the release."""
SHORTEST_LEAD = 0.7
"""The likeliest hand is never at the top sooner than this after the hands are set."""
_SHIFT = 0.1
"""Reactions make a bell on a log scale. This keeps a press with no delay at all on that scale."""
_REACTION_GUESS = Bell(math.log(0.75 + _SHIFT), 0.42)
_NARROWEST_REACTION = 0.12
_AIM_GUESS = Bell(0.1, 0.14)
_NARROWEST_AIM = 0.035
_PASSES_GUESS = 0.08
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
_FAMILIAR_AFTER = 10
_MOST_STRAYS = 0.1
_MOST_OF_A_SHARE = 0.5
"""Hours of aimless presses must not teach the model to disbelieve the player altogether."""


class Tally(NamedTuple):
    seen: float = 0.0
    out_of: float = 0.0

    def plus(self, newer: "Tally") -> "Tally":
        if not any(newer):
            return self
        return Tally(self.seen * _FADE + newer.seen, self.out_of * _FADE + newer.out_of)

    def rate(self, guess: float, guess_counts_for: float, most: float = _MOST_OF_A_SHARE) -> float:
        return min((self.seen + guess * guess_counts_for) / (self.out_of + guess_counts_for), most)


_NONE_YET = Tally()


class Reaction(NamedTuple):
    """How long after a wanted stop appears the press comes."""

    bell: Bell

    def after(self, spreads: float = 0) -> float:
        """The median, or the time that lies so many spreads above it."""
        return max(math.exp(self.bell.centre + spreads * self.bell.spread) - _SHIFT, 0)

    def density(self, delay: float) -> float:
        return self.bell.density(math.log(delay + _SHIFT)) / (delay + _SHIFT)

    def share_within(self, delay: float) -> float:
        return self.bell.share_below(math.log(delay + _SHIFT)) if delay > 0 else 0


@dataclass(frozen=True)
class PlayerModel:
    """With no arguments it is the first guess. A lesson is a model of only the latest presses."""

    reactions: tuple[Sample, ...] = ()
    """The latest presses on a moving highlight, newest last."""
    aims: tuple[Sample, ...] = ()
    """The latest presses on a clock, each measured from when its hand was at the top."""
    gaps: tuple[float, ...] = ()
    """The latest times from one meant press to the next."""
    passes: Tally = _NONE_YET
    """Wanted stops that were let pass, out of those shown."""
    strays: Tally = _NONE_YET
    """Unmeant presses, out of the seconds of scanning."""
    doubles: Tally = _NONE_YET
    """Double hits, out of all presses."""
    slips: Tally = _NONE_YET
    """Presses nowhere near the wanted clock's noon, out of all those on clocks."""
    extra_lead: float = 0.0
    """How long the player needs to find a clock, beyond the least that anyone is given."""

    def plus(self, lesson: "PlayerModel") -> "PlayerModel":
        return PlayerModel(
            (self.reactions + lesson.reactions)[-_PRESSES_KEPT:],
            (self.aims + lesson.aims)[-_PRESSES_KEPT:],
            (self.gaps + lesson.gaps)[-_GAPS_KEPT:],
            self.passes.plus(lesson.passes),
            self.strays.plus(lesson.strays),
            self.doubles.plus(lesson.doubles),
            self.slips.plus(lesson.slips),
            min(max(self.extra_lead, 0) + lesson.extra_lead, _LONGEST_LEAD),
        )

    @cached_property
    def reaction(self) -> Reaction:
        on_log_scale = [
            Sample(tuple((math.log(d + _SHIFT), c / (d + _SHIFT)) for d, c in aims), otherwise)
            for aims, otherwise in self.reactions
        ]
        return Reaction(_REACTION_GUESS.fitted(on_log_scale, _NARROWEST_REACTION))

    @cached_property
    def aim(self) -> Bell:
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
        """The least time that the player needs between presses. The shortest gap may be a stray."""
        return min(sorted(self.gaps)[1], _LONGEST_RECOVERY) if len(self.gaps) >= _FEWEST_GAPS else 0

    @property
    def time_to_find(self) -> float:
        """How long the player needs to find the wanted clock, once a new choice has begun."""
        return SHORTEST_LEAD + max(self.extra_lead, 0)

    @property
    def pass_share(self) -> float:
        return self.passes.rate(_PASSES_GUESS, 8)

    @property
    def strays_a_second(self) -> float:
        return self.strays_at(_USUAL_STEP)

    def strays_at(self, step: float) -> float:
        """The strays in a second. A slow step is set for uneven players, so it raises the guess."""
        guess = min(_STRAYS_GUESS * max(step / _USUAL_STEP, 1) ** 3, _HIGHEST_STRAYS_GUESS)
        return self.strays.rate(guess, _SECONDS_OF_GUESS, _MOST_STRAYS)

    @property
    def double_share(self) -> float:
        return self.doubles.rate(0.05, 6)

    @property
    def slip_share(self) -> float:
        return self.slips.rate(0.07, 15)

    def delays(self) -> list[float]:
        """How late each recent press was, measured from the stop that was likeliest meant."""
        delays = []
        for aims, otherwise in self.reactions:
            fits = [(chance * self.reaction.density(delay), delay) for delay, chance in aims]
            if fits and max(fits)[0] > otherwise:
                delays.append(max(fits)[1])
        return delays
