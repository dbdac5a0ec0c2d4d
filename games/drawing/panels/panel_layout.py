"""Fits a panel into its area. Room and decoration give way first, and then it is paged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from games.drawing.buttons import PlacedButton
from games.drawing.geometry import Rect
from games.drawing.look import Look, styles
from games.drawing.panels.blocks import Block, height_of_text, paged, pieces_of
from games.drawing.panels.button_grid import Density, Grid, height_of, stacked
from games.drawing.panels.button_pages import ButtonPager
from games.drawing.panels.panel_text import PanelText, steady
from games.drawing.pieces import Piece
from games.edge.view import Pages, Panel
from games.icons import Icon
from games.text.settings import CHANGED

_ROOMY = Density(tight=False, picture=130, fan=130, card=250)
_SNUG = Density(tight=True, picture=112, fan=90, card=210)
_TIGHT = Density(tight=True, picture=72, fan=0, card=160)
_BARE = Density(tight=True, picture=0, fan=0, card=120)
_NARROW = 800
_MEDIUM = 1000
_WIDE = 1200
_WORDY = 200
"""A panel with more letters than this starts at the medium width."""


@dataclass(frozen=True)
class PanelLayout:
    """A panel that has been fitted, with all its pages. Its `look` may have smaller text."""

    look: Look
    rect: Rect
    texts: Sequence[Sequence[Piece]]
    """All but the buttons, for each page of text."""
    buttons: Sequence[Sequence[PlacedButton]]
    """The panel's own buttons, for each page of them."""
    pagers: Sequence[PlacedButton]
    """The button that turns the page, on each page of the text or buttons, whichever has more."""
    pages: Pages


