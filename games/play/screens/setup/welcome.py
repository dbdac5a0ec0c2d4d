"""The first screen of a first run, on which every device gets an answer."""

from dataclasses import replace
from typing import Never

from games.messages.commands import Show
from games.messages.devices import Capture
from games.messages.effects import Hush, Sound
from games.messages.inputs import Raw
from games.messages.view import Panel
from games.play.requests import ChangeSettings, Rescan, Say
from games.play.screens.menus import games_button, quit_button
from games.play.screens.screen import Moment, Requests, Screen
from games.play.screens.setup.learning import Learnt, Presses, binding
from games.play.stops import button
from games.settings.definitions import MODE
from games.settings.values import Settings
from games.text import setup as words
from games.text.settings import the_input
from scanner.options import Mode

_SETTLE = 0.15
"""All the keys of one press arrive within this many seconds."""


class Welcome(Screen[Never]):
    captures = Capture.UNBOUND
    # A blind player could not otherwise find the setting that has stops spoken.
    names_stops = True

    def __init__(self) -> None:
        self._presses = Presses()
        self._latest: list[str] = []
        self._ignored: set[str] = set()
        """The other keys that an adopted switch types."""

    def panel(self, settings: Settings) -> Panel:
        play_now = replace(games_button(), label=words.PLAY_NOW())
        buttons = (play_now, button(Show.SET_UP), *quit_button(settings))
        return Panel(words.WELCOME(), buttons, (words.WELCOME_TEXT(),), festive=True)

    def back(self) -> Requests:
        return [Rescan()]

    def raw_input(self, raw: Raw, moment: Moment) -> Requests:
        if raw.name in self._ignored:
            return ()
        self._presses.take(raw.name, raw.closed, moment.now)
        self._latest += [raw.name] * raw.closed
        self.wait = None if self._presses.down else _SETTLE
        return [Hush()]

    def time_up(self, moment: Moment) -> Requests:
        presses = self._presses
        earlier, self._latest = set(presses.counts).difference(self._latest), []
        if name := presses.pressed(2, earlier):
            return self._adopt(name, earlier, moment.settings)
        if name := presses.pressed(1, earlier):
            return [Sound("select"), Say(words.OFFER(input=the_input(name)))]
        return ()

    def _adopt(self, name: str, earlier: set[str], settings: Settings) -> Requests:
        presses, pulse = self._presses, self._presses.is_pulse(name)
        # A box that types one key on press and another on release sends both as pulses.
        pulses = {other for other in earlier if pulse and presses.is_pulse(other)}
        sends = frozenset(presses.counts).difference(earlier - pulses)
        changes = binding(settings, {1: Learnt(name, sends, pulse)})
        if settings.mode is Mode.OFF:
            changes[MODE.key] = Mode.AUTO.value
        self._presses, self._ignored = Presses(), self._ignored | sends
        adopted = Say(words.ADOPTED(input=the_input(name)))
        return [ChangeSettings(changes), Sound("success"), adopted, Rescan()]
