"""Answers an input that is not a switch, and makes it one if it is pressed again."""

import math

from games.catalogue import Plural, Template
from games.edge.devices import DIRECTIONS, HELPERS_KEYS, Capture
from games.edge.inputs import Raw
from games.screens.changes import Offer, change
from games.screens.setup.learning import Learnt, PressCounter, binding
from games.session.context import SessionContext
from games.session.input.keyboard import has_meaning
from games.session.stack import ScreenStack
from games.settings import definitions as keys
from games.text.settings import the_input
from scanner.options import Mode
from scanner.presses import INSTANT

_IS_IT_YOUR_SWITCH = Plural(
    "Is {input} your switch? Press it again to try it.",
    "Is {input} your switch? Press it {count} more times to try it.",
)
_NOT_A_SWITCH = Template("That was {input}, which is not one of your switches")
_ADOPT = Template("Use {input} as a switch?")
_ADOPT_TEXT = Template("It would no longer do its usual job.")
_ADOPTED = Template("Your switch is now {input}.")


_SETTLING_SECONDS = 0.15
"""All the keys of one press arrive within this time."""
_FORGET_AFTER_SECONDS = 20
_QUIET_SECONDS_AFTER_A_SWITCH = 15
"""Some boxes type other keys along with the switch's own, and those must get no answer."""
_PRESSES_TO_ADOPT_ON_WELCOME = 2
_PRESSES_TO_ADOPT_IN_PLAY = 3
_PRESSES_TO_ADOPT_A_HELPERS_KEY = 5


class Adoption:
    """Lets a player whose switch the game does not know get going without a helper."""

    def __init__(self, context: SessionContext, screens: ScreenStack) -> None:
        self.deadline: float | None = None
        """When the latest press will have settled."""
        self._context = context
        self._screens = screens
        self._presses = PressCounter()
        self._latest: list[str] = []
        """The inputs of the press that is settling."""
        self._last_input_at = -math.inf
        self._last_switch_at = -math.inf
        self._pointer_in_use = False
        self._steering: set[str] = set()
        """The inputs that are directions of a gamepad."""

    @property
    def _on_welcome(self) -> bool:
        return self._screens.captures is Capture.UNBOUND

    def switch_used(self) -> None:
        self._last_switch_at = self._context.now
        self.forget()

    def pointer_used(self) -> None:
        """Someone is aiming the pointer, so their clicks on nothing are not a switch's."""
        self._pointer_in_use = True

    def forget(self) -> None:
        self._presses = PressCounter()
        self._latest = []
        self.deadline = None

    def take(self, raw: Raw) -> None:
        now = self._context.now
        quiet = _SETTLING_SECONDS if self._on_welcome else _QUIET_SECONDS_AFTER_A_SWITCH
        if now - self._last_switch_at < quiet:
            return
        has_other_use = self._context.settings.mode is Mode.OFF or self._is_in_use(raw.name)
        if has_other_use and not self._on_welcome:
            return
        if raw.pad in DIRECTIONS:
            self._steering.add(raw.name)
        if now - self._last_input_at > _FORGET_AFTER_SECONDS:
            self.forget()
        self._last_input_at = now
        self._presses.take(raw.name, raw.closed, now)
        if raw.closed:
            self._latest.append(raw.name)
        self.deadline = self._presses.settled_at(now) + _SETTLING_SECONDS
        if self._on_welcome and raw.name not in HELPERS_KEYS:
            self._context.hush()

    def tick(self) -> None:
        """Answer a press once it has settled."""
        if self.deadline is None or self._context.now < self.deadline - INSTANT:
            return
        self.deadline = None
        earlier = set(self._presses.counts).difference(self._latest)
        self._latest = []
        if self._screens.is_free and (name := self._presses.pressed(1, earlier)):
            self._answer(name, earlier)

    def _is_in_use(self, name: str) -> bool:
        return self._pointer_in_use if name in ("mouse:left", "mouse:right") else has_meaning(name)

    def _answer(self, name: str, earlier: set[str]) -> None:
        context = self._context
        has_a_job = name in HELPERS_KEYS or (name in self._steering and not self._on_welcome)
        if has_a_job:
            needed = _PRESSES_TO_ADOPT_A_HELPERS_KEY
        else:
            needed = _PRESSES_TO_ADOPT_ON_WELCOME if self._on_welcome else _PRESSES_TO_ADOPT_IN_PLAY
        left = needed - self._presses.counts[name]
        if context.settings[keys.LOCKED]:
            context.play_sound("select")
            context.say(_NOT_A_SWITCH(input=the_input(name)))
        elif left <= 0:
            self._adopt(name, earlier, ask_first=has_a_job or name.startswith("mouse:"))
        elif left == 1 or not has_a_job:
            context.play_sound("select")
            context.say(_IS_IT_YOUR_SWITCH(left, input=the_input(name)))

    def _adopt(self, name: str, earlier: set[str], ask_first: bool) -> None:
        """An input that a helper may be using for its usual job is asked about first."""
        context = self._context
        presses = self._presses
        is_pulse = presses.is_pulse(name)
        # A box that types one key on press and another on release sends both as pulses.
        pulses = {other for other in earlier if is_pulse and presses.is_pulse(other)}
        sends = frozenset(presses.counts).difference(earlier - pulses)
        changes = binding(context.settings, {1: Learnt(name, sends, is_pulse)})
        if context.settings.mode is Mode.OFF:
            changes[keys.MODE.key] = Mode.AUTO.value
        self.forget()
        if ask_first:
            context.open_unasked(Offer(_ADOPT(input=the_input(name)), _ADOPT_TEXT(), changes))
        else:
            change(context, changes, reason=_ADOPTED(input=the_input(name)))
