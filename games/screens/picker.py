"""A screen that lists some things, each of which leads somewhere."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.edge.commands import Dismiss, Pick
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.screen import Moment, Requests, Screen
from games.session.stops import button
from games.settings.values import Settings


class Option(NamedTuple):
    label: str
    then: Callable[[Moment], Requests]
    icon: Icon | None = None
    note: str = ""
    word: str = "pick"
    """Its name in the play log."""


class Picker(Screen[Pick]):
    commands = Pick

    def __init__(self, title: str, options: Sequence[Option], *text: str) -> None:
        self._title = title
        self._options = options
        self._text = text

    def panel(self, settings: Settings) -> Panel:
        listed = (
            Button(each.label, Pick(number, each.word), icon=each.icon, note=each.note)
            for number, each in enumerate(self._options)
        )
        return Panel(self._title, (button(Dismiss.BACK), *listed), self._text)

    def handle(self, command: Pick, moment: Moment) -> Requests:
        return self._options[command.number].then(moment)
