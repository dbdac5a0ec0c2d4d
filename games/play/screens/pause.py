"""The pause screen, which a saved game remembers."""

from games.messages.view import Panel
from games.play import panels
from games.play.screen import Screen
from games.player.playthrough import Playthrough


class Pause(Screen):
    def __init__(self, play: Playthrough) -> None:
        self._play = play
        play.paused = True

    def panel(self) -> Panel:
        return panels.paused(self._play)

    def closed(self) -> None:
        self._play.paused = False
