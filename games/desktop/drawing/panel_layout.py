"""Fits a panel into its area. Room and decoration give way first, and then it is paged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from pygame import Rect

from games.desktop.drawing import ornaments
from games.desktop.drawing.button_grid import Density, Grid, height_of, stacked
from games.desktop.drawing.button_pages import Pager
from games.desktop.drawing.buttons import PlacedButton
from games.desktop.drawing.look import Look
from games.desktop.drawing.panel_text import (
    Block,
    PanelText,
    height_of_text,
    paged,
    pieces_of,
    steady,
)
from games.desktop.drawing.pieces import Piece
from games.desktop.drawing.styles import styles
from games.messages.icons import Icon
from games.messages.view import Pages, Panel
from games.text.settings import CHANGED

_ROOMY = Density(tight=False, picture=130, fan=130, card=250)
_SNUG = Density(tight=True, picture=112, fan=90, card=210)
_TIGHT = Density(tight=True, picture=72, fan=0, card=160)
_BARE = Density(tight=True, picture=0, fan=0, card=120)
_NARROW, _MEDIUM, _WIDE = 800, 1000, 1200
_WORDY = 200


@dataclass(frozen=True)
class Layout:
    look: Look
    rect: Rect
    texts: Sequence[Sequence[Piece]]
    """All but the buttons, for each page of text."""
    buttons: Sequence[Sequence[PlacedButton]]
    """The panel's own buttons, for each page of them."""
    pagers: Sequence[PlacedButton]
    """The button that turns the page, as it looks on each page that it counts."""
    pages: Pages


