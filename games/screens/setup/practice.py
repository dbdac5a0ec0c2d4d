"""The last step of the set-up, which lists each press and why any was dropped."""

from games.edge.commands import Guide, Practise
from games.edge.effects import Sound
from games.edge.view import Button, Panel
from games.screens.screen import Moment, Requests, Screen
from games.session.requests import Say
from games.session.stops import button
from games.settings.values import Settings
from games.text import setup as words
from scanner.events import Accepted, Dropped

_PRESSES_LISTED = 5


class Practice(Screen[Practise]):
    commands = Practise

    def __init__(self) -> None:
        self._presses: list[str] = []

    def panel(self, settings: Settings) -> Panel:
        targets = (Button(name(), Practise(n)) for n, name in enumerate(words.PRACTICE_BUTTONS))
        # The list always has as many lines, so that the buttons stay still.
        lines = [*(self._presses or [words.NO_PRESSES()]), *[" "] * _PRESSES_LISTED]
        return Panel(
            words.PRACTICE(),
            (*targets, button(Guide.DONE), button(Guide.BACK)),
            (words.PRACTICE_TEXT(),),
            items=tuple(lines[:_PRESSES_LISTED]),
        )

    def handle(self, command: Practise, moment: Moment) -> Requests:
        return [Sound("success"), Say(words.CHOSE(button=words.PRACTICE_BUTTONS[command.target]()))]

    def saw_press(self, press: Accepted | Dropped) -> Requests:
        template = words.DROPPED[press.reason] if isinstance(press, Dropped) else words.COUNTED
        line = template(switch=press.switch)
        self._presses = [line, *self._presses][:_PRESSES_LISTED]
        return [Say(line, on_screen=True)] if isinstance(press, Dropped) else ()
