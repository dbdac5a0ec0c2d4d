"""Weighs presses on clocks: each comes near the wanted clock's noon, unless it is a slip."""

from collections.abc import Sequence
from typing import TypeVar

from scanner.player.belief import Fit, Reading
from scanner.player.evidence import Evidence
from scanner.player.model import PlayerModel, Tally

T = TypeVar("T")


_AT_RANDOM = 0.2
_LONGER_LEAD = 0.3
_SHORTER_LEAD = -0.02
"""With these steps the lead settles where the player is ready for all but one hand in sixteen."""


class ClockEvidence(Evidence[T]):
    _led = 0
    """The stop whose hand was first to reach the top."""
    _turns_late: Sequence[int] = ()
    """For each stop, how often its hand had passed the top by the first press."""

    def weigh(self, at: float, since_noons: Sequence[float], period: float) -> float:
        """Return how many times likelier the press's moment is for the player than by chance.

        `since_noons` is how long ago each hand was first at the top, and may be negative.
        """
        model = self._pace.model
        double = self._pace.double_hits_a_second(at)
        fits = []
        for since in since_noons:
            late = (since - model.aim.centre + period / 2) % period - period / 2 + model.aim.centre
            chance = 1 - model.slip_share
            fit = Fit(model.slip_share / period, double, timed=chance * model.aim.density(late))
            fit.aims.append((late, chance))
            fits.append(fit)
        pairs = zip(self.chances, fits, strict=True)
        expected = period * sum(chance * (fit.timed + fit.stray) for chance, fit in pairs)
        if not self.presses:
            self._turns_late = [round(since / period) for since in since_noons]
            self._led = self.likeliest
        self._count(fits, at)
        return _AT_RANDOM + (1 - _AT_RANDOM) * expected

    @property
    def on_the_beat(self) -> bool:
        """Whether the latest press was aimed at the likeliest stop, and is no slip."""
        fit = self.presses[-1][self.likeliest]
        return fit.timed > fit.stray + fit.double

    def _lesson(self, readings: Sequence[Reading], chances: Sequence[float]) -> PlayerModel:
        return PlayerModel(
            aims=tuple(each.sample for each in readings),
            slips=Tally(sum(each.stray for each in readings), len(readings)),
            extra_lead=self._change_of_lead() if chances[self._led] > 0.5 else 0,
        )

    def _change_of_lead(self) -> float:
        """A player who lets a hand go by twice was thinking, and no lead would have helped."""
        return {0: _SHORTER_LEAD, 1: _LONGER_LEAD}.get(self._turns_late[self._led], 0)
