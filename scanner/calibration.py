"""Timings that suit a player, from how long their presses take to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log
from statistics import mean, stdev

from scanner.timing.distribution import Sample
from scanner.timing.model import FadingCount, PlayerModel

_SHARE_OF_STEP_USED = 0.65
"""The mean press should come this far into a step (Simpson, Koester and LoPresti, 2007)."""
_SMALL_SAMPLE = 1.2
"""The few presses of set-up tend to miss a player's slowest, so their spread is widened by this."""
_FASTEST_STEP = 0.5
_SLOWEST_STEP = 10
_LOCKOUT_MARGIN = 0.2
_FASTEST_TURN = 1.5
_SLOWEST_TURN = 8
_SPREADS_IN_A_TURN = 30
"""Seven practised users of Nomon had turns of 21 to 60 times the spread of their presses."""
_SECONDS_A_CARD = 4
"""Set-up's card game takes about this long for each press that it times."""


def step_time(mean: float, deviation: float) -> float:
    """A step that suits presses of this mean delay and standard deviation.

    The usual rule goes by the mean alone, which is too fast for an uneven player.
    """
    return max(mean / _SHARE_OF_STEP_USED, mean + 2 * deviation)


def late_press_window(press_times: Sequence[float]) -> float:
    """A time a little under the fastest press. Anything quicker was meant for the stop before."""
    # A few presses seldom include the fastest, so their spread also says how fast it may be.
    logs = [log(time) for time in press_times]
    return min(0.8 * min(press_times), exp(mean(logs) - 3 * stdev(logs)))


@dataclass(frozen=True)
class Measurements:
    """What set-up saw of a player's presses. Every figure is in seconds."""

    press_times: Sequence[float]
    """How long after its prompt each press came."""
    holds: Sequence[float]
    """How long each of those presses was held."""
    double_hits: Sequence[float]
    """The gaps from a release to a second press that was not meant."""
    twitches: Sequence[float]
    """The holds of presses that came unprompted."""

    def as_update(self) -> PlayerModel:
        """These presses as an update for the model of the player."""
        count = len(self.press_times)
        return PlayerModel(
            reactions=tuple(Sample(((round(time, 3), 1.0),)) for time in self.press_times),
            strays=FadingCount(len(self.twitches), count * _SECONDS_A_CARD),
            doubles=FadingCount(len(self.double_hits), count),
        )


@dataclass(frozen=True)
class Proposal:
    """The timings that set-up offers a player, in seconds."""

    step: float
    late_press: float
    lockout: float
    min_hold: float


def propose(seen: Measurements, usual_lockout: float) -> Proposal:
    """The timings that suit these presses. The lock-out is never shorter than the usual one."""
    step = step_time(mean(seen.press_times), stdev(seen.press_times) * _SMALL_SAMPLE)
    step = min(max(step, _FASTEST_STEP), _SLOWEST_STEP)
    lockout = max([usual_lockout, *(gap + _LOCKOUT_MARGIN for gap in seen.double_hits)])
    # A minimum hold helps only if the unmeant presses are clearly shorter than the meant ones.
    tremors = [hold for hold in seen.twitches if hold < min(seen.holds) / 2]
    min_hold = (max(tremors) + min(seen.holds)) / 2 if len(tremors) > 1 else 0
    late_press = min(late_press_window(seen.press_times), step / 2)
    return Proposal(*(round(value, 2) for value in (step, late_press, lockout, min_hold)))


def too_fast(model: PlayerModel, step: float, share: float) -> bool:
    """Whether more than this share of the player's presses come after the step has ended."""
    return model.familiar and 1 - model.reaction.share_within(step) > share


def fitting_step(model: PlayerModel) -> float:
    """The step, in seconds, that suits what has been learnt of the player in play."""
    step = max(model.reaction.after() / _SHARE_OF_STEP_USED, model.reaction.after(spreads=2))
    return round(min(max(step, _FASTEST_STEP), _SLOWEST_STEP), 1)


def turn_time(model: PlayerModel) -> float:
    """One turn of a clock's hand, in seconds, for a player who has had some practice."""
    return round(min(max(model.aim.spread * _SPREADS_IN_A_TURN, _FASTEST_TURN), _SLOWEST_TURN), 1)
