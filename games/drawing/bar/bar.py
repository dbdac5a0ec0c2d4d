"""The bar along the bottom of the window: the lesson, the captions, the toolbar and the status.

Its height does not depend on what the words are, so the table above it never jumps.
"""

from pygame import Rect, Surface

from games.drawing.bar import status
from games.drawing.bar.captions import caption_pages, turns
from games.drawing.bar.toolbar import margin_of, slot_face, slots_for, usual_labels
from games.drawing.buttons import PlacedButton
from games.drawing.look import Look
from games.drawing.pieces import Piece, icon_in, lines_at, paint_pieces
from games.drawing.styles import styles
from games.edge.commands import Command
from games.edge.view import View
from games.icons import Icon


class Bar:
    def __init__(self, look: Look, view: View) -> None:
        self._look = look
        self._view = view
        self._margin = margin_of(look)
        self._width = look.size[0] - 2 * self._margin
        self.placed: list[PlacedButton] = []
        self._captions, spare, height = self._lay_out_toolbar(len(view.toolbar))
        kept = height
        if view.panel and not (view.panel.beside or any(view.toolbar)):
            self._captions, spare, height = self._lay_out_toolbar(0)
        self._corner = self._take_corner(spare)
        if not any(view.toolbar) and not self._corner:
            self._captions.width = self._width
        in_line = bool(view.counters or view.player) and not self._corner
        shown = view.microphone or view.legend or in_line
        line = status.status_type(look).line + look.px(8) if shown else 0
        self._lesson_type = look.type(24)
        self._lesson_lines = 4 if look.portrait and look.text_scale < 1.5 else 2
        lesson = self._lesson_lines * self._lesson_type.line + look.px(12) if view.lesson else 0
        top = look.size[1] - height - line
        self.rect = Rect(0, top - lesson, look.size[0], lesson + height + line)
        self.table_foot = self.rect.top - (kept - height)
        """A panel may use the room of a toolbar that is hidden, but the table stays as it is."""
        self._lesson = Rect(0, self.rect.top, look.size[0], lesson)
        self._status = Rect(0, top + height, look.size[0], line)
        for rect in filter(None, (self._captions, self._corner)):
            rect.topleft = (look.size[0] - rect.right if look.mirror else rect.left, rect.top + top)
        self.placed = [each.moved(0, top) for each in self.placed]
        self.buttons: dict[Command, Rect] = {each.button.command: each.rect for each in self.placed}

    def _lay_out_toolbar(self, count: int) -> tuple[Rect, Rect, int]:
        """Place the buttons. Return the captions' room, any room to spare, and the whole height."""
        look = self._look
        margin = self._margin
        line = styles(look).label.line
        gap = styles(look).gap
        edge = look.px(3)
        usual = look.text_scale < 1.5
        tall = (3 if usual else 2) * line + 2 * edge
        spare = Rect(0, 0, 0, 0)
        if not count:
            return Rect(margin, edge, self._width, tall - 2 * edge), spare, tall
        slots = slots_for(look, usual_labels(self._view), count, tall)
        block = Rect((0, 0), slots.extent(gap))
        block.right = margin + self._width
        if slots.beside:
            height = max(tall, block.height + 2 * gap)
            block.centery = height // 2
            captions = Rect(margin, edge, block.left - gap - margin, height - 2 * edge)
        else:
            lines = 3 if look.portrait and look.size[1] > 20 * line else 2
            captions = Rect(margin, edge, self._width, lines * line)
            block.top = captions.bottom + gap
            height = block.bottom + gap
            spare = Rect(margin, block.top, block.left - gap - margin, block.height)
        labels = tuple(button.label for button in self._view.toolbar[1:] if button)
        for number, button in enumerate(self._view.toolbar):
            place = slots.place(number, gap).move(block.topleft)
            place.left = look.size[0] - place.right if look.mirror else place.left
            if button:
                face = slot_face(look, slots, place.width, button, labels)
                self.placed.append(PlacedButton(button, face, place.topleft))
        return captions, spare, height

    def _take_corner(self, spare: Rect) -> Rect | None:
        """A place for the counters and the player that costs the table no height, if any."""
        look = self._look
        view = self._view
        captions = self._captions
        if view.microphone or view.legend or not (view.counters or view.player):
            return None
        line = status.status_type(look).line
        style = styles(look)
        if spare.height >= 2 * line and spare.width >= status.corner_width(
            look, view, spare.height // line
        ):
            return spare
        width = status.corner_width(look, view, captions.height // line)
        if captions.width - width - style.gap < style.label.size * 13:
            return None
        captions.width -= width + style.gap
        return Rect(captions.right + style.gap, captions.top, width, captions.height)

    def pages(self) -> list[list[Piece]]:
        """All that is on the bar but its buttons, for each turn of the captions."""
        look = self._look
        view = self._view
        fixed = status.corner(look, view, self._corner) if self._corner else []
        if self._status.height:
            line = self._status.inflate(-2 * self._margin, 0)
            fixed += status.status_line(look, view, line, with_corner=not self._corner)
        captions = caption_pages(look, view, self._captions)
        lessons = self._lesson_pages()
        count = max(len(captions), len(lessons))
        return [
            fixed + captions[n % len(captions)] + lessons[n % len(lessons)] for n in range(count)
        ]

    def _lesson_pages(self) -> list[list[Piece]]:
        if not self._view.lesson:
            return [[]]
        style = self._lesson_type
        ink = self._look.theme.panel
        strip = self._lesson
        side = min(self._look.px(40 * self._look.text_scale**0.5), strip.height)
        place = Rect(self._margin, strip.top, side, strip.height)
        left = place.right + self._look.px(14)
        parts = turns(
            self._view.lesson, style, strip.right - self._margin - left, self._lesson_lines
        )
        return [
            [
                icon_in(place, Icon.LEARN, side, ink),
                *lines_at(part, style, ink, left, strip.centery - len(part) * style.line // 2),
            ]
            for part in parts
        ]

    def paint(self, surface: Surface, caption_page: int = 0) -> int:
        """Draw the bar, and return how many turns its words need to be shown whole."""
        look = self._look
        theme = self._look.theme
        pages = self.pages()
        surface.fill(theme.panel, self.rect)
        for part in (self.rect, self._status) if self._status.height else (self.rect,):
            surface.fill(styles(look).faint, (part.topleft, (part.width, look.px(1))))
        if self._lesson.height:
            surface.fill(theme.accent, self._lesson)
        paint_pieces(surface, pages[caption_page % len(pages)])
        for each in self.placed:
            each.paint(surface, look)
        return len(pages)
