"""Learning a switch from its presses, whatever its box sends."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from games.catalogue import Template
from games.edge.devices import Capture
from games.edge.inputs import Raw
from games.edge.view import Button, Panel
from games.screens.context import Context
from games.screens.screen import Screen
from games.settings.definitions import SWITCHES
from games.settings.values import Settings

_LEARN = {
    1: Template("Press your switch"),
    2: Template("Press your second switch"),
    3: Template("Press your third switch"),
}
_LEARN_TEXT = {
    1: Template("Press it twice, with a short rest between."),
    2: Template("Press it twice. If there is none, wait, or press the first switch twice."),
}
_AGAIN = Template("Good. Once more.")


_BOUNCE_SECONDS = 0.15
_QUIET_SECONDS = 0.6
"""After the second press, the rest of its keys have this many seconds to arrive."""
_PATIENCE = {1: 30, 2: 12}
"""The seconds to wait for a first switch, and for a second that there may not be."""
_LONGEST_PULSE = 0.04
_LONGEST_HOLD = 4
_PREFIXES = ("key:`", "key:left shift", "key:right shift", "key:left ctrl", "key:left alt")
"""Boxes type these ahead of the key that tells their switches apart."""


@dataclass
class PressCounter:
    """Counts the presses of each input. One press of a switch may work several."""

    counts: dict[str, int] = field(default_factory=dict)
    holds: dict[str, list[float]] = field(default_factory=dict)
    _down: dict[str, float] = field(default_factory=dict)
    _began: dict[str, float] = field(default_factory=dict)
    _changed: dict[str, float] = field(default_factory=dict)

    def take(self, name: str, closed: bool, now: float) -> None:
        if closed and (name not in self._changed or now - self._changed[name] > _BOUNCE_SECONDS):
            self.counts[name] = self.counts.get(name, 0) + 1
            self._began[name] = now
        if not closed and name in self._began:
            self.holds.setdefault(name, []).append(now - self._began[name])
        if closed:
            self._down[name] = now
        else:
            self._down.pop(name, None)
        self._changed[name] = now

    def settled_at(self, now: float) -> float:
        """When to stop waiting for releases. An input that is jammed must not block the others."""
        return max([now, *(since + _LONGEST_HOLD for since in self._down.values())])

    def is_pulse(self, name: str) -> bool:
        return max(self.holds.get(name, [1])) < _LONGEST_PULSE

    def pressed(self, times: int, but_not: Collection[str] = ()) -> str | None:
        """The one input to bind, of those that have been pressed so often."""
        names = [name for name, n in self.counts.items() if n >= times and name not in but_not]
        return min(names, key=lambda name: name in _PREFIXES, default=None)


@dataclass(frozen=True)
class Learnt:
    """A switch as it was found: the input to bind, and how its box behaves."""

    name: str
    sends: frozenset[str]
    """Every input that its presses work."""
    pulse_only: bool


def binding(settings: Settings, learnt: dict[int, Learnt]) -> dict[str, object]:
    """The other inputs stay, for a helper's use, unless a learnt switch sends them as well."""
    sent = {name for each in learnt.values() for name in each.sends}
    changes: dict[str, object] = {}
    for switch, setting in SWITCHES.items():
        own = [learnt[switch].name] if switch in learnt else []
        names = (*own, *(name for name in settings[setting] if name not in sent))
        changes[setting.key] = settings[setting] if {*names} == {*settings[setting]} else names
    return changes


class LearnSwitch(Screen):
    """Waits for a switch to be pressed twice, and hands `then` what it has found, if anything."""

    captures = Capture.ALL
    allows_notices = False

    def __init__(
        self,
        switch: int,
        ways_out: tuple[Button, ...],
        then: Callable[[Learnt | None, Context], None],
        other: Learnt | None = None,
    ) -> None:
        """`other` is the switch that has just been learnt, if this is to be a second one."""
        self._switch = switch
        self._ways_out = ways_out
        self._then = then
        self._taken = other.sends if other else frozenset()
        self._presses = PressCounter()
        self._settling = False
        self._patience = _PATIENCE[switch if other else 1]
        self.wait = self._patience

    def panel(self, settings: Settings) -> Panel:
        text = _LEARN_TEXT[2 if self._taken else 1]()
        return Panel(_LEARN[self._switch](), self._ways_out, (text,))

    def raw_input(self, raw: Raw, context: Context) -> None:
        presses = self._presses
        heard_before = presses.pressed(1, self._taken)
        presses.take(raw.name, raw.closed, context.now)
        heard = presses.pressed(1, self._taken)
        if raw.closed:
            context.hush()
            context.play_sound("select")
        if heard and not heard_before:
            context.say(_AGAIN())
        # The first switch twice means that there is no second, unless a second has been heard.
        done = presses.pressed(2, self._taken if heard else ())
        # The last wait is never put off, or a player who went on pressing would never finish.
        if not self._settling:
            until_settled = presses.settled_at(context.now) - context.now
            self._settling = bool(done) and until_settled <= 0
            self.wait = until_settled + _QUIET_SECONDS if done else self._patience

    def time_up(self, context: Context) -> None:
        presses = self._presses
        learnt = None
        if name := presses.pressed(2, self._taken):
            sends = frozenset(presses.counts).difference(self._taken)
            learnt = Learnt(name, sends, presses.is_pulse(name))
        self._then(learnt, context)
