"""The kinds of setting, each of which knows its allowed range and reads values as people type."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeVar

from games.catalogue import Template
from games.icons import Icon
from games.rules.notation import quoted
from games.settings.input_names import input_name

T = TypeVar("T", covariant=True)

_DECIMAL = re.compile(r"[+-]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)")
_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_PLAIN_SIGNS = str.maketrans("–−", "--", "\u200b\u200e\u200f\u2060\ufeff")
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# fmt: off
_ROUND_NUMBERS = (
    0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.15, 1.3, 1.5, 1.75, 2, 2.3,
    2.6, 3, 3.5, 4, 5, 6, 7, 8, 10, 15, 20, 30, 60, 80, 100, 120, 135, 150, 175, 195, 215, 240,
    270, 300, 350, 400, 450, 480, 600, 720, 800, 1024, 1080, 1280, 1440, 1920, 2160, 2560,
    3840, 7680,
)
"""The values that the settings screen offers for a number, as far as its range allows."""
# fmt: on
_MUST_BE = Template("{key} must be {allowed}, not {value}")
_NOT_AN_INPUT = Template("{key} must be {allowed}; {value} is not one")
_AMBIGUOUS = Template("{key}: the comma in {value} is ambiguous; leave it out")
_A_NUMBER = Template("a number from {low:g} to {high:g}")
_A_WHOLE_NUMBER = Template("a whole number from {low} to {high}")
_A_FLAG = Template("true or false")
_ONE_OF = Template("{others} or {last}")
_A_LIST_OF_INPUTS = Template(
    'a list of inputs like "key:space", "mouse:left", "button:0", "hat:0:up", "axis:2:+", "sound"'
)
_A_PIN = Template("4 to 8 digits, or empty")
_SOME_TEXT = Template("text of up to 100 letters")


class SettingError(ValueError):
    """A value that cannot be used. The message names the key and what is allowed."""

    def __init__(self, message: str, plain: str = "") -> None:
        super().__init__(message)
        self.plain = plain
        """The message for a player, who never sees the keys."""


def _shown(value: object) -> str:
    """A wrong value as a message shows it."""
    if isinstance(value, str):
        return quoted(value)
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if len(text) <= 40 else text[:37] + "..."


@dataclass(frozen=True, eq=False)
class Setting(ABC, Generic[T]):
    """Something that a player can set: its words, its icon and the values that it allows.

    The value itself is in `Settings`, and the default in config.toml.
    """

    key: str
    """Its name in files, as `section.name`."""
    label: Template
    _: KW_ONLY
    summary: Template | None = None
    """One short line on what it does, for a setting on the first page of the settings."""
    help: Template | None = None
    """What it does, for its own screen, config.toml and the manual."""
    value_help: Mapping[str, Template] = field(default_factory=dict)
    """What each value does, for a setting that is best explained value by value."""
    icon: Icon | None = None
    """With none, the screen shows a clock for a time, and otherwise the icon of the section."""
    risky: bool = False
    """A wrong value could lock the player out, so the last one that worked can be put back."""

    @property
    def steps(self) -> tuple[T, ...]:
        """The values that the settings screen offers, in order."""
        return ()

    @property
    @abstractmethod
    def allowed(self) -> str:
        """The values that are allowed, in words."""

    @abstractmethod
    def _parse(self, value: object) -> T | None:
        """The value that is meant, or None if it is not allowed."""

    def read(self, value: object) -> T:
        """The value that a file or a screen means. One that is not allowed is a SettingError."""
        parsed = self._parse(value)
        if parsed is None:
            raise SettingError(_MUST_BE(key=self.key, allowed=self.allowed, value=_shown(value)))
        return parsed


def _word(value: object) -> str:
    """A number or a choice, without the signs that a word processor may have put in it."""
    return unicodedata.normalize("NFKC", str(value)).translate(_PLAIN_SIGNS).strip().lower()


def _number(key: str, value: object, low: float, high: float) -> float | None:
    """The number that `value` means, or None if it is no number from `low` to `high`."""
    if isinstance(value, str) and _DECIMAL.fullmatch(text := _word(value)):
        if _MAYBE_THOUSANDS.fullmatch(text) and low <= int(text.replace(",", "")) <= high:
            raise SettingError(_AMBIGUOUS(key=key, value=quoted(text)))
        value = float(text.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if low <= value <= high else None


@dataclass(frozen=True, eq=False)
class Number(Setting[float]):
    """A setting that is a number within a range. A decimal comma is read too."""

    low: float
    high: float

    @property
    def allowed(self) -> str:
        return _A_NUMBER(low=self.low, high=self.high)

    @property
    def steps(self) -> tuple[float, ...]:
        return tuple(step for step in _ROUND_NUMBERS if self.low <= step <= self.high)

    def _parse(self, value: object) -> float | None:
        return _number(self.key, value, self.low, self.high)


@dataclass(frozen=True, eq=False)
class Whole(Setting[int]):
    """A setting that is a whole number within a range."""

    low: int
    high: int

    @property
    def allowed(self) -> str:
        return _A_WHOLE_NUMBER(low=self.low, high=self.high)

    @property
    def steps(self) -> tuple[int, ...]:
        return tuple(int(n) for n in _ROUND_NUMBERS if self.low <= n <= self.high and n == int(n))

    def _parse(self, value: object) -> int | None:
        number = _number(self.key, value, self.low, self.high)
        return int(number) if number is not None and number.is_integer() else None


@dataclass(frozen=True, eq=False)
class Flag(Setting[bool]):
    """A setting that is on or off."""

    @property
    def allowed(self) -> str:
        return _A_FLAG()

    @property
    def steps(self) -> tuple[bool, ...]:
        return (True, False)

    def _parse(self, value: object) -> bool | None:
        if isinstance(value, str):
            return _YES_OR_NO.get(_word(value))
        return value if isinstance(value, bool) else None


@dataclass(frozen=True, eq=False)
class OneOf(Setting[T]):
    """A setting that has one of a few values."""

    names: Mapping[Any, Template | None]
    """Each value with its name on screen. A number needs none."""

    @property
    def choices(self) -> tuple[T, ...]:
        return tuple(self.names)

    @property
    def steps(self) -> tuple[T, ...]:
        return self.choices

    @property
    def allowed(self) -> str:
        *others, last = (f'"{c}"' if isinstance(c, str) else str(c) for c in self.choices)
        return _ONE_OF(others=", ".join(others), last=last) if others else last

    def _parse(self, value: object) -> T | None:
        text = _word(value)
        return next((choice for choice in self.choices if str(choice) == text), None)


@dataclass(frozen=True, eq=False)
class Inputs(Setting[tuple[str, ...]]):
    """A setting that lists the keys, buttons and axes that work a switch."""

    @property
    def allowed(self) -> str:
        return _A_LIST_OF_INPUTS()

    def _parse(self, value: object) -> tuple[str, ...] | None:
        texts = [value] if isinstance(value, str) else value
        if not isinstance(texts, list | tuple):
            return None
        names = []
        for text in texts:
            name = input_name(text) if isinstance(text, str) else None
            if name is None:
                raise SettingError(
                    _NOT_AN_INPUT(key=self.key, allowed=self.allowed, value=_shown(text))
                )
            names.append(name)
        return tuple(dict.fromkeys(names))


@dataclass(frozen=True, eq=False)
class Text(Setting[str]):
    """A setting that is a short name, such as that of a voice or a font."""

    longest = 100

    @property
    def allowed(self) -> str:
        return _SOME_TEXT()

    def _parse(self, value: object) -> str | None:
        if not isinstance(value, str) or len(value) > self.longest:
            return None
        has_controls = any(unicodedata.category(each) in ("Cc", "Cs") for each in value)
        return None if has_controls else value.strip()


class Phrase(Text):
    """A setting that is a few words, which somebody writes."""


@dataclass(frozen=True, eq=False)
class Pin(Setting[str]):
    """A setting that is a PIN, or empty for none."""

    longest = 8

    @property
    def allowed(self) -> str:
        return _A_PIN()

    def _parse(self, value: object) -> str | None:
        text = _word(value)
        return text if re.fullmatch(f"([0-9]{{4,{self.longest}}})?", text) else None
