"""Templates for everything that the game shows or says, looked up in one gettext catalogue.

A template is translated each time that it is filled in, so its words must never be kept in a
constant or used to identify anything.

A translation may have a form for each grammatical case, as in `as|acc=asa`. Another message then
asks for one with `{card:acc}`, or passes on whichever it was itself asked for with `{card:*}`.
A whole number has forms too: `{count:gen}` is its word in the translation of `_NUMBER_WORDS`.
"""

import gettext
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache

DOMAIN = "switch-solitaire"
ENGLISH = "en"
_IN_ENGLISH = "in English"
_NONE = gettext.NullTranslations()
_installed: dict[str, Callable[[], gettext.NullTranslations]] = {}
_in_force = ContextVar("translations", default=_NONE)


def install(language: str, load: Callable[[], gettext.NullTranslations]) -> None:
    _installed[language] = load


def in_language(language: str) -> AbstractContextManager[None]:
    """Fill in templates in this language until the block ends. Outside any block it is English."""
    return _LanguageBlock(language)


class _LanguageBlock:
    """Every poll of the devices enters one, and a class costs less to enter than a generator."""

    def __init__(self, language: str) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._before = _in_force.set(_translations_for(self._language))

    def __exit__(self, *_: object) -> None:
        _in_force.reset(self._before)


def use_language(language: str) -> None:
    """Change the language for the rest of the `in_language` block that is running."""
    _in_force.set(_translations_for(language))


def _translations_for(language: str) -> gettext.NullTranslations:
    """A language that has not been installed is English."""
    return _installed[language]() if language in _installed else _NONE


def in_english(text: str) -> str:
    """A filled-in template as it would be with no translation. Other text is left as it is."""
    return format(text, _IN_ENGLISH) if isinstance(text, _Phrase) else text


class _Phrase(str):
    """Translated words, which can be put into another case."""

    _english: str
    _forms: dict[str, str]
    _fields: Mapping[str, object]

    def __new__(cls, english: str, translation: str, fields: Mapping[str, object]) -> "_Phrase":
        plain, *others = translation.split("|")
        phrase = super().__new__(cls, _filled_in(plain, "", fields))
        phrase._english = english
        phrase._fields = fields
        phrase._forms = {"": plain} | dict(form.split("=", 1) for form in others)
        return phrase

    def __format__(self, case: str) -> str:
        if not case:
            return str.__str__(self)
        if case == _IN_ENGLISH:
            fields = {
                k: in_english(v) if isinstance(v, str) else v for k, v in self._fields.items()
            }
            return self._english.format(**fields)
        return _filled_in(self._forms.get(case, self._forms[""]), case, self._fields)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (format(self),)


class _Uninflected(str):
    """Text that is the same in every case, such as a player's name."""

    def __format__(self, case: str) -> str:
        return str(self)


class _Decimal(float):
    def __format__(self, spec: str) -> str:
        return decimal(format(float(self), spec))


class _WholeNumber(int):
    """It is in digits unless the form has a word for it. `Gen` is `gen` with a capital letter."""

    def __format__(self, form: str) -> str:
        if form == "g" or not form.isidentifier():
            return format(int(self), form)
        digits = str(int(self))
        word = _words_by_digits(format(_NUMBER_WORDS(), form.lower())).get(digits, digits)
        return word[0].upper() + word[1:] if form[0].isupper() else word


@cache
def _words_by_digits(listed: str) -> dict[str, str]:
    """Reads a list such as `1 una, 21 veintiuna`."""
    entries = (entry.strip().partition(" ") for entry in listed.split(","))
    return {digits: word for digits, _, word in entries if word}


def _filled_in(form: str, case: str, fields: Mapping[str, object]) -> str:
    words: dict[str, object] = {k: _Uninflected(v) for k, v in fields.items() if type(v) is str}
    words |= {k: _Decimal(v) for k, v in fields.items() if type(v) is float}
    words |= {k: _WholeNumber(v) for k, v in fields.items() if type(v) is int}
    return form.replace(":*}", f":{case}}}").format(**{**fields, **words})


@dataclass(frozen=True)
class Template:
    """A message in English. Calling it translates it and fills in its `{fields}`."""

    english: str
    context: str = ""
    """It tells apart two messages that are the same in English."""

    def __call__(self, **fields: object) -> str:
        translations = _in_force.get()
        if translations is _NONE:
            return self.english.format(**fields)
        if self.context:
            return _Phrase(self.english, translations.pgettext(self.context, self.english), fields)
        return _Phrase(self.english, translations.gettext(self.english), fields)


@dataclass(frozen=True)
class Plural:
    """A template whose wording depends on its `{count}` field."""

    one: str
    many: str

    def __call__(self, count: int, **fields: object) -> str:
        english = self.one if count == 1 else self.many
        translations = _in_force.get()
        if translations is _NONE:
            return english.format(count=count, **fields)
        translation = translations.ngettext(self.one, self.many, count)
        return _Phrase(english, translation, {"count": count, **fields})


_DECIMAL_POINT = Template(".", "decimal point")
_NUMBER_WORDS = Template("digits", "number words, as docs/translating.md explains")


def decimal(number: str) -> str:
    return number.replace(".", _DECIMAL_POINT())
