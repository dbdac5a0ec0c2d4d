"""Weighs presses on clocks: each comes near the wanted clock's noon, unless it is a slip."""

from collections.abc import Sequence
from typing import TypeVar

from scanner.player.belief import Fit, Reading
from scanner.player.evidence import Evidence
from scanner.player.model import PlayerModel, Tally

T = TypeVar("T")


class ClockEvidence(Evidence[T]):
    def weigh(self, at: float, since_noons: Sequence[float], period: float) -> None:
        """`since_noons` is how long ago each hand was first at the top, and may be negative."""
        model, double = self._pace.model, self._pace.double_hits_a_second(at)
        fits = []
        for since in since_noons:
            late = (since - model.aim.centre + period / 2) % period - period / 2 + model.aim.centre
            chance = 1 - model.slip_share
            fit = Fit(model.slip_share / period, double, timed=chance * model.aim.density(late))
            fit.aims.append((late, chance))
            fits.append(fit)
        self._count(fits, at)

    @property
    def on_the_beat(self) -> bool:
        """Whether the latest press was aimed at the likeliest stop, and is no slip."""
        fit = self.presses[-1][self.likeliest]
        return fit.timed > fit.stray + fit.double

    def _lesson(self, readings: Sequence[Reading], chances: Sequence[float]) -> PlayerModel:
        slips = Tally(sum(each.stray for each in readings), len(readings))
        return PlayerModel(aims=tuple(each.sample for each in readings), slips=slips)
