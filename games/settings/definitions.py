"""Every setting, declared once. The defaults and descriptions are in config.toml."""

import difflib
from typing import Any

from games.catalogue import Template
from games.rules.game import Game, Option
from games.rules.notation import quoted
from games.rules.registry import GAMES
from games.settings.kinds import (
    Flag,
    Inputs,
    Number,
    OneOf,
    Pin,
    Setting,
    SettingError,
    Text,
    Whole,
)

MODE = OneOf[str](
    "scan.mode",
    Template("Way of scanning"),
    {
        "auto": Template("Automatic"),
        "step": Template("Two switches"),
        "dwell": Template("Dwell"),
        "hold": Template("Hold"),
        "clocks": Template("Clocks"),
        "off": Template("Off", "scanning"),
    },
    risky=True,
)
STOPS = OneOf[str](
    "scan.stops",
    Template("What is scanned"),
    {
        "table": Template("Every card"),
        "playable": Template("Playable cards"),
        "moves": Template("Whole moves"),
    },
)
CONFIRM = OneOf[str](
    "scan.confirm",
    Template("Ask again"),
    {
        "never": Template("Never"),
        "when_unsure": Template("When unsure"),
        "always": Template("Always"),
    },
)
STEP = Number("scan.step_seconds", Template("Step time"), 0.1, 10, risky=True)
TURN = Number("scan.clock_seconds", Template("Turn of a clock"), 1, 8, risky=True)
FIRST_STOP_EXTRA = Number(
    "scan.first_stop_extra_seconds", Template("First stop extra"), 0, 5, risky=True
)
LOOPS = Whole("scan.loops", Template("Rounds of a group"), 0, 100, risky=True)
REST_AFTER_LOOPS = Whole(
    "scan.rest_after_loops", Template("Rounds before rest"), 0, 100, risky=True
)
WAIT_FOR_PRESS = Flag("scan.wait_for_press", Template("Time to think"))
LATE_PRESS = Number("scan.late_press_seconds", Template("Late presses"), 0, 5, risky=True)
OFFER_SLOWER = Flag("scan.offer_slower", Template("Notice tiredness"))

SWITCH_ONE = Inputs("switches.one", Template("Switch 1"), risky=True)
SWITCH_TWO = Inputs("switches.two", Template("Switch 2"), risky=True)
SWITCH_THREE = Inputs("switches.three", Template("Switch 3"), risky=True)
SWITCHES = {1: SWITCH_ONE, 2: SWITCH_TWO, 3: SWITCH_THREE}
_SHORTCUTS = {
    "step-back": Template("Step back"),
    "back": Template("Back"),
    "undo": Template("Undo"),
    "menu": Template("Menu"),
    "say-again": Template("Say that again"),
}
THIRD_ACTION = OneOf[str]("switches.three_does", Template("Switch 3 does"), _SHORTCUTS)
LONG_PRESS = OneOf[str](
    "switches.long_press",
    Template("Long press"),
    {"off": Template("Off", "long press"), **_SHORTCUTS},
    risky=True,
)
LONG_PRESS_SECONDS = Number(
    "switches.long_press_seconds", Template("Long press time"), 0.3, 5, risky=True
)
DEBOUNCE = Number("switches.debounce_seconds", Template("Bounce filter"), 0, 2, risky=True)
MIN_HOLD = Number("switches.min_hold_seconds", Template("Shortest press"), 0, 5, risky=True)
LOCKOUT = Number("switches.lockout_seconds", Template("Lock-out"), 0, 10, risky=True)
ACT_ON = OneOf[str](
    "switches.act_on",
    Template("Act on"),
    {"press": Template("Press"), "release": Template("Release")},
    risky=True,
)
REPEAT_WHEN_HELD = Flag("switches.repeat_when_held", Template("Repeat when held"), risky=True)
STUCK_AFTER = Number("switches.stuck_seconds", Template("Stuck after"), 2, 120, risky=True)
PULSE_ONLY = Flag("switches.pulse_only", Template("Pulse only"), risky=True)
SHARED = Flag("switches.shared", Template("Shared switch"))
RECLAIM_FOCUS = Flag("switches.reclaim_focus", Template("Take focus back"))

