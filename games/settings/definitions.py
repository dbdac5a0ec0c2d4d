"""Every setting, declared once. The defaults and descriptions are in config.toml."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar, cast

from games.rules.game import Game, OptionValue
from games.rules.notation import quoted
from games.rules.registry import GAMES
from games.settings.kinds import Flag, Inputs, Number, OneOf, Setting, SettingError, Text, Whole
from games.text import settings as words
from scanner.options import Filters, Mode, Options

T = TypeVar("T")

MODE = OneOf("scan.mode", "Way of scanning", tuple(mode.value for mode in Mode), risky=True)
STOPS = OneOf("scan.stops", "What is scanned", ("table", "playable", "moves"))
STEP = Number("scan.step_seconds", "Step time", 0.1, 10, risky=True)
FIRST_STOP_EXTRA = Number("scan.first_stop_extra_seconds", "First stop extra", 0, 5, risky=True)
LOOPS = Whole("scan.loops", "Rounds of a group", 0, 100, risky=True)
REST_AFTER_LOOPS = Whole("scan.rest_after_loops", "Rounds before rest", 0, 100, risky=True)
WAIT_FOR_PRESS = Flag("scan.wait_for_press", "Time to think")
LATE_PRESS = Number("scan.late_press_seconds", "Late presses", 0, 5, risky=True)
OFFER_SLOWER = Flag("scan.offer_slower", "Notice tiredness")

SWITCH_ONE = Inputs("switches.one", "Switch 1", risky=True)
SWITCH_TWO = Inputs("switches.two", "Switch 2", risky=True)
DEBOUNCE = Number("switches.debounce_seconds", "Bounce filter", 0, 2, risky=True)
MIN_HOLD = Number("switches.min_hold_seconds", "Shortest press", 0, 5, risky=True)
LOCKOUT = Number("switches.lockout_seconds", "Lock-out", 0, 10, risky=True)
ACT_ON = OneOf("switches.act_on", "Act on", ("press", "release"), risky=True)
REPEAT_WHEN_HELD = Flag("switches.repeat_when_held", "Repeat when held", risky=True)
STUCK_AFTER = Number("switches.stuck_seconds", "Stuck after", 2, 120, risky=True)
PULSE_ONLY = Flag("switches.pulse_only", "Pulse only")
RECLAIM_FOCUS = Flag("switches.reclaim_focus", "Take focus back")

DEALS = OneOf("play.deals", "Deals", ("winnable", "gentle", "any"))
AUTO_FINISH = Flag("play.auto_finish", "Finish for me")
AUTO_DRAW = Flag("play.auto_draw", "Draw for me")
AUTO_MOVE_SECONDS = Number("play.auto_move_seconds", "Automatic pace", 0.2, 5)
PREVIEW_SECONDS = Number("play.preview_seconds", "Preview moves", 0, 10)
WARN_WHEN_LOST = Flag("play.warn_when_lost", "Warn when lost")

SHOW_QUIT = Flag("menu.show_quit", "Show Quit")
QUESTION_BUTTONS = Flag("menu.question_buttons", "Question buttons")
LOCKED = Flag("menu.lock_settings", "Lock settings")

VOLUME = Number("sound.volume", "Volume", 0, 1)
SCAN_TICK = Flag("sound.scan_tick", "Scan tick")

# Without the voice, someone who plays by ear could not find these again.
SPEECH_LEVEL = OneOf("speech.level", "What is spoken", ("off", "moves", "everything"), risky=True)
SPEECH_RATE = Whole("speech.rate", "Speed", 80, 450)
STOP_NAME_RATE = Whole("speech.stop_name_rate", "Speed of names", 80, 450, risky=True)
VOICE = Text("speech.voice", "Voice", risky=True)
SPEECH_VOLUME = Number("speech.volume", "Voice volume", 0, 1, risky=True)
SHORT_NAMES = Flag("speech.short_names", "Short names")
SAY_AVAILABLE_MOVES = Flag("speech.available_moves", "Always say moves")

LISTEN = Flag("voice.enabled", "Listen")
STRICTNESS = Number("voice.strictness", "Strictness", 0, 1)
MICROPHONE = Text("voice.microphone", "Microphone")

THEME = OneOf("display.theme", "Theme", ("dark", "light", "contrast-dark", "contrast-light"))
FOUR_COLOURS = Flag("display.four_colours", "Four-colour suits")
HIGHLIGHT_COLOUR = OneOf(
    "display.highlight_colour", "Highlight colour", ("yellow", "orange", "cyan", "pink", "white")
)
HIGHLIGHT_THICKNESS = Number("display.highlight_thickness", "Highlight width", 0.5, 2)
TEXT_SIZE = Number("display.text_size", "Text size", 1, 2)
FONT = Text("display.font", "Font", risky=True)
MAGNIFY = Flag("display.magnify", "Magnify card")
DIM = Flag("display.dim", "Dim the rest")
MIRROR = Flag("display.mirror", "Mirror the table")
MOTION = Flag("display.motion", "Motion")
FULLSCREEN = Flag("display.fullscreen", "Full screen")
WIDTH = Whole("display.width", "Window width", 480, 7680)
HEIGHT = Whole("display.height", "Window height", 480, 7680)

SETTINGS: dict[str, Setting[object]] = {
    setting.key: setting for setting in list(globals().values()) if isinstance(setting, Setting)
}
for _game in GAMES.values():
    for _option in _game.variations:
        _key = f"{_game.name}.{_option.name}"
        SETTINGS[_key] = OneOf(_key, _option.label(), tuple(_option.choices))


def read_setting(key: str, value: object) -> object:
    if key not in SETTINGS:
        same_name = [known for known in SETTINGS if known.split(".")[-1] == key.split(".")[-1]]
        near = same_name or difflib.get_close_matches(key, SETTINGS, 1)
        guess = f"; did you mean {near[0]}?" if near else ""
        raise SettingError(f"there is no setting {quoted(key)}{guess}")
    return SETTINGS[key].read(value)


@dataclass(frozen=True)
class Settings:
    values: Mapping[str, object]
    """By key, each already read by its setting."""

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, self.values[setting.key])

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        """These settings with others laid over them. Raises SettingError if that cannot work."""
        read = {key: read_setting(key, value) for key, value in changes.items()}
        values = {**self.values, **read}
        # An input given to one switch is taken from the other, unless this gives it to both.
        for given, other in (SWITCH_ONE, SWITCH_TWO), (SWITCH_TWO, SWITCH_ONE):
            if given.key in read and other.key not in read and other.key in values:
                taken = Settings(read)[given]
                values[other.key] = tuple(name for name in self[other] if name not in taken)
        settings = Settings(values)
        settings._check_switches()
        return settings

    @property
    def mode(self) -> Mode:
        return Mode(self[MODE])

    def switches(self) -> dict[str, int]:
        """The switch that each input works. With scanning off there are no switches."""
        if self.mode is Mode.OFF:
            return {}
        return dict.fromkeys(self[SWITCH_ONE], 1) | dict.fromkeys(self[SWITCH_TWO], 2)

    def game(self, name: str) -> Game:
        game = GAMES[name]
        values = {option.name: self.values[f"{name}.{option.name}"] for option in game.variations}
        return game(cast(Mapping[str, OptionValue], values))

    def scan_options(self) -> Options:
        return Options(
            mode=self.mode,
            step=self[STEP],
            first_stop_extra=self[FIRST_STOP_EXTRA],
            loops=self[LOOPS],
            rest_after_loops=self[REST_AFTER_LOOPS],
            late_press=self[LATE_PRESS],
            act_on_release=self[ACT_ON] == "release",
            repeat_when_held=self[REPEAT_WHEN_HELD],
            filters=Filters(self[DEBOUNCE], self[MIN_HOLD], self[LOCKOUT], self[STUCK_AFTER]),
        )

    def check_usable(self) -> None:
        """Refuses what a file may ask for, but which nobody should choose by accident."""
        if self[PULSE_ONLY] and (self.mode is Mode.HOLD or self[MIN_HOLD]):
            raise SettingError(words.PULSE_CANNOT_HOLD)
        if self[LATE_PRESS] >= self[STEP]:
            raise SettingError(words.LATE_PRESS_TOO_LONG)

    def _check_switches(self) -> None:
        one, two = self[SWITCH_ONE], self[SWITCH_TWO]
        if shared := [name for name in one if name in two]:
            raise SettingError(f'switches.one and switches.two cannot both have "{shared[0]}"')
        if self.mode is Mode.STEP and not (one and two):
            raise SettingError(
                'scan.mode "step" needs inputs in switches.one and switches.two',
                words.STEP_NEEDS_TWO,
            )
        if self.mode is not Mode.OFF and not (one or two):
            raise SettingError(
                f'scan.mode "{self.mode}" needs an input in switches.one', words.NEEDS_A_SWITCH
            )