class _Sheet:
    """One try at laying the panel out, at one width and density."""

    def __init__(self, look: Look, panel: Panel, area: Rect, width: int, density: Density) -> None:
        self._look, self._panel, self._area = look, panel, area
        self._margin = max(look.px(16 if density.tight else 30), styles(look).gap + look.px(2))
        self._side = max(self._margin, min(look.px(30), area.width // 32))
        self._width = max(min(width, area.width) - 2 * self._side, 1)
        self._room = area.height - 2 * self._margin
        self._text = PanelText(look, panel, self._width, density)
        self._grid = Grid(look, self._width, density)
        self._above_buttons = self._grid.gap + (0 if density.tight else look.px(6))
        self._buttons = [
            replace(each, icon=Icon.CARDS)
            if each.picture and not density.picture and not each.icon
            else each
            for each in panel.buttons
        ]
        self._heading, self._entry = self._text.heading(), self._text.entry()

    def whole(self) -> Layout | None:
        body = self._text.body()
        text = height_of_text([*self._heading, *body, *self._entry]) + self._above_buttons
        if text > self._room:
            return None
        rows = self._grid.rows(self._buttons)
        rows = [self._grid.centred(row) for row in rows] if self._text.centred else rows
        if text + height_of(rows, self._grid.gap) > self._room:
            return None
        buttons = [stacked(rows, self._grid.gap)]
        return self._finished(self._heading, [body], height_of_text(body), buttons)

    def in_pages(self, pager_label: str, at_any_cost: bool) -> Layout | None:
        # Explanations move into the text, where they take no room from the buttons.
        notes = [CHANGED(label=each.label, value=each.note) for each in self._buttons if each.note]
        body = self._text.body(notes)
        buttons = [replace(each, note="") for each in self._buttons]
        pager = Pager(self._look, self._grid, buttons, pager_label)
        line = styles(self._look).body.line
        # Rather than crowd out everything else, the heading is shown on the first page only.
        for heading, flowing in ((self._heading, body), ([], [*self._heading, *body])):
            room = self._room - self._above_buttons - height_of_text([*heading, *self._entry])
            room -= self._text.space * (bool(flowing) and bool(heading or self._entry))
            everything = height_of_text(flowing)
            tallest = max((block.height for block in flowing), default=0)
            spare = room - pager.height_for_all
            if flowing and spare >= max(min(everything, 2 * line), tallest):
                pages = paged(flowing, spare)
                return self._finished(heading, pages, spare, pager.pages(room - spare), pager)
            strip = self._look.px(14)
            for share in (0.4, 0):
                tall = min(everything, max(int(room * share) // line * line, tallest))
                tall += strip * (tall < everything)
                if room - tall >= pager.least_height or (at_any_cost and not heading and not share):
                    pages = paged(flowing, tall - strip * (tall < everything))
                    return self._finished(heading, pages, tall, pager.pages(room - tall), pager)
        return None

    def _finished(
        self,
        heading: list[Block],
        texts: list[list[Block]],
        tall: int,
        buttons: list[list[PlacedButton]],
        pager: Pager | None = None,
    ) -> Layout:
        """`tall` is the height that is kept for the text on every page."""
        look, counted = self._look, len(buttons) if len(buttons) > 1 else len(texts)
        both = len(buttons) > 1 and len(texts) > 1
        if len(texts) == 1:
            tall = height_of_text(texts[0])
        pagers = pager.buttons(counted) if pager and counted > 1 else []
        blocks = []
        for number, page in enumerate(texts):
            pieces = pieces_of(page, 0, 0)
            if both:
                size = (min(self._width, look.px(28) * len(texts)), max(look.px(6), 4))
                draw = partial(
                    ornaments.progress_strip, look, size, range(number, number + 1), len(texts)
                )
                pieces.append(Piece(Rect((0, tall - size[1]), size), draw))
            body = [Block(tall, pieces, self._text.space)] if page else []
            blocks.append([*heading, *body, *self._entry])
        below = height_of_text(blocks[0]) + self._above_buttons
        every = [*pagers, *(each for page in buttons for each in page)]
        height = below + max((each.rect.bottom for each in every), default=-self._above_buttons)
        rect = Rect(0, 0, self._width + 2 * self._side, height + 2 * self._margin)
        rect.center = self._area.center
        left, top = rect.left + self._side, rect.top + self._margin
        commands = tuple(tuple(each.button.command for each in page) for page in buttons)
        of_items = tuple(n for n, page in enumerate(texts) for block in page for _ in block.items)
        return Layout(
            look,
            rect,
            [pieces_of(page, left, top) for page in blocks],
            [[each.moved(left, top + below) for each in page] for page in buttons],
            [each.moved(left, top + below) for each in pagers],
            Pages(len(texts), commands if len(buttons) > 1 else (), of_items),
        )


def _tries(look: Look, panel: Panel, most: int) -> Iterator[tuple[int, Density]]:
    narrow, medium, wide = (
        min(look.px(n * look.text_scale), most) for n in (_NARROW, _MEDIUM, _WIDE)
    )
    pictures = any(button.picture for button in panel.buttons)
    length = sum(len(steady(text)) for text in (*panel.text, *panel.items))
    plain = length <= _WORDY and len(panel.buttons) <= 8 and not panel.chart
    usual = [wide] if pictures else [narrow, medium] if plain else [medium, wide]
    yield from ((width, _ROOMY) for width in dict.fromkeys(usual))
    cards = panel.cards or any(button.cards for button in panel.buttons)
    if panel.festive or cards:
        yield usual[-1], _SNUG
    yield wide, _SNUG
    if pictures or panel.festive or cards:
        yield wide, _TIGHT
    if pictures or cards:
        yield wide, _BARE


@lru_cache(maxsize=8)
def lay_out(look: Look, panel: Panel, bounds: tuple[int, int, int, int], pager: str) -> Layout:
    """`pager` is the label of the button that turns the page."""
    area = Rect(bounds)
    for width, density in dict.fromkeys(_tries(look, panel, area.width)):
        if layout := _Sheet(look, panel, area, width, density).whole():
            return layout
    smallest = look.text_scale <= 1 and not look.large_targets
    if layout := _Sheet(look, panel, area, width, _BARE).in_pages(pager, smallest):
        return layout
    # Not even one line and one button fit, and a button out of reach is worse than small text.
    scale = max(look.text_scale - 0.25, 1)
    smaller = replace(
        look, text_scale=scale, large_targets=look.large_targets and look.text_scale > 1
    )
    return lay_out(smaller, panel, bounds, pager)
