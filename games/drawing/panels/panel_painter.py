"""Draws one page of a panel."""

from functools import cached_property

from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect
from games.drawing.look import Look, styles
from games.drawing.panels.panel_layout import PanelLayout, lay_out
from games.drawing.pieces import paint_pieces
from games.drawing.shapes import paint_box
from games.edge.commands import NEXT_PAGE, Command
from games.edge.view import Pages, Panel

_CORNER_RADIUS = 20


def _layout(look: Look, panel: Panel, area: Rect) -> PanelLayout:
    return lay_out(look, panel, area, NEXT_PAGE.title)


def pages_of(look: Look, panel: Panel, area: Rect) -> Pages:
    return _layout(look, panel, area).pages


class PanelPainter:
    """One page of a panel: where its words and buttons are, and how to paint them."""

    def __init__(
        self, look: Look, panel: Panel, area: Rect, text_page: int = 0, button_page: int = 0
    ) -> None:
        layout = _layout(look, panel, area)
        self.look = layout.look
        self.rect = layout.rect
        self.pages = layout.pages
        self.pieces = layout.texts[text_page % len(layout.texts)]
        self.placed = list(layout.buttons[button_page % len(layout.buttons)])
        if layout.pagers:
            counted = button_page if len(layout.buttons) > len(layout.texts) else text_page
            self.placed.append(layout.pagers[counted % len(layout.pagers)])
        self.buttons: dict[Command, Rect] = {each.button.command: each.rect for each in self.placed}

    @property
    def solid_part(self) -> Rect:
        """The panel without the strips that hold its round corners, so that it hides all behind."""
        return self.rect.inflate(0, -2 * self.look.px(_CORNER_RADIUS))

    @cached_property
    def readable(self) -> list[Rect]:
        """Where the words are, on the buttons as well as round them."""
        pieces = (*self.pieces, *(piece for each in self.placed for piece in each.pieces))
        return [piece.rect for piece in pieces if piece.text]

    def paint(self, canvas: Canvas) -> None:
        look = self.look
        paint_box(
            canvas,
            self.rect,
            look.px(_CORNER_RADIUS),
            look.theme.panel,
            styles(look).faint,
            look.px(2),
        )
        paint_pieces(canvas, self.pieces)
        for each in self.placed:
            each.paint(canvas, look)
