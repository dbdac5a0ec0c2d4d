"""Draws a button."""

from dataclasses import replace
from functools import lru_cache

from pygame import Rect, Surface

from games.desktop.drawing.geometry import Geometry
from games.desktop.drawing.look import SMALLEST_TEXT, Look, line_height
from games.desktop.drawing.outlines import draw_highlight
from games.desktop.drawing.shapes import rounded
from games.desktop.drawing.table_painter import TablePainter
from games.messages.view import Button, Cards, Highlight
from games.rules.places import Spot


@lru_cache(maxsize=16)
def _picture(
    look: Look, cards: Cards, marks: tuple[Highlight, ...], size: tuple[int, int]
) -> Surface:
    picture = rounded(size, look.px(8), look.theme.felt, look.theme.felt, 0)
    area = picture.get_rect().inflate(-look.px(14), -look.px(14))
    geometry = Geometry(cards, area, portrait=False)
    painter = TablePainter(look, geometry, labelled=False)
    painter.paint_ground(picture)
    painter.paint_cards(picture)
    small = replace(look, size=(size[0] * 3 // 2, size[0]), thickness=1)
    for mark in marks:
        rects = [geometry.extent(target) for target in mark.targets if isinstance(target, Spot)]
        draw_highlight(picture, small, rects, mark.shape)
    return picture


def too_narrow_for_clock(look: Look, width: int) -> bool:
    return look.clocks and width - look.clock_size < 6.5 * SMALLEST_TEXT


def _clock_on_top(look: Look, button: Button, rect: Rect) -> bool:
    tall = rect.height >= look.clock_size + 2 * line_height(SMALLEST_TEXT)
    return tall and not button.picture and too_narrow_for_clock(look, rect.width)


def clock_in(look: Look, button: Button, rect: Rect) -> Rect:
    """The clock stands before the label, or above it on a narrow button."""
    margin = look.px(6)
    if _clock_on_top(look, button, rect):
        size = look.clock_size - margin
        return Rect(rect.centerx - size // 2, rect.top + margin, size, size)
    size = min(look.clock_size, rect.height - 2 * margin, rect.width // 3)
    top = rect.bottom - margin - size if button.picture else rect.centery - size // 2
    return Rect(rect.left + look.px(8), top, size, size)


def paint_button(surface: Surface, look: Look, button: Button, rect: Rect, size: int) -> None:
    theme, margin = look.theme, look.px(8)
    surface.blit(rounded(rect.size, look.px(10), theme.button, theme.line, look.px(2)), rect)
    area = rect.inflate(-2 * margin, -margin)
    if button.picture:
        above = rect.inflate(-2 * margin, -2 * margin)
        strip = max(line_height(size), 2 * line_height(SMALLEST_TEXT) - margin, look.clock_size)
        above.height -= strip + margin // 2
        surface.blit(
            _picture(
                look, button.picture, button.picture_marks, (above.width, max(above.height, 1))
            ),
            above,
        )
        area = Rect(area.left, above.bottom, area.width, rect.bottom - above.bottom)
    if _clock_on_top(look, button, rect):
        area = Rect(
            area.left, area.top + look.clock_size, area.width, area.height - look.clock_size
        )
    elif look.clocks:
        taken = clock_in(look, button, rect).right + margin // 2 - area.left
        area = Rect(area.left + taken, area.top, area.width - taken, area.height)
    while size > SMALLEST_TEXT and not _fits(look, button.label, size, area):
        size -= 1
    look.write(surface, look.wrap(button.label, size, area.width), size, theme.text, area)


def _fits(look: Look, label: str, size: int, area: Rect) -> bool:
    lines = look.wrap(label, size, area.width)
    return len(lines) * line_height(size) <= area.height and " ".join(lines) == label


def badge_in(look: Look, rect: Rect) -> Rect:
    size = max(look.clock_size, look.px(36))
    return Rect(rect.left + look.px(8), rect.centery - size // 2, size, size)


def paint_hover(surface: Surface, look: Look, rect: Rect) -> None:
    surface.blit(rounded(rect.size, look.px(10), None, look.theme.text, look.px(3)), rect)
