"""The lists of settings: the few that most people need, all the sections, and one section."""

from dataclasses import replace
from functools import partial

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.screens.context import Context, Means
from games.screens.language import LANGUAGE_SCREEN, language_button
from games.screens.profiles import PROFILES
from games.screens.screen import Page, Screen
from games.screens.settings.editors import open_editor
from games.screens.settings.lock import pin_check
from games.screens.settings.sections import SECTIONS, setting_icon, settings_in
from games.screens.setup.guide import SET_UP
from games.settings import definitions as keys
from games.settings.kinds import Setting
from games.settings.values import Settings
from games.table.stops import button, buttons
from games.text.devices import PRESS_AND_HOLD
from games.text.grammar import sentences
from games.text.settings import HELPER_ONLY, setting_label, value_label
from scanner.options import Mode

_LOCKED = Template("The settings are locked. A helper can unlock them with the keyboard or mouse.")
_UNLOCKED = Template("Unlocked until you leave the settings")
_ALL_SETTINGS = Template("All settings")


_LONGEST_VALUE = 20

SETTINGS_SCREEN = Command(
    "settings",
    Template("Settings"),
    Icon.SETTINGS,
    lambda context: context.open(MainSettings()),
    only_opens=True,
)
_UNLOCK = Command("unlock", Template("Unlock"), Icon.UNLOCK)
_ALL_SECTIONS = Command(
    "section",
    Template("More", "of the menu"),
    Icon.MORE,
    lambda context: context.open(_all_sections()),
    only_opens=True,
)


def settings_button(settings: Settings) -> Button:
    if settings[keys.LOCKED]:
        return button(SETTINGS_SCREEN, opens=buttons(_UNLOCK, PROFILES))
    within = (edit(keys.MODE), _ALL_SECTIONS, SET_UP, PROFILES, LANGUAGE_SCREEN)
    return replace(button(SETTINGS_SCREEN), opens=within)


def edit(setting: Setting[object]) -> Command:
    """The command that opens a setting's editor."""
    return Command(
        "setting", run=partial(open_editor, setting), argument=setting.key, only_opens=True
    )


def open_section(name: str) -> Command:
    return Command(
        "section", run=lambda context: context.open(_section(name)), argument=name, only_opens=True
    )


class MainSettings(Screen):
    """The few settings that most people need, or the way to unlock them."""

    def panel(self, settings: Settings) -> Panel:
        title = SETTINGS_SCREEN.title
        if settings[keys.LOCKED] and not self.unlocks:
            listed = buttons(BACK, _UNLOCK.doing(self._ask_to_unlock), PROFILES)
            return Panel(title, listed, (_LOCKED(),))
        most_needed = (
            replace(
                setting_button(setting, settings), note=setting.summary() if setting.summary else ""
            )
            for setting in _most_needed(settings)
        )
        others = (button(SET_UP), button(PROFILES), language_button(), button(_ALL_SECTIONS))
        return Panel(title, (button(BACK), *most_needed, *others))

    def opened(self, context: Context) -> None:
        """The notes would take half a minute to say, and each setting tells more when opened."""
        panel = self.panel(context.settings)
        context.say(sentences(panel.title, *panel.text), on_screen=True)

    def _ask_to_unlock(self, context: Context) -> None:
        if context.means is not Means.HELPER:
            context.refuse(HELPER_ONLY())
        elif context.settings[keys.LOCK_PIN]:
            context.open(pin_check(self._unlock))
        else:
            self._unlock(context)

    def _unlock(self, context: Context) -> None:
        self.unlocks = True
        context.say(_UNLOCKED())
        context.refresh()


def _most_needed(settings: Settings) -> tuple[Setting[object], ...]:
    for_all = (keys.MODE, keys.SPEECH_LEVEL, keys.TEXT_SIZE, keys.THEME)
    match settings.mode:
        case Mode.OFF:
            return for_all
        case Mode.STEP if settings.hold_chooses:
            return (keys.LONG_PRESS_SECONDS, keys.STOPS, *for_all)
        case Mode.STEP:
            return (keys.STOPS, *for_all)
        case Mode.CLOCKS:
            return (keys.TURN, keys.STOPS, *for_all)
        case _:
            return (keys.STEP, keys.STOPS, *for_all)


def _all_sections() -> Page:
    def panel(settings: Settings) -> Panel:
        listed = (
            Button(section.title(), open_section(name), icon=section.icon)
            for name, section in SECTIONS.items()
            if any(map(settings.offers, settings_in(name)))
        )
        return Panel(_ALL_SETTINGS(), (button(BACK), *listed))

    return Page(panel, key=_ALL_SECTIONS)


def _section(name: str) -> Page:
    def panel(settings: Settings) -> Panel:
        offered = filter(settings.offers, settings_in(name))
        listed = (setting_button(setting, settings) for setting in offered)
        return Panel(SECTIONS[name].title(), (button(BACK), *listed))

    return Page(panel, key=open_section(name))


def setting_button(setting: Setting[object], settings: Settings) -> Button:
    value = settings[setting]
    shown = value_label(setting, value[:1] if isinstance(value, tuple) else value)
    if setting is keys.MODE and settings.hold_chooses:
        shown = PRESS_AND_HOLD()
    if len(shown) > _LONGEST_VALUE:
        shown = shown[: _LONGEST_VALUE - 1] + "…"
    return Button(
        setting_label(setting),
        edit(setting),
        icon=setting_icon(setting),
        value=shown,
        on=value if isinstance(value, bool) else None,
    )
