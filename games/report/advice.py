"""What a helper might try, each with its evidence. Without clear evidence nothing is said."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar, cast

from games.profiles.counts import Counts, Measure, total
from games.profiles.history import as_recorded, check_dates
from games.profiles.significance import share_is_above
from games.profiles.sittings import DatedSitting, Sitting
from games.profiles.trends import Direction, Trend, trends_of
from games.report import words
from games.report.tiredness import tiredness
from games.settings.definitions import LATE_PRESS, MIN_HOLD, MODE, STEP, STOPS
from games.settings.kinds import Setting
from games.text.grammar import sentences
from games.text.settings import CHANGED, seconds, value_label
from scanner.calibration import step_time
from scanner.events import Drop
from scanner.options import Mode

T = TypeVar("T")

_RECENT_DAYS = 28
_FEWEST_SITTINGS = 3
_FEWEST_PRESSES = 100
_FEWEST_ATTEMPTS = 50
_ENOUGH_SITTINGS = 6
_ENOUGH_MOVES = 200
_MANY_LATE_SHARE = 0.1
_FEW_LATE_SHARE = 0.03
_MANY_PASSED_SHARE = 0.25
_WORTH_SPEEDING_UP = 0.8
"""A faster scan is advised only if the fitting step is under this share of the present one."""
_BOLDEST_SPEED_UP = 0.7
"""A faster step is at least this share of the present one."""
_LEAST_SLOWING = 1.2
"""A slower step is at least this many times the present one."""
_HIGH_ACCURACY_PERCENT = 90
_LOW_ACCURACY_PERCENT = 75
_FASTEST_STEP_SECONDS = 0.5
_MANY_TOO_SHORT_SHARE = 0.15
_MANY_REFUSED_SHARE = 0.15


class Topic(Enum):
    """What a piece of advice is about."""

    SLOWER = auto()
    FASTER = auto()
    BREAK = auto()
    SHORTER_HOLD = auto()
    FEWER_STOPS = auto()
    DECLINE = auto()


class Advice(NamedTuple):
    """One thing to try, and the figures that suggest it."""

    topic: Topic
    text: str
    evidence: str


class _RecentPlay(NamedTuple):
    """The last four weeks' sittings, oldest first, and the settings that are now played with."""

    sittings: Sequence[Sitting]
    settings: Mapping[str, object]

    def value_of(self, setting: Setting[T]) -> T:
        return cast(T, self.settings[setting.key])

    def with_present(self, *settings: Setting[object]) -> list[Sitting]:
        """The latest sittings with these settings as they now are, or none if those are too few.

        Advice that has been followed is therefore not given again on the old evidence.
        """
        found: list[Sitting] = []
        moves = 0
        for sitting in reversed(self.sittings):
            if not all(self._is_as_now(sitting, setting.key) for setting in settings):
                break
            found.append(sitting)
            moves += sitting.counts.own_moves
            if len(found) >= _ENOUGH_SITTINGS and moves >= _ENOUGH_MOVES:
                break
        return found if len(found) >= _FEWEST_SITTINGS else []

    def _is_as_now(self, sitting: Sitting, key: str) -> bool:
        if key not in self.settings or key in sitting.changed_from:
            return False
        return sitting.settings.get(key) == self.settings[key]


def enough_to_advise(history: Sequence[DatedSitting]) -> bool:
    """Whether there has been enough play for a lack of advice to mean that all is well."""
    played = [each.sitting.counts for each in history if each.sitting.counts.shows_play]
    return len(played) >= _FEWEST_SITTINGS and total(played).attempts >= _FEWEST_ATTEMPTS


def advise(history: Sequence[DatedSitting], today: int) -> list[Advice]:
    """All the advice that a history supports. None rests on a sitting whose date is in doubt."""
    undisputed = check_dates(history, today).undisputed
    played = [each for each in undisputed if each.sitting.counts.shows_play]
    if not played:
        return []
    latest = next(
        each.sitting for each in reversed(as_recorded(history)) if each.sitting.counts.shows_play
    )
    sittings = [each.sitting for each in played if each.day > played[-1].day - _RECENT_DAYS]
    recent = _RecentPlay(sittings, latest.settings)
    tired = tiredness(undisputed)
    declines = [each for each in trends_of(undisputed) if each.direction is Direction.WORSE]
    advice = [*_step_advice(recent, may_hurry=not (tired.signs or declines))]
    if tired.signs:
        evidence = words.tiredness_evidence(tired.signs[0])
        advice.append(Advice(Topic.BREAK, words.TAKE_A_BREAK(tired.fresh_minutes), evidence))
    advice += [*_hold_advice(recent), *_stops_advice(recent)]
    if declines:
        evidence = sentences(*map(_decline_evidence, declines))
        advice.append(Advice(Topic.DECLINE, words.LOOK_INTO_IT(), evidence))
    return advice


