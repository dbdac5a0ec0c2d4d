"""Colours, type and sizes for one window size, and how text is fitted into a space."""

import contextlib
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame
from font_source_sans_pro import font_files_ttf
from pygame import Rect, Surface
from pygame.font import Font

from games.desktop.drawing.theme import Colour, Theme, theme_for
from games.settings.definitions import (
    CARD_BACK,
    CARD_FACE,
    DIM,
    DWELL_CLICK,
    FONT,
    FOUR_COLOURS,
    HIGHLIGHT_COLOUR,
    HIGHLIGHT_THICKNESS,
    LANGUAGE,
    MAGNIFY,
    MIRROR,
    MOTION,
    TABLE,
    TEXT_SIZE,
    THEME,
)
from games.settings.values import Settings
from scanner.options import Mode

SMALLEST_TEXT = 18
_LINE_SPACING = 1.22


@lru_cache(maxsize=128)
def bundled_font(size: int, bold: bool = False) -> Font:
    weight = "SourceSansProBold" if bold else "SourceSansProSemibold"
    return Font(font_files_ttf[weight], size)


@lru_cache(maxsize=128)
def _installed_font(name: str, size: int) -> Font:
    """The game's own font stands in if there is no such font, or it cannot draw plain words."""
    with warnings.catch_warnings(), contextlib.suppress(pygame.error, OSError, ValueError):
        warnings.simplefilter("ignore")
        if path := pygame.font.match_font(name):
            font = Font(path, size)
            if font.render("Ace", True, (0, 0, 0)).get_bounding_rect().width:
                return font
    return bundled_font(size)


@dataclass(frozen=True)
class Look:
    size: tuple[int, int]
    theme: Theme
    text_scale: float = 1
    font_name: str = ""
    thickness: float = 1
    magnify: bool = False
    dim: bool = False
    mirror: bool = False
    clocks: bool = False
    """Buttons and the table leave room for clocks."""
    language: str = ""
    """It is here so that a cached table is drawn again when the language changes."""
    motion: bool = True
    large_targets: bool = False
    """Buttons are larger, for a pointer that is aimed by the head or the eyes."""

    @classmethod
    def of(cls, size: tuple[int, int], settings: Settings) -> "Look":
        return cls(
            size,
            theme_for(
                settings[THEME],
                settings[HIGHLIGHT_COLOUR],
                settings[FOUR_COLOURS],
                settings[TABLE],
                settings[CARD_FACE],
                settings[CARD_BACK],
            ),
            settings[TEXT_SIZE],
            settings[FONT],
            settings[HIGHLIGHT_THICKNESS],
            settings[MAGNIFY],
            settings[DIM],
            settings[MIRROR],
            settings.mode is Mode.CLOCKS,
            settings[LANGUAGE],
            settings[MOTION],
            settings[DWELL_CLICK],
        )

    @property
    def portrait(self) -> bool:
        return self.size[1] > self.size[0]

    @property
    def clock_size(self) -> int:
        """It grows less than text does, to leave the cards room. With no clocks it is 0."""
        return self.px(50 * self.text_scale**0.5) if self.clocks else 0

    def px(self, length: float) -> int:
        """A length designed for 1280×720, at this window's size."""
        scale = min(min(self.size) / 720, max(self.size) / 1000)
        return max(round(length * scale), 1)

    def text_size(self, size: float) -> int:
        return max(self.px(size * self.text_scale), SMALLEST_TEXT)

    def font(self, size: int) -> Font:
        return _installed_font(self.font_name, size) if self.font_name else bundled_font(size)

    def text(self, text: str, size: int, colour: Colour) -> Surface:
        # SDL refuses null characters and lone surrogates, which a file's name can hold.
        font, text = self.font(size), _printable(text)
        return font.render(text if font.size(text)[0] else " ", True, colour)

    def wrap(self, text: str, size: int, width: int) -> list[str]:
        font, lines = self.font(size), [""]
        for word in _printable(text).split():
            if font.size(joined := f"{lines[-1]} {word}".strip())[0] <= width:
                lines[-1] = joined
                continue
            lines += [""] if lines[-1] else []
            for letter in word:  # A word wider than the line is broken.
                if lines[-1] and font.size(lines[-1] + letter)[0] > width:
                    lines.append("")
                lines[-1] += letter
        return lines if lines[0] else []

    def write(
        self,
        surface: Surface,
        lines: Sequence[str],
        size: int,
        colour: Colour,
        area: Rect,
        centred: bool = True,
    ) -> None:
        """Lines of text, in the vertical middle of `area`."""
        step = line_height(size)
        for number, line in enumerate(lines):
            image = self.text(line, size, colour)
            middle = area.centery + round((number - (len(lines) - 1) / 2) * step)
            place = image.get_rect(center=(area.centerx, middle))
            surface.blit(image, place if centred else (area.left, place.top))


def line_height(size: int) -> int:
    return round(size * _LINE_SPACING)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
