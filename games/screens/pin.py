"""The keypad for the lock's PIN. It is a helper's, so a switch can only leave it."""

from collections.abc import Callable

from games.edge.commands import Command, Dismiss, Type, Typing
from games.edge.view import Button, Panel
from games.screens.screen import Means, Moment, Requests, Screen
from games.session.requests import Rescan, refuse
from games.session.stops import button, buttons
from games.settings.kinds import Pin
from games.settings.values import Settings
from games.text.settings import HELPER_ONLY

_DIGITS = "1234567890"
_KEYS: dict[str, Command] = {
    **{name.format(digit): Type(digit) for digit in _DIGITS for name in ("{}", "[{}]")},
    "backspace": Typing.DELETE,
}


class Keypad(Screen[Type | Typing]):
    commands = Type | Typing

    def __init__(
        self, title: str, text: str, then: Callable[[str, Moment], Requests], hidden: bool
    ) -> None:
        """A new PIN is not `hidden`, so that a slip in it can be seen."""
        self._title = title
        self._text = text
        self._then = then
        self._hidden = hidden
        self._digits = ""

    def panel(self, settings: Settings) -> Panel:
        keys = (Button(digit, Type(digit), small=True) for digit in _DIGITS)
        shown = "•" * len(self._digits) if self._hidden else self._digits
        ways = (button(Dismiss.BACK), *keys, *buttons(Typing.DELETE, Typing.DONE))
        return Panel(self._title, ways, (self._text,), entry=shown)

    def command_for_key(self, key: str) -> Command | None:
        return _KEYS.get(key)

    def handle(self, command: Type | Typing, moment: Moment) -> Requests:
        if moment.means is not Means.HELPER:
            return [*refuse(HELPER_ONLY()), Rescan()]
        if command is Typing.DONE:
            digits = self._digits
            self._digits = ""
            return self._then(digits, moment)
        self._digits = (
            (self._digits + command.text)[: Pin.longest]
            if isinstance(command, Type)
            else self._digits[:-1]
        )
        return ()
