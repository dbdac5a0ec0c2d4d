"""Decides whether a press on a moving highlight is believed, and if not, what to ask about."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from scanner.events import Experience
from scanner.options import Confirm
from scanner.player.highlights import HighlightEvidence
from scanner.player.pace import Pace
from scanner.stops import Stake, Stop

T = TypeVar("T")

_SURE_TO_OPEN = (0.5, 0.75)
_SURE_TO_ACT = (0.8, 0.955)
"""Asking costs a press. A wrong group costs about as much, and a wrong move several times that."""
_MANY_STRAYS = 0.03
"""With this many in each step, the presses that undo a move go wrong too, so it must be surest."""
_SURE_IT_WAS_LATE = 0.75
_OFTEN_LATE = 0.02
_WORTH_ASKING = 0.12
_INSISTENCE = 3
"""So many presses in a row on one stop choose it, whatever the model makes of them."""


class Verdict(NamedTuple):
    """The stops are given by their places in the lap."""

    chosen: int | None
    to_ask: tuple[int, ...] = ()
    late: bool = False


class Asker(Generic[T]):
    """It follows the scan through one level, until something is chosen."""

    def __init__(self, stops: Sequence[Stop[T]], pace: Pace, step: float) -> None:
        self.evidence = HighlightEvidence(stops, pace, step)
        self._pace = pace
        self._step = step
        self._pressed_on: list[int] = []
        self._certain = False
        self._missed: int | None = None
        """The lifeline that the last press came just after."""

    def judge(
        self, lit: int, at: float | None, asked: bool, confirm: Confirm, just_passed: int | None
    ) -> Verdict:
        """`at` is None where the player was not racing a timer, so that timing says nothing.

        `just_passed` is the stop before this one, if the press could be a late one for that.
        """
        missed_before = self._missed
        self._missed = None
        if missed_before is not None and missed_before in (lit, just_passed):
            return Verdict(missed_before, late=True)
        verdict = self._weigh(lit, at, asked, confirm)
        if just_passed is None or confirm is Confirm.NEVER or verdict.chosen == just_passed:
            return verdict
        if not self.evidence.stops[just_passed].lifeline:
            return verdict
        # The model allows for a player who is often late, but not for a steady one who has tired.
        often_late = 1 - self._pace.model.reaction.share_within(self._step) > _OFTEN_LATE
        if often_late and verdict.chosen is not None and self._pace.model.familiar:
            return verdict
        self._missed = just_passed
        does_nothing = self.evidence.stops[lit].stake is Stake.BELIEVED
        return Verdict(None, (just_passed,) if does_nothing else (lit, just_passed))

    def _weigh(self, lit: int, at: float | None, asked: bool, confirm: Confirm) -> Verdict:
        evidence = self.evidence
        stake = self.evidence.stops[lit].stake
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
        least, most = _SURE_TO_ACT if stake is Stake.ACTS else _SURE_TO_OPEN
        strays = self._pace.model.strays_at(self._step) * self._step
        return least + (most - least) * min(strays / _MANY_STRAYS, 1)

    def _may_choose(self, best: int, lit: int) -> bool:
        """A press is taken for a late one, with no question, only if its timing says so."""
        if best == lit:
            return True
        evidence = self.evidence
        fits = self.evidence.presses[-1]
        known = self._pace.model.familiar and evidence.stops[best].stake is not Stake.BELIEVED
        clearly = evidence.chances[best] >= _SURE_IT_WAS_LATE and fits[best].total > fits[lit].total
        return known and clearly and self._aimed_at(best)

    def _aimed_at(self, index: int) -> bool:
        fit = self.evidence.presses[-1][index]
        return fit.timed + fit.untimed > fit.stray / 2

    def _rivals(self, lit: int) -> tuple[int, ...]:
        """The likeliest comes first, unless the press was best timed for the lit stop."""
        chances = self.evidence.chances
        fits = self.evidence.presses[-1]
        others = [
            index
            for index, chance in enumerate(chances)
            if index != lit and chance >= _WORTH_ASKING and self._aimed_at(index)
        ]
        if all(fits[index].total <= fits[lit].total for index in others):
            return (lit, *sorted(others, key=lambda index: -chances[index]))
        return tuple(sorted([lit, *others], key=lambda index: -chances[index]))
