"""Answers an input that is not a switch, and makes it one if it is pressed again."""

from games.edge.effects import Hush, Sound
from games.edge.inputs import Raw
from games.edge.keys import DIRECTIONS, HELPERS_KEYS
from games.screens.changes import Offer, change
from games.screens.screen import Moment, Open, Requests
from games.screens.setup.learning import Learnt, Presses, binding
from games.session.input.keyboard import has_meaning
from games.session.requests import Say
from games.settings.definitions import LOCKED, MODE
from games.text import setup as words
from games.text.settings import the_input
from scanner.options import Mode
from scanner.presses import INSTANT

_SETTLE = 0.15
"""All the keys of one press arrive within this many seconds."""
_FORGET_AFTER = 20
_QUIET_AFTER_A_SWITCH = 15
"""Some boxes type other keys along with the switch's own, and those must get no answer."""
_ON_WELCOME = 2
_IN_PLAY = 3
_FOR_A_HELPERS_KEY = 5


class Adoption:
    def __init__(self) -> None:
        self.deadline: float | None = None
        self._presses = Presses()
        self._latest: list[str] = []
        self._last_input = self._last_switch = float("-inf")
        self._pointer_in_use = False
        self._steering: set[str] = set()
        """The inputs that are directions of a gamepad."""

    def switch_used(self, now: float) -> None:
        self._last_switch = now
        self.forget()

    def pointer_used(self) -> None:
        """Someone is aiming the pointer, so their clicks on nothing are not a switch's."""
        self._pointer_in_use = True

    def take(self, raw: Raw, moment: Moment, welcome: bool) -> Requests:
        now = moment.now
        if now - self._last_switch < (_SETTLE if welcome else _QUIET_AFTER_A_SWITCH):
            return ()
        if not welcome and (moment.settings.mode is Mode.OFF or self._is_in_use(raw.name)):
            return ()
        self._steering |= {raw.name} if raw.pad in DIRECTIONS else set()
        if now - self._last_input > _FORGET_AFTER:
            self.forget()
        self._last_input = now
        self._presses.take(raw.name, raw.closed, now)
        self._latest += [raw.name] * raw.closed
        self.deadline = self._presses.settled_at(now) + _SETTLE
        return [Hush()] if welcome and raw.name not in HELPERS_KEYS else ()

    def tick(self, moment: Moment, welcome: bool, free: bool) -> Requests:
        """Nothing is offered unless the screen is `free` for something else to happen."""
        if self.deadline is None or moment.now < self.deadline - INSTANT:
            return ()
        presses = self._presses
        self.deadline = None
        earlier = set(presses.counts).difference(self._latest)
        self._latest = []
        if not free or not (name := presses.pressed(1, earlier)):
            return ()
        has_a_job = name in HELPERS_KEYS or (name in self._steering and not welcome)
        needed = _FOR_A_HELPERS_KEY if has_a_job else _ON_WELCOME if welcome else _IN_PLAY
        left = needed - presses.counts[name]
        label = the_input(name)
        if moment.settings[LOCKED]:
            return [Sound("select"), Say(words.NOT_A_SWITCH(input=label))]
        if left <= 0:
            return self._adopt(name, earlier, moment, has_a_job or name.startswith("mouse:"))
        if has_a_job and left > 1:
            return ()
        return [Sound("select"), Say(words.OFFER(left, input=label))]

    def _is_in_use(self, name: str) -> bool:
        return self._pointer_in_use if name in ("mouse:left", "mouse:right") else has_meaning(name)

    def forget(self) -> None:
        self._presses = Presses()
        self._latest = []
        self.deadline = None

    def _adopt(self, name: str, earlier: set[str], moment: Moment, has_a_job: bool) -> Requests:
        """An input that a helper may be using for its usual job is asked about first."""
        presses = self._presses
        pulse = self._presses.is_pulse(name)
        # A box that types one key on press and another on release sends both as pulses.
        pulses = {other for other in earlier if pulse and presses.is_pulse(other)}
        sends = frozenset(presses.counts).difference(earlier - pulses)
        changes = binding(moment.settings, {1: Learnt(name, sends, pulse)})
        if moment.settings.mode is Mode.OFF:
            changes[MODE.key] = Mode.AUTO.value
        self.forget()
        if has_a_job:
            return [Open(Offer(words.ADOPT(input=the_input(name)), words.ADOPT_TEXT(), changes))]
        return change(moment, changes, reason=words.ADOPTED(input=the_input(name)))
