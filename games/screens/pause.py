"""Pause. A game that is saved while it is paused is resumed on this screen."""

from games.catalogue import Template
from games.edge.commands import CARRY_ON, Command
from games.edge.view import Panel
from games.icons import Icon
from games.profiles.playthrough import SavedGame
from games.screens.call import call_buttons
from games.screens.context import Context
from games.screens.screen import Screen
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button
from games.text.screens import MOVES, TIME, clock_time

_PAUSED = Template("Paused")
_PAUSED_TEXT = Template("The game's time is stopped.")
_PRESSES = Template("Presses")


PAUSE = Command(
    "pause",
    Template("Pause"),
    Icon.PAUSE,
    lambda context: context.open(PauseScreen(context.table.state.play.saved())),
    only_opens=True,
    shown_by=keys.SHOW_PAUSE,
)
TO_THE_TABLE = CARRY_ON.doing(lambda context: context.back_to_table())


def figures(play: SavedGame) -> tuple[tuple[str, str], ...]:
    """The game's time, moves and presses, each with its name."""
    return (
        (TIME(), clock_time(play.seconds)),
        (MOVES(), str(play.reached)),
        (_PRESSES(), str(play.presses)),
    )


class PauseScreen(Screen):
    """It stops the game's time, and one press carries on even from a rest."""

    wakes_to = TO_THE_TABLE
    pauses = True

    def __init__(self, play: SavedGame) -> None:
        self._play = play

    def panel(self, settings: Settings) -> Panel:
        text = (_PAUSED_TEXT(),)
        listed = (button(TO_THE_TABLE), *call_buttons(settings))
        return Panel(_PAUSED(), listed, text, figures(self._play))

    def opened(self, context: Context) -> None:
        context.games.game_changed()
        super().opened(context)

    def closed(self, context: Context) -> None:
        context.games.game_changed()
