"""Lines of text and small pictures that have been given a place, but not yet drawn.

A layout is tried in several ways before one fits, so it is made of pieces, which cost little until
they are painted.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from games.drawing.art.svg import icon_picture
from games.drawing.canvas import Canvas, Colour
from games.drawing.geometry import Rect
from games.drawing.lettering import TextStyle
from games.drawing.look import Look
from games.drawing.shapes import draw_centred
from games.icons import Icon


class Piece(NamedTuple):
    """A place, and a function that makes the picture to be centred there."""

    rect: Rect
    draw: Callable[[], Canvas]
    text: str = ""
    """The words in the picture, if it is a line of text."""
    size: int = 0
    """The size of that text."""

    def moved(self, x: int, y: int) -> "Piece":
        return Piece(self.rect.move(x, y), self.draw, self.text, self.size)


def moved(pieces: Iterable[Piece], x: int, y: int) -> list[Piece]:
    return [piece.moved(x, y) for piece in pieces]


def words(
    text: str, style: TextStyle, colour: Colour, left: int, top: int, centred_in: int = 0
) -> Piece:
    """One line of text. It is centred if it is given a width to be centred in."""
    width = style.width(text)
    if centred_in:
        left += (centred_in - width) // 2
    rect = Rect(left, top, width, style.line)
    return Piece(rect, partial(style.render, text, colour), text, style.size)


def lines_at(
    lines: Sequence[str], style: TextStyle, colour: Colour, left: int, top: int, centred_in: int = 0
) -> list[Piece]:
    """Lines of text, one below another."""
    return [
        words(line, style, colour, left, top + number * style.line, centred_in)
        for number, line in enumerate(lines)
    ]


def icon_in(look: Look, rect: Rect, icon: Icon, size: int, colour: Colour) -> Piece:
    place = Rect(0, 0, size, size).centred_on(rect.center)
    return Piece(place, partial(icon_picture, look.graphics, icon, size, colour))


def paint_pieces(canvas: Canvas, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        draw_centred(canvas, piece.draw(), piece.rect.center)
