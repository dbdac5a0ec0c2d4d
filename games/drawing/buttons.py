"""A button that has been laid out, and how it is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from games.drawing.canvas import Canvas
from games.drawing.geometry import Point, Rect, Size
from games.drawing.look import Look, styles
from games.drawing.pieces import Piece, moved, paint_pieces
from games.drawing.shapes import paint_box, plain_box
from games.edge.view import Button
from games.icons import Icon

_QUIET = (Icon.BACK, Icon.SKIP, Icon.LEAVE)
"""Buttons with these icons lead away, and are drawn in outline so as not to draw the eye."""
_HOVER_OPACITY = 0.086


class Face(NamedTuple):
    """What is on a button, measured from its top left corner."""

    size: Size
    badge: Rect
    """The square over the icon, where a clock, a countdown or a question mark goes."""
    arrange: Callable[[], list[Piece]]
    """Makes the pieces. Most faces are made only to see if they fit, and never need them."""


class PlacedButton(NamedTuple):
    """A button with its face, and the place of its top left corner."""

    button: Button
    face: Face
    corner: Point

    @property
    def rect(self) -> Rect:
        return Rect(*self.corner, *self.face.size)

    @property
    def badge(self) -> Rect:
        return self.face.badge.move(*self.corner)

    @property
    def pieces(self) -> list[Piece]:
        return moved(self.face.arrange(), *self.corner)

    def moved(self, x: int, y: int) -> "PlacedButton":
        return PlacedButton(self.button, self.face, (self.corner[0] + x, self.corner[1] + y))

    def paint(self, canvas: Canvas, look: Look) -> None:
        theme = look.theme
        style = styles(look)
        quiet = self.button.icon in _QUIET and not (self.button.note or self.button.value)
        fill = theme.panel if quiet else theme.button
        border = look.px(2 if fill == theme.panel else 1)
        paint_box(canvas, self.rect, style.radius, fill, style.faint, border)
        paint_pieces(canvas, self.pieces)


def paint_hover(canvas: Canvas, look: Look, rect: Rect) -> None:
    """A slight wash and a firm edge, which cannot be taken for the highlight."""
    ink = look.theme.text
    radius = styles(look).radius
    wash = plain_box(look.graphics, rect.size, radius, ink)
    canvas.draw(wash, rect.topleft, opacity=_HOVER_OPACITY)
    paint_box(canvas, rect, radius, None, ink, max(look.px(2), 2))
