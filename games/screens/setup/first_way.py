"""The first run's question: how does this person play?"""

from typing import NamedTuple

from games.edge.commands import Dismiss, SetValue
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.by_ear import BY_EAR
from games.screens.menus import games_button
from games.screens.screen import Means, Moment, Refresh, Requests, Screen
from games.session.requests import ChangeSettings, Say, refuse
from games.session.stops import button, leads_to
from games.settings.definitions import DWELL_CLICK, LISTEN, MODE, SPEECH_LEVEL
from games.settings.values import Settings
from games.text import bearings
from games.text import setup as words
from scanner.options import Mode

_NO_SCAN = {MODE.key: Mode.OFF.value}


class _Way(NamedTuple):
    icon: Icon
    changes: dict[str, object]


_WAYS = {
    "switch": _Way(Icon.SWITCH, {}),
    "switch-by-ear": _Way(Icon.EAR, {**BY_EAR}),
    "pointer": _Way(Icon.MOUSE, {**_NO_SCAN}),
    "gamepad": _Way(Icon.GAMEPAD, {**_NO_SCAN}),
    "keyboard": _Way(Icon.KEYBOARD, {**_NO_SCAN}),
    "keyboard-by-ear": _Way(Icon.EAR, {**_NO_SCAN, **BY_EAR}),
    "gaze": _Way(Icon.EYE, {**_NO_SCAN, DWELL_CLICK.key: True}),
    "voice": _Way(Icon.MICROPHONE, {**_NO_SCAN, LISTEN.key: True}),
}


class FirstWay(Screen[SetValue]):
    commands = SetValue
    names_stops = starts_past_back = True

    def __init__(self, then: Requests) -> None:
        self._then = then

    def panel(self, settings: Settings) -> Panel:
        on_the_way = (SetValue.word, *leads_to(games_button()))
        answers = (
            Button(
                words.WAYS[name](),
                SetValue(name),
                leads_to=None if MODE.key in way.changes else on_the_way,
                icon=way.icon,
                dwells=DWELL_CLICK.key in way.changes,
            )
            for name, way in _WAYS.items()
        )
        return Panel(words.HOW(), (button(Dismiss.BACK), *answers), (words.HOW_TEXT(),))

    def handle(self, command: SetValue, moment: Moment) -> Requests:
        changes = _WAYS[str(command.value)].changes
        steered = command.value == "gamepad" and moment.has_gamepad
        if MODE.key in changes and moment.means is Means.SWITCH and not steered:
            return [*refuse(words.NEEDS_AIMING()), Refresh()]
        told = [Say(bearings.BY_EAR())] if SPEECH_LEVEL.key in changes else []
        return [ChangeSettings(changes), *told, *self._then] if changes else self._then
