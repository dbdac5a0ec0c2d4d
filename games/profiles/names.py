"""The names of profiles. Each becomes a folder's, so it must be safe on every system."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count

from games.catalogue import Template
from games.rules.notation import quoted

DEFAULT_PROFILE = "default"
LONGEST_NAME = 40
_FIRST_PUNCTUATION = "_'‘’("
_PLAIN_PUNCTUATION = " _'.,!#()&+-"
_JOINERS = "\u200c\u200d\u180e"
"""Invisible characters that Persian, Indic and Mongolian names are spelt with."""
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


NAME_TAKEN = Template("there is already a profile called {name}")
_ENDS_IN_FULL_STOP = Template("{name} cannot name a profile: leave out the full stop at the end")
_RESERVED_NAME = Template(
    "{name} cannot name a profile, because Windows keeps that name for itself"
)
_BAD_PROFILE_NAME = Template(
    "{name} cannot name a profile: use up to 40 letters, digits, spaces or dashes"
)


@dataclass(frozen=True)
class Deleted:
    """A profile that has been deleted, and can still be got back."""

    key: str
    name: str
    date: str
    """The day that it was deleted, in ISO 8601."""


def clean_name(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def is_valid_name(name: str) -> bool:
    """Whether every system allows a folder this name. One that is not clean is refused."""
    return (
        0 < len(name) <= LONGEST_NAME
        and name == clean_name(name)
        and (name[0].isalnum() or name[0] in _FIRST_PUNCTUATION)
        and all(map(_is_allowed, name))
        # Windows drops a full stop from the end of a folder's name.
        and not name.endswith(".")
        and not is_reserved(name)
    )


def is_reserved(name: str) -> bool:
    """Whether Windows keeps the name for a device."""
    return bool(_WINDOWS_DEVICE.fullmatch(name))


def same_name(a: str, b: str) -> bool:
    """Whether two names differ at most in case, which Windows and macOS ignore in folders."""
    return _folded(a) == _folded(b)


def is_taken(name: str, names: Collection[str]) -> bool:
    return any(same_name(name, other) for other in names)


def free_variant(name: str, names: Collection[str]) -> str:
    """The name itself if it is free, or else the first of "Name 2", "Name 3" and so on that is."""
    if not is_taken(name, names):
        return name
    endings = (f" {number}" for number in count(2))
    variants = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(variant for variant in variants if not is_taken(variant, names))


def _is_allowed(character: str) -> bool:
    if character.isalnum() or character in _JOINERS:
        return True
    # Some programs turn a wide slash or colon into the plain one, so it is judged as that.
    plain = unicodedata.normalize("NFKC", character)
    if plain.isascii():
        return plain in _PLAIN_PUNCTUATION
    return unicodedata.category(character)[0] in "MP"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name.strip()).casefold())


def why_not_a_name(name: str) -> str:
    """What is wrong with a name that `is_valid_name` refuses."""
    if is_reserved(name):
        return _RESERVED_NAME(name=quoted(name))
    message = _ENDS_IN_FULL_STOP if is_valid_name(name.rstrip(".")) else _BAD_PROFILE_NAME
    return message(name=quoted(name))
