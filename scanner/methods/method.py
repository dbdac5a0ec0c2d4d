"""What the scanner asks of a way of scanning."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from scanner.events import Event, Shortcut
from scanner.options import Options
from scanner.stops import Stop
from scanner.timing.pace import Pace

T = TypeVar("T")


@dataclass(frozen=True)
class Lit(Generic[T]):
    """A stop that is shown to the player now."""

    stop: Stop[T]
    weight: float = 1.0
    """The chance that it is the one wanted. The weights of all that are lit add up to 1."""
    armed: bool = True
    """False while the stop is only shown, and nothing would choose it."""
    countdown: float | None = None
    """The share of the time that is left before the stop chooses itself."""
    asked: bool = False
    """It is shown because an earlier press may have been meant for it."""
    noon: float | None = None
    """For a clock, the seconds from when the hands were set until its own is at the top."""


@dataclass(frozen=True)
class ScanProgress(Generic[T]):
    """How far the scan has come among the stops that are on offer."""

    level: tuple[Stop[T], ...] = ()
    """The stops of the lap that is being scanned."""
    nested: bool = False
    """The stops are those of a group."""
    steps: int = 0
    """The steps since the scan came to this level."""
    rounds: int = 0
    """The whole laps since then."""
    seconds_on_stop: float = 0.0


class SwitchStates(NamedTuple):
    """What the switches are doing, as far as that bears on a method's timer."""

    driving: bool
    """A switch is being held for which `scans_while_held` is true."""
    down: bool
    """Some switch is closed."""
    settling: bool
    """A lock-out or a debounce has yet to end."""
    still: bool
    """The timer is being held, whatever the switches do."""


class Method(ABC, Generic[T]):
    """One way of scanning: what is lit, for how long, and what a press chooses.

    It keeps its own timer, which the scanner runs. It sees only presses that have passed the
    filters.
    """

    takes_presses: ClassVar[bool] = True
    """False if the switches do nothing at all."""
    acts_on_release: ClassVar[bool] = False
    """Its presses act on release, whatever the options say."""

    def __init__(self, options: Options, idle: Stop[T], pace: Pace) -> None:
        """`idle` is a stop that does nothing, for methods in which the player must let go."""
        self.options = options
        self.idle = idle
        self.pace = pace
        self.turn = 0
        """It goes up whenever stops are presented, even if they are the same ones again."""

    @abstractmethod
    def show(self, stops: Sequence[Stop[T]], at: Hashable, closable: bool) -> None:
        """Scan a new tree, starting from the stop whose key is `at` if there is one."""

    @abstractmethod
    def lit(self, switches: SwitchStates) -> Sequence[Lit[T]]:
        """The stops to show, with the likeliest first."""

    @abstractmethod
    def progress(self) -> ScanProgress[T]:
        """How far the scan has come in the present level."""

    @abstractmethod
    def begin_press(self, switch: int, at: float) -> None:
        """The switch has closed. The press may still be dropped before it acts."""

    @abstractmethod
    def press(self, switch: int, at: float) -> Sequence[Event[T]]:
        """Act on the press that began last on this switch."""

    @abstractmethod
    def seconds_left(self, switches: SwitchStates) -> float | None:
        """The time until `time_up` is due, or None while the timer stands still."""

    @abstractmethod
    def advance(self, since: float, seconds: float) -> None:
        """Run the timer on from the time `since`, without acting on it."""

    @abstractmethod
    def time_up(self, switches: SwitchStates, now: float) -> Sequence[Event[T]]:
        """Act on the timer having run out."""

    @abstractmethod
    def present_again(self) -> None:
        """Give the lit stops their full time, since the player's attention was elsewhere."""

    @abstractmethod
    def wake(self) -> None:
        """Go on after a rest, from the same stop but with no rounds counted."""

    @abstractmethod
    def step_back(self) -> None:
        """Take back the last step of the scan."""

    @abstractmethod
    def leave(self) -> Sequence[Event[T]]:
        """Do what a Back stop does."""

    def takes_long_presses(self, switch: int) -> bool:
        return self.options.long_press is not None and not self.scans_while_held(switch)

    def long_press(self, switch: int) -> Sequence[Event[T]]:
        """Act on the press that began last on this switch, now that it has proved long."""
        return (Shortcut(long=True),)

    def only_steps(self, switch: int) -> bool:
        """Whether the switch moves the highlight and never chooses, so needs no lock-out."""
        return False

    def scans_while_held(self, switch: int) -> bool:
        """Whether holding the switch keeps the highlight moving."""
        return False

    def end_press(self, switch: int) -> None:
        """The switch has opened after its press acted."""
        return

    def switch_lost(self) -> None:
        """A switch has stuck or been disconnected, so the player may be unable to press."""
        return
