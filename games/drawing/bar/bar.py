"""Lays out and paints the bar. Captions that do not fit are divided into pages."""

from functools import lru_cache

from games.drawing.bar import status
from games.drawing.bar.toolbar import margin_of, slot_face, slots_for, usual_labels
from games.drawing.buttons import PlacedButton
from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect
from games.drawing.lettering import ELLIPSIS, TextStyle, size_for_lines
from games.drawing.look import LARGEST_TEXT_SCALE, Look, styles
from games.drawing.pieces import Piece, icon_in, lines_at, paint_pieces
from games.edge.commands import Command
from games.edge.view import View
from games.icons import Icon

_Lines = tuple[str, ...]
_LESSON_SIZE = 24
_LARGE_TEXT = 1.5
_NEARLY = 0.9
_NARROWEST_CAPTIONS = 12
"""The counters leave the captions at least this width, in text sizes."""


class Bar:
    """The bar for one view.

    Its height does not depend on what the captions say, so the table above it never jumps.
    """

    def __init__(self, look: Look, view: View, wanted: Look | None = None) -> None:
        """The `look` sets the height. Captions grow within that, towards the `wanted` size."""
        self._look = look
        self._wanted = wanted or look
        self._view = view
        self._margin = margin_of(look)
        self._width = look.size[0] - 2 * self._margin
        self.placed: list[PlacedButton] = []
        self._captions, spare, height = self._lay_out_toolbar(len(view.toolbar))
        height_with_toolbar = height
        if view.panel and not (view.panel.beside or any(view.toolbar)):
            self._captions, spare, height = self._lay_out_toolbar(0)
        self._corner_look = look
        self._corner = self._take_corner(spare)
        if not any(view.toolbar) and not self._corner:
            self._captions = self._captions.with_width(self._width)
        needs_corner = bool(view.counters or view.player) and not self._corner
        has_status = view.microphone or view.legend or needs_corner
        line = status.status_style(look).line + look.px(8) if has_status else 0
        lesson_lines = 4 if look.portrait and look.text_scale < _LARGE_TEXT else 2
        lesson_line = look.text_style(_LESSON_SIZE).line
        lesson = lesson_lines * lesson_line + look.px(12) if view.lesson else 0
        top = look.size[1] - height - line
        self.rect = Rect(0, top - lesson, look.size[0], lesson + height + line)
        self.table_foot = self.rect.top - (height_with_toolbar - height)
        """Where the table ends. It does not move when a panel hides the toolbar."""
        self._lesson = Rect(0, self.rect.top, look.size[0], lesson)
        self._status = Rect(0, top + height, look.size[0], line)
        self._captions = self._mirrored(self._captions).move(0, top)
        if self._corner:
            self._corner = self._mirrored(self._corner).move(0, top)
        self.placed = [each.moved(0, top) for each in self.placed]
        self.buttons: dict[Command, Rect] = {each.button.command: each.rect for each in self.placed}

    def _mirrored(self, rect: Rect) -> Rect:
        """The rectangle on the other side of the window, if the layout is mirrored."""
        return rect.aligned(left=self._look.size[0] - rect.right) if self._look.mirror else rect

    def _lay_out_toolbar(self, count: int) -> tuple[Rect, Rect, int]:
        """Place the buttons. Return the captions' room, any room to spare, and the whole height."""
        look = self._look
        margin = self._margin
        line = styles(look).label.line
        gap = styles(look).gap
        edge = look.px(3)
        caption_lines = 3 if look.text_scale < _LARGE_TEXT else 2
        tall = caption_lines * line + 2 * edge
        spare = Rect(0, 0, 0, 0)
        if not count:
            return Rect(margin, edge, self._width, tall - 2 * edge), spare, tall
        slots = slots_for(look, usual_labels(self._view), count, tall)
        block = Rect(0, 0, *slots.extent(gap)).aligned(right=margin + self._width)
        if slots.beside:
            height = max(tall, block.height + 2 * gap)
            block = block.aligned(centery=height // 2)
            captions = Rect(margin, edge, block.left - gap - margin, height - 2 * edge)
        else:
            captions = Rect(margin, edge, self._width, _lines_above_toolbar(look) * line)
            block = block.aligned(top=captions.bottom + gap)
            height = block.bottom + gap
            spare = Rect(margin, block.top, block.left - gap - margin, block.height)
        labels = tuple(button.label for button in self._view.toolbar[1:] if button)
        for number, button in enumerate(self._view.toolbar):
            if button:
                place = self._mirrored(slots.place(number, gap).move(*block.topleft))
                face = slot_face(look, slots, place.width, button, labels)
                self.placed.append(PlacedButton(button, face, place.topleft))
        return captions, spare, height

    def _take_corner(self, spare: Rect) -> Rect | None:
        """A place for the counters and the player that costs the table no height, if any.

        Their print grows only as far as that place allows.
        """
        view = self._view
        captions = self._captions
        if view.microphone or view.legend or not (view.counters or view.player):
            return None
        style = styles(self._look)
        widest = captions.width - style.gap - style.label.size * _NARROWEST_CAPTIONS
        if self._look.portrait and self._look.text_scale > 1:
            widest = 0  # Large captions need the whole of a narrow window.
        names = tuple(name for name, _ in view.counters)
        found = _fit_corner(self._look, names, view.player, spare, captions.with_width(widest))
        if not found:
            return None
        self._corner_look, corner = found
        if corner == spare:
            return spare
        self._captions = captions.with_width(captions.width - corner.width - style.gap)
        return corner.aligned(right=captions.right)

    def pages(self) -> list[list[Piece]]:
        """All that is on the bar but its buttons, for each page of the captions."""
        look = self._look
        view = self._view
        fixed = status.corner(self._corner_look, view, self._corner) if self._corner else []
        if self._status.height:
            line = self._status.inflate(-2 * self._margin, 0)
            fixed += status.status_line(look, view, line, with_corner=not self._corner)
        captions = _caption_pages(look, view, self._captions, self._caption_size())
        lessons = self._lesson_pages()
        count = max(len(captions), len(lessons))
        return [
            fixed + captions[n % len(captions)] + lessons[n % len(lessons)] for n in range(count)
        ]

    def _caption_size(self) -> int:
        """As near the wanted size as leaves two lines. A narrow window would rather have three."""
        height = self._captions.height
        size = size_for_lines(2, height)
        if self._look.portrait:
            large = styles(self._look.at_text_scale(_LARGE_TEXT)).label.size
            for_three = size_for_lines(3, height)
            size = for_three if for_three >= _NEARLY * large else min(size, large)
        return max(min(size, styles(self._wanted).label.size), styles(self._look).label.size)

    def _lesson_pages(self) -> list[list[Piece]]:
        if not self._view.lesson:
            return [[]]
        style = self._wanted.text_style(_LESSON_SIZE)
        height = self._lesson.height - self._look.px(12)
        style = style._replace(size=min(style.size, size_for_lines(2, height)))
        ink = self._look.theme.panel
        strip = self._lesson
        side = min(self._look.px(40 * self._look.text_scale**0.5), strip.height)
        place = Rect(self._margin, strip.top, side, strip.height)
        left = place.right + self._look.px(14)
        parts = _in_pages(
            self._view.lesson, style, strip.right - self._margin - left, height // style.line
        )
        return [
            [
                icon_in(self._look, place, Icon.LEARN, side, ink),
                *lines_at(part, style, ink, left, strip.centery - len(part) * style.line // 2),
            ]
            for part in parts
        ]

    def paint(self, canvas: Canvas, caption_page: int = 0) -> int:
        """Draw the bar, and return how many pages its words take."""
        look = self._look
        theme = self._look.theme
        pages = self.pages()
        canvas.fill(theme.panel, self.rect)
        for part in (self.rect, self._status):
            if part:
                canvas.fill(styles(look).faint, part.with_height(look.px(1)))
        if self._lesson.height:
            canvas.fill(theme.accent, self._lesson)
        paint_pieces(canvas, pages[caption_page % len(pages)])
        for each in self.placed:
            each.paint(canvas, look)
        return len(pages)


def _lines_above_toolbar(look: Look) -> int:
    """A tall window gives the captions up to a fifth of its height."""
    if not look.portrait:
        return 2
    most = 3 if look.text_scale < LARGEST_TEXT_SCALE else 4
    return max(2, min(look.size[1] // (5 * styles(look).label.line), most))


@lru_cache(maxsize=8)
def _fit_corner(
    look: Look, names: tuple[str, ...], player: str, spare: Rect, beside_captions: Rect
) -> tuple[Look, Rect] | None:
    """The largest print for the counters that fits in either place, and the room that it takes."""
    for each in look.giving_way():
        line = status.status_style(each).line
        lines = spare.height // line
        tall_enough = lines >= (2 if player else 1)
        if tall_enough and status.corner_width(each, names, player, lines) <= spare.width:
            return each, spare
        width = status.corner_width(each, names, player, beside_captions.height // line)
        if width <= beside_captions.width:
            return each, beside_captions.with_width(width)
    return None


def _in_pages(text: str, style: TextStyle, width: int, most: int) -> list[_Lines]:
    """The text in parts of at most so many lines. All but the last end in an ellipsis."""
    if len(lines := style.wrap(text, width)) <= most:
        return [lines]
    lines = style.wrap(text, width - style.width(ELLIPSIS) - 2)
    parts = [lines[start : start + most] for start in range(0, len(lines), most)]
    unfinished = [(*part[:-1], part[-1].rstrip(".,") + ELLIPSIS) for part in parts[:-1]]
    return [*unfinished, parts[-1]]


def _caption_pages(look: Look, view: View, area: Rect, size: int) -> list[list[Piece]]:
    """The prompt stays on every page if it leaves a line free, and otherwise comes first."""
    theme = look.theme
    prompt_style = styles(look).label._replace(size=size)
    happened_style = styles(look).body._replace(size=size)
    room = max(area.height // prompt_style.line, 1)
    prompts = _in_pages(view.prompt, prompt_style, area.width, room)
    free = room - len(prompts[0])
    pages: list[tuple[_Lines, _Lines]] = [((), prompt) for prompt in prompts]
    if view.happened and free:
        pages = [
            (part, prompts[0])
            for part in _in_pages(view.happened, happened_style, area.width, free)
        ]
    elif view.happened:
        pages += [(part, ()) for part in _in_pages(view.happened, happened_style, area.width, room)]
    colour = theme.accent if view.warning else theme.text
    placed = []
    for happened, prompt in pages:
        # A prompt that comes and goes does not move the line above it.
        count = min(len(happened) + max(len(prompt), 1), room)
        top = area.centery - count * prompt_style.line // 2
        first = lines_at(happened, happened_style, theme.quiet_text, area.left, top)
        top += len(happened) * prompt_style.line
        placed.append(first + lines_at(prompt, prompt_style, colour, area.left, top))
    return placed
