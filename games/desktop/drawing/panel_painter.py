"""Lays out and draws a panel, as large as will fit."""

import math
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from games.desktop.drawing.buttons import paint_button
from games.desktop.drawing.card_art import card_art
from games.desktop.drawing.chart import paint_chart
from games.desktop.drawing.look import SMALLEST_TEXT, Look, line_height
from games.desktop.drawing.shapes import rounded
from games.desktop.drawing.theme import Colour
from games.messages.view import Button, Pages, Panel
from games.rules.cards import ACE, Suit, card_of
from games.text.screens import SOME_ITEMS

_FAN = tuple(card_of(ACE, s) for s in (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS))


def pages_of(look: Look, panel: Panel, area: Rect) -> Pages:
    return Pages()


class PanelPainter:
    def __init__(
        self, look: Look, panel: Panel, area: Rect, text_page: int = 0, button_page: int = 0
    ) -> None:
        self.pages = Pages()
        self.readable: list[Rect] = []
        self._look = look
        self._panel = panel
        self._most_items = len(panel.items)
        for tenths in range(10, 0, -1):
            self._zoom = tenths / 10
            self._lay_out(area)
            if self.rect.height <= area.height:
                break
        if self.rect.height > area.height:
            # Pictures give way before any button is lost.
            plain = tuple(replace(button, picture=None) for button in panel.buttons)
            self._panel = replace(panel, buttons=plain)
            self._lay_out(area)
        while self.rect.height > area.height and self._most_items > 1:
            self._most_items -= 1
            self._lay_out(area)
        self.rect.center = area.center
        self.buttons = {b.command: rect.move(self.rect.topleft) for b, rect in self._buttons}

    def paint(self, surface: Surface) -> None:
        look, theme = self._look, self._look.theme
        sheet = rounded(self.rect.size, look.px(18), theme.panel, theme.line, look.px(2))
        if self._fan:
            self._paint_fan(sheet, self._fan)
        if self._chart and self._panel.chart:
            paint_chart(sheet, look, self._panel.chart, self._chart, self._size(20))
        for lines, size, colour, rect, centred in self._texts:
            look.write(sheet, lines, size, colour, rect, centred)
        for button, rect in self._buttons:
            paint_button(sheet, look, button, rect, self._size(28))
        surface.blit(sheet, self.rect)

    def _px(self, length: float) -> int:
        return self._look.px(length * self._zoom)

    def _size(self, size: float) -> int:
        return max(round(self._look.text_size(size) * self._shrink()), SMALLEST_TEXT)

    def _shrink(self) -> float:
        """Gaps give way before text does."""
        return min(self._zoom + 0.25, (1 + self._zoom) / 2)

    def _lay_out(self, area: Rect) -> None:
        panel, theme, margin = self._panel, self._look.theme, self._px(32)
        wordy = sum(map(len, (*panel.text, *panel.items))) > 120
        wide = (
            wordy
            or self._look.text_scale > 1
            or self._zoom < 1
            or any(button.picture for button in panel.buttons)
        )
        width = min(self._look.px(1060 * self._look.text_scale if wide else 860), area.width)
        self._texts: list[tuple[list[str], int, Colour, Rect, bool]] = []
        self._buttons: list[tuple[Button, Rect]] = []
        fan = max(self._px(260), self._look.px(170)) if panel.cards else self._px(130)
        self._free = Rect(margin, margin, width - 2 * margin, 0)
        self._fan = self._take(fan, 10) if panel.festive or panel.cards else None
        self._add_text(panel.title, 44, theme.accent, centred=True)
        for paragraph in panel.text:
            self._add_text(paragraph, 26, theme.quiet_text, centred=not wordy)
        if panel.items:
            self._add_items()
        self._chart = self._take(max(self._px(250), 90), 8) if panel.chart else None
        if panel.figures:
            self._add_figures()
        self._free.top += self._look.px(
            12
        )  # The highlight needs this room, however tight the rest.
        self._add_buttons([button for button in panel.buttons if button.picture], 230)
        self._add_buttons([button for button in panel.buttons if not button.picture], 76)
        self.rect = Rect(0, 0, width, self._buttons[-1][1].bottom + margin)

    def _take(self, height: int, gap: int) -> Rect:
        rect = Rect(self._free.topleft, (self._free.width, height))
        self._free.top = rect.bottom + self._px(gap)
        return rect

    def _add_text(self, text: str, size: int, colour: Colour, centred: bool) -> None:
        size = self._size(size)
        lines = self._look.wrap(text, size, self._free.width)
        rect = self._take(len(lines) * line_height(size), 14)
        self._texts.append((lines, size, colour, rect, centred))

    def _add_items(self) -> None:
        """Lay the items out in columns. If not all fit, those near the current one are shown."""
        panel, theme, size = self._panel, self._look.theme, self._size(24)
        first = max(min((panel.current or 0) - 1, len(panel.items) - self._most_items), 0)
        first += panel.current == first + self._most_items
        shown = list(enumerate(panel.items))[first : first + self._most_items]
        columns = 2 if self._free.width > size * 34 and len(panel.items) > 6 else 1
        width, step = self._free.width // columns, line_height(size)
        wrapped = [self._look.wrap(text, size, width - 2 * size) or [""] for _, text in shown]
        gap = self._px(6)
        per_column = sum(len(lines) * step + gap for lines in wrapped) / columns
        cell, bottom = Rect(self._free.left + size, self._free.top, width - size, 0), 0
        for (number, _), lines in zip(shown, wrapped, strict=True):
            if cell.top - self._free.top >= per_column:
                cell.topleft = (cell.left + width, self._free.top)
            cell.height, chosen = len(lines) * step, number == panel.current
            colour = theme.accent if chosen else theme.text
            self._texts.append((lines, size, colour, cell.copy(), False))
            if chosen:
                self._texts.append(
                    (["•"], size, colour, Rect(cell.left - size, cell.top, size, step), False)
                )
            cell.top += cell.height + gap
            bottom = max(bottom, cell.top)
        self._take(bottom - self._free.top, 6)
        if len(shown) < len(panel.items):
            some = SOME_ITEMS(first=first + 1, last=first + len(shown), all=len(panel.items))
            self._add_text(some, 20, theme.quiet_text, centred=True)

    def _add_figures(self) -> None:
        theme, figures = self._look.theme, self._panel.figures
        for part, size, colour in ((1, 48, theme.text), (0, 22, theme.quiet_text)):
            row = self._take(line_height(self._size(size)), 0 if part else 12)
            for number, figure in enumerate(figures):
                cell = Rect(row.topleft, (row.width // len(figures), row.height))
                cell.x += number * cell.width
                self._texts.append(([figure[part]], self._size(size), colour, cell, True))

    def _add_buttons(self, buttons: list[Button], height: int) -> None:
        if not buttons:
            return
        gap = max(self._px(22), self._look.px(14))
        # A button is wide enough for the longest label on two lines.
        longest = max(self._look.font(self._size(28)).size(button.label)[0] for button in buttons)
        narrowest = max(self._size(28) * 6, round(longest * 0.7) + self._look.px(16))
        narrowest += self._look.clock_size
        most = max(min((self._free.width + gap) // (narrowest + gap), 4), 1)
        columns = math.ceil(len(buttons) / math.ceil(len(buttons) / most))
        width = (self._free.width + gap) // max(columns, min(most, 2)) - gap
        height = max(
            self._px(height),
            round(self._size(28) * 1.9),
            2 * line_height(SMALLEST_TEXT) + self._look.px(8),
        )
        if buttons[0].picture:
            height = max(
                height, max(line_height(self._size(28)), self._look.clock_size) + self._look.px(90)
            )
        left = (self._free.width + gap - columns * (width + gap)) // 2
        for start in range(0, len(buttons), columns):
            row = self._take(height, 0)
            self._free.top += gap
            for number, button in enumerate(buttons[start : start + columns]):
                x = row.left + left + number * (width + gap)
                self._buttons.append((button, Rect(x, row.top, width, height)))

    def _paint_fan(self, sheet: Surface, area: Rect) -> None:
        art, cards = (
            card_art(self._look, max(round(area.height * 0.58), 8)),
            self._panel.cards or _FAN,
        )
        for number, face in enumerate(cards):
            place = number - (len(cards) - 1) / 2
            padded = Surface((art.size[0] + 4, art.size[1] + 4), pygame.SRCALPHA)
            padded.blit(art.face(face) if face else art.back, (2, 2))
            card = pygame.transform.rotozoom(padded, -10 * place, 1)
            offset = (round(place * art.width * 0.92), round((place**2 - 1.5) * art.width * 0.08))
            sheet.blit(card, card.get_rect(center=area.move(offset).center))
