"""What is counted in a stretch of play, and the measures that are worked out from it."""

import math
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

_FEWEST_SECONDS = 60
_FEWEST_MOVES = 5
_FEWEST_PRESSES = 5
_PRESSES_THAT_SHOW_PLAY = 20
_MOVES_TO_SHOW_ACCURACY = 20


class Counts(NamedTuple):
    """What happened in a stretch of play. Every field is a sum, so counts can be added up."""

    seconds: float = 0.0
    moves: int = 0
    """All moves, including the automatic ones."""
    automatic_moves: int = 0
    presses: int = 0
    """The presses that the filters accepted."""
    dropped: int = 0
    undos: int = 0
    refusals: int = 0
    timed_presses: int = 0
    """Presses on a moving highlight. Each has a delay, from the stop that was likeliest meant."""
    delay_sum: float = 0.0
    delay_square_sum: float = 0.0
    late_presses: int = 0
    """Timed presses that came after the step and any time allowed for late presses."""
    wanted_stops: float = 0.0
    """An estimate of how often the stop that the player wanted was highlighted."""
    passed_stops: float = 0.0
    """An estimate of how many of those the player let pass."""
    clock_presses: int = 0
    miss_sum: float = 0.0
    """The seconds by which presses on clocks missed the top, early or late."""
    further_undos: int = 0
    """Undos that came straight after another, which show a change of plan and not a slip."""

    @property
    def own_moves(self) -> int:
        return max(self.moves - self.automatic_moves, 0)

    @property
    def attempts(self) -> int:
        """The player's own moves, with those that were refused."""
        return self.own_moves + self.refusals

    @property
    def shows_play(self) -> bool:
        """Whether there was a move, or many presses by a player who could not manage one."""
        return self.own_moves > 0 or self.presses + self.dropped >= _PRESSES_THAT_SHOW_PLAY

    @property
    def delay_spread(self) -> float:
        """The standard deviation of the timed presses' delays."""
        count = max(self.timed_presses, 1)
        return math.sqrt(max(self.delay_square_sum / count - (self.delay_sum / count) ** 2, 0))


def total(parts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*parts, strict=True)))


class Measure(Enum):
    """A figure for how well somebody plays, worked out from `Counts`."""

    SPEED = "speed"
    """The player's own moves in a minute."""
    ACCURACY = "accuracy"
    """The percentage of attempted moves that were neither refused nor undone at once."""
    PRESS_TIME = "press time"
    """The mean seconds from a wanted stop to its press."""
    CLOCK_MISS = "clock miss"
    """The mean seconds between a press and the top of its clock."""

    def of(self, counts: Counts) -> float | None:
        """This measure's value, or None if there was too little play to tell."""
        if self is Measure.SPEED:
            enough = counts.seconds >= _FEWEST_SECONDS and counts.own_moves >= _FEWEST_MOVES
            return 60 * counts.own_moves / counts.seconds if enough else None
        if self is Measure.ACCURACY:
            stood = max(counts.own_moves - (counts.undos - counts.further_undos), 0)
            return 100 * stood / counts.attempts if counts.attempts >= _FEWEST_MOVES else None
        if self is Measure.PRESS_TIME:
            seconds = counts.delay_sum
            presses = counts.timed_presses
        else:
            seconds = counts.miss_sum
            presses = counts.clock_presses
        return seconds / presses if presses >= _FEWEST_PRESSES else None

    def shown_for(self, counts: Counts) -> float | None:
        """The value to print by itself, which needs more play than one of a trend's many."""
        too_few = self is Measure.ACCURACY and counts.attempts < _MOVES_TO_SHOW_ACCURACY
        return None if too_few else self.of(counts)

    def gain(self, before: float, after: float) -> float:
        """How much better `after` is than `before`. Worse is negative."""
        return after - before if self in (Measure.SPEED, Measure.ACCURACY) else before - after

    def least_change(self, before: float) -> float:
        """The smallest change that is worth a mention, however significant it is."""
        return 3 if self is Measure.ACCURACY else before / 10
