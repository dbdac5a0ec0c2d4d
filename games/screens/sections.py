"""How the settings are grouped on screen. A setting is in the section of its key, unless moved."""

from collections.abc import Iterable

from games.edge.commands import SetValue
from games.edge.view import Button
from games.icons import Icon
from games.rules.registry import GAMES
from games.settings import definitions as keys
from games.settings.definitions import SETTINGS
from games.settings.kinds import Setting
from games.text.settings import value_label, value_notes

SECTIONS = {
    "scan": Icon.SCAN,
    "switches": Icon.SWITCH,
    "play": Icon.CARDS,
    "rules": Icon.BOOK,
    "menu": Icon.MENU,
    "sound": Icon.SPEAKER,
    "speech": Icon.SPEECH,
    "voice": Icon.MICROPHONE,
    "pointer": Icon.MOUSE,
    "gamepad": Icon.GAMEPAD,
    "display": Icon.PALETTE,
    "vision": Icon.LARGE_PRINT,
}
_FOR_LOW_VISION = (
    *(keys.TEXT_SIZE, keys.MAGNIFY, keys.DIM, keys.HIGHLIGHT_THICKNESS, keys.HIGHLIGHT_COLOUR),
    *(keys.FOUR_COLOURS, keys.FONT, keys.MIRROR),
)
_ICONS: dict[Setting[object], Icon] = {
    keys.STOPS: Icon.CARDS,
    keys.CONFIRM: Icon.ASK,
    keys.LOOPS: Icon.RESTART,
    keys.REST_AFTER_LOOPS: Icon.REST,
    keys.WAIT_FOR_PRESS: Icon.WAIT,
    keys.OFFER_SLOWER: Icon.SLOWER,
    keys.RECLAIM_FOCUS: Icon.KEYBOARD,
    keys.DEALS: Icon.CARDS,
    keys.AUTO_FINISH: Icon.FASTER,
    keys.AUTO_HOME: Icon.MOVES,
    keys.AUTO_DRAW: Icon.NEW_GAME,
    keys.WARN_WHEN_LOST: Icon.HINT,
    keys.SHOW_QUIT: Icon.QUIT,
    keys.SHOW_HINT: Icon.HINT,
    keys.SHOW_REDO: Icon.REDO,
    keys.SHOW_ASK: Icon.ASK,
    keys.SHOW_GAMES: Icon.CARDS,
    keys.SHOW_NEW_GAME: Icon.NEW_GAME,
    keys.SHOW_PAUSE: Icon.PAUSE,
    keys.SHOW_SPEED: Icon.FASTER,
    keys.SHOW_READING: Icon.BOOK,
    keys.QUESTION_BUTTONS: Icon.LIST,
    keys.LOCKED: Icon.LOCK,
    keys.LOCK_PIN: Icon.NUMBER,
    keys.SPEECH_RATE: Icon.FASTER,
    keys.STOP_NAME_RATE: Icon.FASTER,
    keys.VOICE: Icon.PERSON,
    keys.SPEECH_VOLUME: Icon.SPEAKER,
    keys.SAY_AVAILABLE_MOVES: Icon.MOVES,
    keys.STRICTNESS: Icon.SLIDERS,
    keys.DWELL_CLICK: Icon.EYE,
    keys.PAD_CHOOSE: Icon.YES,
    keys.PAD_BACK: Icon.BACK,
    keys.PAD_DRAW: Icon.CARDS,
    keys.PAD_UNDO: Icon.UNDO,
    keys.PAD_SEND: Icon.MOVES,
    keys.PAD_HINT: Icon.HINT,
    keys.PAD_MENU: Icon.MENU,
    keys.PAD_PREVIOUS: Icon.PREVIOUS,
    keys.PAD_NEXT: Icon.NEXT,
    keys.CARD_FACE: Icon.CARDS,
    keys.CARD_BACK: Icon.CARDS,
    keys.SHOW_TIME: Icon.CLOCK,
    keys.SHOW_MOVES: Icon.NUMBER,
    keys.MOTION: Icon.MOVES,
    keys.FULLSCREEN: Icon.SCREEN,
    keys.FIT_SCREEN: Icon.SCREEN,
    keys.WIDTH: Icon.SLIDERS,
    keys.HEIGHT: Icon.SLIDERS,
    keys.MAGNIFY: Icon.PLUS,
    keys.DIM: Icon.EYE,
    keys.HIGHLIGHT_THICKNESS: Icon.SCAN,
    keys.HIGHLIGHT_COLOUR: Icon.PALETTE,
    keys.FOUR_COLOURS: Icon.CARDS,
    keys.FONT: Icon.PENCIL,
    keys.MIRROR: Icon.SWAP,
}
_COLOURED = (keys.THEME, keys.TABLE, keys.CARD_BACK, keys.HIGHLIGHT_COLOUR)
MODE_ICONS: dict[object, Icon] = {
    "auto": Icon.SCAN,
    "step": Icon.SWITCH,
    "dwell": Icon.WAIT,
    "hold": Icon.PAUSE,
    "clocks": Icon.CLOCK,
    "off": Icon.MOUSE,
}


def setting_icon(setting: Setting[object]) -> Icon:
    usual = Icon.CLOCK if setting.key.endswith("_seconds") else SECTIONS[section_of(setting)]
    return _ICONS.get(setting, usual)


def value_buttons(
    setting: Setting[object], values: Iterable[object], now: object, comment: str = ""
) -> list[Button]:
    """A button for each value, with what the setting's `comment` says of it."""
    notes = {value: note() for value, note in value_notes(comment).items()}
    return [
        Button(
            value_label(setting, value),
            SetValue(value),
            icon=MODE_ICONS[value] if setting is keys.MODE else Icon.CHOICE,
            sample=(setting.key, str(value)) if setting in _COLOURED else None,
            chosen=value == now,
            note=notes.get(str(value), ""),
        )
        for value in values
    ]


def section_of(setting: Setting[object]) -> str:
    prefix = setting.key.partition(".")[0]
    return "vision" if setting in _FOR_LOW_VISION else "rules" if prefix in GAMES else prefix


def settings_in(section: str) -> list[Setting[object]]:
    """The language is left out, since it has a button of its own beside the sections."""
    if section == "vision":
        return list(_FOR_LOW_VISION)
    return [s for s in SETTINGS.values() if section_of(s) == section and s is not keys.LANGUAGE]
