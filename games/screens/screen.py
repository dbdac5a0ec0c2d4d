"""What every screen provides. A screen is given what it needs, and returns what should happen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from types import UnionType
from typing import Any, ClassVar, Generic, NamedTuple, Never, TypeVar

from games.edge.commands import Command
from games.edge.devices import Capture
from games.edge.inputs import Choices, Raw
from games.edge.jobs import JobDone
from games.edge.view import Panel
from games.session.requests import Request, Rescan, Say
from games.session.stops import notes_of
from games.settings.values import Settings
from games.text.grammar import sentences
from scanner.events import Accepted, Dropped
from scanner.player.model import PlayerModel
from scanner.presses import INSTANT

C = TypeVar("C")


class Means(Enum):
    SWITCH = auto()
    HELPER = auto()
    """A helper uses the keyboard or the pointer."""
    VOICE = auto()
    GAMEPAD = auto()
    GAZE = auto()
    """The pointer rested on it."""


class Moment(NamedTuple):
    settings: Settings
    now: float
    means: Means
    """How the player or helper last acted."""
    doubted: bool
    """The latest presses may not have been meant."""
    timing: PlayerModel
    has_gamepad: bool = False
    """The d-pad or the stick has moved the focus."""


@dataclass(frozen=True)
class Open:
    screen: "Screen[Any]"
    replaces_top: bool = False


@dataclass(frozen=True)
class Close:
    """Close the top screen, and return to the stop that opened it."""


@dataclass(frozen=True)
class CloseOver:
    screen: "Screen[Any]"


@dataclass(frozen=True)
class Refresh:
    """The top screen's buttons may have changed. The scan stays on the stop that was chosen."""


@dataclass(frozen=True)
class Then:
    """Call this once the requests before it are done, so that it sees the settings they leave."""

    step: Callable[[Moment], "Requests"]


StackRequest = Open | Close | CloseOver | Refresh | Then
Requests = Sequence[Request | StackRequest]


class Screen(ABC, Generic[C]):
    commands: ClassVar[type | UnionType | None] = None
    """The type of the commands that `handle` takes. It is also the class's type argument."""
    key: Hashable = None
    """If a screen is opened again under the same key, the keyboard's focus stays where it was."""
    captures = Capture.NOTHING
    names_stops = False
    """Its stops, and those of screens opened from it, are spoken at any speech level but off."""
    stops_clock = True
    times_out = False
    """Like a group, it is left by itself when nothing is chosen."""
    allows_shortcuts = False
    allows_notices = True
    takes_text = False
    starts_past_back = False
    """Back keeps its place, but the scan begins after it, since the player is on their way on."""
    pauses = False
    """The player may be using another program while it is open."""
    ignores_switch = False
    knows_the_player = True
    """If it does not, presses on it are nobody's to be recorded."""
    unlocks = False
    """The settings are unlocked for as long as it is open."""
    wakes_to: Command | None = None
    """The press that ends a rest also chooses this."""
    step: tuple[int, int] | None = None
    """How far it has come, which the screens opened from it show."""
    wait: float | None = None
    """The seconds until `time_up`. They do not pass during speech or a press."""

    @abstractmethod
    def panel(self, settings: Settings) -> Panel: ...

    def handle(self, command: C, moment: Moment) -> Requests:
        raise NotImplementedError

    def opened(self, moment: Moment) -> Requests:
        panel = self.panel(moment.settings)
        return [Say(sentences(panel.title, *panel.text, *notes_of(panel)), on_screen=True)]

    def back(self) -> Requests:
        return [Close()]

    def closed(self) -> Requests:
        """It has been left, by whatever way."""
        return ()

    def pass_time(self, seconds: float) -> None:
        if self.wait is not None:
            self.wait -= seconds

    def tick(self, moment: Moment) -> Requests:
        if self.wait is None or self.wait > INSTANT:
            return ()
        self.wait = None
        return self.time_up(moment)

    def time_up(self, moment: Moment) -> Requests:
        return ()

    def command_for_key(self, key: str) -> Command | None:
        """What a key that can be typed on this screen stands for."""
        return None

    def raw_input(self, raw: Raw, moment: Moment) -> Requests:
        return ()

    def saw_press(self, press: Accepted | Dropped) -> Requests:
        return ()

    def job_done(self, done: JobDone) -> Requests:
        """It is called for every open screen."""
        return ()

    def file_dropped(self, path: str) -> Requests:
        return ()

    def take_choices(self, choices: Choices) -> None:
        return


class Page(Screen[Never]):
    """A screen with no state, whose buttons all have commands that work anywhere."""

    allows_shortcuts = True

    def __init__(
        self,
        panel: Panel | Callable[[Settings], Panel],
        *,
        stops_clock: bool = True,
        times_out: bool = False,
        stays: bool = False,
        announcement: str | None = None,
        key: Hashable = None,
        starts_past_back: bool = False,
    ) -> None:
        """A page that `stays` has nothing to go back to. One built from settings needs a `key`."""
        self.key = tuple(b.command for b in panel.buttons) if isinstance(panel, Panel) else key
        self.stops_clock = stops_clock
        self.times_out = times_out
        self.starts_past_back = starts_past_back
        self._panel = panel
        self._stays = stays
        self._announcement = announcement

    def panel(self, settings: Settings) -> Panel:
        return self._panel if isinstance(self._panel, Panel) else self._panel(settings)

    def opened(self, moment: Moment) -> Requests:
        if self._announcement is None:
            return super().opened(moment)
        return (
            [Say(self._announcement, on_screen=True, in_passing=True)] if self._announcement else ()
        )

    def back(self) -> Requests:
        return [Rescan()] if self._stays else super().back()
