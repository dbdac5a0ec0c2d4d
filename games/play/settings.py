"""Every setting, declared once. The defaults and descriptions are in config.toml."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar, cast

from games.play.setting_kinds import Flag, Inputs, Number, OneOf, Setting, SettingError, Text, Whole
from games.rules.game import Game, OptionValue
from games.rules.notation import quoted
from games.rules.registry import GAMES
from scanner.options import Filters, Mode, Options

T = TypeVar("T")

MODE = OneOf("scan.mode", tuple(mode.value for mode in Mode))
STOPS = OneOf("scan.stops", ("table", "playable", "moves"))
STEP = Number("scan.step_seconds", 0.1, 10)
FIRST_STOP_EXTRA = Number("scan.first_stop_extra_seconds", 0, 5)
LOOPS = Whole("scan.loops", 0, 100)
REST_AFTER_LOOPS = Whole("scan.rest_after_loops", 0, 100)
WAIT_FOR_PRESS = Flag("scan.wait_for_press")
LATE_PRESS = Number("scan.late_press_seconds", 0, 5)

SWITCH_ONE = Inputs("switches.one")
SWITCH_TWO = Inputs("switches.two")
DEBOUNCE = Number("switches.debounce_seconds", 0, 2)
MIN_HOLD = Number("switches.min_hold_seconds", 0, 5)
LOCKOUT = Number("switches.lockout_seconds", 0, 10)
ACT_ON = OneOf("switches.act_on", ("press", "release"))
REPEAT_WHEN_HELD = Flag("switches.repeat_when_held")
STUCK_AFTER = Number("switches.stuck_seconds", 2, 120)
RECLAIM_FOCUS = Flag("switches.reclaim_focus")

DEALS = OneOf("play.deals", ("winnable", "gentle", "any"))
AUTO_FINISH = Flag("play.auto_finish")
AUTO_DRAW = Flag("play.auto_draw")
AUTO_MOVE_SECONDS = Number("play.auto_move_seconds", 0.2, 5)
PREVIEW_SECONDS = Number("play.preview_seconds", 0, 10)
WARN_WHEN_LOST = Flag("play.warn_when_lost")

SHOW_QUIT = Flag("menu.show_quit")
QUESTION_BUTTONS = Flag("menu.question_buttons")

VOLUME = Number("sound.volume", 0, 1)
SCAN_TICK = Flag("sound.scan_tick")

SPEECH_LEVEL = OneOf("speech.level", ("off", "moves", "everything"))
SPEECH_RATE = Whole("speech.rate", 80, 450)
STOP_NAME_RATE = Whole("speech.stop_name_rate", 80, 450)
VOICE = Text("speech.voice")
SPEECH_VOLUME = Number("speech.volume", 0, 1)
SHORT_NAMES = Flag("speech.short_names")
SAY_AVAILABLE_MOVES = Flag("speech.available_moves")

LISTEN = Flag("voice.enabled")
STRICTNESS = Number("voice.strictness", 0, 1)
MICROPHONE = Text("voice.microphone")

FULLSCREEN = Flag("display.fullscreen")
WIDTH = Whole("display.width", 480, 7680)
HEIGHT = Whole("display.height", 480, 7680)
MOTION = Flag("display.motion")

SETTINGS: dict[str, Setting[object]] = {
    setting.key: setting for setting in list(globals().values()) if isinstance(setting, Setting)
}
for _game in GAMES.values():
    for _option in _game.variations:
        _key = f"{_game.name}.{_option.name}"
        SETTINGS[_key] = OneOf(_key, _option.choices)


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

    def _check_switches(self) -> None:
        one, two = self[SWITCH_ONE], self[SWITCH_TWO]
        if shared := [name for name in one if name in two]:
            raise SettingError(f'switches.one and switches.two cannot both have "{shared[0]}"')
        if self.mode is Mode.STEP and not (one and two):
            raise SettingError('scan.mode "step" needs inputs in switches.one and switches.two')
        if self.mode is not Mode.OFF and not (one or two):
            raise SettingError(f'scan.mode "{self.mode}" needs an input in switches.one')