DEALS = OneOf[str](
    "play.deals",
    Template("Deals"),
    {
        "winnable": Template("Winnable"),
        "gentle": Template("Gentle"),
        "any": Template("Any", "deal"),
    },
)
AUTO_FINISH = Flag("play.auto_finish", Template("Finish for me"))
AUTO_HOME = Flag("play.auto_home", Template("Send cards home"))
AUTO_DRAW = Flag("play.auto_draw", Template("Draw for me"))
AUTO_MOVE_SECONDS = Number("play.auto_move_seconds", Template("Automatic pace"), 0.2, 5)
PREVIEW_SECONDS = Number("play.preview_seconds", Template("Preview moves"), 0, 10)
WARN_WHEN_LOST = Flag("play.warn_when_lost", Template("Warn when lost"))

SHOW_QUIT = Flag("menu.show_quit", Template("Show Quit"))
SHOW_HINT = Flag("menu.show_hint", Template("Show Hint"))
SHOW_REDO = Flag("menu.show_redo", Template("Show Redo"))
SHOW_ASK = Flag("menu.show_ask", Template("Show Ask"))
SHOW_GAMES = Flag("menu.show_games", Template("Show other games"))
SHOW_NEW_GAME = Flag("menu.show_new_game", Template("Show New game"))
SHOW_PAUSE = Flag("menu.show_pause", Template("Show Pause"))
SHOW_SPEED = Flag("menu.show_speed", Template("Show speed"))
SHOW_READING = Flag("menu.show_reading", Template("Show Help"))
QUESTION_BUTTONS = Flag("menu.question_buttons", Template("Question buttons"))
LOCKED = Flag("menu.lock_settings", Template("Lock settings"))
LOCK_PIN = Pin("menu.lock_pin", Template("PIN"))

VOLUME = Number("sound.volume", Template("Volume"), 0, 1)
SCAN_TICK = Flag("sound.scan_tick", Template("Scan tick"))

# Several of these are risky, since someone who plays by ear needs the voice to find them again.
SPEECH_LEVEL = OneOf[str](
    "speech.level",
    Template("What is spoken"),
    {
        "off": Template("Off", "speech"),
        "moves": Template("Moves", "what is spoken"),
        "everything": Template("Everything"),
    },
    risky=True,
)
SPEECH_RATE = Whole("speech.rate", Template("Speed"), 80, 450, risky=True)
STOP_NAME_RATE = Whole("speech.stop_name_rate", Template("Speed of names"), 80, 450, risky=True)
VOICE = Text("speech.voice", Template("Voice"), risky=True)
SPEECH_VOLUME = Number("speech.volume", Template("Voice volume"), 0, 1, risky=True)
SHORT_NAMES = Flag("speech.short_names", Template("Short names"))
BRIEF = Flag("speech.brief", Template("Be brief"))
FINISH_SPEAKING = Flag("speech.finish_first", Template("Finish speaking"))
SAY_AVAILABLE_MOVES = Flag("speech.available_moves", Template("Always say moves"))

LISTEN = Flag("voice.enabled", Template("Listen"), risky=True)
STRICTNESS = Number("voice.strictness", Template("Strictness"), 0, 1)
MICROPHONE = Text("voice.microphone", Template("Microphone"))

ONE_CLICK = Flag("pointer.one_click", Template("One-click play"))
DWELL_CLICK = Flag("pointer.dwell", Template("Click by resting"), risky=True)
DWELL_SECONDS = Number("pointer.dwell_seconds", Template("Resting time"), 0.4, 5, risky=True)

PAD_BUTTONS = {
    "a": Template("A", "gamepad button"),
    "b": Template("B", "gamepad button"),
    "x": Template("X", "gamepad button"),
    "y": Template("Y", "gamepad button"),
    "lb": Template("LB", "gamepad button"),
    "rb": Template("RB", "gamepad button"),
    "lt": Template("LT", "gamepad button"),
    "rt": Template("RT", "gamepad button"),
    "select": Template("Select", "gamepad button"),
    "start": Template("Start", "gamepad button"),
}
PAD_CHOOSE = OneOf[str]("gamepad.choose", Template("Choose"), PAD_BUTTONS, risky=True)
PAD_BACK = OneOf[str]("gamepad.back", Template("Back"), PAD_BUTTONS)
PAD_DRAW = OneOf[str]("gamepad.draw", Template("Draw", "a card from the stock"), PAD_BUTTONS)
PAD_UNDO = OneOf[str]("gamepad.undo", Template("Undo"), PAD_BUTTONS)
PAD_SEND = OneOf[str]("gamepad.send", Template("Best place"), PAD_BUTTONS)
PAD_HINT = OneOf[str]("gamepad.hint", Template("Hint"), PAD_BUTTONS)
PAD_MENU = OneOf[str]("gamepad.menu", Template("Menu"), PAD_BUTTONS)
PAD_PREVIOUS = OneOf[str]("gamepad.previous_group", Template("Previous group"), PAD_BUTTONS)
PAD_NEXT = OneOf[str]("gamepad.next_group", Template("Next group"), PAD_BUTTONS)
PAD_JOBS = (
    *(PAD_CHOOSE, PAD_BACK, PAD_DRAW, PAD_UNDO, PAD_SEND, PAD_HINT, PAD_MENU),
    *(PAD_PREVIOUS, PAD_NEXT),
)
PAD_PROMPTS = Flag("gamepad.prompts", Template("Show the buttons"))
RUMBLE = Flag("gamepad.rumble", Template("Rumble"))

