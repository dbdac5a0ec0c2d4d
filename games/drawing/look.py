"""Colours, type and sizes for one window size."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface
from pygame.font import Font

from games.drawing import lettering
from games.drawing.canvas import Canvas
from games.drawing.lettering import Type, Weight
from games.drawing.theme import DARK, Colour, Theme, theme_for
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
line_height = lettering.line_height


def bundled_font(size: int, bold: bool = False) -> Font:
    return Type(size, Weight.BOLD if bold else Weight.MEDIUM).font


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
    def plain(cls, canvas: Canvas, settings: Settings) -> "Look":
        """The default look, for use when the player's own may be the cause of a fault."""
        return cls(canvas.size, DARK, clocks=settings.mode is Mode.CLOCKS)

    @classmethod
    def of(cls, canvas: Canvas, settings: Settings) -> "Look":
        return cls(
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
        """It grows less than text does, to leave the cards room. With no clocks it is 0."""
        return self.px(50 * self.text_scale**0.5) if self.clocks else 0

    def px(self, length: float) -> int:
        """A length designed for 1280×720, at this window's size."""
        scale = min(min(self.size) / 720, max(self.size) / 1000)
        return max(round(length * scale), 1)

    def text_size(self, size: float) -> int:
        return max(self.px(size * self.text_scale), SMALLEST_TEXT)

    def type(self, size: float, weight: Weight = Weight.MEDIUM) -> Type:
        """Type of a size designed for 1280×720, at this window's size and the player's scale."""
        return Type(self.text_size(size), weight, self.font_name)

    def font(self, size: int) -> Font:
        return Type(size, name=self.font_name).font

    def text(self, text: str, size: int, colour: Colour) -> Surface:
        return Type(size, name=self.font_name).render(text or " ", colour).copy()

    def wrap(self, text: str, size: int, width: int) -> list[str]:
        return list(Type(size, name=self.font_name).wrap(text, width))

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
