"""What every screen provides, and the plainest kinds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.edge.commands import BACK, Command, Run
from games.edge.devices import Capture
from games.edge.inputs import Choices, Raw, SoundMeasured
from games.edge.jobs import JobDone
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.context import Context
from games.settings.kinds import Flag
from games.settings.values import Settings
from games.table.stops import button, notes_of, rows_of
from games.text.grammar import sentences
from scanner.events import Accepted, Dropped
from scanner.presses import INSTANT


class Screen(ABC):
    """Something that is shown over the table. The attributes say how the session treats it."""

    key: Hashable = None
    """If a screen is opened again under the same key, the keyboard's focus stays where it was."""
    captures = Capture.NOTHING
    """The inputs that go to `raw_input` instead of doing their usual job."""
    names_stops = False
    """Its stops, and those of screens opened from it, are spoken at any speech level but off."""
    stops_clock = True
    """The game's time does not run while it is open."""
    times_out = False
    """Like a group, it is left by itself when nothing is chosen."""
    allows_shortcuts = False
    """Keys such as U for Undo close it and act on the game."""
    allows_notices = True
    """Another screen may open over it unasked."""
    takes_text = False
    """Typing goes to `command_for_text`."""
    takes_any_press = False
    """Nothing on it is scanned, because any press or click closes it."""
    measures_sound = False
    """The microphone is on, and its readings go to `sound_measured`."""
    starts_past_back = False
    """The scan begins on the stop after Back, since the player is on their way somewhere."""
    pauses = False
    """The player may be using another program while it is open, so the focus is left alone."""
    ignores_switch = False
    """The switch is working another program."""
    knows_the_player = True
    """Presses on a screen that does not know who is playing are not recorded."""
    unlocks = False
    """The settings are unlocked for as long as it is open."""
    wakes_to: Command | None = None
    """The press that ends a rest also chooses this."""
    step: tuple[int, int] | None = None
    """Which step of how many it is at. The screens opened from it show that."""
    wait: float | None = None
    """The seconds until `time_up`. They do not pass during speech or a press."""

    @abstractmethod
    def panel(self, settings: Settings) -> Panel:
        """What is shown. This is asked again whenever anything may have changed."""

    def opened(self, context: Context) -> None:
        """As a rule, a screen reads itself out."""
        panel = self.panel(context.settings)
        text = sentences(panel.title, *panel.text, *rows_of(panel), *notes_of(panel))
        context.say(text, on_screen=True)

    def back(self, context: Context) -> None:
        """The player has chosen Back or No, or the screen has timed out."""
        context.close()

    def closed(self, context: Context) -> None:
        """It has been left, by whatever way."""

    def pass_time(self, seconds: float) -> None:
        if self.wait is not None:
            self.wait -= seconds

    def tick(self, context: Context) -> None:
        if self.wait is not None and self.wait <= INSTANT:
            self.wait = None
            self.time_up(context)

    def time_up(self, context: Context) -> None:
        """Its `wait` has run out."""

    def command_for_key(self, key: str) -> Command | None:
        """What a key stands for on this screen, such as a digit on a keypad."""
        return None

    def command_for_text(self, text: str) -> Command | None:
        """What typing this stands for, if the screen `takes_text`."""
        return None

    def raw_input(self, raw: Raw, context: Context) -> None:
        """An input that it `captures` has closed or opened."""

    def saw_press(self, press: Accepted | Dropped, context: Context) -> None:
        """A switch has been pressed, whatever the scan then makes of that."""

    def sound_measured(self, measured: SoundMeasured, context: Context) -> None:
        """The microphone has been read, for a screen that `measures_sound`."""

    def job_done(self, done: JobDone, context: Context) -> None:
        """Work on a profile's files has ended. Every open screen is told."""

    def file_dropped(self, path: str, context: Context) -> None:
        """A file has been dropped on the window."""

    def take_choices(self, choices: Choices) -> None:
        """The computer has answered `ListChoices`."""


class Page(Screen):
    """A screen with no state of its own: a panel, or a way to make one from the settings."""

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
        """A page that `stays` has nothing to go back to.

        An `announcement` is spoken in place of the whole page. One that is made from the settings
        needs a `key`.
        """
        self.key = key
        if isinstance(panel, Panel):
            self.key = tuple(each.command for each in panel.buttons)
        self.stops_clock = stops_clock
        self.times_out = times_out
        self.starts_past_back = starts_past_back
        self._panel = panel
        self._stays = stays
        self._announcement = announcement

    def panel(self, settings: Settings) -> Panel:
        return self._panel if isinstance(self._panel, Panel) else self._panel(settings)

    def opened(self, context: Context) -> None:
        if self._announcement is None:
            super().opened(context)
        elif self._announcement:
            context.say(self._announcement, on_screen=True, in_passing=True)

    def back(self, context: Context) -> None:
        if self._stays:
            context.rescan()
        else:
            context.close()


def menu_page(
    command: Command, buttons_for: Callable[[Settings], tuple[Button, ...]], *text: str
) -> Page:
    """The menu that a command opens. The game's time runs on, and it is left by itself."""

    def panel(settings: Settings) -> Panel:
        return Panel(command.title, buttons_for(settings), text)

    # Only its title is spoken, so that its first stop is reached without a wait.
    title = command.title
    return Page(panel, stops_clock=False, times_out=True, announcement=title, key=command)


def helpers_button(command: Command) -> Button:
    """It is not scanned, since what it opens takes the switch, and a player could not get back."""
    return replace(button(command), scanned=False)


def not_hidden(settings: Settings, *all_buttons: Button) -> tuple[Button, ...]:
    """The buttons that this front end has, and that a helper has not hidden."""

    def is_shown(flag: Flag | None) -> bool:
        return flag is None or (settings.offers(flag) and settings[flag])

    return tuple(each for each in all_buttons if is_shown(each.command.shown_by))


class Entry(NamedTuple):
    """One of the things that a `ListScreen` lists."""

    label: str
    run: Run
    icon: Icon | None = None
    note: str = ""
    word: str = "pick"
    """Its name in the play log."""


class ListScreen(Screen):
    """A list of things, each of which leads somewhere."""

    def __init__(self, title: str, entries: Sequence[Entry], *text: str) -> None:
        self._title = title
        self._entries = entries
        self._text = text

    def panel(self, settings: Settings) -> Panel:
        listed = (
            Button(
                entry.label,
                Command(entry.word, run=entry.run, argument=number),
                icon=entry.icon,
                note=entry.note,
            )
            for number, entry in enumerate(self._entries)
        )
        return Panel(self._title, (button(BACK), *listed), self._text)
