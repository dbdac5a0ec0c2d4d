"""Templates for everything that the game shows or says, looked up in one gettext catalogue.

A template is translated each time that it is filled in, so its words must never be kept in a
constant or used to identify anything.
"""

import gettext
from dataclasses import dataclass

DOMAIN = "switch-solitaire"
_translations: gettext.NullTranslations = gettext.NullTranslations()


def use_translations(translations: gettext.NullTranslations) -> None:
    global _translations
    _translations = translations


@dataclass(frozen=True)
class Template:
    english: str
    context: str = ""
    """It tells apart two messages that are the same in English."""

    def __call__(self, **fields: object) -> str:
        if self.context:
            return _translations.pgettext(self.context, self.english).format(**fields)
        return _translations.gettext(self.english).format(**fields)


@dataclass(frozen=True)
class Plural:
    """A template whose wording depends on its `{count}` field."""

    one: str
    many: str

    def __call__(self, count: int, **fields: object) -> str:
        return _translations.ngettext(self.one, self.many, count).format(count=count, **fields)
