"""The likelihood of a press on clocks: it comes near the wanted clock's noon, or is a slip."""

from collections.abc import Sequence
from typing import TypeVar

from scanner.timing.evidence import Evidence, Likelihood, PressCauses
from scanner.timing.model import FadingCount, PlayerModel

T = TypeVar("T")

_AT_RANDOM = 0.2
"""The share of even an aiming player's presses that is taken to fall at random."""
_LONGER_LEAD = 0.3
_SHORTER_LEAD = -0.02
"""How the wait before the first noon changes when the player misses that noon, and meets it.

With these steps it settles where the player is ready for all but one noon in sixteen.
"""


class ClockEvidence(Evidence[T]):
    """The posterior over stops that each have a clock."""

    _first_at_noon = 0
    """The stop whose hand was first to reach the top."""
    _turns_late: Sequence[int] = ()
    """For each stop, how often its hand had passed the top by the first press."""

    def observe(self, at: float, since_noons: Sequence[float], period: float) -> float:
        """Count a press, and return the likelihood ratio of aiming against pressing at random.

        `since_noons` is how long ago each hand was first at the top, and may be negative.
        """
        model = self._pace.model
        double = self._pace.double_hits_a_second(at)
        likelihoods = []
        for since in since_noons:
            late = (since - model.aim.centre + period / 2) % period - period / 2 + model.aim.centre
            chance = 1 - model.slip_share
            likelihood = Likelihood(
                model.slip_share / period, double, timed=chance * model.aim.density(late)
            )
            likelihood.aims.append((late, chance))
            likelihoods.append(likelihood)
        pairs = zip(self.posterior, likelihoods, strict=True)
        expected = period * sum(
            chance * (likelihood.timed + likelihood.stray) for chance, likelihood in pairs
        )
        if not self.presses:
            self._turns_late = [round(since / period) for since in since_noons]
            self._first_at_noon = self.likeliest
        self._apply(likelihoods, at)
        return _AT_RANDOM + (1 - _AT_RANDOM) * expected

    @property
    def on_the_beat(self) -> bool:
        """Whether the latest press was aimed at the likeliest stop, and is no slip."""
        likelihood = self.presses[-1][self.likeliest]
        return likelihood.timed > likelihood.stray + likelihood.double

    def _own_update(self, causes: Sequence[PressCauses], posterior: Sequence[float]) -> PlayerModel:
        return PlayerModel(
            aims=tuple(each.sample for each in causes),
            slips=FadingCount(sum(each.stray for each in causes), len(causes)),
            extra_lead=self._change_of_lead() if posterior[self._first_at_noon] > 0.5 else 0,
        )

    def _change_of_lead(self) -> float:
        """How to change the wait before the first noon. A player who missed two was thinking."""
        return {0: _SHORTER_LEAD, 1: _LONGER_LEAD}.get(self._turns_late[self._first_at_noon], 0)
