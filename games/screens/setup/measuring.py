"""A short card game that measures how a player presses."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games.catalogue import Template
from games.edge.devices import Capture
from games.edge.inputs import Raw
from games.edge.view import Button, Panel
from games.rules.cards import ACE, SUITS, card_of
from games.screens.context import Context
from games.screens.screen import Screen
from games.settings import definitions as keys
from games.settings.values import Settings
from scanner.calibration import Measurements

_MEASURE = Template("Catch the Ace")
_MEASURE_TEXT = Template("Press your switch each time the card turns over.")
_MEASURE_ROUND = Template("Card {number} of {count}.")
_ACE_TURNED = Template("Ace!")


ROUNDS = 10
_FEWEST_CAUGHT = 4
_MOST_MISSED_IN_A_ROW = 3
_FACE_DOWN_SECONDS = (2.0, 3.5)
_FACE_UP_SECONDS = 8.0
_DOUBLE_HIT_SECONDS = 1.2
_ANTICIPATION_SECONDS = 0.12
"""Nobody answers this quickly, so such a press had already begun."""


class _Press(NamedTuple):
    began: float
    holds: list[float]
    """The measurements that its length is added to."""


class CatchTheAce(Screen):
    """A card turns over now and then, and the player presses. `then` is given the timings."""

    captures = Capture.SWITCHES
    allows_notices = False

    def __init__(
        self, ways_out: tuple[Button, ...], then: Callable[[Measurements | None, Context], None]
    ) -> None:
        self._ways_out = ways_out
        self._then = then
        self._chance = Random(0)
        self._press_times: list[float] = []
        self._holds: list[float] = []
        self._double_hits: list[float] = []
        self._twitches: list[float] = []
        self._round = 0
        self._missed_in_a_row = 0
        self._shown_at: float | None = None
        self._down: _Press | None = None
        self._last_press: _Press | None = None
        self._released_at = -math.inf
        self._caught_at = -math.inf
        self.wait = _FACE_DOWN_SECONDS[1]

    def panel(self, settings: Settings) -> Panel:
        card = None if self._shown_at is None else card_of(ACE, SUITS[self._round % len(SUITS)])
        count = _MEASURE_ROUND(number=min(self._round + 1, ROUNDS), count=ROUNDS)
        return Panel(_MEASURE(), self._ways_out, (_MEASURE_TEXT(), count), cards=(card,))

    def opened(self, context: Context) -> None:
        self._chance.seed(int(context.now * 1000))
        super().opened(context)

    def raw_input(self, raw: Raw, context: Context) -> None:
        if raw.name not in context.settings.switches():
            return
        if raw.closed and not self._down:
            self._pressed(context)
        elif not raw.closed and self._down:
            self._released(self._down, context.now)

    def time_up(self, context: Context) -> None:
        if self._shown_at is not None:
            self._missed_in_a_row += 1
            self._turn_down(context)
        elif self._round < ROUNDS and self._missed_in_a_row < _MOST_MISSED_IN_A_ROW:
            self._shown_at = context.now
            self.wait = _FACE_UP_SECONDS
            context.play_sound("draw")
            context.say(_ACE_TURNED(), on_screen=True)
            context.refresh()
        elif len(self._holds) < _FEWEST_CAUGHT:
            self._then(None, context)
        else:
            seen = Measurements(
                press_times=self._press_times,
                holds=self._holds,
                double_hits=self._double_hits,
                twitches=self._twitches,
            )
            self._then(seen, context)

    def _pressed(self, context: Context) -> None:
        now = context.now
        if self._last_press and now - self._released_at < context.settings[keys.DEBOUNCE]:
            self._down = self._last_press  # This is a bounce, so the same press goes on.
            self._down.holds.pop()
        elif self._shown_at is not None and now - self._shown_at > _ANTICIPATION_SECONDS:
            self._press_times.append(now - self._shown_at)
            self._down = _Press(now, self._holds)
            self._missed_in_a_row = 0
            context.play_sound("success")
            self._turn_down(context)
        elif now - self._caught_at < _DOUBLE_HIT_SECONDS:
            self._double_hits.append(now - self._caught_at)
            self._down = _Press(now, [])
        else:
            self._down = _Press(now, self._twitches)

    def _released(self, press: _Press, now: float) -> None:
        self._down = None
        self._last_press = press
        self._released_at = now
        press.holds.append(now - press.began)
        if press.holds is self._holds:
            self._caught_at = now
            self.wait = self._chance.uniform(*_FACE_DOWN_SECONDS)

    def _turn_down(self, context: Context) -> None:
        self._shown_at = None
        self._round += 1
        self.wait = _FACE_DOWN_SECONDS[1]
        context.refresh()
