"""The words of the settings screens."""

import re

SETTINGS = "Settings"
SECTIONS = {
    "scan": "Scanning",
    "switches": "Switches",
    "play": "Play",
    "menu": "Menu",
    "sound": "Sound",
    "speech": "Speech",
    "voice": "Voice commands",
    "display": "Display",
}
_LEVELS = {
    "table": ("Every card", "You spot the moves yourself."),
    "playable": ("Playable cards", "Only cards that can move are highlighted."),
    "moves": ("Whole moves", "Each move is shown as an arrow, and takes one press."),
}
_VALUES: dict[object, str] = {
    "auto": "Automatic",
    "step": "Two switches",
    "contrast-dark": "White on black",
    "contrast-light": "Black on white",
    "": "Standard",
}
LOCKED = "The settings are locked. A helper can unlock them with the keyboard or mouse."
HELPER_ONLY = "Only a helper can do that, with the keyboard or mouse"
UNLOCKED = "Settings unlocked"
NOW = "Now: {value}."
CHOSEN = "Now: {value}. Chosen: {draft}."
CHANGED = "{label}: {value}"
AT_THE_END = "It can go no further"
PULSE_CANNOT_HOLD = "This switch sends only a short pulse, so holding it cannot be used"
LATE_PRESS_TOO_LONG = "The time for late presses must be shorter than the step time"
STEP_NEEDS_TWO = "Two-switch scanning needs both switches. Set up the other one first"
NEEDS_A_SWITCH = "Scanning needs a switch"
TRIAL = "Keep this change?"
TRIAL_TEXT = "Choose Keep. If you do not, it is put back in {seconds} seconds."
CONFIRM_BY_SWITCH = "Choose Keep with the switch, to show that it works"
KEPT = "Kept"
PUT_BACK = "The change was put back"
PROFILES = "Profiles"
PROFILE_NOW = "Playing as {name}."
NEW_PROFILE_NAME = "Player {number}"
TIRED = "Would a slower scan help?"
TIRED_TEXT = "Your presses are coming later than they were. The step could go from {old} to {new}."


def seconds(value: float) -> str:
    return f"{value:g} second" + ("" if value == 1 else "s")


def level_now(level: str) -> str:
    return f"Now: {_LEVELS[level][0].lower()}."


def level_explained(level: str) -> str:
    return ": ".join(_LEVELS[level])


def input_label(name: str) -> str:
    device, _, part = name.partition(":")
    if device == "key":
        return f"the {part.upper() if len(part) == 1 else part.title()} key"
    if device == "mouse":
        return f"the {part} mouse button"
    return f"joystick {device} {part.replace(':', ' ')}"


def value_label(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    if isinstance(value, tuple):
        return ", ".join(input_label(name).removeprefix("the ") for name in value) or "Nothing"
    if isinstance(value, int | float):
        return seconds(value) if key.endswith("_seconds") else f"{value:g}"
    if key == "scan.stops":
        return _LEVELS[str(value)][0]
    return _VALUES.get(value) or str(value)[:1].upper() + str(value)[1:]


def plain(key: str, description: str) -> str:
    """A comment from config.toml, with its values under the names that the buttons use."""
    named = re.sub(r'"([a-z]+)":', lambda match: value_label(key, match[1]) + ":", description)
    return named.partition(', such as "key:')[0].rstrip(".") + "."
