"""Learning a switch from its presses, whatever its box sends."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from games.messages.view import Button, Panel
from games.play.screen import Capture, Screen
from games.play.session import Session
from games.settings.definitions import SWITCH_ONE, SWITCH_TWO, Settings
from games.text import setup as words

_BOUNCE = 0.15
_QUIET = 0.6
"""After the second press, time for the rest of its keys to arrive."""
_PATIENCE = {1: 30, 2: 12}
_PULSE = 0.04
_PREFIXES = ("key:`", "key:left shift", "key:right shift", "key:left ctrl", "key:left alt")
"""Boxes type these ahead of the key that tells their switches apart."""


@dataclass
class Presses:
    """Counts the presses of each input. One press of a switch may work several."""

    counts: dict[str, int] = field(default_factory=dict)
    holds: dict[str, list[float]] = field(default_factory=dict)
    down: set[str] = field(default_factory=set)
    _began: dict[str, float] = field(default_factory=dict)
    _changed: dict[str, float] = field(default_factory=dict)

    def take(self, name: str, closed: bool, now: float) -> None:
        if closed and (name not in self._changed or now - self._changed[name] > _BOUNCE):
            self.counts[name] = self.counts.get(name, 0) + 1
            self._began[name] = now
        if not closed and name in self._began:
            self.holds.setdefault(name, []).append(now - self._began[name])
        (self.down.add if closed else self.down.discard)(name)
        self._changed[name] = now

    def is_pulse(self, name: str) -> bool:
        return max(self.holds.get(name, [1])) < _PULSE

    def pressed(self, times: int, but_not: Collection[str] = ()) -> str | None:
        """The one input to bind, of those that have been pressed so often."""
        names = [name for name, n in self.counts.items() if n >= times and name not in but_not]
        return min(names, key=lambda name: name in _PREFIXES, default=None)


@dataclass(frozen=True)
class Learnt:
    name: str
    sends: frozenset[str]
    """Every input that its presses work."""
    pulse_only: bool


def binding(settings: Settings, learnt: dict[int, Learnt]) -> dict[str, object]:
    """The other inputs stay, for a helper's use, unless a learnt switch sends them as well."""
    sent = {name for each in learnt.values() for name in each.sends}
    return {
        setting.key: (
            *([learnt[switch].name] if switch in learnt else []),
            *(name for name in settings[setting] if name not in sent),
        )
        for switch, setting in ((1, SWITCH_ONE), (2, SWITCH_TWO))
    }


class Learn(Screen):
    captures = Capture.ALL

    def __init__(
        self,
        session: Session,
        switch: int,
        buttons: tuple[Button, ...],
        then: Callable[[Learnt | None], None],
        other: Learnt | None = None,
    ) -> None:
        self._session, self._switch, self._buttons, self._then = session, switch, buttons, then
        self._taken = other.sends if other else frozenset()
        self._presses = Presses()
        self._settling = False
        self.wait = self._patience = _PATIENCE[switch if other else 1]

    def panel(self) -> Panel:
        text = words.LEARN_TEXT[2 if self._taken else 1]
        return Panel(words.LEARN[self._switch], self._buttons, (text,), stops_clock=True)

    def raw_input(self, name: str, closed: bool) -> None:
        presses, session = self._presses, self._session
        first = not presses.pressed(1, self._taken)
        presses.take(name, closed, session.now)
        if closed:
            session.announcer.hush()
            session.outbox.sound("select")
        if first and presses.pressed(1, self._taken):
            session.outbox.say(words.AGAIN)
        # The first switch twice means that there is no second, unless a second has been heard.
        done = presses.pressed(2, self._taken if presses.pressed(1, self._taken) else ())
        if not self._settling:  # Or a player who goes on pressing would never be finished.
            self._settling = bool(done and not presses.down)
            self.wait = _QUIET if self._settling else self._patience

    def time_up(self) -> None:
        presses, learnt = self._presses, None
        if name := presses.pressed(2, self._taken):
            sends = frozenset(presses.counts).difference(self._taken)
            learnt = Learnt(name, sends, presses.is_pulse(name))
        self._then(learnt)
