"""A heavy-tailed distribution of times, and fitting it to presses whose aim is uncertain."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_TAIL_SHARE = 0.1
_TAIL_WIDTH = 2.5
"""The second component has this weight, and is so many times as wide as the first."""
_ROOT_TAU = math.sqrt(math.tau)
_FADE = 0.97
"""The forgetting factor: each press counts for this much of the one after it."""
_GUESS_COUNTS_FOR = 3.0
_GUESS_FADES_TO = 0.5
"""The prior counts for so many presses at first, and in the end."""
_EM_STEPS = 4


class Sample(NamedTuple):
    """One press. It may have been aimed at any of several moments, or at none."""

    aims: tuple[tuple[float, float], ...]
    """Each aim is how long after its moment the press came, with its prior probability."""
    otherwise: float = 0.0
    """The likelihood of a press at this time from any other cause, on the same scale."""


class ContaminatedNormal(NamedTuple):
    """A contaminated normal distribution: two normals with one centre, the second much wider.

    The wide one keeps an occasional wild press from spoiling the fit.
    """

    centre: float
    spread: float

    def density(self, at: float) -> float:
        return sum(self._parts(at))

    def share_below(self, at: float) -> float:
        """The cumulative distribution function."""
        z = (at - self.centre) / self.spread / math.sqrt(2)
        return (1 + (1 - _TAIL_SHARE) * math.erf(z) + _TAIL_SHARE * math.erf(z / _TAIL_WIDTH)) / 2

    def _parts(self, at: float) -> tuple[float, float]:
        """The densities of the narrow and the wide component, each times its weight."""
        half_square = ((at - self.centre) / self.spread) ** 2 / 2
        scale = self.spread * _ROOT_TAU
        return (
            (1 - _TAIL_SHARE) * math.exp(-half_square) / scale,
            _TAIL_SHARE * math.exp(-half_square / _TAIL_WIDTH**2) / scale / _TAIL_WIDTH,
        )

    def fitted(self, samples: Sequence[Sample], narrowest: float) -> "ContaminatedNormal":
        """The distribution that best explains the samples, newest last, with this as the prior.

        A late press looks like a quick one on the next stop, so the fit also starts from each of
        those explanations. Its spread is at least `narrowest`.
        """
        starts = [self]
        if later := sorted(max(each.aims)[0] for each in samples if len(each.aims) > 1):
            sooner = sorted(min(each.aims)[0] for each in samples if each.aims)
            starts += [
                ContaminatedNormal(times[len(times) // 2], self.spread / 2)
                for times in (sooner, later)
            ]
        fits = []
        for estimate in starts:
            for _ in range(_EM_STEPS):
                estimate, score = self._refined(estimate, samples, narrowest)
            fits.append((score, estimate))
        return max(fits)[1]

    def _refined(
        self, estimate: "ContaminatedNormal", samples: Sequence[Sample], narrowest: float
    ) -> tuple["ContaminatedNormal", float]:
        """One step of expectation-maximisation, and the log-likelihood of `estimate`."""
        count = max(_GUESS_COUNTS_FOR * _FADE ** len(samples), _GUESS_FADES_TO)
        # `pull` is `count` with each press weighted by its precision, which is less in the tails.
        pull = count
        score = count * math.log(estimate.density(self.centre) + 1e-3) / 4
        total = pull * self.centre
        squares = pull * (self.centre**2 + self.spread**2)
        # This loop runs after every press, so it works out the density in place, with no calls.
        centre = estimate.centre
        exp = math.exp
        falloff = -0.5 / estimate.spread**2
        body_peak, tail_peak = estimate._parts(centre)
        flatter = _TAIL_WIDTH**-2
        weight = 1.0
        for aims, otherwise in reversed(samples):
            aimed = 0.0
            pulled = 0.0
            first_moment = 0.0
            second_moment = 0.0
            for at, chance in aims:
                power = falloff * (at - centre) ** 2
                body = chance * body_peak * exp(power)
                tail = chance * tail_peak * exp(power * flatter)
                share = body + tail * flatter
                aimed = aimed + body + tail
                pulled += share
                first_moment += share * at
                second_moment += share * at * at
            whole = otherwise + aimed + 1e-9
            score += weight * math.log(whole)
            share = weight / whole
            weight *= _FADE
            count += share * aimed
            pull += share * pulled
            total += share * first_moment
            squares += share * second_moment
        variance = max(squares - total * total / pull, 0) / count
        return ContaminatedNormal(total / pull, max(math.sqrt(variance), narrowest)), score
