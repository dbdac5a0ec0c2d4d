"""Measures, wraps and draws text in one size and weight."""

import contextlib
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame
from font_source_sans_pro import font_files_ttf
from pygame import Surface
from pygame.font import Font

from games.drawing.fallback_fonts import (
    JOINERS,
    clusters,
    has_letter,
    installed_font,
    runs,
)
from games.drawing.theme import Colour

ELLIPSIS = "…"
_LINE_SPACING = 1.22


class Weight(Enum):
    REGULAR = "SourceSansPro"
    MEDIUM = "SourceSansProSemibold"
    BOLD = "SourceSansProBold"


class Type(NamedTuple):
    """A size and weight of type. With no name, it is the game's own typeface."""

    size: int
    weight: Weight = Weight.MEDIUM
    name: str = ""

    @property
    def font(self) -> Font:
        """The game's own font stands in if there is no such font, or it has no plain letters."""
        font = installed_font(self.name, self.size) if self.name else None
        return font if font and has_letter(font, "A") else _own_font(self.size, self.weight)

    @property
    def line(self) -> int:
        return line_height(self.size)

    def width(self, text: str) -> int:
        return _width(self, text)

    def widest_word(self, text: str) -> int:
        return max((_width(self, word) for word in text.split()), default=0)

    def two_line_width(self, text: str) -> int:
        """The least width in which the text takes no more than two lines."""
        return _two_line_width(self, text)

    def wrap(self, text: str, width: int) -> tuple[str, ...]:
        return _wrap(self, text, width)

    def cut_short(self, text: str, width: int) -> str:
        """The text on one line, with an ellipsis if it is too long."""
        if self.width(text) <= width:
            return text
        letters = clusters(text)
        return "".join(letters[: _fitting(self, letters, width, ELLIPSIS)]).rstrip() + ELLIPSIS

    def render(self, text: str, colour: Colour) -> Surface:
        """The picture is shared, so callers must not change it."""
        return _render(self, text, colour)


def line_height(size: int) -> int:
    return round(size * _LINE_SPACING)


@lru_cache(maxsize=192)
def _own_font(size: int, weight: Weight) -> Font:
    return Font(font_files_ttf[weight.value], size)


def _printable(text: str) -> str:
    """SDL refuses null characters and lone surrogates, which a file's name can hold."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in JOINERS else " " for c in text)


@lru_cache(maxsize=8192)
def _width(style: Type, text: str) -> int:
    parts = runs(_printable(text), style.font, style.size)
    if len(parts) == 1 and parts[0][0] is style.font:
        return style.font.size(parts[0][1])[0]
    return _render(style, text, (0, 0, 0)).get_width()


@lru_cache(maxsize=1024)
def _two_line_width(style: Type, text: str) -> int:
    words = text.split()
    halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words)))
    return min((max(map(style.width, pair)) for pair in halves), default=0)


@lru_cache(maxsize=2048)
def _wrap(style: Type, text: str, width: int) -> tuple[str, ...]:
    words = _printable(text).split()
    lines = []
    space = style.width(" ")
    while words:
        count = 1
        used = style.width(words[0])
        while (
            count < len(words) and (used := used + space + style.width(words[count])) <= width + 8
        ):
            count += 1
        # The sum of the words is only near the width of the line, which has the last say.
        while count > 1 and style.width(" ".join(words[:count])) > width:
            count -= 1
        line = " ".join(words[:count])
        words = words[count:]
        if style.width(line) > width:
            line, rest = _break(style, line, width)
            words[:0] = [rest] if rest else []
        lines.append(line)
    return tuple(lines)


def _break(style: Type, word: str, width: int) -> tuple[str, str]:
    """Divide a word that is wider than the line, after a stroke or hyphen if it has one."""
    letters = clusters(word)
    count = max(min(_fitting(style, letters, width, "-"), len(letters) - 3), 1)
    count = max((at + 1 for at in range(2, count) if letters[at] in "-/\\"), default=count)
    head = "".join(letters[:count])
    rest = "".join(letters[count:])
    return head + "-" * (head[-1].islower() and rest[:1].islower()), rest


def _fitting(style: Type, letters: list[str], width: int, ending: str) -> int:
    """How many of the letters fit in the width, together with the ending."""
    low = 0
    high = len(letters)
    while low < high:
        middle = (low + high + 1) // 2
        fits = style.width("".join(letters[:middle]) + ending) <= width
        low, high = (middle, high) if fits else (low, middle - 1)
    return low


# The cache is small, since a caption's picture is large and is seldom wanted again.
@lru_cache(maxsize=128)
def _render(style: Type, text: str, colour: Colour) -> Surface:
    main = style.font
    parts = []
    for font, run in runs(_printable(text), main, style.size):
        # SDL refuses text that has no width.
        with contextlib.suppress(pygame.error):
            image = font.render(run, True, colour)
            ascent = font.get_ascent()
            if font is main and run == text:
                return image
            if font.get_height() > 3 * style.size:  # A font of pictures comes in one size only.
                size = (image.get_width() * style.size // image.get_height(), style.size)
                image = pygame.transform.smoothscale(image, size)
                ascent = style.size * 5 // 6
            parts.append((image, ascent))
    # Other scripts reach higher and lower, so there is equal room to spare on both sides.
    spare = style.size // 4
    left = 0
    width = max(sum(image.get_width() for image, _ in parts), 1)
    line = Surface((width, main.get_height() + 2 * spare), pygame.SRCALPHA)
    for image, ascent in parts:
        line.blit(image, (left, spare + main.get_ascent() - ascent))
        left += image.get_width()
    return line
