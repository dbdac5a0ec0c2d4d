"""Notices when the filters drop every press, and offers settings that would let them through."""

from statistics import median

from games.catalogue import Template
from games.screens.changes import Offer
from games.session.context import SessionContext
from games.settings.definitions import MIN_HOLD, STUCK_AFTER
from scanner.events import Accepted, Drop, Dropped

_HOLD_LONGER = Template("That press was too short. Hold the switch a little longer")
_EASIER_PRESSES = Template("Make your presses count?")
_PRESSES_TOO_SHORT = Template("Your presses have been too short to count. This would let them.")
_PRESSES_TOO_LONG = Template(
    "Your presses have been taken for a stuck switch. This would stop that."
)


_DROPS_BEFORE_ADVICE = 2
_DROPS_BEFORE_OFFER = 4
_MOST_DROPS_BEFORE_OFFER = 32
_SHARE_OF_USUAL_HOLD = 0.6


class DroppedPresses:
    """Counts each switch's presses that were too short or too long, since one was accepted."""

    def __init__(self, context: SessionContext) -> None:
        self._context = context
        self._last_hold = 0.0
        self._holds: dict[int, list[float]] = {}
        self._offer_after = _DROPS_BEFORE_OFFER

    def note_hold(self, seconds: float) -> None:
        self._last_hold = seconds

    def saw(self, press: Accepted | Dropped, may_offer: bool) -> None:
        if isinstance(press, Accepted):
            self._holds.pop(press.switch, None)
            return
        if press.reason not in (Drop.TOO_SHORT, Drop.STUCK) or not may_offer:
            return
        holds = self._holds.setdefault(press.switch, [])
        holds.append(self._last_hold)
        too_short = press.reason is Drop.TOO_SHORT
        if len(holds) >= self._offer_after:
            # A tremor at rest looks just the same, so each offer makes the next rarer.
            self._offer_after = min(2 * self._offer_after, _MOST_DROPS_BEFORE_OFFER)
            self._holds[press.switch] = []
            self._context.open_unasked(self._shorter(holds) if too_short else self._longer())
        elif too_short and len(holds) == _DROPS_BEFORE_ADVICE:
            self._context.say(_HOLD_LONGER())

    def _shorter(self, holds: list[float]) -> Offer:
        usual = min(median(holds), self._context.settings[MIN_HOLD])
        changes = {MIN_HOLD.key: round(usual * _SHARE_OF_USUAL_HOLD, 2)}
        return Offer(_EASIER_PRESSES(), _PRESSES_TOO_SHORT(), changes)

    def _longer(self) -> Offer:
        changes = {STUCK_AFTER.key: min(3 * self._context.settings[STUCK_AFTER], STUCK_AFTER.high)}
        return Offer(_EASIER_PRESSES(), _PRESSES_TOO_LONG(), changes)
