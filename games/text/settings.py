"""The names of settings, their values and inputs, as they are shown and said."""

from collections.abc import Iterable

from games.catalogue import Plural, Template, decimal, in_english
from games.rules.registry import GAMES
from games.settings.definitions import CALL_PHRASE, LANGUAGE, LANGUAGES, LOCK_PIN, SOUND_PRINT
from games.settings.input_names import SOUND
from games.settings.kinds import OneOf, Phrase, Setting
from games.text.grammar import capital, with_commas

HELPER_ONLY = Template("Only a helper can do that, with the keyboard or mouse")
NOW = Template("Now: {value}.")
CHANGED = Template("{label}: {value}")
AT_THE_END = Template("It can go no further")
PLEASE_COME = Template("Please come")
_NOTHING = Template("Nothing")
_LEARNT = Template("Learnt")
_NOT_LEARNT = Template("Not learnt")
_STANDARD = Template("Standard")
_SECONDS = Plural("{count} second", "{count} seconds")
_FRACTION_OF_SECONDS = Template("{number:g} seconds")
_MOUSE_BUTTONS = {
    "left": Template("left mouse button"),
    "middle": Template("middle mouse button"),
    "right": Template("right mouse button"),
    "x1": Template("x1 mouse button"),
    "x2": Template("x2 mouse button"),
}
_INPUTS = {
    SOUND: Template("your sound"),
    "key": Template("{part} key"),
    "button": Template("joystick button {part}"),
    "hat": Template("joystick hat {part}"),
    "axis": Template("joystick axis {part}"),
}
_THE_INPUT = Template("the {input}")
CLICK_IS_A_SWITCH = Template("A click works the switch here. A helper can use Tab and Return.")
_SPECIAL_KEYS = {
    "shift": Template(
        "On Windows, pressing Shift five times or holding it opens a dialog that takes the "
        "keyboard. Turn off the Sticky Keys and Filter Keys shortcuts, or use another key."
    ),
    "meta": Template("On Windows, this key opens the Start menu. Use another key."),
    "alt": Template("On Windows, Alt with another key can switch or close windows."),
    "numlock": Template(
        "On Windows, holding Num Lock opens a dialog that takes the keyboard. Turn off the Toggle "
        "Keys shortcut, or use another key."
    ),
    "print screen": Template(
        "On Windows, Print Screen arrives only when it is released, and may open the Snipping Tool."
    ),
}
_ON_OR_OFF = {True: Template("On"), False: Template("Off")}


def seconds(value: float) -> str:
    return _SECONDS(int(value)) if value == int(value) else _FRACTION_OF_SECONDS(number=value)


def on_or_off(on: bool) -> str:
    return _ON_OR_OFF[on]()


def language_label() -> str:
    """It keeps the English word too, for someone who cannot read the language in force."""
    label = LANGUAGE.label()
    return label if label == in_english(label) else f"{label} ({in_english(label)})"


def input_label(name: str) -> str:
    device, _, part = name.partition(":")
    if device == "mouse":
        return _MOUSE_BUTTONS[part]()
    return _INPUTS[device](part=part.title() if device == "key" else part.replace(":", " "))


def the_input(name: str) -> str:
    """An input's name within a sentence."""
    label = input_label(name)
    return _THE_INPUT(input=label) if name.startswith(("key:", "mouse:")) else label


def value_label(setting: Setting[object], value: object) -> str:
    if setting is LOCK_PIN:
        return on_or_off(bool(value))
    if setting is SOUND_PRINT:
        return _LEARNT() if value else _NOT_LEARNT()
    if setting is LANGUAGE:
        return LANGUAGES[str(value)]
    if isinstance(setting, OneOf) and (name := setting.names[value]):
        return name()
    if isinstance(value, bool):
        return on_or_off(value)
    if isinstance(value, tuple):
        return with_commas(map(input_label, value)) if value else _NOTHING()
    if isinstance(value, int | float):
        return seconds(value) if setting.key.endswith("_seconds") else decimal(f"{value:g}")
    if isinstance(setting, Phrase):
        return str(value) or (PLEASE_COME() if setting is CALL_PHRASE else _NOTHING())
    return capital(str(value)) or _STANDARD()


def setting_label(setting: Setting[object]) -> str:
    """An option of the rules is named with its game, since several games may have it."""
    game = GAMES.get(setting.key.partition(".")[0])
    return with_commas([game.title(), setting.label()]) if game else setting.label()


def key_warnings(names: Iterable[str]) -> list[str]:
    """What Windows does with any of these inputs, which could leave a player without them."""
    keys = (name.removeprefix("key:") for name in names)
    warnings = (_SPECIAL_KEYS.get(key.removeprefix("left ").removeprefix("right ")) for key in keys)
    return [warning() for warning in dict.fromkeys(warnings) if warning]
