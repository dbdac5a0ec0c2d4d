"""How settings and their values are grouped and shown as buttons."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from games.catalogue import Template
from games.edge.commands import Command
from games.edge.view import Button
from games.icons import Icon
from games.rules.registry import GAMES
from games.screens.context import Context
from games.settings import definitions as keys
from games.settings.definitions import SETTINGS
from games.settings.kinds import Setting
from games.text.settings import value_label


class Section(NamedTuple):
    """A group of settings. A setting is in the one that its key begins with, unless it is moved."""

    title: Template
    icon: Icon


SECTIONS = {
    "scan": Section(Template("Scanning"), Icon.SCAN),
    "switches": Section(Template("Switches"), Icon.SWITCH),
    "play": Section(Template("Play"), Icon.CARDS),
    "rules": Section(Template("Rules"), Icon.BOOK),
    "menu": Section(Template("Menu"), Icon.MENU),
    "call": Section(Template("Call"), Icon.BELL),
    "sound": Section(Template("Sound"), Icon.SPEAKER),
    "speech": Section(Template("Speech"), Icon.SPEECH),
    "voice": Section(Template("Voice commands"), Icon.MICROPHONE),
    "pointer": Section(Template("Pointer"), Icon.MOUSE),
    "gamepad": Section(Template("Gamepad"), Icon.GAMEPAD),
    "display": Section(Template("Display"), Icon.PALETTE),
    "vision": Section(Template("Large print"), Icon.LARGE_PRINT),
}
_FOR_LOW_VISION = (
    keys.TEXT_SIZE,
    keys.MAGNIFY,
    keys.DIM,
    keys.HIGHLIGHT_THICKNESS,
    keys.HIGHLIGHT_COLOUR,
    keys.FOUR_COLOURS,
    keys.FONT,
    keys.MIRROR,
)
_SHOWN_WITH_A_COLOUR = (keys.THEME, keys.TABLE, keys.CARD_BACK, keys.HIGHLIGHT_COLOUR)
_MODE_ICONS: dict[object, Icon] = {
    "auto": Icon.SCAN,
    "step": Icon.SWITCH,
    "dwell": Icon.WAIT,
    "hold": Icon.PAUSE,
    "clocks": Icon.CLOCK,
    "off": Icon.MOUSE,
}

Answered = Callable[[object, Context], object]
"""What happens when a value is chosen."""


def section_of(setting: Setting[object]) -> str:
    if setting in _FOR_LOW_VISION:
        return "vision"
    prefix = setting.key.partition(".")[0]
    return "rules" if prefix in GAMES else prefix


def settings_in(section: str) -> list[Setting[object]]:
    """The language is left out, since it has a button of its own beside the sections."""
    if section == "vision":
        return list(_FOR_LOW_VISION)
    listed = (each for each in SETTINGS.values() if each is not keys.LANGUAGE)
    return [each for each in listed if section_of(each) == section]


def setting_icon(setting: Setting[object]) -> Icon:
    if setting.icon:
        return setting.icon
    return Icon.CLOCK if setting.key.endswith("_seconds") else SECTIONS[section_of(setting)].icon


def set_value(value: object, answered: Answered) -> Command:
    """The command of a button that stands for a value."""
    return Command("set", run=partial(answered, value), argument=value)


def value_button(
    setting: Setting[object], value: object, answered: Answered, explained: bool = False
) -> Button:
    """If it is `explained`, it says what the value does."""
    note = setting.value_help.get(str(value)) if explained else None
    return Button(
        value_label(setting, value),
        set_value(value, answered),
        icon=_MODE_ICONS[value] if setting is keys.MODE else Icon.CHOICE,
        sample=(setting.key, str(value)) if setting in _SHOWN_WITH_A_COLOUR else None,
        note=note() if note else "",
    )


def ticked(listed: Iterable[Button], value: object) -> tuple[Button, ...]:
    """The buttons, with a tick on the one for this value."""
    return tuple(
        replace(each, chosen=each.command.word == "set" and each.command.argument == value)
        for each in listed
    )
