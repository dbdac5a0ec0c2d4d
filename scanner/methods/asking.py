"""Decides whether a press on a moving highlight is believed, and if not, what to ask about."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from scanner.events import Experience
from scanner.options import Confirm
from scanner.player.highlights import HighlightEvidence
from scanner.player.pace import Pace
from scanner.stops import Stake, Stop

T = TypeVar("T")

_SURE_TO_OPEN, _SURE_TO_ACT = 0.75, (0.89, 0.965)
"""Asking costs a press. A wrong group costs about as much, and a wrong move several times that."""
_MANY_STRAYS = 0.018
"""With this many a second, the presses that undo a move go wrong too, so it must be surest."""
_WORTH_ASKING = 0.12
_INSISTENCE = 3
"""So many presses in a row on one stop choose it, whatever the model makes of them."""


class Verdict(NamedTuple):
    """Both are places in the lap."""

    chosen: int | None
    to_ask: tuple[int, ...] = ()


class Judge(Generic[T]):
    """One judge follows the scan through one level, until something is chosen."""

    def __init__(self, stops: Sequence[Stop[T]], pace: Pace) -> None:
        self.evidence = HighlightEvidence(stops, pace)
        self._pace = pace
        self._pressed_on: list[int] = []
        self._certain = False

    def judge(self, lit: int, at: float | None, asked: bool, confirm: Confirm) -> Verdict:
        """`at` is None where the player was not racing a timer, so that timing says nothing."""
        evidence, stake = self.evidence, self.evidence.stops[lit].stake
        if stake is Stake.BELIEVED:
            self._pace.meant(at or self._pace.last_meant)
            return Verdict(lit)
        if at is not None:
            evidence.weigh(at)
        self._pressed_on.append(lit)
        if confirm is Confirm.NEVER:
            return Verdict(lit)
        twice = confirm is Confirm.ALWAYS
        insists = self._pressed_on[-_INSISTENCE:] == [lit] * _INSISTENCE
        if insists or (asked and (twice or at is None)):
            self._certain = True
            return Verdict(lit)
        best = lit if at is None else evidence.likeliest
        stake = evidence.stops[best].stake
        sure = at is None or (
            self._may_choose(best, lit) and evidence.chances[best] >= self._sure(stake)
        )
        if sure and not (twice and stake is Stake.ACTS):
            return Verdict(best)
        return Verdict(None, (lit,) if at is None else self._rivals(lit))

    def experience(self, chosen: int | None) -> list[Experience[T]]:
        if chosen is not None and self.evidence.stops[chosen].stake is Stake.BELIEVED:
            return []
        return [self.evidence.experience(chosen, self._certain)] if self.evidence.presses else []

    def _sure(self, stake: Stake) -> float:
        if stake is not Stake.ACTS:
            return _SURE_TO_OPEN
        least, most = _SURE_TO_ACT
        return least + (most - least) * min(self._pace.model.strays_a_second / _MANY_STRAYS, 1)

    def _may_choose(self, best: int, lit: int) -> bool:
        """A press is taken for a late one, with no question, only once the player is known."""
        if best == lit:
            return True
        known = self._pace.model.familiar and self.evidence.stops[best].stake is not Stake.BELIEVED
        return known and self._aimed_at(best)

    def _aimed_at(self, index: int) -> bool:
        fit = self.evidence.presses[-1][index]
        return fit.timed + fit.untimed > fit.stray / 2

    def _rivals(self, lit: int) -> tuple[int, ...]:
        chances = self.evidence.chances
        others = (n for n, p in enumerate(chances) if p >= _WORTH_ASKING and self._aimed_at(n))
        return tuple(sorted({lit, *others}, key=lambda index: -chances[index]))
