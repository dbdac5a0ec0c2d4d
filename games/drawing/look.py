"""How things are drawn at one window size: the colours, the sizes of text and the spacing."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from games.drawing.canvas import Canvas, Colour, Graphics, Weight
from games.drawing.geometry import Size
from games.drawing.lettering import TextStyle
from games.drawing.theme import DARK, Theme, mix, theme_for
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
LARGEST_TEXT_SCALE = 2
LARGE_TARGET = 96
"""The least height of a button when `large_targets` is on, at 1280×720."""


@dataclass(frozen=True)
class Look:
    """Everything apart from the view that decides the picture. Caches use it as their key."""

    graphics: Graphics
    size: Size
    theme: Theme
    text_scale: float = 1
    font_name: str = ""
    thickness: float = 1
    """The scale of the highlight's band."""
    magnify: bool = False
    dim: bool = False
    mirror: bool = False
    clocks: bool = False
    """Buttons and the table leave room for clocks."""
    language: str = ""
    """A change of language makes a new look, so that cached labels are drawn again."""
    motion: bool = True
    large_targets: bool = False
    """Buttons are larger, for a pointer that is aimed by the head or the eyes."""

    @classmethod
    def plain(cls, canvas: Canvas, settings: Settings) -> "Look":
        """The default look, for use when the player's own may be the cause of a fault."""
        return cls(canvas.graphics, canvas.size, DARK, clocks=settings.mode is Mode.CLOCKS)

    @classmethod
    def of(cls, canvas: Canvas, settings: Settings) -> "Look":
        return cls(
            canvas.graphics,
            canvas.size,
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
        """A clock's diameter, or 0 with no clocks. It grows less than text, to leave cards room."""
        return self.px(50 * self.text_scale**0.5) if self.clocks else 0

    @property
    def band_width(self) -> int:
        """The width of the highlight's band, with both of its edges."""
        return self.px(8 * self.thickness) + 2 * self.px(self.theme.edge_width)

    def at_text_scale(self, scale: float) -> "Look":
        return replace(self, text_scale=scale)

    def giving_way(self) -> Iterator["Look"]:
        """This look, and then the same with ever smaller text, down to the usual size."""
        yield self
        for twentieths in range(math.ceil(self.text_scale * 20) - 1, 19, -1):
            yield self.at_text_scale(twentieths / 20)

    def px(self, length: float) -> int:
        """A length designed for 1280×720, at this window's size."""
        scale = min(min(self.size) / 720, max(self.size) / 1000)
        return max(round(length * scale), 1)

    def text_size(self, size: float) -> int:
        return max(self.px(size * self.text_scale), SMALLEST_TEXT)

    def text_style(self, size: float, weight: Weight = Weight.MEDIUM) -> TextStyle:
        """Text of a size designed for 1280×720, at this window's size and the player's scale."""
        return TextStyle(self.graphics, self.text_size(size), weight, self.font_name)

    def text(self, text: str, size: int, colour: Colour) -> Canvas:
        """A shared picture of one line, whose size is given in pixels."""
        return TextStyle(self.graphics, size, name=self.font_name).render(text or " ", colour)


class Styles(NamedTuple):
    """The few text styles, and the spacing, that panels and the bar share."""

    title: TextStyle
    figure: TextStyle
    body: TextStyle
    label: TextStyle
    note: TextStyle
    small_label: TextStyle
    gap: int
    """The least room round a button, which holds the highlight clear of everything else."""
    radius: int
    faint: Colour
    """The colour of edges that need not be noticed."""


@lru_cache(maxsize=16)
def styles(look: Look) -> Styles:
    theme = look.theme
    # In the contrast themes a button shows only by its edge, and thin letters are hard to read.
    high_contrast = theme.button == theme.panel
    reading = Weight.MEDIUM if high_contrast else Weight.REGULAR
    title = look.text_style(36, Weight.BOLD)
    return Styles(
        # In a small window all text shrinks to the same size, and a title must still stand out.
        title=title._replace(size=max(title.size, SMALLEST_TEXT + 5)),
        figure=look.text_style(48),
        body=look.text_style(26, reading),
        label=look.text_style(26),
        note=look.text_style(21, reading),
        small_label=look.text_style(21),
        gap=look.band_width + max(look.px(4), 3),
        radius=look.px(12),
        faint=theme.line if high_contrast else mix(theme.panel, theme.line, 0.55),
    )
