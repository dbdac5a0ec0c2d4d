"""One sitting of play, and the recorder that counts it as it goes."""

import copy
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import count
from operator import add
from types import MappingProxyType
from typing import Any, assert_never

from games.profiles.counts import Counts, total
from games.settings.definitions import LATE_PRESS, SETTINGS, SPEECH_LEVEL, STEP
from games.settings.values import Settings
from scanner.events import Dropped, Experience
from scanner.timing.distribution import Sample
from scanner.timing.model import PlayerModel

STRETCH_SECONDS = 5 * 60
MOST_STRETCHES = 24
"""A sitting is counted in stretches of five minutes. The last takes all the rest."""
MOST_OUTCOMES = 500
ENDS_AFTER_SECONDS = 30 * 60
LONGEST_GAP_SECONDS = 3 * 60
"""A gap counts as play for this long, to allow for a slow scan or a long think."""
RECORDED_SETTINGS = tuple(
    key
    for key in SETTINGS
    if key.startswith(("scan.", "switches.", "play.auto_", "pointer.")) or key == SPEECH_LEVEL.key
)
_FIRST_GUESS = PlayerModel()
_keys = count(1)
"""Keys for sittings. All recorders share them, since a reopened profile gets a new recorder."""


class Activity(Enum):
    """Something that is counted in a sitting."""

    PRESS = auto()
    MOVE = auto()
    """A move by the player. One by the game is noted only as an automatic move."""
    AUTOMATIC_MOVE = auto()
    UNDO = auto()
    REFUSAL = auto()
    GAME_BEGUN = auto()
    WON = auto()
    LOST_OR_ABANDONED = auto()


@dataclass(frozen=True)
class Sitting:
    """One visit to the game, from the first press or move to the last."""

    key: int
    """A number that goes up with each sitting recorded, or each one read. It is not stored."""
    stretches: tuple[Counts, ...] = ()
    """What was counted in each five minutes. A sitting that was all aimless has none."""
    games: int = 0
    wins: int = 0
    outcomes: tuple[bool, ...] = ()
    """Whether each game that ended was won, in order."""
    dropped: Mapping[str, int] = field(default_factory=lambda: MappingProxyType({}))
    """How many presses were dropped for each reason."""
    settings: Mapping[str, object] = field(default_factory=lambda: MappingProxyType({}))
    """The settings at the player's last move, so a change that was put back leaves no trace."""
    changed_from: Mapping[str, object] = field(default_factory=lambda: MappingProxyType({}))
    """The values from before the sitting, of those settings that differ by its last move."""

    @cached_property
    def counts(self) -> Counts:
        return total(self.stretches)


@dataclass(frozen=True)
class DatedSitting:
    """A sitting as it is read back, with the time at which it was first saved."""

    started: str
    """The local time with its offset from UTC, in ISO 8601."""
    day: int
    """The ordinal of the local date."""
    sitting: Sitting


class Recorder:
    """Counts what a player does into sittings, and can take back what aimless presses added."""

    def __init__(self, settings: Settings) -> None:
        self._before = settings
        """The settings as the profile was opened, or as they were last played with since."""
        self._open: _OpenSitting | None = None
        self._unsaved: deque[_OpenSitting] = deque(maxlen=2)
        self._undoubted: _OpenSitting | None = None
        self._has_changed = False

    def note(
        self,
        what: Activity | Dropped | Experience[Any],
        now: float,
        settings: Settings,
        model: PlayerModel = _FIRST_GUESS,
    ) -> None:
        """Count something that has happened, and begin a new sitting if one is due.

        `model` tells which stop an experience's presses were meant for. That is quickest if it has
        not yet learnt from the experience.
        """
        # A scan that gives up teaches the model too, but does not show that anyone is there.
        gave_up = isinstance(what, Experience) and what.stop is None
        if self._open is None or now - self._open.last_active >= ENDS_AFTER_SECONDS:
            if gave_up:
                return
            self.end()
            self._open = _OpenSitting(now, self._before)
        if not gave_up:
            self._open.pass_time(now)
        if isinstance(what, Experience):
            self._open.time_presses(what.if_kept, settings, model)
        elif isinstance(what, Dropped):
            self._open.drop(what)
        else:
            self._open.count(what, settings)
        if self._open not in self._unsaved:
            self._unsaved.append(self._open)
        self._has_changed = True

    def note_no_doubt(self) -> None:
        """Make the sitting as it is now the point that `forget_doubted` goes back to."""
        if self._has_changed:
            self._undoubted = self._open.copy() if self._open else None
            self._has_changed = False

    def forget_doubted(self) -> None:
        """Take back all that came after `note_no_doubt`. A sitting that began since is emptied."""
        if not (self._open and self._has_changed):
            return
        if self._open in self._unsaved:
            self._unsaved.remove(self._open)
        if self._undoubted and self._undoubted.key == self._open.key:
            self._open = self._undoubted.copy()
            self._unsaved.append(self._open)
        else:
            self._open.empty()
            self._unsaved.append(self._open)
            self._open = None
        self._has_changed = False

    def take_unsaved(self) -> Sitting | None:
        """A sitting that has changed since it was last taken. One that has ended comes first."""
        return self._unsaved.popleft().frozen() if self._unsaved else None

    def end(self) -> None:
        """End the sitting, as when the computer has slept. The next activity begins another."""
        if self._open:
            self._before = self._open.latest
        self._open = None

    def forget(self) -> None:
        """Drop all that is unsaved, because the history has been erased."""
        self._open = None
        self._unsaved.clear()


