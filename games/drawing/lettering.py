"""Measures, wraps and draws text in one size and weight."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from games.drawing.caching import picture_cache
from games.drawing.canvas import Canvas, Colour, Font, Graphics, Weight

ELLIPSIS = "…"
_JOINERS = "\u200c\u200d"
_LINE_SPACING = 1.22


class TextStyle(NamedTuple):
    """A size and weight of text, which can measure, wrap and draw it."""

    graphics: Graphics
    size: int
    weight: Weight = Weight.MEDIUM
    name: str = ""
    """The name of an installed font. If it is empty, the game's own typeface is used."""

    @property
    def font(self) -> Font:
        return self.graphics.font(self.size, self.weight, self.name)

    @property
    def line(self) -> int:
        """The distance from one line to the next."""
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
        letters = graphemes(text)
        return "".join(letters[: _fitting(self, letters, width, ELLIPSIS)]).rstrip() + ELLIPSIS

    def render(self, text: str, colour: Colour) -> Canvas:
        """A shared picture of one line."""
        return _render(self, text, colour)


def line_height(size: int) -> int:
    return round(size * _LINE_SPACING)


def size_for_lines(lines: int, height: int) -> int:
    """The largest size of which so many lines fit in the height."""
    return int((height // lines + 0.49) / _LINE_SPACING)


def graphemes(text: str) -> list[str]:
    """The letters, each with the combining marks and joiners that follow it."""
    found: list[str] = []
    for letter in text:
        if found and (letter in _JOINERS or unicodedata.category(letter).startswith("M")):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _printable(text: str) -> str:
    """Spaces replace what no font can draw, such as a null or lone surrogate in a file's name."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _JOINERS else " " for c in text)


@lru_cache(maxsize=8192)
def _width(style: TextStyle, text: str) -> int:
    return style.font.width(_printable(text))


@lru_cache(maxsize=1024)
def _two_line_width(style: TextStyle, text: str) -> int:
    words = text.split()
    halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words)))
    return min((max(map(style.width, pair)) for pair in halves), default=0)


@lru_cache(maxsize=2048)
def _wrap(style: TextStyle, text: str, width: int) -> tuple[str, ...]:
    words = _printable(text).split()
    lines = []
    space = style.width(" ")
    while words:
        count = 1
        used = style.width(words[0])
        for word in words[1:]:
            used += space + style.width(word)
            if used > width + 8:
                break
            count += 1
        # Kerning makes a line differ from the sum of its words, so the line is measured too.
        while count > 1 and style.width(" ".join(words[:count])) > width:
            count -= 1
        line = " ".join(words[:count])
        words = words[count:]
        if style.width(line) > width:
            line, rest = _break(style, line, width)
            if rest:
                words.insert(0, rest)
        lines.append(line)
    return tuple(lines)


def _break(style: TextStyle, word: str, width: int) -> tuple[str, str]:
    """Divide a word that is wider than the line, after a slash or hyphen if it has one."""
    letters = graphemes(word)
    count = max(min(_fitting(style, letters, width, "-"), len(letters) - 3), 1)
    count = max((at + 1 for at in range(2, count) if letters[at] in "-/\\"), default=count)
    head = "".join(letters[:count])
    rest = "".join(letters[count:])
    if head[-1].islower() and rest[:1].islower():
        head += "-"
    return head, rest


def _fitting(style: TextStyle, letters: list[str], width: int, ending: str) -> int:
    """How many of the letters fit in the width, together with the ending."""
    low = 0
    high = len(letters)
    while low < high:
        middle = (low + high + 1) // 2
        if style.width("".join(letters[:middle]) + ending) <= width:
            low = middle
        else:
            high = middle - 1
    return low


@picture_cache(megabytes=5)
def _render(style: TextStyle, text: str, colour: Colour) -> Canvas:
    return style.font.render(_printable(text), colour)
