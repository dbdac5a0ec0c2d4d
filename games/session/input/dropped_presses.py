"""Notices when the filters drop every press, and offers settings that would let them through."""

from statistics import median

from games.edge.inputs import SwitchDown, SwitchInput, SwitchUp
from games.screens.changes import Offer
from games.screens.screen import Moment, Open, Requests
from games.session.requests import Say
from games.settings.definitions import MIN_HOLD, STUCK_AFTER
from games.text import devices as words
from scanner.events import Accepted, Drop, Dropped

_BEFORE_ADVICE = 2
_BEFORE_OFFER = 4
_MOST_BEFORE_OFFER = 32
_SHARE_OF_HOLD = 0.6


class DroppedPresses:
    def __init__(self) -> None:
        self._down_at: dict[int, float] = {}
        self._last_hold = 0.0
        self._holds: dict[int, list[float]] = {}
        """How long each of a switch's presses lasted, since one of them was last accepted."""
        self._offer_after = _BEFORE_OFFER

    def time(self, event: SwitchInput, now: float) -> None:
        if isinstance(event, SwitchDown):
            self._down_at[event.switch] = now
        elif isinstance(event, SwitchUp):
            self._last_hold = now - self._down_at.get(event.switch, now)

    def saw(self, press: Accepted | Dropped, moment: Moment, free: bool) -> Requests:
        """Nothing is offered unless the screen is `free` for another to open over it."""
        if isinstance(press, Accepted):
            self._holds.pop(press.switch, None)
            return ()
        if press.reason not in (Drop.TOO_SHORT, Drop.STUCK) or not free:
            return ()
        holds = self._holds.setdefault(press.switch, [])
        holds.append(self._last_hold)
        too_short = press.reason is Drop.TOO_SHORT
        if len(holds) < self._offer_after:
            return [Say(words.HOLD_LONGER())] * (too_short and len(holds) == _BEFORE_ADVICE)
        # A tremor at rest looks just the same, so each offer makes the next rarer.
        self._offer_after = min(2 * self._offer_after, _MOST_BEFORE_OFFER)
        self._holds[press.switch] = []
        if too_short:
            changes = {
                MIN_HOLD.key: round(
                    min(median(holds), moment.settings[MIN_HOLD]) * _SHARE_OF_HOLD, 2
                )
            }
        else:
            changes = {STUCK_AFTER.key: min(3 * moment.settings[STUCK_AFTER], STUCK_AFTER.high)}
        reason = words.PRESSES_TOO_SHORT() if too_short else words.PRESSES_TOO_LONG()
        return [Open(Offer(words.EASIER_PRESSES(), reason, changes))]
