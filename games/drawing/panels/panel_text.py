"""Sets a panel's words and ornaments out as blocks."""

import math
import re
from collections.abc import Sequence
from functools import partial

from games.drawing.canvas import Canvas, Colour, Weight
from games.drawing.geometry import Rect
from games.drawing.lettering import ELLIPSIS, TextStyle
from games.drawing.look import Look, styles
from games.drawing.panels import achievements, ornaments
from games.drawing.panels.blocks import Block
from games.drawing.panels.button_grid import Density
from games.drawing.pieces import Piece, lines_at, words
from games.drawing.shapes import box, plain_box, triangle_sign
from games.edge.view import Panel
from games.rules.cards import ACE, Suit, card_of

_ACES = tuple(card_of(ACE, s) for s in (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS))


def steady(text: str) -> str:
    """The text with each count of seconds replaced by a wide placeholder, for measuring."""
    return re.sub(r"\b\d{1,2} \w{1,9}\b", "00 mmmmmmm", text)


class PanelText:
    """Makes the blocks of a panel's heading, body and text field, at one width and density."""

    def __init__(self, look: Look, panel: Panel, width: int, density: Density) -> None:
        self._look = look
        self._panel = panel
        self._width = width
        self._density = density
        self._style = styles(look)
        self.space = look.px(8 if density.tight else 14)
        shows_cards = panel.festive or panel.cards or any(each.cards for each in panel.buttons)
        self.centred = bool(shows_cards or panel.figures) and not panel.items

    def heading(self) -> list[Block]:
        look = self._look
        panel = self._panel
        style = self._style.title
        blocks = []
        if panel.step:
            size = (self._width, max(look.px(8), 6))
            step, steps = panel.step
            draw = partial(ornaments.progress_strip, look, size, range(step), max(steps, 1))
            blocks.append(Block(size[1], [Piece(Rect(0, 0, *size), draw)]))
        height = self._density.card if panel.cards else self._density.fan
        if height and (panel.cards or panel.festive) and not panel.stars:
            size = (min(self._width, look.px(height) * 3), look.px(height))
            place = Rect((self._width - size[0]) // 2, 0, *size)
            draw = partial(ornaments.fan, look, panel.cards or _ACES, size)
            blocks.append(Block(size[1], [Piece(place, draw)], self.space))
        if panel.festive and panel.figures and not self._density.tight:
            style = self._style.figure._replace(weight=Weight.BOLD)
        too_long = len(style.wrap(panel.title, self._width)) > (1 if self._density.tight else 2)
        if too_long or style.widest_word(panel.title) > self._width:
            style = self._style.label._replace(weight=Weight.BOLD)
        return blocks + self._paragraph(panel.title, style, look.theme.accent)

    def body(self, notes: Sequence[str] = ()) -> list[Block]:
        """The text, list, chart and figures, with any `notes` that buttons had no room for."""
        panel = self._panel
        style = self._style.body
        colour = self._look.theme.quiet_text
        blocks = self._stars()
        blocks += [block for text in panel.text for block in self._paragraph(text, style, colour)]
        if panel.text:
            # The last paragraph may hold a countdown, which must not move the buttons.
            longest = style.wrap(steady(panel.text[-1]), self._width)
            now = style.wrap(panel.text[-1], self._width)
            spare = max(len(longest) - len(now), 0) * style.line
            blocks[-1] = blocks[-1]._replace(height=style.line + spare)
        blocks += [block for text in notes for block in self._paragraph(text, style, colour)]
        blocks += self._items()
        blocks += self._table()
        if panel.calendar:
            blocks += achievements.calendar_blocks(
                self._look, panel.calendar, self._width, self.space
            )
        if panel.chart:
            plot_height = self._look.px(80 if self._density.tight else 170)
            area = Rect(0, 0, self._width, plot_height + self._style.note.line)
            blocks.append(
                Block(
                    area.height, ornaments.chart_pieces(self._look, panel.chart, area), self.space
                )
            )
        if panel.gauge:
            area = Rect(0, 0, self._width, self._look.px(44 if self._density.tight else 72))
            draw = partial(ornaments.gauge, self._look, panel.gauge, area.size)
            blocks.append(Block(area.height, [Piece(area, draw)], self.space))
        return blocks + self._figures()

    def entry(self) -> list[Block]:
        """The text field, if there is one. Long text loses its start, so that the caret shows."""
        if (text := self._panel.entry) is None:
            return []
        look = self._look
        theme = self._look.theme
        style = self._style.label
        above = look.px(6 if self._density.tight else 15)
        field = Rect(0, 0, self._width, style.line + 2 * above)
        inset = look.px(16)
        while len(text) > 2 and style.width(text) > field.width - 3 * inset:
            text = ELLIPSIS + text[2:]

        def draw() -> Canvas:
            picture = box(look.graphics, field.size, look.px(8), theme.card, theme.line, look.px(2))
            caret = Rect(inset + style.width(text) + look.px(3), 0, max(look.px(3), 2), style.size)
            picture.fill(theme.ink, caret.aligned(centery=field.centery))
            return picture

        typed = [words(text, style, theme.ink, inset, above)] if text else []
        return [Block(field.height, [Piece(field, draw), *typed], self.space)]

    def _stars(self) -> list[Block]:
        if not self._panel.stars:
            return []
        size = self._look.px(56 if self._density.tight else 84)
        block = achievements.stars_block(self._look, self._panel.stars, self._width, size)
        return [block._replace(before=self.space)]

    def _table(self) -> list[Block]:
        """Where its columns do not fit, as in large print, each row is a sentence."""
        if not (table := self._panel.table):
            return []
        if blocks := achievements.table_blocks(self._look, table, self._width, self.space):
            return blocks
        colour = self._look.theme.text
        rows = (self._paragraph(text, self._style.body, colour) for text in table.in_words)
        return [block for row in rows for block in row]

    def _paragraph(self, text: str, style: TextStyle, colour: Colour) -> list[Block]:
        lines = style.wrap(text, self._width)
        centred_in = self._width if self.centred else 0
        blocks = [Block(style.line, lines_at([n], style, colour, 0, 0, centred_in)) for n in lines]
        return self._together(blocks, self.space)

    @staticmethod
    def _together(blocks: list[Block], before: int, items: tuple[int, ...] = ()) -> list[Block]:
        """The blocks as one paragraph, which is kept on one page if it can be."""
        rest = sum(block.height for block in blocks[1:])
        first = [block._replace(before=before, items=items, keep_with=rest) for block in blocks[:1]]
        return first + blocks[1:]

    def _items(self) -> list[Block]:
        """Short items stand in two columns, read across so that the pages keep their order."""
        look = self._look
        items = self._panel.items
        style = self._style.body
        indent = style.size * 4 // 5
        blocks: list[Block] = []
        half = self._width // 2 - 2 * indent
        short = sum(style.width(item) <= half for item in items)
        columns = 2 if len(items) > 6 and half > style.size * 12 and 2 * short >= len(items) else 1
        width = half if columns == 2 else self._width - indent
        for start in range(0, len(items), columns):
            numbers = tuple(range(start, min(start + columns, len(items))))
            cells = [style.wrap(items[number], width) or ("",) for number in numbers]
            lines: list[list[Piece]] = [[] for _ in range(max(map(len, cells)))]
            for number, cell in zip(numbers, cells, strict=True):
                left = (number - start) * self._width // 2
                current = number == self._panel.current
                colour = look.theme.accent if current else look.theme.text
                if items[number] or current:
                    bullet = Rect(left, 0, indent * 3 // 4, style.line)
                    lines[0].append(self._bullet(bullet, current))
                for pieces, text in zip(lines, cell, strict=False):
                    if text:
                        pieces.append(words(text, style, colour, left + indent, 0))
            before = look.px(4) if start else self.space
            blocks += self._together([Block(style.line, each) for each in lines], before, numbers)
        return blocks

    def _bullet(self, place: Rect, current: bool) -> Piece:
        look = self._look
        if current:
            return Piece(
                place, partial(triangle_sign, look.graphics, place.width, look.theme.accent)
            )
        side = max(place.width // 5, 2) * 2
        return Piece(place, partial(plain_box, look.graphics, (side, side), side, look.theme.line))

    def _figures(self) -> list[Block]:
        figures = self._panel.figures
        theme = self._look.theme
        small = self._style.note
        if not figures:
            return []
        large = self._style.title if self._density.tight else self._style.figure
        blocks = []
        widest = max(max(large.width(value), small.two_line_width(name)) for name, value in figures)
        most = max(self._width // (widest + small.size), 1)
        columns = math.ceil(len(figures) / math.ceil(len(figures) / most))
        cell = self._width // columns
        for start in range(0, len(figures), columns):
            row = figures[start : start + columns]
            pieces: list[Piece] = []
            for number, (name, value) in enumerate(row):
                left = number * cell + (columns - len(row)) * cell // 2
                values = large.wrap(value, cell)
                names = small.wrap(name, cell - small.size)
                top = len(values) * large.line
                pieces += lines_at(values, large, theme.text, left, 0, cell)
                pieces += lines_at(names, small, theme.quiet_text, left, top, cell)
            blocks.append(
                Block(max((p.rect.bottom for p in pieces), default=0), pieces, self.space)
            )
        return blocks