def _step_advice(recent: _RecentPlay, may_hurry: bool) -> Iterator[Advice]:
    """A slower or a faster scan, if the timed presses call for one."""
    sittings = recent.with_present(MODE, STEP, LATE_PRESS)
    counts = total(each.counts for each in sittings)
    if counts.timed_presses < _FEWEST_PRESSES or recent.value_of(MODE) not in (
        Mode.AUTO,
        Mode.HOLD,
    ):
        return
    step = recent.value_of(STEP)
    mean = counts.delay_sum / counts.timed_presses
    fitting = step_time(mean, counts.delay_spread)
    late = share_is_above(counts.late_presses, counts.timed_presses, _MANY_LATE_SHARE)
    # A player who is late for every stop can look like a quick one who lets many pass.
    passes = counts.passed_stops > _MANY_PASSED_SHARE * counts.wanted_stops
    accuracy = Measure.ACCURACY.of(counts) or 0
    accurate = accuracy >= _HIGH_ACCURACY_PERCENT
    erring = accuracy < _LOW_ACCURACY_PERCENT
    in_time = counts.late_presses < _FEW_LATE_SHARE * counts.timed_presses
    if late or (erring and (passes or fitting > step)):
        topic = Topic.SLOWER
        text = words.SLOWER
        new = min(max(fitting, _LEAST_SLOWING * step, step + 0.1), STEP.high)
    elif may_hurry and accurate and in_time and not passes and fitting < _WORTH_SPEEDING_UP * step:
        topic = Topic.FASTER
        text = words.FASTER
        # The game refuses a step that is no longer than the time allowed for late presses.
        new = max(
            fitting,
            _BOLDEST_SPEED_UP * step,
            _FASTEST_STEP_SECONDS,
            recent.value_of(LATE_PRESS) + 0.1,
        )
    else:
        return
    # The settings screen offers only some values, and the slower neighbour is the safer.
    new = next((offered for offered in STEP.steps if offered >= new - 1e-6), STEP.high)
    is_a_change = new > step if topic is Topic.SLOWER else new < step
    if is_a_change:
        advice = text(setting=STEP.label(), old=seconds(step), new=seconds(new))
        yield Advice(topic, advice, _timing_evidence(counts))


def _decline_evidence(trend: Trend) -> str:
    measure = words.MEASURES[trend.measure]()
    verdict = CHANGED(label=measure, value=words.DIRECTIONS[trend.direction]())
    return sentences(verdict, words.trend_evidence(trend))


def _timing_evidence(counts: Counts) -> str:
    return words.TIMING_EVIDENCE(
        presses=counts.timed_presses,
        mean=words.shown(Measure.PRESS_TIME, counts.delay_sum / counts.timed_presses),
        spread=words.shown(Measure.PRESS_TIME, counts.delay_spread),
        late=round(100 * counts.late_presses / counts.timed_presses),
        passed=round(100 * counts.passed_stops / max(counts.wanted_stops, 1)),
    )


def _hold_advice(recent: _RecentPlay) -> Iterator[Advice]:
    """A lower Shortest press, if many presses are dropped as too short."""
    sittings = recent.with_present(MIN_HOLD)
    short = sum(each.dropped.get(Drop.TOO_SHORT.value, 0) for each in sittings)
    presses = short + sum(each.counts.presses for each in sittings)
    many = presses >= _FEWEST_PRESSES and share_is_above(short, presses, _MANY_TOO_SHORT_SHARE)
    if many and (hold := recent.value_of(MIN_HOLD)):
        text = words.SHORTER_HOLD(setting=MIN_HOLD.label(), old=seconds(hold))
        yield Advice(Topic.SHORTER_HOLD, text, words.HOLD_EVIDENCE(short=short, presses=presses))


def _stops_advice(recent: _RecentPlay) -> Iterator[Advice]:
    """Scanning only the playable cards, if many moves are refused."""
    sittings = recent.with_present(MODE, STOPS)
    counts = total(each.counts for each in sittings)
    if counts.attempts < _FEWEST_ATTEMPTS or counts.presses < counts.attempts:
        return  # What is scanned makes no difference to someone who plays without a switch.
    many = share_is_above(counts.refusals, counts.attempts, _MANY_REFUSED_SHARE)
    if many and recent.value_of(STOPS) == "table":
        text = words.FEWER_STOPS(setting=STOPS.label(), value=value_label(STOPS, "playable"))
        evidence = words.REFUSAL_EVIDENCE(refusals=counts.refusals, attempts=counts.attempts)
        yield Advice(Topic.FEWER_STOPS, text, evidence)
