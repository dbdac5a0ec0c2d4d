"""TOML as people type it. Each line keeps its number, so that messages can point to it."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

_DEEPEST = 8
_LONGEST_ENTRY = 4000
_STRAIGHT = str.maketrans("“”„‟«»‘’‚–−", '""""""\'\'\'--', "\u200b\u200e\u200f\u2060\ufeff")
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"|\'[^\'\n]*\'|#.*')
_SECTION = re.compile(r"\[\s*([\w .-]+?)\s*\]")
_PAIR = re.compile(r"([^=]+?)\s*=\s*(.*)", re.DOTALL)
_BARE_VALUE = re.compile(r"[^\"'\[\]{}=]+")


@dataclass(frozen=True)
class Entry:
    line: int
    key: str
    """In full, such as `scan.mode`."""
    value: object = None
    trouble: str = ""
    """Why the line could not be read, if it could not."""
    last_line: int = 0


def _key(text: str) -> str:
    parts = (part.strip(" \"'") for part in text.lower().split("."))
    return ".".join(re.sub(r"[ -]+", "_", part) for part in parts)


def _without_comment(line: str) -> str:
    return _STRING_OR_COMMENT.sub(lambda m: "" if m[0].startswith("#") else m[0], line).strip()


def _open_brackets(text: str) -> int:
    bare = _STRING_OR_COMMENT.sub("", text)
    return bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")


def _statements(text: str) -> Iterator[tuple[int, int, str]]:
    """Each section heading or `key = value`, with a list's further lines joined to it."""
    start, end, pending = 0, 0, ""
    for number, line in enumerate(text.split("\n"), 1):
        plain = unicodedata.normalize("NFKC", line[:_LONGEST_ENTRY]).translate(_STRAIGHT)
        if not (plain := _without_comment(plain)):
            continue
        starts_anew = "=" in _STRING_OR_COMMENT.sub("", plain) or _SECTION.fullmatch(plain)
        if (
            pending
            and not starts_anew
            and len(pending) < _LONGEST_ENTRY
            and _open_brackets(pending)
        ):
            end, pending = number, f"{pending} {plain}"
            continue
        if pending:
            yield start, end, pending
        start, end, pending = number, number, plain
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
        yield Entry(line, key, trouble=f"the value of {key} is nested too deeply")
        return
    try:
        yield from _entries(line, key, tomllib.loads(f"value = {text}")["value"])
    except ValueError:
        if _BARE_VALUE.fullmatch(text):
            yield Entry(line, key, text)  # Such as `True`, `1,5` or `auto`: the setting decides.
        elif text:
            yield Entry(line, key, trouble=f"the value of {key} lacks a quote, comma or bracket")
        else:
            yield Entry(line, key, trouble=f"{key} has no value")


def read_entries(text: str) -> Iterator[Entry]:
    """A line that cannot be read costs that line alone."""
    section = ""
    for line, last_line, statement in _statements(text):
        if heading := _SECTION.fullmatch(statement):
            section = _key(heading[1]) + "."
        elif pair := _PAIR.fullmatch(statement):
            entries = _read_pair(line, section + _key(pair[1])[:80], pair[2])
            yield from (replace(entry, last_line=last_line) for entry in entries)
        else:
            yield Entry(line, "", trouble="expected a [section] or a name = value")
