"""The kinds of setting, each of which knows its allowed range and reads values as people type."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.play.inputs import input_name
from games.rules.notation import quoted

T = TypeVar("T", covariant=True)

_DECIMAL = re.compile(r"[+-]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)")
_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class SettingError(ValueError):
    """A value that cannot be used. The message names the key and what is allowed."""


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if len(text) <= 40 else text[:37] + "..."


@dataclass(frozen=True, eq=False)
class Setting(ABC, Generic[T]):
    key: str

    @property
    @abstractmethod
    def allowed(self) -> str: ...

    @abstractmethod
    def _parse(self, value: object) -> T | None: ...

    def read(self, value: object) -> T:
        parsed = self._parse(value)
        if parsed is None:
            raise SettingError(f"{self.key} must be {self.allowed}, not {_shown(value)}")
        return parsed


def _number(key: str, value: object, low: float, high: float) -> float | None:
    if isinstance(value, str) and _DECIMAL.fullmatch(text := value.strip()):
        if _MAYBE_THOUSANDS.fullmatch(text) and low <= int(text.replace(",", "")) <= high:
            raise SettingError(f"{key}: the comma in {quoted(text)} is ambiguous; leave it out")
        value = float(text.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if low <= value <= high else None


@dataclass(frozen=True, eq=False)
class Number(Setting[float]):
    low: float
    high: float

    @property
    def allowed(self) -> str:
        return f"a number from {self.low:g} to {self.high:g}"

    def _parse(self, value: object) -> float | None:
        return _number(self.key, value, self.low, self.high)


@dataclass(frozen=True, eq=False)
class Whole(Setting[int]):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def _parse(self, value: object) -> int | None:
        number = _number(self.key, value, self.low, self.high)
        return int(number) if number is not None and number.is_integer() else None


@dataclass(frozen=True, eq=False)
class Flag(Setting[bool]):
    @property
    def allowed(self) -> str:
        return "true or false"

    def _parse(self, value: object) -> bool | None:
        if isinstance(value, str):
            return _YES_OR_NO.get(value.strip().lower())
        return value if isinstance(value, bool) else None


@dataclass(frozen=True, eq=False)
class OneOf(Setting[T]):
    choices: tuple[T, ...]

    @property
    def allowed(self) -> str:
        *others, last = (f'"{c}"' if isinstance(c, str) else str(c) for c in self.choices)
        return f"{', '.join(others)} or {last}" if others else last

    def _parse(self, value: object) -> T | None:
        text = str(value).strip().lower()
        return next((choice for choice in self.choices if str(choice) == text), None)


@dataclass(frozen=True, eq=False)
class Inputs(Setting[tuple[str, ...]]):
    @property
    def allowed(self) -> str:
        return 'a list of inputs like "key:space", "mouse:left", "button:0", "hat:0:up", "axis:2:+"'

    def _parse(self, value: object) -> tuple[str, ...] | None:
        texts = [value] if isinstance(value, str) else value
        if not isinstance(texts, list | tuple):
            return None
        names = []
        for text in texts:
            name = input_name(text) if isinstance(text, str) else None
            if name is None:
                raise SettingError(f"{self.key} must be {self.allowed}; {_shown(text)} is not one")
            names.append(name)
        return tuple(dict.fromkeys(names))


@dataclass(frozen=True, eq=False)
class Text(Setting[str]):
    @property
    def allowed(self) -> str:
        return "text of up to 100 letters"

    def _parse(self, value: object) -> str | None:
        fits = isinstance(value, str) and len(value) <= 100 and value.isprintable()
        return str(value).strip() if fits else None
