"""Decides whether a press on a moving highlight is believed, and if not, what to ask about."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from scanner.events import Experience
from scanner.options import Confirm
from scanner.stops import Stake, Stop
from scanner.timing.highlights import HighlightEvidence
from scanner.timing.pace import Pace

T = TypeVar("T")

_SURE_TO_OPEN = (0.5, 0.75)
_SURE_TO_ACT = (0.8, 0.955)
"""The posterior probability needed to choose a stop, with no stray presses and with many.

Asking costs a press. A wrong group costs about as much, and a wrong move several times that.
"""
_MANY_STRAYS = 0.03
"""At this many stray presses a step, the higher threshold applies, as undoing goes wrong too."""
_SURE_IT_WAS_LATE = 0.75
"""The posterior probability needed to choose a stop that is no longer lit."""
_OFTEN_LATE = 0.02
"""A player is often late if more than this share of their presses come after the step."""
_WORTH_ASKING = 0.12
"""A stop with at least this posterior probability is asked about beside the lit one."""
_INSISTENCE = 3
"""So many presses in a row on one stop choose it, whatever the model makes of them."""


class PressDecision(NamedTuple):
    """The stop that a press chooses, or else those to ask about. Each is an index in the lap."""

    chosen: int | None
    to_ask: tuple[int, ...] = ()
    late: bool = False
    """The chosen stop is a lifeline that the player was too late for."""


class Asker(Generic[T]):
    """Decides what each press on one level of the scan chooses, or which stops to ask about.

    A new one is made whenever the scan starts on a level.
    """

    def __init__(self, stops: Sequence[Stop[T]], pace: Pace, step: float) -> None:
        self.evidence = HighlightEvidence(stops, pace, step)
        self._pace = pace
        self._step = step
        self._pressed_on: list[int] = []
        self._certain = False
        """The player has confirmed the choice, so the model may learn from it without doubt."""
        self._missed: int | None = None
        """The lifeline that the last press came just after."""

    def judge(
        self, lit: int, at: float | None, asked: bool, confirm: Confirm, just_passed: int | None
    ) -> PressDecision:
        """Decide on a press that came while the stop `lit` was lit, or was being `asked` about.

        `at` is None if the player was not racing a timer, so that its time is no evidence.
        `just_passed` is the stop before, if the press could be a late one for that.
        """
        missed_before = self._missed
        self._missed = None
        if missed_before is not None and missed_before in (lit, just_passed):
            return PressDecision(missed_before, late=True)
        decision = self._by_posterior(lit, at, asked, confirm)
        if just_passed is None or confirm is Confirm.NEVER or decision.chosen == just_passed:
            return decision
        if not self.evidence.stops[just_passed].lifeline:
            return decision
        # The model allows for a player who is often late, but not for a steady one who has tired.
        often_late = 1 - self._pace.model.reaction.share_within(self._step) > _OFTEN_LATE
        if often_late and decision.chosen is not None and self._pace.model.familiar:
            return decision
        self._missed = just_passed
        does_nothing = self.evidence.stops[lit].stake is Stake.BELIEVED
        return PressDecision(None, (just_passed,) if does_nothing else (lit, just_passed))

    def _by_posterior(
        self, lit: int, at: float | None, asked: bool, confirm: Confirm
    ) -> PressDecision:
        """Choose the likeliest stop if it is likely enough for its stake, and otherwise ask."""
        evidence = self.evidence
        stake = self.evidence.stops[lit].stake
        if stake is Stake.BELIEVED:
            self._pace.meant(at or self._pace.last_meant)
            return PressDecision(lit)
        if at is not None:
            evidence.observe(at)
        self._pressed_on.append(lit)
        if confirm is Confirm.NEVER:
            return PressDecision(lit)
        twice = confirm is Confirm.ALWAYS
        insists = self._pressed_on[-_INSISTENCE:] == [lit] * _INSISTENCE
        if insists or (asked and (twice or at is None)):
            self._certain = True
            return PressDecision(lit)
        best = lit if at is None else evidence.likeliest
        stake = evidence.stops[best].stake
        sure = at is None or (
            self._may_choose(best, lit) and evidence.posterior[best] >= self._threshold(stake)
        )
        needs_second_press = twice and stake is Stake.ACTS
        if sure and not needs_second_press:
            return PressDecision(best)
        return PressDecision(None, (lit,) if at is None else self._rivals(lit))

    def experience(self, chosen: int | None) -> list[Experience[T]]:
        """What the presses on this level teach about the player, if anything."""
        if chosen is not None and self.evidence.stops[chosen].stake is Stake.BELIEVED:
            return []
        return [self.evidence.experience(chosen, self._certain)] if self.evidence.presses else []

    def _threshold(self, stake: Stake) -> float:
        least, most = _SURE_TO_ACT if stake is Stake.ACTS else _SURE_TO_OPEN
        strays = self._pace.model.strays_at(self._step) * self._step
        return least + (most - least) * min(strays / _MANY_STRAYS, 1)

    def _may_choose(self, best: int, lit: int) -> bool:
        """Whether `best` may be chosen unasked. If not lit, it needs a plainly late press."""
        if best == lit:
            return True
        evidence = self.evidence
        likelihoods = self.evidence.presses[-1]
        known = self._pace.model.familiar and evidence.stops[best].stake is not Stake.BELIEVED
        clearly = (
            evidence.posterior[best] >= _SURE_IT_WAS_LATE
            and likelihoods[best].total > likelihoods[lit].total
        )
        return known and clearly and self._aimed_at(best)

    def _aimed_at(self, index: int) -> bool:
        """Whether the latest press could well have been aimed at this stop."""
        likelihood = self.evidence.presses[-1][index]
        return likelihood.timed + likelihood.untimed > likelihood.stray / 2

    def _rivals(self, lit: int) -> tuple[int, ...]:
        """The stops to ask about: the likeliest first, unless the press best fits the lit one."""
        posterior = self.evidence.posterior
        likelihoods = self.evidence.presses[-1]
        others = [
            index
            for index, chance in enumerate(posterior)
            if index != lit and chance >= _WORTH_ASKING and self._aimed_at(index)
        ]
        if all(likelihoods[index].total <= likelihoods[lit].total for index in others):
            return (lit, *sorted(others, key=lambda index: -posterior[index]))
        return tuple(sorted([lit, *others], key=lambda index: -posterior[index]))
