"""The words of the settings screens."""

import re
from collections.abc import Iterable

from games.catalogue import Plural, Template, decimal, in_english
from games.rules.registry import GAMES
from games.settings.definitions import LANGUAGE, LANGUAGES, LOCK_PIN
from games.settings.kinds import OneOf, Setting
from games.text.grammar import capital, with_commas

_SECTIONS = {
    "scan": Template("Scanning"),
    "switches": Template("Switches"),
    "play": Template("Play"),
    "menu": Template("Menu"),
    "sound": Template("Sound"),
    "speech": Template("Speech"),
    "voice": Template("Voice commands"),
    "pointer": Template("Pointer"),
    "gamepad": Template("Gamepad"),
    "rules": Template("Rules"),
    "display": Template("Display"),
    "vision": Template("Large print"),
}
_LEVELS = {
    "table": Template("You spot the moves yourself."),
    "playable": Template("Only cards that can move are highlighted."),
    "moves": Template("Each move is an arrow and takes one press. The likeliest comes first."),
}
LOCKED = Template("The settings are locked. A helper can unlock them with the keyboard or mouse.")
HELPER_ONLY = Template("Only a helper can do that, with the keyboard or mouse")
UNLOCKED = Template("Unlocked until you leave the settings")
NOW = Template("Now: {value}.")
CHANGED = Template("{label}: {value}")
AT_THE_END = Template("It can go no further")
TIRED = Template("Would a slower scan help?")
TIRED_TEXT = Template("The step could go from {old} to {new}, as it is on this screen.")
NEEDED_TO_PLAY = Template("That would turn off the way that you are playing")
ALL_SETTINGS = Template("All settings")
WHAT_IT_DOES = {
    "scan.step_seconds": Template("How long each stop is highlighted."),
    "scan.clock_seconds": Template("How long the hands take to go round."),
    "scan.stops": Template("How much help you get in finding moves."),
    "scan.mode": Template("How the switch moves the highlight and chooses."),
    "speech.level": Template("How much the game says aloud."),
    "display.text_size": Template("How large the words are."),
    "display.theme": Template("The colours and their contrast."),
}
_NOTHING = Template("Nothing")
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
_VALUE_IN_COMMENT = re.compile(r'"(\w+)": ')
_ON_OR_OFF = {True: Template("On"), False: Template("Off")}


def seconds(value: float) -> str:
    return _SECONDS(int(value)) if value == int(value) else _FRACTION_OF_SECONDS(number=value)


def on_or_off(on: bool) -> str:
    return _ON_OR_OFF[on]()


def language_button() -> str:
    """It keeps the English word too, for someone who cannot read the language in force."""
    label = LANGUAGE.label()
    return label if label == in_english(label) else f"{label} ({in_english(label)})"


def section_title(name: str) -> str:
    return (_SECTIONS.get(name) or GAMES[name].title)()


def level_explained(level: str) -> str:
    return _LEVELS[level]()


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
    return capital(str(value)) or _STANDARD()


def description(comment: str) -> Template | None:
    """What a setting's comment in config.toml says before it comes to the values."""
    general = _VALUE_IN_COMMENT.split(comment)[0].partition(', such as "key:')[0].strip()
    sentence = general.rstrip(".") + "."
    return Template(sentence) if general else None


def value_notes(comment: str) -> dict[str, Template]:
    """What the comment says of each value."""
    _, *parts = _VALUE_IN_COMMENT.split(comment)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {value: Template(capital(note.strip())) for value, note in pairs}


def setting_label(setting: Setting[object]) -> str:
    """An option of the rules is named with its game, since several games may have it."""
    game = GAMES.get(setting.key.partition(".")[0])
    return with_commas([game.title(), setting.label()]) if game else setting.label()


def key_warnings(names: Iterable[str]) -> list[str]:
    """What Windows does with any of these inputs, which could leave a player without them."""
    keys = (name.removeprefix("key:") for name in names)
    warnings = (_SPECIAL_KEYS.get(key.removeprefix("left ").removeprefix("right ")) for key in keys)
    return [warning() for warning in dict.fromkeys(warnings) if warning]
