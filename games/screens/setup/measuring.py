"""A short card game that measures how a player presses."""

from collections.abc import Callable
from random import Random
from typing import Never

from games.edge.commands import Plain
from games.edge.devices import Capture
from games.edge.effects import Sound
from games.edge.inputs import Raw
from games.edge.view import Panel
from games.rules.cards import ACE, SUITS, card_of
from games.screens.screen import Moment, Refresh, Requests, Screen
from games.session.requests import Say
from games.session.stops import buttons
from games.settings.definitions import DEBOUNCE
from games.settings.values import Settings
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


class Measure(Screen[Never]):
    captures = Capture.SWITCHES
    allows_notices = False

    def __init__(
        self, ways_out: tuple[Plain, ...], then: Callable[[Measurements | None, Settings], Requests]
    ) -> None:
        self._ways_out = ways_out
        self._then = then
        self._chance = Random(0)
        self._seen: dict[str, list[float]] = {name: [] for name in Measurements.__annotations__}
        self._round = self._missed = 0
        self._shown_at: float | None = None
        self._down: tuple[float, str] | None = None
        """When the present press began, and which measurement its hold belongs to."""
        self._last_down: tuple[float, str] | None = None
        self._released_at = self._caught_at = float("-inf")
        self.wait = _FACE_DOWN[1]

    def panel(self, settings: Settings) -> Panel:
        card = None if self._shown_at is None else card_of(ACE, SUITS[self._round % len(SUITS)])
        count = words.MEASURE_ROUND(number=min(self._round + 1, ROUNDS), count=ROUNDS)
        text = (words.MEASURE_TEXT(), count)
        return Panel(words.MEASURE(), buttons(*self._ways_out), text, cards=(card,))

    def opened(self, moment: Moment) -> Requests:
        self._chance.seed(int(moment.now * 1000))
        return super().opened(moment)

    def raw_input(self, raw: Raw, moment: Moment) -> Requests:
        if raw.name not in moment.settings.switches():
            return ()
        if raw.closed and not self._down:
            return self._press(moment.now, moment.settings[DEBOUNCE])
        if not raw.closed and self._down:
            began, kind = self._last_down = self._down
            self._down = None
            self._released_at = moment.now
            if kind:
                self._seen[kind].append(moment.now - began)
            if kind == "holds":
                self._caught_at = moment.now
                self.wait = self._chance.uniform(*_FACE_DOWN)
        return ()

    def time_up(self, moment: Moment) -> Requests:
        if self._shown_at is not None:
            self._missed += 1
            return self._turn_down()
        if self._round < ROUNDS and self._missed < _MOST_MISSED_IN_A_ROW:
            self._shown_at = moment.now
            self.wait = _FACE_UP
            return [Sound("draw"), Say(words.ACE(), on_screen=True), Refresh()]
        enough = len(self._seen["holds"]) >= _FEWEST_CAUGHT
        return self._then(Measurements(**self._seen) if enough else None, moment.settings)

    def _press(self, now: float, debounce: float) -> Requests:
        if self._last_down and now - self._released_at < debounce:
            self._down = self._last_down  # This is a bounce, so the same press goes on.
            if self._down[1]:
                self._seen[self._down[1]].pop()
        elif self._shown_at is not None and now - self._shown_at > _ANTICIPATION:
            self._seen["press_times"].append(now - self._shown_at)
            self._down = (now, "holds")
            self._missed = 0
            return [Sound("success"), *self._turn_down()]
        elif now - self._caught_at < _DOUBLE_HIT:
            self._seen["double_hits"].append(now - self._caught_at)
            self._down = (now, "")
        else:
            self._down = (now, "twitches")
        return ()

    def _turn_down(self) -> Requests:
        self._shown_at, self._round, self.wait = None, self._round + 1, _FACE_DOWN[1]
        return [Refresh()]
