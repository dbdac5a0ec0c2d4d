"""Draws one page of a panel."""

from pygame import Rect, Surface

from games.drawing.look import Look
from games.drawing.panels.panel_layout import Layout, lay_out
from games.drawing.pieces import paint_box, paint_pieces
from games.drawing.styles import styles
from games.edge.commands import NEXT_PAGE, Command
from games.edge.view import Pages, Panel


def _layout(look: Look, panel: Panel, area: Rect) -> Layout:
    return lay_out(look, panel, (area.left, area.top, area.width, area.height), NEXT_PAGE.title)


def pages_of(look: Look, panel: Panel, area: Rect) -> Pages:
    return _layout(look, panel, area).pages


class PanelPainter:
    def __init__(
        self, look: Look, panel: Panel, area: Rect, text_page: int = 0, button_page: int = 0
    ) -> None:
        layout = _layout(look, panel, area)
        self.look = layout.look
        self.rect = layout.rect.copy()
        self.pages = layout.pages
        self.pieces = layout.texts[text_page % len(layout.texts)]
        self.placed = list(layout.buttons[button_page % len(layout.buttons)])
        if layout.pagers:
            counted = button_page if len(layout.buttons) > len(layout.texts) else text_page
            self.placed.append(layout.pagers[counted % len(layout.pagers)])
        self.buttons: dict[Command, Rect] = {each.button.command: each.rect for each in self.placed}

    @property
    def readable(self) -> list[Rect]:
        """Where the words are, on the buttons as well as round them."""
        pieces = (*self.pieces, *(piece for each in self.placed for piece in each.pieces))
        return [piece.rect.copy() for piece in pieces if piece.text]

    def paint(self, surface: Surface) -> None:
        look = self.look
        paint_box(surface, self.rect, look.px(20), look.theme.panel, styles(look).faint, look.px(2))
        paint_pieces(surface, self.pieces)
        for each in self.placed:
            each.paint(surface, look)
