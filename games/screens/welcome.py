"""The first screen of a first run."""

from dataclasses import replace

from games.catalogue import Template
from games.edge.commands import Command
from games.edge.devices import Capture
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.changes import change
from games.screens.choose_game import choose_game_button
from games.screens.context import Context
from games.screens.language import language_button
from games.screens.leaving import leave_buttons
from games.screens.screen import Screen
from games.screens.setup.guide import SET_UP
from games.screens.warm_up import WARM_UP
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button
from games.text.settings import CHANGED, value_label

_WELCOME = Template("Welcome to Switch Solitaire")
_WELCOME_TEXT = Template(
    "Press your switch on what you want, or use a mouse, touch or a gamepad. "
    "With a keyboard, use Tab and Return; F1 lists the keys."
)
_PLAY_NOW = Template("Play now")
_LARGE = {keys.TEXT_SIZE.key: 2.0, keys.MAGNIFY.key: True, keys.HIGHLIGHT_THICKNESS.key: 1.5}
_USUAL = {keys.TEXT_SIZE.key: 1.0, keys.MAGNIFY.key: False, keys.HIGHLIGHT_THICKNESS.key: 1.0}


def _is_large(settings: Settings) -> bool:
    return settings[keys.TEXT_SIZE] > 1


def _toggle_large_print(context: Context) -> None:
    large = not _is_large(context.settings)
    said = CHANGED(label=_LARGE_PRINT.title, value=value_label(keys.MAGNIFY, large))
    change(context, _LARGE if large else _USUAL, reason=said)


_LARGE_PRINT = Command(
    "large-print", Template("Large print"), Icon.LARGE_PRINT, _toggle_large_print
)


def _large_print_button(settings: Settings) -> Button:
    large = _is_large(settings)
    value = value_label(keys.MAGNIFY, large)
    return replace(button(_LARGE_PRINT), value=value, on=large, large=True)


class Welcome(Screen):
    """Every device gets an answer here, even one that is not yet a switch."""

    captures = Capture.UNBOUND
    # A blind player could not otherwise find the setting that has stops spoken.
    names_stops = True

    def panel(self, settings: Settings) -> Panel:
        play_now = replace(choose_game_button(), label=_PLAY_NOW(), icon=Icon.PLAY, dwells=True)
        large_print = () if settings[keys.LOCKED] else (_large_print_button(settings),)
        others = (language_button(), button(WARM_UP), *leave_buttons(settings))
        listed = (play_now, button(SET_UP), *large_print, *others)
        return Panel(_WELCOME(), listed, (_WELCOME_TEXT(),), festive=True)

    def back(self, context: Context) -> None:
        context.rescan()
