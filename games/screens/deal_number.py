"""Entering the number of a deal, a digit at a time."""

from typing import assert_never

from games.edge.commands import Command, Digit, Dismiss, Entry, PlayDeal, Show
from games.edge.view import Button, Panel
from games.rules.shuffle import LAST_DEAL
from games.screens.screen import Moment, Requests, Screen
from games.session.requests import Obey, Rescan, Say, refuse
from games.session.stops import buttons
from games.settings.values import Settings
from games.text import screens as words
from games.text.commands import label

_DIGITS = tuple(Digit(digit) for digit in (*range(1, 10), 0))
_KEYS: dict[str, Command] = {
    **{name.format(each.digit): each for each in _DIGITS for name in ("{}", "[{}]")},
    "backspace": Entry.DELETE,
}
"""SDL puts the digits of the numeric keypad in brackets."""


class DealNumber(Screen[Digit | Entry]):
    commands = Digit | Entry
    starts_past_back = True

    def __init__(self) -> None:
        self._digits = ""

    def panel(self, settings: Settings) -> Panel:
        digits = (Button(str(each.digit), each, small=True) for each in _DIGITS)
        return Panel(
            label(Show.DEAL_NUMBER),
            (*buttons(Dismiss.BACK, Entry.PLAY, Entry.DELETE), *digits),
            (words.ENTER_NUMBER(),),
            entry=self._digits,
        )

    def command_for_key(self, key: str) -> Command | None:
        return _KEYS.get(key)

    def handle(self, command: Digit | Entry, moment: Moment) -> Requests:
        match command:
            case Digit(digit):
                if (number := int(f"{self._digits}{digit}")) > LAST_DEAL:
                    return [*refuse(words.NUMBER_TOO_LARGE()), Rescan()]
                self._digits = str(number)
            case Entry.DELETE:
                self._digits = self._digits[:-1]
            case Entry.PLAY if not self._digits:
                return [*refuse(words.NO_DIGITS()), Rescan()]
            case Entry.PLAY:
                return [Obey(PlayDeal(int(self._digits)))]
            case _:
                assert_never(command)
        return [Say(" ".join(self._digits) or words.NO_DIGITS(), on_screen=True), Rescan()]