class _Attempt:
    """One try at laying the panel out, at one width and density."""

    def __init__(self, look: Look, panel: Panel, area: Rect, width: int, density: Density) -> None:
        self._look = look
        self._panel = panel
        self._area = area
        self._margin = max(look.px(16 if density.tight else 30), styles(look).gap + look.px(2))
        self._side = max(self._margin, min(look.px(30), area.width // 32))
        self._width = max(min(width, area.width) - 2 * self._side, 1)
        self._room = area.height - 2 * self._margin
        self._text = PanelText(look, panel, self._width, density)
        self._grid = Grid(look, self._width, density)
        self._above_buttons = self._grid.gap + (0 if density.tight else look.px(10))
        self._buttons = [
            replace(each, icon=Icon.CARDS)
            if each.picture and not density.picture and not each.icon
            else each
            for each in panel.buttons
        ]
        self._heading = self._text.heading()
        self._entry = self._text.entry()

    def whole(self) -> PanelLayout | None:
        """The panel on one page, if it fits."""
        body = self._text.body()
        text = height_of_text([*self._heading, *body, *self._entry]) + self._above_buttons
        if text > self._room:
            return None
        rows = self._grid.rows(self._buttons)
        if self._text.centred:
            rows = [self._grid.centred(row) for row in rows]
        if text + height_of(rows, self._grid.gap) > self._room:
            return None
        buttons = [stacked(rows, self._grid.gap)]
        return self._finished(self._heading, [body], height_of_text(body), buttons)

    def in_pages(self, pager_label: str, at_any_cost: bool) -> PanelLayout | None:
        """The text is paged before the buttons are, and the heading stays for as long as it can."""
        noted = [each for each in self._buttons if each.note]
        # Explanations move into the text, where they take no room from the buttons.
        body = self._text.body([CHANGED(label=each.label, value=each.note) for each in noted])
        bare = [replace(each, note="") for each in self._buttons]
        pager = ButtonPager(self._look, self._grid, bare, pager_label)
        if layout := self._with_all_buttons(self._heading, body, pager):
            return layout
        if noted:
            # If the buttons must be paged in any case, each is better with its own explanation.
            grid = Grid(self._look, self._width, _BARE)
            explained = ButtonPager(self._look, grid, self._buttons, pager_label)
            if layout := self._with_some_buttons(self._heading, self._text.body(), explained):
                return layout
        flowing = [*self._heading, *body]
        return (
            self._with_all_buttons([], flowing, pager)
            or self._with_some_buttons(self._heading, body, pager)
            or self._with_some_buttons([], flowing, pager, at_any_cost)
        )

    def _room_under(self, heading: list[Block], text: list[Block]) -> int:
        fixed = [*heading, *self._entry]
        between = self._above_buttons
        if text and fixed:
            between += self._text.space
        return self._room - height_of_text(fixed) - between

    def _with_all_buttons(
        self, heading: list[Block], text: list[Block], pager: ButtonPager
    ) -> PanelLayout | None:
        tall = self._room_under(heading, text) - pager.height_for_all
        two_lines = min(height_of_text(text), 2 * styles(self._look).body.line)
        if not text or tall < max(two_lines, *(block.height for block in text)):
            return None
        buttons = pager.pages(pager.height_for_all)
        return self._finished(heading, paged(text, tall), tall, buttons, pager)

    def _with_some_buttons(
        self, heading: list[Block], text: list[Block], pager: ButtonPager, at_any_cost: bool = False
    ) -> PanelLayout | None:
        room = self._room_under(heading, text)
        least = max((b.height for b in text), default=0)
        for share in (0.5, 0.3, 0):
            tall = min(height_of_text(text), max(int(room * share), least))
            if room - tall >= pager.least_height or (at_any_cost and not share):
                buttons = pager.pages(room - tall)
                return self._finished(heading, paged(text, tall), tall, buttons, pager)
        return None

    def _finished(
        self,
        heading: list[Block],
        texts: list[list[Block]],
        tall: int,
        buttons: list[list[PlacedButton]],
        pager: ButtonPager | None = None,
    ) -> PanelLayout:
        """Put the pages together, with the height `tall` kept for the text on each."""
        look = self._look
        counted = max(len(buttons), len(texts))
        if len(texts) == 1:
            tall = height_of_text(texts[0])
        pagers = pager.buttons(counted) if pager and counted > 1 else []
        bodies = (
            [Block(tall, pieces_of(page, 0, 0), self._text.space)] if page else [] for page in texts
        )
        blocks = [[*heading, *body, *self._entry] for body in bodies]
        below = height_of_text(blocks[0]) + self._above_buttons
        every = [*pagers, *(each for page in buttons for each in page)]
        height = below + max((each.rect.bottom for each in every), default=-self._above_buttons)
        rect = Rect(0, 0, self._width + 2 * self._side, height + 2 * self._margin)
        rect = rect.centred_on(self._area.center)
        left = rect.left + self._side
        top = rect.top + self._margin
        commands = tuple(tuple(each.button.command for each in page) for page in buttons)
        of_items = tuple(n for n, page in enumerate(texts) for block in page for _ in block.items)
        return PanelLayout(
            look,
            rect,
            [pieces_of(page, left, top) for page in blocks],
            [[each.moved(left, top + below) for each in page] for page in buttons],
            [each.moved(left, top + below) for each in pagers],
            Pages(len(texts), commands if len(buttons) > 1 else (), of_items),
        )


def _tries(look: Look, panel: Panel, most: int) -> Iterator[tuple[int, Density]]:
    """The widths and densities to try, with the best looking first."""
    narrow, medium, wide = (
        min(look.px(n * look.text_scale), most) for n in (_NARROW, _MEDIUM, _WIDE)
    )
    pictures = any(button.picture for button in panel.buttons)
    length = sum(len(steady(text)) for text in (*panel.text, *panel.items))
    needs_width = panel.chart or panel.step or panel.table or panel.calendar
    plain = length <= _WORDY and len(panel.buttons) <= 8 and not needs_width
    if pictures:
        usual = [wide]
    elif plain:
        usual = [narrow, medium]
    else:
        usual = [medium, wide]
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
def lay_out(look: Look, panel: Panel, area: Rect, pager: str) -> PanelLayout:
    """Fit the panel into the area. `pager` is the label of the button that turns the page."""
    for width, density in dict.fromkeys(_tries(look, panel, area.width)):
        if layout := _Attempt(look, panel, area, width, density).whole():
            return layout
    smallest = look.text_scale <= 1 and not look.large_targets
    if layout := _Attempt(look, panel, area, width, _BARE).in_pages(pager, smallest):
        return layout
    # Not even one line and one button fit, and a button out of reach is worse than small text.
    scale = max(look.text_scale - 0.25, 1)
    smaller = replace(
        look, text_scale=scale, large_targets=look.large_targets and look.text_scale > 1
    )
    return lay_out(smaller, panel, area, pager)
