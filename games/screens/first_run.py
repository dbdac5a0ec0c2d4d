"""The two questions before a first game: how does this person play, and with how much help?"""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from games.catalogue import Template
from games.edge.commands import BACK, Run
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.by_ear import BY_EAR_SETTINGS, NOW_BY_EAR
from games.screens.context import Context, Means
from games.screens.screen import Screen
from games.screens.settings.sections import set_value
from games.screens.setup.guide import SET_UP
from games.screens.setup.own_sound import SoundFitting
from games.screens.setup.questions import HOW_MUCH_HELP, level_answers
from games.settings import definitions as keys
from games.settings.values import Settings
from games.table.stops import button
from games.text.settings import value_label
from scanner.options import Mode

_HOW = Template("How will you play?")
_HOW_TEXT = Template("By ear, everything is spoken, so you need not see the screen.")
_NEEDS_AIMING = Template("That turns scanning off, so reach it with the d-pad, Tab key or mouse")
_HELP_CHOSEN = Template("{level}. You can change that in the menu, under More")


class _Way(NamedTuple):
    label: Template
    icon: Icon
    changes: Mapping[str, object]
    suggestions: Mapping[str, object] = MappingProxyType({})


_NO_SCAN = {keys.MODE.key: Mode.OFF.value}
_QUIET = {
    keys.SPEECH_LEVEL.key: "off",
    keys.CAPTION_MOVES.key: False,
    keys.CARD_FACE.key: "classic",
}
"""These give an ordinary solitaire to a player who sees the table, unless somebody has set them."""
_WAYS = {
    "switch": _Way(Template("Switch"), Icon.SWITCH, {}),
    "switch-by-ear": _Way(Template("Switch, by ear"), Icon.EAR, BY_EAR_SETTINGS),
    "pointer": _Way(Template("Mouse or touch"), Icon.MOUSE, _NO_SCAN, _QUIET),
    "gamepad": _Way(Template("Gamepad"), Icon.GAMEPAD, _NO_SCAN, _QUIET),
    "keyboard": _Way(Template("Keyboard"), Icon.KEYBOARD, _NO_SCAN),
    "keyboard-by-ear": _Way(Template("Keyboard, by ear"), Icon.EAR, _NO_SCAN | BY_EAR_SETTINGS),
    "gaze": _Way(
        Template("Head or eye pointer"), Icon.EYE, _NO_SCAN | {keys.DWELL_CLICK.key: True}
    ),
    "point-and-press": _Way(Template("Point and press"), Icon.PLACE, _NO_SCAN),
    "sound": _Way(Template("A sound as the switch"), Icon.MICROPHONE, {}),
    "voice": _Way(Template("Voice commands"), Icon.MICROPHONE, _NO_SCAN | {keys.LISTEN.key: True}),
}


def wants_first_questions(context: Context) -> bool:
    """They are not asked of a new player for whom a helper has already decided."""
    return context.profile.is_new and _may_ask_about_help(context.settings)


def _may_ask_about_help(settings: Settings) -> bool:
    undecided = keys.STOPS.key not in settings.given
    return undecided and settings.mode is not Mode.OFF and not settings[keys.LOCKED]


def ask_first_questions(context: Context, games: Screen, onward: tuple[str, ...]) -> None:
    """Ask what needs asking, and then show `games`, whose commands are `onward`."""

    def show_games(context: Context) -> None:
        context.open(games, replacing=True)

    how_much_help = FirstHelp(show_games, onward, may_go_back=True)

    def after_the_way(context: Context) -> None:
        if _may_ask_about_help(context.settings):
            context.open(how_much_help, replacing=True)
        else:
            show_games(context)

    context.open(how_much_help if context.settings.by_ear else FirstWay(after_the_way, onward))


class FirstWay(Screen):
    """Asks how the person will play. Each answer brings the settings that suit it."""

    names_stops = True
    starts_past_back = True

    def __init__(self, then: Run, onward: tuple[str, ...]) -> None:
        self._then = then
        self._onward = onward

    def panel(self, settings: Settings) -> Panel:
        answers = (
            Button(
                way.label(),
                set_value(name, self._answer),
                # A program that follows the log by switch must not turn scanning off or listen.
                leads_to=None
                if keys.MODE.key in way.changes or name == "sound"
                else ("set", *self._onward),
                icon=way.icon,
                dwells=keys.DWELL_CLICK.key in way.changes,
            )
            for name, way in _WAYS.items()
            if settings.absent.isdisjoint(way.changes)
        )
        return Panel(_HOW(), (button(BACK), *answers), (_HOW_TEXT(),))

    def _answer(self, name: object, context: Context) -> None:
        if name == "sound":
            context.open(SoundFitting(if_learnt=self._then))
            return
        changes = _WAYS[str(name)].changes
        steered = name == "gamepad" and context.has_gamepad
        if keys.MODE.key in changes and context.means is Means.SWITCH and not steered:
            context.refuse(_NEEDS_AIMING())
            context.refresh()
            return
        suggestions = _WAYS[str(name)].suggestions.items()
        unset = {key: value for key, value in suggestions if key not in context.settings.given}
        if changes:
            context.set_settings({**unset, **changes})
        if keys.SPEECH_LEVEL.key in changes:
            context.say(NOW_BY_EAR())
        self._then(context)


class FirstHelp(Screen):
    """Asks what is scanned. Even the default is saved, so that it is not asked again."""

    names_stops = True
    starts_past_back = True

    def __init__(self, then: Run, onward: tuple[str, ...], may_go_back: bool) -> None:
        self._then = then
        self._may_go_back = may_go_back
        answers = [replace(each, leads_to=("set", *onward)) for each in level_answers(self._answer)]
        listed = (button(BACK), *answers) if may_go_back else (*answers, button(SET_UP))
        self._panel = Panel(HOW_MUCH_HELP(), listed)

    def panel(self, settings: Settings) -> Panel:
        return self._panel

    def back(self, context: Context) -> None:
        if self._may_go_back:
            context.close()
        else:
            context.rescan()

    def _answer(self, level: object, context: Context) -> None:
        context.set_settings({keys.STOPS.key: level})
        context.say(_HELP_CHOSEN(level=value_label(keys.STOPS, level)))
        self._then(context)
