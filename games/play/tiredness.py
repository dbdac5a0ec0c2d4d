"""Times the player's presses, and offers a slower step, once, when they tire."""

from collections import deque
from collections.abc import Iterable
from statistics import quantiles
from typing import NamedTuple

from games.messages.view import Panel
from games.play.screens.trial import next_step
from games.play.session import Session
from games.play.stops import button
from games.settings.definitions import LATE_PRESS, OFFER_SLOWER, STEP
from games.text import settings as words
from scanner.options import Mode

_PRESSES_COMPARED = 30
_LATER = 1.15
_MORE_MISSES = 2


class _Press(NamedTuple):
    seconds: float
    missed_lap: bool


def _slower_presses(presses: Iterable[_Press]) -> float:
    """The upper quartile. A press that comes too late looks like a quick one on the next stop."""
    return quantiles(press.seconds for press in presses)[-1]


class Tiredness:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._fresh: list[_Press] = []
        self._recent: deque[_Press] = deque(maxlen=_PRESSES_COMPARED)
        self._in_hand: _Press | None = None
        self._offered = self._slowed = False

    def switch_down(self) -> None:
        session, scanner = self._session, self._session.scanner
        if session.settings.mode is Mode.AUTO and scanner.live and session.clock_runs:
            seconds, step = scanner.progress.seconds_on_stop, session.settings[STEP]
            late = seconds < session.settings[LATE_PRESS] and scanner.progress.steps
            self._in_hand = _Press(seconds + step * bool(late), scanner.progress.rounds > 0)

    def selected(self, going_back: bool) -> None:
        """A missed stop shows as another lap, or as Back out of the group after it."""
        if press := self._in_hand:
            press = press._replace(missed_lap=press.missed_lap or going_back)
            self._session.profile.statistics.time_press(press.seconds)
            (self._fresh if len(self._fresh) < _PRESSES_COMPARED else self._recent).append(press)
        self._in_hand = None

    def after_move(self) -> None:
        session = self._session
        if self._offered or not session.settings[OFFER_SLOWER] or not self._tired():
            return
        slower = next_step(session.settings, slower=True).get(STEP.key)
        if isinstance(slower, int | float) and not (session.panel or session.waiting):
            self._offered = True
            old, new = words.seconds(session.settings[STEP]), words.seconds(slower)
            text = (words.TIRED_TEXT.format(old=old, new=new),)
            buttons = (button("no"), button("slower", "once"))
            session.open(Panel(words.TIRED, buttons, text, times_out=True, stops_clock=True))

    def _tired(self) -> bool:
        if len(self._recent) < _PRESSES_COMPARED:
            return False
        then, now = (_slower_presses(presses) for presses in (self._fresh, self._recent))
        before, lately = (sum(p.missed_lap for p in each) for each in (self._fresh, self._recent))
        # Remembered, because presses that get later still begin to miss their stops altogether.
        self._slowed = self._slowed or now > _LATER * then
        return self._slowed and lately >= before + _MORE_MISSES
