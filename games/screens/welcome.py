"""The first screen of a first run."""

from dataclasses import replace

from games.catalogue import Template
from games.edge.devices import Capture
from games.edge.view import Panel
from games.icons import Icon
from games.screens.choose_game import choose_game_button
from games.screens.context import Context
from games.screens.language import language_button
from games.screens.leaving import leave_buttons
from games.screens.screen import Screen
from games.screens.setup.guide import SET_UP
from games.screens.warm_up import WARM_UP
from games.settings.values import Settings
from games.table.stops import button

_WELCOME = Template("Welcome to Switch Solitaire")
_WELCOME_TEXT = Template(
    "Press your switch on what you want, or use a mouse, touch or a gamepad. "
    "With a keyboard, use Tab and Return; F1 lists the keys."
)
_PLAY_NOW = Template("Play now")


class Welcome(Screen):
    """Every device gets an answer here, even one that is not yet a switch."""

    captures = Capture.UNBOUND
    # A blind player could not otherwise find the setting that has stops spoken.
    names_stops = True

    def panel(self, settings: Settings) -> Panel:
        play_now = replace(choose_game_button(), label=_PLAY_NOW(), icon=Icon.PLAY, dwells=True)
        others = (button(SET_UP), language_button(), button(WARM_UP), *leave_buttons(settings))
        return Panel(_WELCOME(), (play_now, *others), (_WELCOME_TEXT(),), festive=True)

    def back(self, context: Context) -> None:
        context.rescan()
