"""Finds installed fonts for letters that the chosen font lacks, as in a player's name."""

import contextlib
import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import groupby

import pygame
from pygame.font import Font

from games.drawing.direction import as_drawn

# Each script has its code for shaping, and the fonts that Windows, macOS and Linux have for it.
_EAST_ASIAN = "microsoftyahei yugothic pingfangsc hiraginosansgb notosanscjksc wenquanyimicrohei"
_KOREAN = "malgungothic applesdgothicneo notosanscjkkr nanumgothic wenquanyimicrohei"
_SCRIPTS = {
    "ARABIC": ("Arab", "segoeui geezapro"),
    "HEBREW": ("Hebr", "segoeui arialhebrew"),
    "SYRIAC": ("Syrc", "segoeuihistoric"),
    "THAANA": ("Thaa", "mvboli"),
    "DEVANAGARI": ("Deva", "nirmalaui kohinoordevanagari"),
    "BENGALI": ("Beng", "nirmalaui kohinoorbangla"),
    "GURMUKHI": ("Guru", "nirmalaui gurmukhimn"),
    "GUJARATI": ("Gujr", "nirmalaui gujaratisangammn"),
    "ORIYA": ("Orya", "nirmalaui oriyasangammn"),
    "TAMIL": ("Taml", "nirmalaui tamilsangammn"),
    "TELUGU": ("Telu", "nirmalaui kohinoortelugu"),
    "KANNADA": ("Knda", "nirmalaui kannadasangammn"),
    "MALAYALAM": ("Mlym", "nirmalaui malayalamsangammn"),
    "SINHALA": ("Sinh", "nirmalaui sinhalasangammn"),
    "THAI": ("Thai", "leelawadeeui thonburi"),
    "LAO": ("Laoo", "leelawadeeui laosangammn"),
    "KHMER": ("Khmr", "leelawadeeui khmersangammn"),
    "MYANMAR": ("Mymr", "myanmartext myanmarsangammn"),
    "TIBETAN": ("Tibt", "microsofthimalaya kailasa notoseriftibetan"),
    "ETHIOPIC": ("Ethi", "ebrima kefa"),
    "HANGUL": ("Hang", _KOREAN),
    **dict.fromkeys(("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"), ("Hani", _EAST_ASIAN)),
}
_OF_ANY_SCRIPT = (
    "segoeui segoeuiemoji segoeuisymbol arialunicodems applesymbols notosans dejavusans "
    f"notosanssymbols2 notosanssymbols notoemoji notocoloremoji applecoloremoji {_EAST_ASIAN}"
)
_NO_SHAPING = "Zyyy"
_IN_NO_FONT = "\U0010fffd"
_FONT_TROUBLE = (pygame.error, OSError, ValueError)
JOINERS = "\u200c\u200d"


@lru_cache(maxsize=128)
def installed_font(name: str, size: int, script: str = _NO_SHAPING) -> Font | None:
    """The system's fonts are first listed here, which is slow, so launch does not call it."""
    with warnings.catch_warnings(), contextlib.suppress(*_FONT_TROUBLE):
        warnings.simplefilter("ignore")
        if path := pygame.font.match_font(name):
            font = Font(path, size)
            with contextlib.suppress(pygame.error, NotImplementedError):
                font.set_script(script)
            return font
    return None


@lru_cache(maxsize=4096)
def has_letter(font: Font, letter: str) -> bool:
    """SDL gives a missing letter the measurements of a box, so the pictures are compared."""
    with contextlib.suppress(*_FONT_TROUBLE):
        image = font.render(letter, True, (0, 0, 0))
        return bool(image.get_bounding_rect()) and image.get_buffer().raw != _box(font)
    return False


@lru_cache(maxsize=128)
def _box(font: Font) -> bytes:
    with contextlib.suppress(*_FONT_TROUBLE):
        return font.render(_IN_NO_FONT, True, (0, 0, 0)).get_buffer().raw
    return b""


@cache
def _stand_in(letter: str) -> tuple[str, str] | None:
    """The name of a font that has the letter, and the letter's script."""
    word = unicodedata.name(letter, "?").split()[0]
    script, usual = _SCRIPTS.get(word, (_NO_SHAPING, ""))
    for name in f"{usual} notosans{word.lower()} {_OF_ANY_SCRIPT}".split():
        if (font := installed_font(name, 24)) and has_letter(font, letter):
            return name, script
    return None


def clusters(text: str) -> list[str]:
    """The letters, each with the marks that belong to it."""
    found: list[str] = []
    for letter in text:
        if found and (letter in JOINERS or unicodedata.category(letter).startswith("M")):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def runs(text: str, font: Font, size: int) -> list[tuple[Font, str]]:
    """The text from left to right, in stretches that one font can draw."""

    def font_for(cluster: str) -> Font:
        letter = cluster[0]
        # A font of the player's choice may have Arabic letters, but is not set up to join them.
        shaped = unicodedata.name(letter, "?").split()[0] in _SCRIPTS
        if letter.isascii() or (not shaped and has_letter(font, letter)):
            return font
        found = _stand_in(letter)
        return (found and installed_font(found[0], size, found[1])) or font

    if text.isascii():
        return [(font, text)]
    letters = clusters(as_drawn(clusters(text)))
    return [(each, "".join(part)) for each, part in groupby(letters, key=font_for)]
