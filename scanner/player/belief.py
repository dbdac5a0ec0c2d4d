"""Which of some stops the player wants, by Bayes' rule over their presses so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scanner.player.bell import Sample

_LEAST_CHANCE = 1e-4
"""However much speaks against a stop, a few good presses can still bring it back."""
_NEGLIGIBLE = 1e-3


@dataclass
class Fit:
    """How likely a press at some moment is, if one given stop is wanted, from each cause."""

    stray: float
    double: float = 0.0
    untimed: float = 0.0
    """It was meant, but its time says nothing about the player's timing."""
    timed: float = 0.0
    aims: list[tuple[float, float]] = field(default_factory=list)
    """The delays that make up `timed`, each with its chance before timing."""

    @property
    def total(self) -> float:
        return self.stray + self.double + self.untimed + self.timed


@dataclass(frozen=True)
class Reading:
    """What one press was, in the light of all that came after it."""

    stray: float
    double: float
    sample: Sample

    @property
    def meant(self) -> float:
        return 1 - self.stray - self.double


def shares(weights: Sequence[float]) -> list[float]:
    whole = sum(weights)
    return [max(weight / whole, _LEAST_CHANCE) for weight in weights]


def reading(fits: Sequence[Fit], chances: Sequence[float]) -> Reading:
    """`chances` are what is believed of each stop, with this press already counted."""
    # The press's own timing is divided out again, so that it is not learnt from twice.
    others = [chance / fit.total for chance, fit in zip(chances, fits, strict=True)]
    pairs = list(zip(others, fits, strict=True))
    whole = sum(others)
    stray, double, untimed = (
        sum(weight * getattr(fit, cause) for weight, fit in pairs)
        for cause in ("stray", "double", "untimed")
    )
    aims = ((delay, weight * chance / whole) for weight, fit in pairs for delay, chance in fit.aims)
    kept = tuple((round(at, 3), round(chance, 4)) for at, chance in aims if chance > _NEGLIGIBLE)
    sample = Sample(kept, round((stray + double + untimed) / whole, 5))
    return Reading(stray / sum(chances), double / sum(chances), sample)
