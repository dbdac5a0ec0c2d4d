"""The first screen of a first run, on which every device gets an answer."""

from dataclasses import replace
from typing import Never

from games.edge.commands import Show
from games.edge.devices import Capture
from games.edge.view import Panel
from games.icons import Icon
from games.screens.menus import games_button, languages_button, leave_buttons
from games.screens.screen import Requests, Screen
from games.session.requests import Rescan
from games.session.stops import button
from games.settings.values import Settings
from games.text import setup as words


class Welcome(Screen[Never]):
    captures = Capture.UNBOUND
    # A blind player could not otherwise find the setting that has stops spoken.
    names_stops = True

    def panel(self, settings: Settings) -> Panel:
        play_now = replace(games_button(), label=words.PLAY_NOW(), icon=Icon.PLAY, dwells=True)
        buttons = (
            play_now,
            button(Show.SET_UP),
            languages_button(),
            button(Show.WARM_UP),
            *leave_buttons(settings),
        )
        return Panel(words.WELCOME(), buttons, (words.WELCOME_TEXT(),), festive=True)

    def back(self) -> Requests:
        return [Rescan()]
