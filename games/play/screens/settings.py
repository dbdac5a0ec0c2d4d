"""The settings screens: the list of sections, and the settings of one section."""

from collections.abc import Mapping
from typing import assert_never

from games.messages.commands import Dismiss, EditSetting, Lock, OpenSection, Show
from games.messages.view import Button, Panel
from games.play.requests import Say, refuse
from games.play.screens.editors import SwitchEditor, ValueEditor
from games.play.screens.menus import settings_buttons
from games.play.screens.pin import Keypad
from games.play.screens.screen import Close, Means, Moment, Open, Refresh, Requests, Screen
from games.play.screens.sections import setting_icon, settings_in
from games.play.screens.trial import change
from games.play.stops import button
from games.settings.definitions import LOCK_PIN, LOCKED, SETTINGS
from games.settings.kinds import Inputs, Setting, SettingError
from games.settings.values import Settings
from games.text import settings as words
from games.text.commands import label
from games.text.profiles import ENTER_PIN, FORGOTTEN_PIN, NEW_PIN, WRONG_PIN

_LONGEST_VALUE = 20


class Sections(Screen[OpenSection | Lock]):
    commands = OpenSection | Lock

    def __init__(self, descriptions: Mapping[str, str], has_table: bool) -> None:
        self._descriptions, self._has_table = descriptions, has_table

    def panel(self, settings: Settings) -> Panel:
        locked = settings[LOCKED] and not self.unlocks
        return Panel(label(Show.SETTINGS), settings_buttons(locked), (words.LOCKED(),) * locked)

    def handle(self, command: OpenSection | Lock, moment: Moment) -> Requests:
        match command:
            case OpenSection(name):
                return [Open(_Section(name, self._descriptions, self._has_table))]
            case Lock.UNLOCK:
                if moment.means is not Means.HELPER:
                    return refuse(words.HELPER_ONLY())
                if not moment.settings[LOCK_PIN]:
                    return self._unlock()
                return [Open(Keypad(ENTER_PIN(), FORGOTTEN_PIN(), self._try_pin, hidden=True))]
            case _:
                assert_never(command)

    def _try_pin(self, pin: str, moment: Moment) -> Requests:
        return (
            [Close(), *self._unlock()] if pin == moment.settings[LOCK_PIN] else refuse(WRONG_PIN())
        )

    def _unlock(self) -> Requests:
        self.unlocks = True
        return [Say(words.UNLOCKED()), Refresh()]


class _Section(Screen[EditSetting]):
    commands = EditSetting

    def __init__(self, name: str, descriptions: Mapping[str, str], has_table: bool) -> None:
        self._name, self._descriptions, self._has_table = name, descriptions, has_table

    def panel(self, settings: Settings) -> Panel:
        buttons = [_button(setting, settings[setting]) for setting in settings_in(self._name)]
        return Panel(words.section_title(self._name), (button(Dismiss.BACK), *buttons))

    def handle(self, command: EditSetting, moment: Moment) -> Requests:
        setting = SETTINGS[command.key]
        if setting is LOCK_PIN:
            return [Open(Keypad(setting.label(), NEW_PIN(), _set_pin, hidden=False))]
        editor = SwitchEditor if isinstance(setting, Inputs) else ValueEditor
        comment = self._descriptions[setting.key]
        return [Open(editor(setting, moment.settings[setting], comment, self._has_table))]


def _set_pin(pin: str, moment: Moment) -> Requests:
    try:
        return change(moment, {LOCK_PIN.key: LOCK_PIN.read(pin)}, [Close()])
    except SettingError:
        return refuse(NEW_PIN())


def _button(setting: Setting[object], value: object) -> Button:
    text = words.value_label(setting, value[:1] if isinstance(value, tuple) else value)
    text = text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"
    on = value if isinstance(value, bool) else None
    icon = setting_icon(setting)
    return Button(
        words.setting_label(setting), EditSetting(setting.key), icon=icon, value=text, on=on
    )
