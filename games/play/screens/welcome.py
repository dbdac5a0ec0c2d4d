"""The first screen of a first run, on which no device is dead."""

from dataclasses import replace

from games.messages.view import Panel
from games.play import panels
from games.play.screen import Capture, Screen
from games.play.screens.learning import Learnt, Presses, binding
from games.play.session import Session
from games.play.stops import button
from games.settings.definitions import MODE
from games.text import setup as words
from games.text.settings import input_label
from scanner.options import Mode

_SETTLE = 0.15
"""Time for all the keys of one press to arrive."""


class Welcome(Screen):
    captures = Capture.UNBOUND
    names_stops = True  # Or a blind player could not find the way to ask for that.

    def __init__(self, session: Session) -> None:
        self._session = session
        self._presses = Presses()
        self._latest: list[str] = []
        self._ignored: set[str] = set()
        """The other keys that an adopted switch types."""

    def panel(self) -> Panel:
        play_now = replace(panels.CHOOSE_GAME, label=words.PLAY_NOW)
        buttons = (play_now, button("set-up"), *panels.quit_button(self._session.settings))
        return Panel(words.WELCOME, buttons, (words.WELCOME_TEXT,), festive=True, stops_clock=True)

    def raw_input(self, name: str, closed: bool) -> None:
        if name not in self._ignored:
            self._presses.take(name, closed, self._session.now)
            self._latest += [name] * closed
            self._session.announcer.hush()
            self.wait = None if self._presses.down else _SETTLE

    def time_up(self) -> None:
        session, presses = self._session, self._presses
        earlier, self._latest = set(presses.counts).difference(self._latest), []
        if name := presses.pressed(2, earlier):
            # A box that types one key on press and another on release sends both as pulses.
            pulses = {
                other for other in earlier if presses.is_pulse(other) and presses.is_pulse(name)
            }
            sends = frozenset(presses.counts).difference(earlier - pulses)
            changes = binding(session.settings, {1: Learnt(name, sends, presses.is_pulse(name))})
            if session.settings.mode is Mode.OFF:
                changes[MODE.key] = Mode.AUTO.value
            session.keep_settings(changes)
            self._presses, self._ignored = Presses(), self._ignored | sends
            session.outbox.sound("success")
            session.outbox.say(words.ADOPTED.format(input=input_label(name)))
            session.rescan()
        elif name := presses.pressed(1, earlier):
            session.outbox.sound("select")
            session.outbox.say(words.OFFER.format(input=input_label(name)))
