"""The settings screens: the list of sections, and the settings of one section."""

from collections.abc import Mapping
from typing import assert_never

from games.messages.commands import Dismiss, EditSetting, Lock, OpenSection, Show
from games.messages.view import Button, Panel
from games.play.requests import ChangeSettings, Say, refuse
from games.play.screens.editors import SwitchEditor, ValueEditor
from games.play.screens.menus import settings_buttons
from games.play.screens.screen import Means, Moment, Open, Refresh, Requests, Screen
from games.play.screens.sections import setting_icon, settings_in
from games.play.stops import button
from games.settings.definitions import LOCKED, SETTINGS
from games.settings.kinds import Inputs, Setting
from games.settings.values import Settings
from games.text import settings as words
from games.text.commands import label

_LONGEST_VALUE = 20


class Sections(Screen[OpenSection | Lock]):
    commands = OpenSection | Lock

    def __init__(self, descriptions: Mapping[str, str], has_table: bool) -> None:
        self._descriptions, self._has_table = descriptions, has_table

    def panel(self, settings: Settings) -> Panel:
        text = (words.LOCKED(),) if settings[LOCKED] else ()
        return Panel(label(Show.SETTINGS), settings_buttons(settings), text)

    def handle(self, command: OpenSection | Lock, moment: Moment) -> Requests:
        match command:
            case OpenSection(name):
                return [Open(_Section(name, self._descriptions, self._has_table))]
            case Lock.UNLOCK:
                if moment.means is not Means.HELPER:
                    return refuse(words.HELPER_ONLY())
                return [ChangeSettings({LOCKED.key: False}), Say(words.UNLOCKED()), Refresh()]
            case _:
                assert_never(command)


class _Section(Screen[EditSetting]):
    commands = EditSetting

    def __init__(self, name: str, descriptions: Mapping[str, str], has_table: bool) -> None:
        self._name, self._descriptions, self._has_table = name, descriptions, has_table

    def panel(self, settings: Settings) -> Panel:
        buttons = [_button(setting, settings[setting]) for setting in settings_in(self._name)]
        return Panel(words.section_title(self._name), (button(Dismiss.BACK), *buttons))

    def handle(self, command: EditSetting, moment: Moment) -> Requests:
        setting = SETTINGS[command.key]
        editor = SwitchEditor if isinstance(setting, Inputs) else ValueEditor
        comment = self._descriptions[setting.key]
        return [Open(editor(setting, moment.settings[setting], comment, self._has_table))]


def _button(setting: Setting[object], value: object) -> Button:
    text = words.value_label(setting, value[:1] if isinstance(value, tuple) else value)
    text = text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"
    on = value if isinstance(value, bool) else None
    icon = setting_icon(setting)
    return Button(
        words.setting_label(setting), EditSetting(setting.key), icon=icon, value=text, on=on
    )
