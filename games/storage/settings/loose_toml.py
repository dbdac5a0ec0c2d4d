"""TOML as people type it. Each line keeps its number, so that messages can point to it."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.catalogue import Template

_DEEPEST = 8
_LONGEST_KEY = 80
_LONGEST_ENTRY = 4000
# An unclosed quote is matched too, or the search would start again from every later quote.
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*+"|\'[^\']*+\'|#.*|["\'][^#]*+')
_SECTION = re.compile(r"\[([\w\s.-]++)\]")
_BARE_VALUE = re.compile(r"(?![“”„«»‘’‚])[^\"'\[\]{}=]++")
_DOUBLE_QUOTES = '"“”„‟«»＂'
_SINGLE_QUOTES = "'‘’‚＇"
_AFTER_A_STRING = r"(?=[\s\u200b-\u200f\u2060\ufeff]*+(?:[,\]}=#.，］＝＃]|$))"
_STRING_OR_SIGN = re.compile(
    # A quote that follows a letter is an apostrophe, and so is one that the string goes on after.
    r"(?<!\w)(?:"
    rf"""(?P<straight>"(?:[^"\\]|\\.)*+"|'[^']*+'){_AFTER_A_STRING}"""
    rf"|[{_DOUBLE_QUOTES}](?P<double>.{{0,200}}?)[{_DOUBLE_QUOTES}]{_AFTER_A_STRING}"
    rf"|[{_SINGLE_QUOTES}](?P<single>.{{0,200}}?)[{_SINGLE_QUOTES}]{_AFTER_A_STRING}"
    r")|(?P<sign>[^\x00-\x7f])"
)
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"

_TOO_DEEP = Template("the value of {key} is nested too deeply")
_UNFINISHED = Template("the value of {key} lacks a quote, comma or bracket")
_NO_VALUE = Template("{key} has no value")
_NOT_A_SETTING = Template("expected a [section] or a name = value")


@dataclass(frozen=True)
class TomlEntry:
    """One `name = value` of a settings file, or one line that could not be read."""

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
    """The first line, last line and text of each heading or `name = value`. A list is joined up."""
    start = 0
    end = 0
    pending = ""
    open_brackets = 0
    for number, line in enumerate(text.split("\n"), 1):
        if not (plain := _without_comment(_plainly_typed(line[:_LONGEST_ENTRY]))):
            continue
        bare = _STRING_OR_COMMENT.sub("", plain)
        opened = bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")
        starts_anew = "=" in bare or _SECTION.fullmatch(plain)
        if open_brackets and not starts_anew and len(pending) < _LONGEST_ENTRY:
            end = number
            pending = f"{pending} {plain}"
            open_brackets += opened
            continue
        if pending:
            yield start, end, pending
        start = number
        end = number
        pending = plain
        open_brackets = opened
    if pending:
        yield start, end, pending


def _entries(line: int, key: str, value: object) -> Iterator[TomlEntry]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _entries(line, f"{key}.{_key(name)}", inner)
    else:
        yield TomlEntry(line, key, value)


def _read_pair(line: int, key: str, text: str) -> Iterator[TomlEntry]:
    bare = _STRING_OR_COMMENT.sub("", text)
    if bare.count("[") + bare.count("{") > _DEEPEST or ("{" in bare and bare.count(".") > 50):
        yield TomlEntry(line, key, trouble=_TOO_DEEP(key=key))
        return
    try:
        yield from _entries(line, key, tomllib.loads(f"value = {text}")["value"])
    except ValueError:
        if _BARE_VALUE.fullmatch(text):
            # The setting itself decides whether it can read `True`, `1,5` or `auto`.
            yield TomlEntry(line, key, text)
        elif text:
            yield TomlEntry(line, key, trouble=_UNFINISHED(key=key))
        else:
            yield TomlEntry(line, key, trouble=_NO_VALUE(key=key))


def read_entries(text: str) -> Iterator[TomlEntry]:
    """Every entry of a file. A line that cannot be read does not affect the others."""
    section = ""
    for line, last_line, statement in _statements(text):
        key, equals, value = statement.partition("=")
        if heading := _SECTION.fullmatch(statement):
            section = _key(heading[1].strip())[:_LONGEST_KEY] + "."
        elif key and equals:
            entries = _read_pair(line, section + _key(key.strip())[:_LONGEST_KEY], value.strip())
            yield from (replace(entry, last_line=last_line) for entry in entries)
        else:
            yield TomlEntry(line, "", trouble=_NOT_A_SETTING())


def _plainly_typed(line: str) -> str:
    """Undo what word processors and Asian keyboards do to TOML's signs, but not to its strings."""
    return _STRING_OR_SIGN.sub(_plain, line)


def _plain(found: re.Match[str]) -> str:
    if found["straight"]:
        return found["straight"]
    if found["sign"]:
        return _plain_sign(found["sign"])
    return json.dumps(found["double"] or found["single"] or "", ensure_ascii=False)


def _plain_sign(sign: str) -> str:
    if sign in _INVISIBLE:
        return ""
    if sign.isspace() or unicodedata.east_asian_width(sign) == "F":
        return unicodedata.normalize("NFKC", sign)
    return sign
