"""The filters that turn the raw closings and openings of a switch into presses."""

from dataclasses import dataclass
from enum import Enum, auto

from scanner.events import Drop, Dropped
from scanner.options import Filters

INSTANT = 1e-9
"""Times this close together are the same time."""


class Phase(Enum):
    """How far a press has come."""

    DOWN = auto()
    """The switch closed, but it may yet prove to be a tremor."""
    HELD = auto()
    """It has been closed for the minimum hold."""
    RELEASED = auto()
    """It opened after being held, and stayed open."""


@dataclass(frozen=True)
class Press:
    """A press on a switch reached a phase at this time."""

    switch: int
    phase: Phase
    at: float


@dataclass
class _Contact:
    """One closing of a switch, followed until debouncing has settled its release."""

    down_at: float
    up_at: float | None = None
    held: bool = False
    """It has lasted for the minimum hold."""
    finished: bool = False
    """It has acted or been dropped. Either way nothing more will come of it."""
    locks: bool = False
    """It made a selection, so a lock-out follows its release."""
    may_stick: bool = True
    stuck: bool = False


class PressFilter:
    """Turns closings and openings into presses, and drops those that were not meant.

    It drops bounces, tremors, presses during a lock-out and stuck switches. Some of that depends on
    time alone, so `advance` must be called at each `deadline`.
    """

    def __init__(self, filters: Filters) -> None:
        self.filters = filters
        self._contacts: dict[int, _Contact] = {}
        self._locked_until = float("-inf")

    @property
    def stuck(self) -> list[int]:
        return [switch for switch, contact in self._contacts.items() if contact.stuck]

    @property
    def any_down(self) -> bool:
        return any(c.up_at is None and not c.stuck for c in self._contacts.values())

    @property
    def undecided(self) -> bool:
        """A switch has opened, and debouncing has yet to tell whether that is its release."""
        return any(c.up_at is not None and not c.finished for c in self._contacts.values())

    def holding(self, switch: int) -> bool:
        """Whether the switch is down in a press that still counts."""
        contact = self._contacts.get(switch)
        return bool(contact and contact.held and contact.up_at is None and not contact.finished)

    def selecting(self) -> bool:
        """Whether the switch that made the last selection has yet to be released."""
        return any(contact.locks for contact in self._contacts.values())

    def cooling(self, now: float) -> bool:
        """Whether the lock-out after a release is running."""
        return now < self._locked_until - INSTANT

    def locked(self, now: float) -> bool:
        """Whether a new press would be dropped."""
        return self.selecting() or self.cooling(now)

    def deadline(self, now: float) -> float | None:
        """When the filter will next change, if no switch does."""
        times = [self._due(contact) for contact in self._contacts.values()]
        times.append(self._locked_until if self.cooling(now) else None)
        return min((time for time in times if time is not None), default=None)

    def down(self, switch: int, now: float, *, lockable: bool) -> list[Press | Dropped]:
        """A switch closed. Unless it is `lockable`, a lock-out does not drop the press."""
        if contact := self._contacts.get(switch):
            if contact.up_at is None:
                return []
            contact.up_at = None
            return [Dropped(switch, Drop.BOUNCE)]
        dropped = lockable and self.locked(now)
        self._contacts[switch] = _Contact(now, finished=dropped)
        if dropped:
            return [Dropped(switch, Drop.LOCKED_OUT)]
        return [Press(switch, Phase.DOWN, now), *self.advance(now)]

    def up(self, switch: int, now: float) -> list[Press | Dropped]:
        contact = self._contacts.get(switch)
        if contact and contact.up_at is None:
            contact.up_at = now
            if contact.locks:
                self.lock_out(now)
        return self.advance(now)

    def cancel(self, switch: int) -> list[Dropped]:
        """Forget a switch whose device has gone, without taking that for a release."""
        contact = self._contacts.pop(switch, None)
        return [Dropped(switch, Drop.LOST)] if contact and not contact.finished else []

    def advance(self, now: float) -> list[Press | Dropped]:
        """Report what has become certain by now: holds, releases and stuck switches."""
        events: list[Press | Dropped] = []
        for switch, contact in list(self._contacts.items()):
            due = self._due(contact)
            if due is not None and due <= now + INSTANT:
                events += self._resolve(switch, contact, now)
        return events

    def lock_out(self, since: float) -> None:
        self._locked_until = max(self._locked_until, since + self.filters.lockout)

    def selected(self, switch: int, at: float) -> None:
        """Note that the press made a selection, so that a lock-out follows its release."""
        if contact := self._contacts.get(switch):
            contact.finished = True
            contact.locks = True
        else:
            self.lock_out(at)

    def finish(self, switch: int) -> None:
        """Let nothing more come of the press that is on this switch."""
        if contact := self._contacts.get(switch):
            contact.finished = True

    def counts(self, switch: int) -> bool:
        """Whether the switch has a press that may still act."""
        return switch in self._contacts and not self._contacts[switch].finished

    def allow_long_hold(self, switch: int, allowed: bool) -> None:
        """Keep a switch from counting as stuck, as while its hold is moving the highlight."""
        if contact := self._contacts.get(switch):
            contact.may_stick = not allowed

    def _due(self, contact: _Contact) -> float | None:
        """When the contact next changes by itself."""
        if contact.up_at is not None:
            return contact.up_at + self.filters.debounce
        if not contact.held and not contact.finished:
            return contact.down_at + self.filters.min_hold
        if contact.may_stick and not contact.stuck:
            return contact.down_at + self.filters.min_hold + self.filters.stuck_after
        return None

    def _resolve(self, switch: int, contact: _Contact, now: float) -> list[Press | Dropped]:
        if contact.up_at is not None:
            del self._contacts[switch]
            if contact.finished:
                return []
            if contact.held:
                return [Press(switch, Phase.RELEASED, contact.up_at)]
            return [Dropped(switch, Drop.TOO_SHORT)]
        if not contact.held and not contact.finished:
            contact.held = True
            return [Press(switch, Phase.HELD, now)]
        counted = not contact.finished
        contact.stuck = True
        contact.finished = True
        contact.locks = False
        return [Dropped(switch, Drop.STUCK)] if counted else []
