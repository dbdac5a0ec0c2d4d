"""Every stop has a clock, and the player presses as the wanted one's hand reaches the top.

This is the method of Nomon (Broderick and MacKay, 2009). After each press the hands are set again
so that the likeliest rivals lie far apart, until one stop is sure enough.
"""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from scanner.events import Asked, Chosen, Closed, Event, Regretted, Rested, Timed
from scanner.methods.method import Lit, Method, ScanProgress, SwitchStates
from scanner.options import Confirm, Options
from scanner.stops import Stake, Stop, walk
from scanner.timing.hands import ClockEvidence
from scanner.timing.model import SHORTEST_LEAD
from scanner.timing.pace import Pace

T = TypeVar("T")

_SURE = 0.975
"""The posterior probability at which a stop is chosen."""
_TURNS_IN_A_ROUND = 6
"""After so many turns with no press, earlier presses are forgotten and a round has gone by."""


def noons(posterior: Sequence[float]) -> list[float]:
    """When each hand is at the top, in turns from the likeliest. Likelier ones get more room."""
    ranked = sorted(range(len(posterior)), key=lambda index: -posterior[index])
    # Bit-reversed order puts each stop in the largest gap left, so that rivals are not neighbours.
    order = sorted(ranked, key=lambda index: f"{ranked.index(index):016b}"[::-1])
    room = [posterior[index] ** 0.5 for index in order]
    places = [0.0] * len(posterior)
    at = -room[0] / 2
    for index, width in zip(order, room, strict=True):
        places[index] = (at + width / 2) / sum(room)
        at += width
    return places


class ClockScan(Method[T]):
    """Lights every stop at once, each with a clock, and chooses by the timing of the presses."""

    def __init__(self, options: Options, idle: Stop[T], pace: Pace) -> None:
        super().__init__(options, idle, pace)
        self._pressed: dict[int, tuple[float, float | None]] = {}
        """For each switch, when its latest press began, and how long the hands had been turning."""
        self._turned = 0.0
        """The seconds for which the hands have turned since they were set."""
        self._rounds = 0
        """The rounds since the last press."""
        self._quiet_rounds = 0
        """The rounds since the hands were set."""
        self.show((idle,), None, False)

    def show(self, stops: Sequence[Stop[T]], at: Hashable, closable: bool) -> None:
        # There are no groups, so there is no need of their Back stops.
        members = (s for top in stops for s in walk(top.children) if not s.back)
        self._stops = tuple(stop for stop in (*stops, *members) if not stop.children)
        self._closable = closable
        self.wake()

    def lit(self, switches: SwitchStates) -> Sequence[Lit[T]]:
        posterior = self._evidence.posterior
        armed = self._running(switches)
        asked = bool(self._evidence.presses)
        period = self.options.clock
        lit = [
            Lit(stop, chance, armed, asked=asked, noon=noon % period)
            for stop, chance, noon in zip(self._stops, posterior, self._noons, strict=True)
        ]
        return sorted(lit, key=lambda each: -each.weight)

    def progress(self) -> ScanProgress[T]:
        return ScanProgress(self._stops, rounds=self._rounds, seconds_on_stop=self._turned)

    def begin_press(self, switch: int, at: float) -> None:
        self._pressed[switch] = (at, self._turned or None)

    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        at, turned = self._pressed[switch]
        evidence = self._evidence
        if len(self._stops) == 1:
            return self._choose(0)
        if turned is None:  # The hands had yet to move, so the press says nothing.
            self.present_again()
            return ()
        leader = evidence.likeliest if evidence.presses else None
        since_noons = [turned - noon for noon in self._noons]
        timed = Timed(evidence.observe(at, since_noons, self.options.clock))
        best = evidence.likeliest
        self._rounds = 0
        twice = self.options.confirm is Confirm.ALWAYS and self._stops[best].stake is Stake.ACTS
        is_sure = evidence.posterior[best] >= _SURE and evidence.on_the_beat
        if is_sure and (leader == best or not twice):
            return (timed, evidence.experience(best), *self._choose(best))
        self.present_again()
        return (timed, Asked())

    def seconds_left(self, switches: SwitchStates) -> float | None:
        if not self._running(switches):
            return None
        return (self._quiet_rounds + 1) * _TURNS_IN_A_ROUND * self.options.clock - self._turned

    def advance(self, since: float, seconds: float) -> None:
        self._turned += seconds

    def time_up(self, switches: SwitchStates, now: float) -> Sequence[Event[T]]:
        # The hands go on as they are, since the player may be about to press.
        self._rounds += 1
        self._quiet_rounds += 1
        events: list[Event[T]] = []
        if self._evidence.presses:
            events.append(self._evidence.experience(None))
            self.step_back()
        limit = self.options.loops if self._closable else self.options.rest_after_loops
        if not limit or self._rounds < limit:
            return events
        return [*events, *self.leave()] if self._closable else [*events, Rested()]

    def present_again(self) -> None:
        period = self.options.clock
        pace = self.pace
        # The lock-out and the press itself take up part of the player's recovery.
        recovery = pace.model.recovery - self.options.filters.lockout
        lead = max(recovery, SHORTEST_LEAD if self._evidence.presses else pace.model.time_to_find)
        self._noons = [lead + period * place for place in noons(self._evidence.posterior)]
        self._turned = 0.0
        self._quiet_rounds = 0
        self.turn += 1

    def wake(self) -> None:
        self._rounds = 0
        self.step_back()

    def step_back(self) -> None:
        self._evidence = ClockEvidence(self._stops, self.pace)
        self.present_again()

    def leave(self) -> Sequence[Event[T]]:
        self.wake()
        return (Regretted(), Closed())

    def _running(self, switches: SwitchStates) -> bool:
        """Whether the hands are turning. Once started they stop for no switch, so they can be
        timed.
        """
        return not switches.still and (self._turned > 0 or not (switches.settling or switches.down))

    def _choose(self, index: int) -> Sequence[Event[T]]:
        stop = self._stops[index]
        self.wake()
        return (Chosen(stop), *(self.leave() if stop.back else ()))
