"""Lines of text and small pictures that have been given a place, but not yet drawn."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Rect, Surface

from games.drawing.art.symbols import symbol
from games.drawing.lettering import Type
from games.drawing.shapes import rounded
from games.drawing.theme import Colour
from games.icons import Icon


class Piece(NamedTuple):
    rect: Rect
    draw: Callable[[], Surface]
    """Its picture is centred on the rectangle."""
    text: str = ""
    size: int = 0

    def moved(self, x: int, y: int) -> "Piece":
        return Piece(self.rect.move(x, y), self.draw, self.text, self.size)


def moved(pieces: Iterable[Piece], x: int, y: int) -> list[Piece]:
    return [piece.moved(x, y) for piece in pieces]


def words(text: str, style: Type, colour: Colour, left: int, top: int) -> Piece:
    rect = Rect(left, top, style.width(text), style.line)
    return Piece(rect, partial(style.render, text, colour), text, style.size)


def lines_at(
    lines: Sequence[str], style: Type, colour: Colour, left: int, top: int, centred_in: int = 0
) -> list[Piece]:
    """Lines one below another. They are centred if they are given a width to be centred in."""
    pieces = [
        words(line, style, colour, left, top + n * style.line) for n, line in enumerate(lines)
    ]
    for piece in pieces if centred_in else ():
        piece.rect.left += (centred_in - piece.rect.width) // 2
    return pieces


def icon_in(rect: Rect, icon: Icon, size: int, colour: Colour) -> Piece:
    place = Rect(0, 0, size, size)
    place.center = rect.center
    return Piece(place, partial(symbol, icon, size, colour))


def paint_pieces(surface: Surface, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        image = piece.draw()
        surface.blit(image, image.get_rect(center=piece.rect.center))


@lru_cache(maxsize=32)
def _corners(radius: int, fill: Colour, edge: Colour, border: int) -> Surface:
    return rounded((2 * radius, 2 * radius), radius, fill, edge, border)


def paint_box(
    surface: Surface, rect: Rect, radius: int, fill: Colour, edge: Colour, border: int
) -> None:
    """A box with round corners. Only they are blended, so even a whole panel is quick."""
    radius = max(min(radius, rect.width // 2, rect.height // 2), 1)
    wide = rect.inflate(0, -2 * radius)
    tall = rect.inflate(-2 * radius, 0)
    surface.fill(fill, wide)
    for top in (rect.top, wide.bottom):
        surface.fill(fill, (tall.left, top, tall.width, radius))
    for top in (rect.top, rect.bottom - border):
        surface.fill(edge, (tall.left, top, tall.width, border))
    for left in (rect.left, rect.right - border):
        surface.fill(edge, (left, wide.top, border, wide.height))
    corners = _corners(radius, fill, edge, border)
    for right, left in enumerate((rect.left, tall.right)):
        for low, top in enumerate((rect.top, wide.bottom)):
            surface.blit(corners, (left, top), (right * radius, low * radius, radius, radius))
