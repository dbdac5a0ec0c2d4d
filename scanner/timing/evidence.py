"""Bayesian selection: which stop the presses so far were meant for, and what they teach."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from scanner.events import Experience
from scanner.stops import Stake, Stop
from scanner.timing.distribution import Sample
from scanner.timing.model import FadingCount, PlayerModel
from scanner.timing.pace import Pace

T = TypeVar("T")

_IF_KEPT = 4.0
_IF_UNDONE = 0.05
"""The Bayes factors, for its having been meant, of a choice that stands and one taken back."""
_IF_CONFIRMED = 1e12
_DOUBLE_IF_KEPT = 0.02
"""A press whose choice stands is this much less likely to have been a double hit."""
_LONGEST_GAP = 60
_LEAST_CHANCE = 1e-4
"""No probability falls below this, so that a few good presses can bring any stop back."""
_NEGLIGIBLE = 1e-3


@dataclass
class Likelihood:
    """The likelihood of a press at its moment if one given stop is wanted, divided by cause."""

    stray: float
    """It was not meant."""
    double: float = 0.0
    """It was a double hit after the press before."""
    untimed: float = 0.0
    """It was meant, but its time says nothing about the player's timing."""
    timed: float = 0.0
    """It was aimed at the stop."""
    aims: list[tuple[float, float]] = field(default_factory=list)
    """The delays that make up `timed`, each with its prior probability."""

    @property
    def total(self) -> float:
        return self.stray + self.double + self.untimed + self.timed


@dataclass(frozen=True)
class PressCauses:
    """The probability of each cause of one press, given all the presses that came after it too."""

    stray: float
    double: float
    sample: Sample

    @property
    def meant(self) -> float:
        return 1 - self.stray - self.double


def normalised(weights: Sequence[float]) -> list[float]:
    """The weights as probabilities."""
    whole = sum(weights)
    return [max(weight / whole, _LEAST_CHANCE) for weight in weights]


def causes_of(likelihoods: Sequence[Likelihood], posterior: Sequence[float]) -> PressCauses:
    """What caused a press. The posterior must already include this press."""
    # The press's own timing is divided out again, so that it is not learnt from twice.
    others = [
        chance / likelihood.total for chance, likelihood in zip(posterior, likelihoods, strict=True)
    ]
    pairs = list(zip(others, likelihoods, strict=True))
    whole = sum(others)
    stray = sum(weight * likelihood.stray for weight, likelihood in pairs)
    double = sum(weight * likelihood.double for weight, likelihood in pairs)
    untimed = sum(weight * likelihood.untimed for weight, likelihood in pairs)
    aims = (
        (delay, weight * chance / whole)
        for weight, likelihood in pairs
        for delay, chance in likelihood.aims
    )
    kept = tuple((round(at, 3), round(chance, 4)) for at, chance in aims if chance > _NEGLIGIBLE)
    sample = Sample(kept, round((stray + double + untimed) / whole, 5))
    return PressCauses(stray / sum(posterior), double / sum(posterior), sample)


class Evidence(ABC, Generic[T]):
    """The posterior over one set of stops, from the presses made so far to choose among them.

    A subclass works out the likelihood of a press for its own way of scanning.
    """

    def __init__(self, stops: Sequence[Stop[T]], pace: Pace) -> None:
        self.stops = stops
        self.posterior = normalised([stop.weight for stop in stops])
        """The probability of each stop being the wanted one, given the presses so far."""
        self.presses: list[Sequence[Likelihood]] = []
        """For each press, its likelihood under each stop."""
        self._pace = pace
        self._gaps: list[float] = []

    @property
    def likeliest(self) -> int:
        """The index of the stop that is most probably wanted."""
        return max(range(len(self.stops)), key=self.posterior.__getitem__)

    def experience(self, chosen: int | None, certain: bool = False) -> Experience[T]:
        """What to learn, now that a stop has been chosen or the player has given up."""
        if chosen is None:
            update = self._update_if(self.posterior)
            return Experience(None, update, update)
        stop = self.stops[chosen]
        kept = _IF_KEPT if stop.stake is Stake.ACTS else 1
        if certain:
            kept = _IF_CONFIRMED
        if_kept = self._posterior_with(chosen, kept)
        undone = self._update_if(self._posterior_with(chosen, _IF_UNDONE))
        # This keeps a player who is merely quick from being learnt as one who often hits twice.
        self.presses[-1][chosen].double *= _DOUBLE_IF_KEPT
        return Experience(stop, self._update_if(if_kept), undone)

    def _posterior_with(self, index: int, factor: float) -> list[float]:
        """The posterior, if one stop were likelier by this factor."""
        return normalised([p * factor if n == index else p for n, p in enumerate(self.posterior)])

    def _apply(self, likelihoods: Sequence[Likelihood], at: float) -> None:
        """Apply Bayes' rule, given a press's likelihood under each stop."""
        self.posterior = normalised(
            [
                p * likelihood.total
                for p, likelihood in zip(self.posterior, likelihoods, strict=True)
            ]
        )
        self.presses.append(likelihoods)
        self._gaps.append(at - self._pace.last_meant)
        if causes_of(likelihoods, self.posterior).meant > 0.5:
            self._pace.meant(at)

    def _update_if(self, posterior: Sequence[float]) -> PlayerModel:
        """The update for the model of the player, if this is the posterior."""
        causes = [causes_of(likelihoods, posterior) for likelihoods in self.presses]
        gaps = zip(self._gaps, causes, strict=True)
        shared = PlayerModel(
            gaps=tuple(round(gap, 2) for gap, c in gaps if c.meant > 0.5 and gap < _LONGEST_GAP),
            doubles=FadingCount(sum(each.double for each in causes), len(causes)),
        )
        return shared.plus(self._own_update(causes, posterior))

    @abstractmethod
    def _own_update(self, causes: Sequence[PressCauses], posterior: Sequence[float]) -> PlayerModel:
        """The part of the update that only this way of scanning can teach."""
