"""A bell curve with long tails, and fitting one to presses whose aim is uncertain."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_TAIL_SHARE = 0.1
_TAIL_WIDTH = 2.5
"""This share of the curve is so many times wider, because people are seldom as neat as a bell."""
_ROOT_TAU = math.sqrt(math.tau)
_FADE = 0.97
"""Each press counts for this much of the one after it."""
_GUESS_COUNTS_FOR = 3.0
_GUESS_FADES_TO = 0.5
_REFINEMENTS = 4


class Sample(NamedTuple):
    """One press. It may have been aimed at any of several moments, or at none."""

    aims: tuple[tuple[float, float], ...]
    """Each aim is how long after its moment the press came, and its chance before timing."""
    otherwise: float = 0.0
    """The chance of a press at this time from any other cause, on the same scale."""


class Bell(NamedTuple):
    centre: float
    spread: float

    def density(self, at: float) -> float:
        return sum(self._parts(at))

    def share_below(self, at: float) -> float:
        z = (at - self.centre) / self.spread / math.sqrt(2)
        return (1 + (1 - _TAIL_SHARE) * math.erf(z) + _TAIL_SHARE * math.erf(z / _TAIL_WIDTH)) / 2

    def _parts(self, at: float) -> tuple[float, float]:
        half_square = ((at - self.centre) / self.spread) ** 2 / 2
        scale = self.spread * _ROOT_TAU
        return (
            (1 - _TAIL_SHARE) * math.exp(-half_square) / scale,
            _TAIL_SHARE * math.exp(-half_square / _TAIL_WIDTH**2) / scale / _TAIL_WIDTH,
        )

    def fitted(self, samples: Sequence[Sample], narrowest: float) -> "Bell":
        """The curve that best explains the samples, newest last, with this one as the first guess.

        A late press looks like a quick one on the next stop, so both readings are tried.
        """
        starts = [self]
        if later := sorted(max(each.aims)[0] for each in samples if len(each.aims) > 1):
            sooner = sorted(min(each.aims)[0] for each in samples if each.aims)
            starts += [Bell(times[len(times) // 2], self.spread / 2) for times in (sooner, later)]
        fits = []
        for bell in starts:
            for _ in range(_REFINEMENTS):
                bell, score = self._refined(bell, samples, narrowest)
            fits.append((score, bell))
        return max(fits)[1]

    def _refined(
        self, bell: "Bell", samples: Sequence[Sample], narrowest: float
    ) -> tuple["Bell", float]:
        """One step of expectation-maximisation, and how well `bell` explained the samples."""
        count = pull = max(_GUESS_COUNTS_FOR * _FADE ** len(samples), _GUESS_FADES_TO)
        score = count * math.log(bell.density(self.centre) + 1e-3) / 4
        total = pull * self.centre
        squares = pull * (self.centre**2 + self.spread**2)
        # This loop runs after every press, so it works out the curve in place, with no calls.
        centre = bell.centre
        exp = math.exp
        falloff = -0.5 / bell.spread**2
        body_peak, tail_peak = bell._parts(centre)
        flatter = _TAIL_WIDTH**-2
        weight = 1.0
        for aims, otherwise in reversed(samples):
            aimed = pulled = first = second = 0.0
            for at, chance in aims:
                power = falloff * (at - centre) ** 2
                body = chance * body_peak * exp(power)
                tail = chance * tail_peak * exp(power * flatter)
                share = body + tail * flatter
                aimed = aimed + body + tail
                pulled = pulled + share
                first = first + share * at
                second = second + share * at * at
            whole = otherwise + aimed + 1e-9
            score += weight * math.log(whole)
            share = weight / whole
            weight = weight * _FADE
            count = count + share * aimed
            pull = pull + share * pulled
            total = total + share * first
            squares = squares + share * second
        variance = max(squares - total * total / pull, 0) / count
        return Bell(total / pull, max(math.sqrt(variance), narrowest)), score
