"""A button that has been laid out, and how it is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from games.drawing.look import Look
from games.drawing.pieces import Piece, moved, paint_box, paint_pieces
from games.drawing.shapes import rounded
from games.drawing.styles import styles
from games.edge.view import Button
from games.icons import Icon

_QUIET = (Icon.BACK, Icon.SKIP, Icon.LEAVE)


class ButtonRect(Rect):
    """A button's place. Its shape alone would not tell where its icon is."""

    badge: Rect | None = None


class Face(NamedTuple):
    """What is on a button, measured from its top left corner."""

    size: tuple[int, int]
    badge: Rect
    arrange: Callable[[], list[Piece]]
    """It is put off, since most faces are made only to see whether they would fit."""


class PlacedButton(NamedTuple):
    button: Button
    face: Face
    corner: tuple[int, int]

    @property
    def rect(self) -> Rect:
        rect = ButtonRect(self.corner, self.face.size)
        rect.badge = self.face.badge.move(self.corner)
        return rect

    @property
    def pieces(self) -> list[Piece]:
        return moved(self.face.arrange(), *self.corner)

    def moved(self, x: int, y: int) -> "PlacedButton":
        return PlacedButton(self.button, self.face, (self.corner[0] + x, self.corner[1] + y))

    def paint(self, surface: Surface, look: Look) -> None:
        theme = look.theme
        style = styles(look)
        quiet = self.button.icon in _QUIET and not (self.button.note or self.button.value)
        fill = theme.panel if quiet else theme.button
        border = look.px(2 if fill == theme.panel else 1)
        paint_box(surface, self.rect, style.radius, fill, style.faint, border)
        paint_pieces(surface, self.pieces)


def badge_in(look: Look, rect: Rect) -> Rect:
    """The square over a button's icon, where a clock, a countdown or a question mark goes."""
    if isinstance(rect, ButtonRect) and rect.badge:
        return rect.badge.copy()
    size = max(look.clock_size, look.px(32))
    return Rect(rect.left + look.px(8), rect.centery - size // 2, size, size)


def paint_hover(surface: Surface, look: Look, rect: Rect) -> None:
    """A slight wash and a firm edge, which cannot be taken for the highlight."""
    ink = look.theme.text
    radius = styles(look).radius
    wash = rounded(rect.size, radius, ink, ink, 0)
    wash.set_alpha(22)
    surface.blit(wash, rect)
    surface.blit(rounded(rect.size, radius, None, ink, max(look.px(2), 2)), rect)
