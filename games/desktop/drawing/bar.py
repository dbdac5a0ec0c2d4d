"""The bar along the bottom of the window: the captions and the toolbar."""

from collections.abc import Sequence

from pygame import Rect, Surface

from games.desktop.drawing.buttons import paint_button, too_narrow_for_clock
from games.desktop.drawing.look import SMALLEST_TEXT, Look, line_height
from games.messages.view import Button, View

_MOST_BUTTONS_BESIDE_CAPTIONS = 3


class Bar:
    def __init__(self, look: Look, view: View) -> None:
        self._view, slots, listens = view, len(view.toolbar), bool(view.microphone)
        self._look = look
        self._size = look.text_size(24)
        width, height = look.size
        margin, gap = look.px(16), look.px(16)
        # Large text may take no more than a share of the window from the table.
        usual = max(look.px(24), SMALLEST_TEXT)
        button = Rect(0, 0, (self._size + usual) * 5 // 2, round((self._size + usual) * 1.25))
        button.width += look.clock_size
        own_row = look.portrait or slots > _MOST_BUTTONS_BESIDE_CAPTIONS
        lines = 4 if look.portrait else 2 if own_row else 3
        captions = max(lines * line_height(self._size), (lines + 1) * line_height(SMALLEST_TEXT))
        captions = min(captions, max(height // 5, 4 * line_height(SMALLEST_TEXT)))
        if own_row:
            button.width = min(
                (width - 2 * margin + gap) // slots - gap, self._size * 9 + look.clock_size
            )
        button.height += look.clock_size * (own_row and too_narrow_for_clock(look, button.width))
        tall = captions + look.px(8) + (button.height + margin if own_row else 0)
        self.rect = Rect(0, height - tall, width, tall)
        button.right = width - margin
        button.centery = height - margin - button.height // 2 if own_row else self.rect.centery
        self._slots = [button.move(-n * (button.width + gap), 0) for n in reversed(range(slots))]
        right = width - margin if own_row else self._slots[0].left - gap
        self._captions = Rect(margin, self.rect.top + look.px(5), max(right - margin, 1), captions)
        self._captions_alone = Rect(self._captions.topleft, (width - 2 * margin, captions))
        if look.mirror:
            for rect in (*self._slots, self._captions):
                rect.left = width - rect.right
        line = line_height(SMALLEST_TEXT) + look.px(6) if listens else 0
        self._microphone = Rect(margin, self.rect.top - line, width - 2 * margin, line)
        self.rect.union_ip(self._microphone)
        self.buttons = {each.command: rect for each, rect in self._placed(view.toolbar).items()}

    def _placed(self, toolbar: Sequence[Button | None]) -> dict[Button, Rect]:
        return {button: rect for button, rect in zip(toolbar, self._slots, strict=True) if button}

    def paint(self, surface: Surface, caption_page: int = 0) -> int:
        look, theme, view = self._look, self._look.theme, self._view
        surface.fill(theme.panel, self.rect)
        surface.fill(theme.line, (self.rect.topleft, (self.rect.width, look.px(1))))
        for button, rect in self._placed(view.toolbar).items():
            paint_button(surface, look, button, rect, self._size)
        if view.microphone:
            lines = look.wrap(view.microphone, SMALLEST_TEXT, self._microphone.width)[:1]
            look.write(surface, lines, SMALLEST_TEXT, theme.accent, self._microphone, centred=False)
        room = self._captions if any(view.toolbar) else self._captions_alone
        size, happened, prompt = self._fit(room, view.happened, view.prompt)
        step = line_height(size)
        top = room.centery - step * (max(len(happened), 1) + max(len(prompt), 1)) // 2
        for lines, colour in (
            (happened or [""], theme.quiet_text),
            (prompt, theme.accent if view.warning else theme.text),
        ):
            area = Rect(room.left, top, room.width, step * len(lines))
            look.write(surface, lines, size, colour, area, centred=False)
            top = area.bottom
        return 1

    def _fit(self, area: Rect, *captions: str) -> tuple[int, list[str], list[str]]:
        """The largest size at which both captions fit. At the smallest, they are cut short."""
        for size in (*range(self._size, SMALLEST_TEXT, -2), SMALLEST_TEXT):
            width = area.width - size
            happened, prompt = (self._look.wrap(text, size, width) for text in captions)
            room = area.height // line_height(size)
            if max(len(happened), 1) + len(prompt) <= room:
                return size, happened, prompt
        prompt = _cut_short(prompt, room - 1)
        return size, _cut_short(happened, room - len(prompt)), prompt


def _cut_short(lines: list[str], most: int) -> list[str]:
    return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1] + "…"]
