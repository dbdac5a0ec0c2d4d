"""One player's value for every setting."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations, permutations
from types import MappingProxyType
from typing import TypeVar, cast

from games.catalogue import Template
from games.rules.game import Game, OptionValue
from games.rules.registry import GAMES
from games.settings import definitions as keys
from games.settings.definitions import SWITCH_ONE, SWITCH_TWO, SWITCHES, read_setting
from games.settings.input_names import SOUND
from games.settings.kinds import Setting, SettingError
from scanner.options import Confirm, Filters, Mode, Options

T = TypeVar("T")

_PULSE_CANNOT_HOLD = Template("This switch sends only a short pulse, so holding it cannot be used")
_LATE_PRESS_TOO_LONG = Template("The time for late presses must be shorter than the step time")
_SHARED_INPUT = Template('{first} and {second} cannot both have "{input}"')
_LONG_PRESS_TOO_LONG = Template("A long press must be shorter than the time for a stuck switch")
_STEP_NEEDS_INPUTS = Template('scan.mode "step" needs inputs in switches.one and switches.two')
_STEP_NEEDS_TWO = Template("Two-switch scanning needs both switches. Set up the other one first")
_MODE_NEEDS_INPUT = Template('scan.mode "{mode}" needs an input in switches.one')
_NEEDS_A_SWITCH = Template("Scanning needs a switch")


@dataclass(frozen=True)
class Settings:
    """The value of every setting, looked up by its definition: `settings[STEP]`. It is frozen."""

    values: Mapping[str, object]
    """The values by key, each already read by its setting."""
    given: frozenset[str] = field(default=frozenset(), compare=False)
    """The keys that somebody has set, even if only to the default."""
    absent: frozenset[str] = field(default=frozenset(), compare=False)
    """The keys of what this front end lacks, as a browser lacks Quit. Their values are kept."""

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, self.values[setting.key])

    def offers(self, setting: Setting[object]) -> bool:
        """Whether the setting, and whatever it turns on, belongs on this front end's screens."""
        return setting.key not in self.absent

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        """These settings with others laid over them. It raises SettingError if that cannot work."""
        read = {key: read_setting(key, value) for key, value in changes.items()}
        values = {**self.values, **read}
        # An input given to one switch is taken from the others, unless this gives it to them too.
        for given, other in permutations(SWITCHES.values(), 2):
            if given.key in read and other.key not in read and other.key in values:
                taken = Settings(read)[given]
                had = Settings(values)[other]
                values[other.key] = tuple(name for name in had if name not in taken)
        if read.keys() & {keys.WIDTH.key, keys.HEIGHT.key} and keys.FIT_SCREEN.key not in read:
            values[keys.FIT_SCREEN.key] = False
        values |= self._displaced_pad_jobs(read)
        settings = Settings(MappingProxyType(values), self.given.union(read), self.absent)
        settings._check_switches()
        return settings

    def differences_from(self, other: "Settings") -> Mapping[str, object]:
        """The values here that differ from those of `other`, by key."""
        changed = {key: new for key, new in self.values.items() if new != other.values[key]}
        return MappingProxyType(changed)

    @property
    def mode(self) -> Mode:
        return Mode(self[keys.MODE])

    @property
    def hold_chooses(self) -> bool:
        """Whether one switch both steps and chooses. Other ways of scanning ignore the setting."""
        return self.mode is Mode.STEP and self[keys.LONG_PRESS] == "choose"

    @property
    def needs_two_switches(self) -> bool:
        return self.mode is Mode.STEP and not self.hold_chooses

    @property
    def has_sound_switch(self) -> bool:
        return any(SOUND in self[inputs] for inputs in SWITCHES.values())

    @property
    def by_ear(self) -> bool:
        """Whether everything is spoken, for a player who does not look at the screen."""
        return self[keys.SPEECH_LEVEL] == "everything"

    def plays_sound(self, name: str) -> bool:
        if name == "tick" and self[keys.SCAN_TICK]:
            return True
        return name not in keys.SOUND_KINDS or self[keys.SOUND_KINDS[name]]

    def switches(self) -> dict[str, int]:
        """The switch that each input works. With scanning off there are no switches."""
        if self.mode is Mode.OFF:
            return {}
        return {name: switch for switch, inputs in SWITCHES.items() for name in self[inputs]}

    def game(self, name: str) -> Game:
        """A game with the variations of its rules that these settings choose."""
        game = GAMES[name]
        values = {option.name: self.values[f"{name}.{option.name}"] for option in game.variations}
        return game(cast(Mapping[str, OptionValue], values))

    def scan_options(self) -> Options:
        """These settings in the scanner's terms."""
        has_long_press = self.hold_chooses or self[keys.LONG_PRESS] not in ("off", "choose")
        return Options(
            mode=self.mode,
            step=self[keys.STEP],
            first_stop_extra=self[keys.FIRST_STOP_EXTRA],
            loops=self[keys.LOOPS],
            rest_after_loops=self[keys.REST_AFTER_LOOPS],
            late_press=self[keys.LATE_PRESS],
            act_on_release=self[keys.ACT_ON] == "release",
            repeat_when_held=self[keys.REPEAT_WHEN_HELD] and not self.hold_chooses,
            filters=Filters(
                debounce=self[keys.DEBOUNCE],
                min_hold=self[keys.MIN_HOLD],
                lockout=self[keys.LOCKOUT],
                stuck_after=self[keys.STUCK_AFTER],
            ),
            confirm=Confirm(self[keys.CONFIRM]),
            clock=self[keys.TURN],
            long_press=self[keys.LONG_PRESS_SECONDS] if has_long_press else None,
            hold_chooses=self.hold_chooses,
        )

    def check_usable(self) -> None:
        """Refuse a combination that a file may ask for, but nobody should choose on screen."""
        long_press = self.scan_options().long_press
        needs_a_hold = self.mode is Mode.HOLD or self[keys.MIN_HOLD] or long_press
        if self[keys.PULSE_ONLY] and needs_a_hold:
            raise SettingError(_PULSE_CANNOT_HOLD())
        if long_press and self[keys.MIN_HOLD] + long_press >= self[keys.STUCK_AFTER]:
            raise SettingError(_LONG_PRESS_TOO_LONG())
        if self[keys.LATE_PRESS] >= self[keys.STEP]:
            raise SettingError(_LATE_PRESS_TOO_LONG())

    def _displaced_pad_jobs(self, read: Mapping[str, object]) -> dict[str, object]:
        """New buttons for the gamepad jobs whose own are given to others, so that none is lost."""
        jobs = [job.key for job in keys.PAD_JOBS]
        given = [read[job] for job in jobs if job in read]
        if shared := [button for button in given if given.count(button) > 1]:
            first, second, *_ = (job for job in jobs if read.get(job) == shared[0])
            raise SettingError(_SHARED_INPUT(first=first, second=second, input=shared[0]))
        displaced = [job for job in jobs if job not in read and self.values.get(job) in given]
        freed = (self.values.get(job) for job in jobs if job in read)
        return dict(zip(displaced, (b for b in freed if b not in given), strict=False))

    def _check_switches(self) -> None:
        """Refuse an input that works two switches, and a way of scanning that lacks a switch."""
        one = self[SWITCH_ONE]
        two = self[SWITCH_TWO]
        for a, b in combinations(SWITCHES.values(), 2):
            if shared := [name for name in self[a] if name in self[b]]:
                raise SettingError(_SHARED_INPUT(first=a.key, second=b.key, input=shared[0]))
        if self.needs_two_switches and not (one and two):
            raise SettingError(_STEP_NEEDS_INPUTS(), _STEP_NEEDS_TWO())
        if self.mode is not Mode.OFF and not (one or (two and not self.hold_chooses)):
            raise SettingError(_MODE_NEEDS_INPUT(mode=self.mode), _NEEDS_A_SWITCH())