class _OpenSitting:
    """A sitting that is still being counted."""

    def __init__(self, now: float, settings: Settings) -> None:
        self.last_active = now
        self.key = next(_keys)
        self._stretches = [Counts()]
        self._games = 0
        self._wins = 0
        self._outcomes: deque[bool] = deque(maxlen=MOST_OUTCOMES)
        self._dropped: Counter[str] = Counter()
        self._first = settings
        self.latest = settings
        self._has_moved = False
        self._is_undoing = False

    def copy(self) -> "_OpenSitting":
        other = copy.copy(self)
        other.stop_sharing()
        return other

    def stop_sharing(self) -> None:
        """Give a shallow copy lists of its own."""
        self._stretches = self._stretches.copy()
        self._outcomes = self._outcomes.copy()
        self._dropped = self._dropped.copy()

    def empty(self) -> None:
        self._stretches = []

    def pass_time(self, now: float) -> None:
        seconds = min(max(now - self.last_active, 0), LONGEST_GAP_SECONDS)
        self.last_active = max(now, self.last_active)
        room = STRETCH_SECONDS - self._stretches[-1].seconds
        if seconds > room and len(self._stretches) < MOST_STRETCHES:
            self._add(Counts(room))
            self._stretches.append(Counts(seconds - room))
        else:
            self._add(Counts(seconds))

    def count(self, what: Activity, settings: Settings) -> None:
        if not self._has_moved:
            self.latest = settings
        match what:
            case Activity.PRESS:
                self._add(Counts(presses=1))
            case Activity.MOVE:
                self.latest = settings
                self._has_moved = True
                self._is_undoing = False
                self._add(Counts(moves=1))
            case Activity.AUTOMATIC_MOVE:
                self._add(Counts(moves=1, automatic_moves=1))
            case Activity.UNDO:
                self._add(Counts(undos=1, further_undos=int(self._is_undoing)))
                self._is_undoing = True
            case Activity.REFUSAL:
                self._add(Counts(refusals=1))
            case Activity.GAME_BEGUN:
                self._games += 1
            case Activity.WON:
                self._wins += 1
                self._outcomes.append(True)
            case Activity.LOST_OR_ABANDONED:
                self._outcomes.append(False)
            case _:
                assert_never(what)

    def drop(self, press: Dropped) -> None:
        self._dropped[press.reason.value] += 1
        self._add(Counts(dropped=1))

    def time_presses(self, lesson: PlayerModel, settings: Settings, model: PlayerModel) -> None:
        delays = list(_likeliest(lesson.reactions, lambda delay: model.reaction.density(delay)))
        misses = list(_likeliest(lesson.aims, lambda miss: model.aim.density(miss)))
        allowed = settings[STEP] + settings[LATE_PRESS]
        timed = Counts(
            timed_presses=len(delays),
            delay_sum=sum(delays),
            delay_square_sum=sum(delay**2 for delay in delays),
            late_presses=sum(delay >= allowed for delay in delays),
            wanted_stops=lesson.passes.out_of if delays else 0.0,
            passed_stops=lesson.passes.seen if delays else 0.0,
            clock_presses=len(misses),
            miss_sum=sum(map(abs, misses)),
        )
        self._add(timed)

    def frozen(self) -> Sitting:
        first = self._first.values
        latest = self.latest.values
        changed = {key: first[key] for key in RECORDED_SETTINGS if first[key] != latest[key]}
        return Sitting(
            self.key,
            tuple(self._stretches),
            self._games,
            self._wins,
            tuple(self._outcomes),
            MappingProxyType(dict(self._dropped)),
            MappingProxyType({key: latest[key] for key in RECORDED_SETTINGS}),
            MappingProxyType(changed),
        )

    def _add(self, counts: Counts) -> None:
        self._stretches[-1] = Counts._make(map(add, self._stretches[-1], counts))


def _likeliest(presses: Sequence[Sample], density: Callable[[float], float]) -> Iterator[float]:
    """Each press's time from the moment that it was likeliest aimed at. Strays are left out."""
    for aims, otherwise in presses:
        fit, time = max(((chance * density(at), at) for at, chance in aims), default=(0.0, 0.0))
        if fit > otherwise:
            yield time
