"""A short card game that measures how a player presses."""

from collections.abc import Callable
from random import Random

from games.messages.view import Button, Panel
from games.play.screen import Capture, Screen
from games.play.session import Session
from games.rules.cards import ACE, SUITS, card_of
from games.settings.definitions import DEBOUNCE
from games.text import setup as words
from scanner.calibration import Measurements

ROUNDS = 10
_FEWEST_CAUGHT = 4
_MOST_MISSED_IN_A_ROW = 3
_FACE_DOWN = (2.0, 3.5)
_FACE_UP = 8.0
_DOUBLE_HIT = 1.2
_ANTICIPATION = 0.12
"""Nobody answers this quickly, so such a press had already begun."""


class Measure(Screen):
    captures = Capture.ALL

    def __init__(
        self,
        session: Session,
        buttons: tuple[Button, ...],
        then: Callable[[Measurements | None], None],
    ) -> None:
        self._session, self._buttons, self._then = session, buttons, then
        self._chance = Random(int(session.now * 1000))
        self._seen: dict[str, list[float]] = {name: [] for name in Measurements.__annotations__}
        self._round = self._missed = 0
        self._shown_at: float | None = None
        self._down: tuple[float, str] | None = None
        """When the press in hand began, and which measurement its hold belongs to."""
        self._last_down: tuple[float, str] | None = None
        self._released_at = self._caught_at = float("-inf")
        self.wait = _FACE_DOWN[1]

    def panel(self) -> Panel:
        card = None if self._shown_at is None else card_of(ACE, SUITS[self._round % len(SUITS)])
        count = words.MEASURE_ROUND.format(number=min(self._round + 1, ROUNDS), count=ROUNDS)
        text = (words.MEASURE_TEXT, count)
        return Panel(words.MEASURE, self._buttons, text, cards=(card,), stops_clock=True)

    def raw_input(self, name: str, closed: bool) -> None:
        session = self._session
        if name not in session.settings.switches():
            return
        if closed and not self._down:
            self._press(session.now)
        elif not closed and self._down:
            began, kind = self._last_down = self._down
            self._down, self._released_at = None, session.now
            if kind:
                self._seen[kind].append(session.now - began)
            if kind == "holds":
                self._caught_at = session.now
                self.wait = self._chance.uniform(*_FACE_DOWN)

    def _press(self, now: float) -> None:
        if self._last_down and now - self._released_at < self._session.settings[DEBOUNCE]:
            self._down = self._last_down  # A bounce: the same press goes on.
            if self._down[1]:
                self._seen[self._down[1]].pop()
        elif self._shown_at is not None and now - self._shown_at > _ANTICIPATION:
            self._seen["press_times"].append(now - self._shown_at)
            self._down, self._missed = (now, "holds"), 0
            self._session.outbox.sound("success")
            self._turn_down()
        elif now - self._caught_at < _DOUBLE_HIT:
            self._seen["double_hits"].append(now - self._caught_at)
            self._down = (now, "")
        else:
            self._down = (now, "twitches")

    def _turn_down(self) -> None:
        self._shown_at, self._round, self.wait = None, self._round + 1, _FACE_DOWN[1]
        self._session.refresh()

    def time_up(self) -> None:
        session = self._session
        if self._shown_at is not None:
            self._missed += 1
            self._turn_down()
        elif self._round < ROUNDS and self._missed < _MOST_MISSED_IN_A_ROW:
            self._shown_at, self.wait = session.now, _FACE_UP
            session.outbox.sound("draw")
            session.outbox.say_what_is_shown(words.ACE)
            session.refresh()
        else:
            enough = len(self._seen["holds"]) >= _FEWEST_CAUGHT
            self._then(Measurements(**self._seen) if enough else None)
