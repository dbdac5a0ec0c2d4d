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
from games.text.achievements import PAR, SCORE
from games.text.screens import MOVES, TIME, time_in_words

_PAUSED = Template("Paused")
_PAUSED_TEXT = Template("The game's time is stopped.")


PAUSE = Command(
    "pause",
    Template("Pause"),
    Icon.PAUSE,
    lambda context: context.open(PauseScreen(context.table.state.play.saved())),
    only_opens=True,
    shown_by=keys.SHOW_PAUSE,
)
TO_THE_TABLE = CARRY_ON.doing(lambda context: context.back_to_table())


def figures(play: SavedGame, settings: Settings) -> tuple[tuple[str, str], ...]:
    """How the game stands: its moves, and any par and score, each with its name."""
    shown = [(MOVES(), str(play.reached))]
    if settings[keys.SHOW_SCORE] and play.par:
        shown.append((PAR(), str(play.par)))
    if settings[keys.SHOW_SCORE] and play.score is not None:
        shown.append((SCORE(), str(play.score)))
    return tuple(shown)


class PauseScreen(Screen):
    """It stops the game's time, and one press carries on even from a rest."""

    wakes_to = TO_THE_TABLE
    pauses = True

    def __init__(self, play: SavedGame) -> None:
        self._play = play

    def panel(self, settings: Settings) -> Panel:
        text = (_PAUSED_TEXT(),)
        time = (TIME(), time_in_words(self._play.seconds))
        listed = (button(TO_THE_TABLE), *call_buttons(settings))
        return Panel(_PAUSED(), listed, text, (time, *figures(self._play, settings)))

    def opened(self, context: Context) -> None:
        context.games.game_changed()
        super().opened(context)

    def closed(self, context: Context) -> None:
        context.games.game_changed()
