"""Measures and draws a line of text with SDL_ttf.

SDL_ttf draws from left to right in a single font. So text such as a player's name is first put in
visual order, and then split into runs, each in an installed font that has its letters.
"""

import contextlib
import re
import unicodedata
import warnings
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

import pygame
from font_source_sans_pro import font_files_ttf
from pygame import Surface
from pygame.font import Font

from games.drawing.canvas import OWN_FONTS, Colour, Weight
from games.drawing.lettering import graphemes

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

_RIGHT_TO_LEFT = ("R", "AL", "AN")
# python-bidi reverses single characters, and does not say which. So each letter's marks go between
# two invisible marks, whose order afterwards tells whether that letter was reversed.
_OPEN = "\U000e01ee"
_CLOSE = "\U000e01ef"
_TAGGED = re.compile(
    f"{_OPEN}(?P<as_given>.*?){_CLOSE}|{_CLOSE}(?P<marks>.*?){_OPEN}(?P<letter>.)", re.DOTALL
)


def text_width(text: str, size: int, weight: Weight, name: str) -> int:
    font = main_font(size, weight, name)
    parts = runs(text, font, size)
    if len(parts) == 1 and parts[0][0] is font:
        return font.size(parts[0][1])[0]
    return render_text(text, size, weight, name, (0, 0, 0)).get_width()


def render_text(text: str, size: int, weight: Weight, name: str, colour: Colour) -> Surface:
    main = main_font(size, weight, name)
    parts = []
    for font, run in runs(text, main, size):
        # SDL refuses text that has no width.
        with contextlib.suppress(pygame.error):
            image = font.render(run, True, colour)
            if font is main and run == text:
                return image
            ascent = font.get_ascent()
            if font.get_height() > 3 * size:  # A bitmap emoji font comes in one size only.
                width = image.get_width() * size // image.get_height()
                image = pygame.transform.smoothscale(image, (width, size))
                ascent = size * 5 // 6
            parts.append((image, ascent))
    # Other scripts reach higher and lower, so there is equal room to spare on both sides.
    spare = size // 4
    width = max(sum(image.get_width() for image, _ in parts), 1)
    line = Surface((width, main.get_height() + 2 * spare), pygame.SRCALPHA)
    left = 0
    for image, ascent in parts:
        line.blit(image, (left, spare + main.get_ascent() - ascent))
        left += image.get_width()
    return line


def main_font(size: int, weight: Weight, name: str) -> Font:
    """The named font, or the game's own if that is not installed or has no Latin letters."""
    font = _installed_font(name, size) if name else None
    return font if font and has_letter(font, "A") else _own_font(size, weight)


@lru_cache(maxsize=48)
def _own_font(size: int, weight: Weight) -> Font:
    return Font(font_files_ttf[OWN_FONTS[weight]], size)


@lru_cache(maxsize=128)
def _installed_font(name: str, size: int, script: str = _NO_SHAPING) -> Font | None:
    """The first call lists the system's fonts, which is slow, so Latin text must not need it."""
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
    """SDL draws a box for a missing letter and does not say so, so the pictures are compared."""
    with contextlib.suppress(*_FONT_TROUBLE):
        image = font.render(letter, True, (0, 0, 0))
        return bool(image.get_bounding_rect()) and image.get_buffer().raw != _missing_letter_box(
            font
        )
    return False


@lru_cache(maxsize=128)
def _missing_letter_box(font: Font) -> bytes:
    with contextlib.suppress(*_FONT_TROUBLE):
        return font.render(_IN_NO_FONT, True, (0, 0, 0)).get_buffer().raw
    return b""


@cache
def _fallback_font(letter: str) -> tuple[str, str] | None:
    """The name of a font that has the letter, and the letter's script."""
    word = unicodedata.name(letter, "?").split()[0]
    script, usual = _SCRIPTS.get(word, (_NO_SHAPING, ""))
    for name in f"{usual} notosans{word.lower()} {_OF_ANY_SCRIPT}".split():
        if (font := _installed_font(name, 24)) and has_letter(font, letter):
            return name, script
    return None


def runs(text: str, font: Font, size: int) -> list[tuple[Font, str]]:
    """The text from left to right, in stretches that one font can draw."""

    def font_for(grapheme: str) -> Font:
        letter = grapheme[0]
        # A font of the player's choice may have Arabic letters, but is not set up to join them.
        shaped = unicodedata.name(letter, "?").split()[0] in _SCRIPTS
        if letter.isascii() or (not shaped and has_letter(font, letter)):
            return font
        found = _fallback_font(letter)
        if not found:
            return font
        name, script = found
        return _installed_font(name, size, script) or font

    if text.isascii():
        return [(font, text)]
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text):
        text = _in_visual_order(graphemes(text))
    return [(each, "".join(part)) for each, part in groupby(graphemes(text), key=font_for)]


def _in_visual_order(letters: Sequence[str]) -> str:
    """Reverse right-to-left text, keeping each letter's marks behind it and mirroring brackets.

    pygame still joins Arabic letters properly when it is given them reversed.
    """
    # Few players need these, so they are not loaded at launch.
    import bidi.algorithm
    from bidi.mirror import MIRRORED

    def untagged(found: re.Match[str]) -> str:
        letter = found["letter"]
        if letter is None:
            return found["as_given"]
        return str(MIRRORED.get(letter, letter)) + found["marks"][::-1]

    if not hasattr(bidi, "get_display"):
        # This is the pure release, for Windows on ARM. It may misplace a closing bracket.
        return str(bidi.algorithm.get_display("".join(letters), base_dir="L"))
    tagged = "".join(f"{letter[0]}{_OPEN}{letter[1:]}{_CLOSE}" for letter in letters)
    return _TAGGED.sub(untagged, str(bidi.get_display(tagged, base_dir="L")))
