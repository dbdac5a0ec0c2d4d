"""TOML as people type it. Each line keeps its number, so that messages can point to it."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.catalogue import Template
from games.storage.settings.typography import plainly_typed

_DEEPEST = 8
_LONGEST_KEY = 80
_LONGEST_ENTRY = 4000
# An unclosed quote is matched too, or the search would start again from every later quote.
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*+"|\'[^\']*+\'|#.*|["\'][^#]*+')
_SECTION = re.compile(r"\[([\w\s.-]++)\]")
_BARE_VALUE = re.compile(r"(?![“”„«»‘’‚])[^\"'\[\]{}=]++")
_TOO_DEEP = Template("the value of {key} is nested too deeply")
_UNFINISHED = Template("the value of {key} lacks a quote, comma or bracket")
_NO_VALUE = Template("{key} has no value")
_NOT_A_SETTING = Template("expected a [section] or a name = value")


@dataclass(frozen=True)
class Entry:
    line: int
    key: str
    """The full key, such as `scan.mode`."""
    value: object = None
    trouble: str = ""
    """Why the line could not be read, if it could not."""
    last_line: int = 0


def _key(text: str) -> str:
    parts = (part.strip(" \"'") for part in text.lower().split("."))
    return ".".join(re.sub(r"[ -]+", "_", part) for part in parts)


def _without_comment(line: str) -> str:
    return _STRING_OR_COMMENT.sub(lambda m: "" if m[0].startswith("#") else m[0], line).strip()


def _statements(text: str) -> Iterator[tuple[int, int, str]]:
    """Each section heading or `key = value`, with a list's further lines joined to it."""
    start = 0
    end = 0
    pending = ""
    open_brackets = 0
    for number, line in enumerate(text.split("\n"), 1):
        if not (plain := _without_comment(plainly_typed(line[:_LONGEST_ENTRY]))):
            continue
        bare = _STRING_OR_COMMENT.sub("", plain)
        opened = bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")
        starts_anew = "=" in bare or _SECTION.fullmatch(plain)
        if open_brackets and not starts_anew and len(pending) < _LONGEST_ENTRY:
            end = number
            pending = f"{pending} {plain}"
            open_brackets = open_brackets + opened
            continue
        if pending:
            yield start, end, pending
        start = number
        end = number
        pending = plain
        open_brackets = opened
    if pending:
        yield start, end, pending


def _entries(line: int, key: str, value: object) -> Iterator[Entry]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _entries(line, f"{key}.{_key(name)}", inner)
    else:
        yield Entry(line, key, value)


def _read_pair(line: int, key: str, text: str) -> Iterator[Entry]:
    bare = _STRING_OR_COMMENT.sub("", text)
    if bare.count("[") + bare.count("{") > _DEEPEST or ("{" in bare and bare.count(".") > 50):
        yield Entry(line, key, trouble=_TOO_DEEP(key=key))
        return
    try:
        yield from _entries(line, key, tomllib.loads(f"value = {text}")["value"])
    except ValueError:
        if _BARE_VALUE.fullmatch(text):
            # The setting itself decides whether it can read `True`, `1,5` or `auto`.
            yield Entry(line, key, text)
        elif text:
            yield Entry(line, key, trouble=_UNFINISHED(key=key))
        else:
            yield Entry(line, key, trouble=_NO_VALUE(key=key))


def read_entries(text: str) -> Iterator[Entry]:
    """A line that cannot be read costs that line alone."""
    section = ""
    for line, last_line, statement in _statements(text):
        key, equals, value = statement.partition("=")
        if heading := _SECTION.fullmatch(statement):
            section = _key(heading[1].strip())[:_LONGEST_KEY] + "."
        elif key and equals:
            entries = _read_pair(line, section + _key(key.strip())[:_LONGEST_KEY], value.strip())
            yield from (replace(entry, last_line=last_line) for entry in entries)
        else:
            yield Entry(line, "", trouble=_NOT_A_SETTING())
