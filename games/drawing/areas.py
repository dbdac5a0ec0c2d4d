"""Divides the window between the table, the magnifier and a panel."""

from typing import NamedTuple

from pygame import Rect

from games.drawing.bar.bar import Bar
from games.drawing.look import Look
from games.edge.view import View
from games.rules.layout import Layout

_WORTH_REARRANGING = 1.2
"""Beside a panel, the table takes its other shape if the cards are then this much larger."""


class Areas(NamedTuple):
    table: Rect
    """The places of the game lie in this."""
    surround: Rect
    """It is the table with its margins, which frames, arrows and clocks may use."""
    sheet: Rect
    """A panel may take this."""
    tray: Rect | None
    """The magnifier's own place."""
    portrait: bool


def divide(look: Look, view: View, bar: Bar) -> Areas:
    margin = look.px(14)
    panel = view.panel
    table = Rect(0, 0, look.size[0], bar.table_foot).inflate(-2 * margin, -2 * margin)
    sheet = table.copy()
    tray = None
    beside = bool(panel and panel.beside)
    sheet.height += bar.rect.top - bar.table_foot
    if beside:
        share = (0.45 if look.portrait else 0.42) + 0.18 * (look.text_scale - 1)
        sheet = _cut_off(table, share, margin, below=look.portrait)
    if look.magnify and view.cards and (not beside or (panel and panel.previews)):
        # Beside a panel the table is narrow, and has height to spare.
        below = look.portrait or beside
        share = 0.36 if beside else 0.24 if below else 0.18
        whole = table.copy()
        tray = _cut_off(table, share, 2 * margin, below)
        if look.mirror and not below:
            tray.left = whole.left
            table.right = whole.right
    surround = table.inflate(2 * margin, 2 * margin)
    if beside:
        surround.size = (
            (surround.width, min(surround.height, sheet.top))
            if look.portrait
            else (min(surround.width, sheet.left), surround.height)
        )
    elif look.clocks:
        # The longest pile must leave room for a clock beneath it.
        table.height -= look.clock_size
    portrait = look.portrait
    if beside and view.cards:
        usual, other = (
            _card_width(view.cards.game.layout(p), table) for p in (portrait, not portrait)
        )
        portrait ^= other > usual * _WORTH_REARRANGING
    return Areas(table, surround, sheet, tray, portrait)


def _card_width(layout: Layout, area: Rect) -> float:
    return min(area.width / layout.width, area.height / layout.height)


def _cut_off(area: Rect, share: float, gap: int, below: bool) -> Rect:
    """Take a share from the bottom or the right of `area`, which shrinks."""
    part = area.copy()
    corner = area.bottomright
    if below:
        part.height = round(area.height * share)
        area.height -= part.height + gap
    else:
        part.width = round(area.width * share)
        area.width -= part.width + gap
    part.bottomright = corner
    return part