LANGUAGES = {"en": "English", "pl": "Polski", "es": "Español", "de": "Deutsch"}
"""Each is named in itself, so that it can be found from any other."""
LANGUAGE = OneOf[str](
    "display.language", Template("Language"), dict.fromkeys(LANGUAGES), risky=True
)
THEME = OneOf[str](
    "display.theme",
    Template("Theme"),
    {
        "dark": Template("Dark"),
        "light": Template("Light"),
        "contrast-dark": Template("White on black"),
        "contrast-light": Template("Black on white"),
    },
)
TABLE = OneOf[str](
    "display.table",
    Template("Table", "its colour"),
    {
        "green": Template("Green"),
        "blue": Template("Blue"),
        "wine": Template("Wine", "a colour"),
        "slate": Template("Slate", "a colour"),
    },
)
CARD_FACE = OneOf[str](
    "display.card_face",
    Template("Card faces"),
    {"large": Template("Large print"), "classic": Template("Classic")},
)
CARD_BACK = OneOf[str](
    "display.card_back",
    Template("Card backs"),
    {
        "lattice": Template("Lattice"),
        "rosette": Template("Rosette"),
        "waves": Template("Waves"),
        "plain": Template("Plain"),
    },
)
SHOW_TIME = Flag("display.show_time", Template("Show time"))
SHOW_MOVES = Flag("display.show_moves", Template("Show moves"))
FOUR_COLOURS = Flag("display.four_colours", Template("Four-colour suits"))
HIGHLIGHT_COLOUR = OneOf[str](
    "display.highlight_colour",
    Template("Highlight colour"),
    {
        "yellow": Template("Yellow"),
        "orange": Template("Orange"),
        "cyan": Template("Cyan"),
        "pink": Template("Pink"),
        "white": Template("White"),
    },
)
HIGHLIGHT_THICKNESS = Number("display.highlight_thickness", Template("Highlight width"), 0.5, 2)
TEXT_SIZE = Number("display.text_size", Template("Text size"), 1, 2)
FONT = Text("display.font", Template("Font"), risky=True)
MAGNIFY = Flag("display.magnify", Template("Magnify card"))
DIM = Flag("display.dim", Template("Dim the rest"))
MIRROR = Flag("display.mirror", Template("Mirror the table"))
MOTION = Flag("display.motion", Template("Motion"))
FULLSCREEN = Flag("display.fullscreen", Template("Full screen"))
FIT_SCREEN = Flag("display.fit_screen", Template("Fit the screen"))
WIDTH = Whole("display.width", Template("Window width"), 480, 7680)
HEIGHT = Whole("display.height", Template("Window height"), 480, 7680)

_NO_SUCH_SETTING = Template("there is no setting {key}")
_MISSPELT = Template("there is no setting {key}; did you mean {guess}?")


def option_settings(game: type[Game]) -> dict[str, Setting[object]]:
    keys = {f"{game.name}.{option.name}": option for option in game.variations}
    return {key: _option_setting(key, option) for key, option in keys.items()}


def _option_setting(key: str, option: Option) -> Setting[Any]:
    if all(isinstance(choice, bool) for choice in option.choices):
        return Flag(key, option.label)
    return OneOf(key, option.label, option.choices)


SETTINGS: dict[str, Setting[object]] = {
    setting.key: setting for setting in list(globals().values()) if isinstance(setting, Setting)
}
for _game in GAMES.values():
    SETTINGS |= option_settings(_game)


def read_setting(key: str, value: object) -> object:
    if key in SETTINGS:
        return SETTINGS[key].read(value)
    same_name = [known for known in SETTINGS if known.split(".")[-1] == key.split(".")[-1]]
    if near := same_name or difflib.get_close_matches(key, SETTINGS, 1):
        raise SettingError(_MISSPELT(key=quoted(key), guess=near[0]))
    raise SettingError(_NO_SUCH_SETTING(key=quoted(key)))
