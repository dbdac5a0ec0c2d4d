"""What the presses on one set of stops say about which is wanted, and about the player."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from scanner.events import Experience
from scanner.player.belief import Fit, Reading, reading, shares
from scanner.player.model import PlayerModel, Tally
from scanner.player.pace import Pace
from scanner.stops import Stake, Stop

T = TypeVar("T")

_IF_KEPT = 4.0
_IF_UNDONE = 0.05
"""A choice that stands was this much likelier to be meant, and one taken back this much less."""
_DOUBLE_IF_KEPT = 0.02
_LONGEST_GAP = 60


class Evidence(ABC, Generic[T]):
    def __init__(self, stops: Sequence[Stop[T]], pace: Pace) -> None:
        self.stops = stops
        self.chances = shares([stop.weight for stop in stops])
        self.presses: list[Sequence[Fit]] = []
        self._pace = pace
        self._gaps: list[float] = []

    @property
    def likeliest(self) -> int:
        return max(range(len(self.stops)), key=self.chances.__getitem__)

    def experience(self, chosen: int | None, certain: bool = False) -> Experience[T]:
        """What to learn, now that a stop has been chosen or the player has given up."""
        if chosen is None:
            lesson = self._lesson_if(self.chances)
            return Experience(None, lesson, lesson)
        stop = self.stops[chosen]
        kept = 1e12 if certain else _IF_KEPT if stop.stake is Stake.ACTS else 1
        if_kept, if_undone = (
            shares([p * factor if n == chosen else p for n, p in enumerate(self.chances)])
            for factor in (kept, _IF_UNDONE)
        )
        undone = self._lesson_if(if_undone)
        # Otherwise a player who is merely quick would be taken for one who keeps hitting twice.
        self.presses[-1][chosen].double *= _DOUBLE_IF_KEPT
        return Experience(stop, self._lesson_if(if_kept), undone)

    def _count(self, fits: Sequence[Fit], at: float) -> None:
        self.chances = shares([p * fit.total for p, fit in zip(self.chances, fits, strict=True)])
        self.presses.append(fits)
        self._gaps.append(at - self._pace.last_meant)
        if reading(fits, self.chances).meant > 0.5:
            self._pace.meant(at)

    def _lesson_if(self, chances: Sequence[float]) -> PlayerModel:
        readings = [reading(fits, chances) for fits in self.presses]
        gaps = zip(self._gaps, readings, strict=True)
        shared = PlayerModel(
            gaps=tuple(round(gap, 2) for gap, r in gaps if r.meant > 0.5 and gap < _LONGEST_GAP),
            doubles=Tally(sum(each.double for each in readings), len(readings)),
        )
        return shared.plus(self._lesson(readings, chances))

    @abstractmethod
    def _lesson(self, readings: Sequence[Reading], chances: Sequence[float]) -> PlayerModel:
        """What only this way of choosing teaches."""
