"""Divides the window above the bar between the table, the magnifier and a panel."""

from typing import NamedTuple

from games.drawing.bar.bar import Bar
from games.drawing.geometry import Rect
from games.drawing.look import Look
from games.edge.view import View
from games.rules.layout import Layout

_WORTH_REARRANGING = 1.2
"""Beside a panel, the table takes its other shape if the cards are then this much larger."""


class Areas(NamedTuple):
    """The parts of the window above the bar."""

    table: Rect
    """The room for the game's places."""
    surround: Rect
    """The table with its margins, which frames, arrows and clocks may use."""
    sheet: Rect
    """The room for a panel."""
    tray: Rect | None
    """The magnifier's tray, if it is on."""
    portrait: bool
    """The game's tall layout is used."""


def divide(look: Look, view: View, bar: Bar) -> Areas:
    margin = look.px(14)
    panel = view.panel
    table = Rect(0, 0, look.size[0], bar.table_foot).inflate(-2 * margin, -2 * margin)
    sheet = table.with_height(table.height + bar.rect.top - bar.table_foot)
    tray = None
    beside = bool(panel and panel.beside)
    if beside:
        share = (0.45 if look.portrait else 0.42) + 0.18 * (look.text_scale - 1)
        table, sheet = _split(table, share, margin, below=look.portrait)
    if look.magnify and view.cards and (not beside or (panel and panel.previews)):
        table, tray = _with_tray(look, table, 2 * margin, beside)
    surround = table.inflate(2 * margin, 2 * margin)
    if beside and look.portrait:
        surround = surround.with_height(min(surround.height, sheet.top))
    elif beside:
        surround = surround.with_width(min(surround.width, sheet.left))
    elif look.clocks:
        # The longest pile must leave room for a clock beneath it.
        table = table.with_height(table.height - look.clock_size)
    portrait = look.portrait
    if beside and view.cards:
        usual = _card_width(view.cards.game.layout(portrait), table)
        other = _card_width(view.cards.game.layout(not portrait), table)
        if other > usual * _WORTH_REARRANGING:
            portrait = not portrait
    return Areas(table, surround, sheet, tray, portrait)


def _card_width(layout: Layout, area: Rect) -> float:
    return min(area.width / layout.width, area.height / layout.height)


def _with_tray(look: Look, area: Rect, gap: int, beside_panel: bool) -> tuple[Rect, Rect]:
    """Divide the area between the table and the magnifier's tray."""
    if beside_panel:  # The table is then narrow, and has height to spare.
        return _split(area, 0.36, gap, below=True)
    if look.portrait:
        return _split(area, 0.24, gap, below=True)
    table, tray = _split(area, 0.18, gap, below=False)
    if look.mirror:
        return table.aligned(right=area.right), tray.aligned(left=area.left)
    return table, tray


def _split(area: Rect, share: float, gap: int, below: bool) -> tuple[Rect, Rect]:
    """What is left of the area, and a share of it that is cut from its bottom or its right."""
    if below:
        part = area.with_height(round(area.height * share)).aligned(bottom=area.bottom)
        return area.with_height(area.height - part.height - gap), part
    part = area.with_width(round(area.width * share)).aligned(right=area.right)
    return area.with_width(area.width - part.width - gap), part
