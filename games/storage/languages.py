"""The compiled translations that ship with the game."""

import gettext
from functools import cache, partial
from pathlib import Path

from games.catalogue import DOMAIN, install

FOLDER = Path(__file__).parents[1] / "text" / "languages"


@cache
def _translations(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [language])


def install_languages() -> None:
    for folder in FOLDER.iterdir():
        install(folder.name, partial(_translations, folder.name))
