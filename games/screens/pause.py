"""The pause screen. A game that is saved while it is open is resumed on it."""

from typing import Never

from games.edge.commands import Show
from games.edge.view import Panel
from games.profiles.playthrough import SavedGame
from games.screens.endings import figures
from games.screens.screen import Moment, Requests, Screen
from games.session.requests import GameChanged
from games.session.stops import buttons
from games.settings.values import Settings
from games.text import screens as words


class Pause(Screen[Never]):
    wakes_to = Show.TABLE
    pauses = True

    def __init__(self, play: SavedGame) -> None:
        self._play = play

    def panel(self, settings: Settings) -> Panel:
        text = (words.PAUSED_TEXT(),)
        return Panel(words.PAUSED(), buttons(Show.TABLE), text, figures(self._play))

    def opened(self, moment: Moment) -> Requests:
        return [GameChanged(), *super().opened(moment)]

    def closed(self) -> Requests:
        return [GameChanged()]
