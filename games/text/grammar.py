"""Putting messages next to each other: in lists, and as sentences."""

from collections.abc import Iterable, Sequence
from functools import reduce

from games.catalogue import Template

_COMMA = Template("{first}, {second}", "in a list")
_AND = Template("{others} and {last}")
_OR = Template("{others} or {last}")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def full_stop(text: str) -> str:
    return text if text[-1] in ".!?:" else text + "."


def sentences(*texts: str) -> str:
    return " ".join([*map(full_stop, texts[:-1]), *texts[-1:]])


def with_commas(items: Iterable[str]) -> str:
    return reduce(lambda first, second: _COMMA(first=first, second=second), items)


def all_of(items: Sequence[str]) -> str:
    *others, last = items
    return _AND(others=with_commas(others), last=last) if others else last


def one_of(items: Sequence[str]) -> str:
    *others, last = items
    return _OR(others=with_commas(others), last=last) if others else last
