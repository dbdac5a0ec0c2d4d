"""The settings screens: the few that most people need, all the sections, and one section."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, assert_never

from games.edge.commands import Dismiss, EditSetting, Lock, OpenSection, Show
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.changes import change
from games.screens.editors import SwitchEditor, ValueEditor
from games.screens.menus import languages_button
from games.screens.pin import Keypad
from games.screens.screen import Close, Means, Moment, Open, Page, Refresh, Requests, Screen
from games.screens.sections import SECTIONS, setting_icon, settings_in
from games.session.requests import Say, refuse
from games.session.stops import button, buttons
from games.settings import definitions as keys
from games.settings.definitions import LOCK_PIN, LOCKED, SETTINGS
from games.settings.kinds import Inputs, Setting, SettingError
from games.settings.values import Settings
from games.text import settings as words
from games.text.commands import label
from games.text.grammar import sentences
from games.text.profiles import ENTER_PIN, FORGOTTEN_PIN, NEW_PIN, WRONG_PIN
from scanner.options import Mode

_LONGEST_VALUE = 20
_ALL_SECTIONS = OpenSection("all")


class MainSettings(Screen[OpenSection | EditSetting | Lock]):
    """It takes the commands of the sections that open from it."""

    commands = OpenSection | EditSetting | Lock

    def __init__(self, descriptions: Mapping[str, str], has_table: bool) -> None:
        self._descriptions = descriptions
        self._has_table = has_table

    def panel(self, settings: Settings) -> Panel:
        if settings[LOCKED] and not self.unlocks:
            listed = buttons(Dismiss.BACK, Lock.UNLOCK, Show.PROFILES)
            return Panel(label(Show.SETTINGS), listed, (words.LOCKED(),))
        most_needed = (
            replace(_button(setting, settings[setting]), note=words.WHAT_IT_DOES[setting.key]())
            for setting in _most_needed(settings)
        )
        more = Button(label(Show.MORE), _ALL_SECTIONS, icon=Icon.MORE)
        others = (*buttons(Show.SET_UP, Show.PROFILES), languages_button(), more)
        return Panel(label(Show.SETTINGS), (button(Dismiss.BACK), *most_needed, *others))

    def opened(self, moment: Moment) -> Requests:
        """The notes would take half a minute to say, and each setting tells more when opened."""
        panel = self.panel(moment.settings)
        return [Say(sentences(panel.title, *panel.text), on_screen=True)]

    def handle(self, command: OpenSection | EditSetting | Lock, moment: Moment) -> Requests:
        match command:
            case OpenSection(name):
                return [Open(_sections() if command == _ALL_SECTIONS else _section(name))]
            case EditSetting(key):
                return [Open(self._editor(SETTINGS[key]))]
            case Lock.UNLOCK:
                if moment.means is not Means.HELPER:
                    return refuse(words.HELPER_ONLY())
                if not moment.settings[LOCK_PIN]:
                    return self._unlock()
                return [Open(Keypad(ENTER_PIN(), FORGOTTEN_PIN(), self._try_pin, hidden=True))]
            case _:
                assert_never(command)

    def _editor(self, setting: Setting[object]) -> Screen[Any]:
        if setting is LOCK_PIN:
            return Keypad(setting.label(), NEW_PIN(), _set_pin, hidden=False)
        editor = SwitchEditor if isinstance(setting, Inputs) else ValueEditor
        return editor(setting, self._descriptions[setting.key], self._has_table)

    def _try_pin(self, pin: str, moment: Moment) -> Requests:
        return (
            [Close(), *self._unlock()] if pin == moment.settings[LOCK_PIN] else refuse(WRONG_PIN())
        )

    def _unlock(self) -> Requests:
        self.unlocks = True
        return [Say(words.UNLOCKED()), Refresh()]


def _most_needed(settings: Settings) -> tuple[Setting[object], ...]:
    for_all = (keys.MODE, keys.SPEECH_LEVEL, keys.TEXT_SIZE, keys.THEME)
    match settings.mode:
        case Mode.OFF:
            return for_all
        case Mode.STEP:
            return (keys.STOPS, *for_all)
        case Mode.CLOCKS:
            return (keys.TURN, keys.STOPS, *for_all)
        case _:
            return (keys.STEP, keys.STOPS, *for_all)


def _sections() -> Page:
    def panel(_: Settings) -> Panel:
        listed = (
            Button(words.section_title(name), OpenSection(name), icon=icon)
            for name, icon in SECTIONS.items()
        )
        return Panel(words.ALL_SETTINGS(), (button(Dismiss.BACK), *listed))

    return Page(panel, key=_ALL_SECTIONS)


def _section(name: str) -> Page:
    def panel(settings: Settings) -> Panel:
        listed = (_button(setting, settings[setting]) for setting in settings_in(name))
        return Panel(words.section_title(name), (button(Dismiss.BACK), *listed))

    return Page(panel, key=OpenSection(name))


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
