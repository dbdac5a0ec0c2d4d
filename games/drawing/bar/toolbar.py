"""Chooses the size of the toolbar's slots, and arranges what is on its buttons."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.drawing.buttons import Face
from games.drawing.geometry import Rect, Size
from games.drawing.lettering import TextStyle
from games.drawing.look import LARGE_TARGET, SMALLEST_TEXT, Look, styles
from games.drawing.pieces import icon_in, lines_at
from games.edge.view import Button, View

_MOST_OF_THE_HEIGHT = 0.1
"""Large labels stop growing when the toolbar would take more of the window than this."""
_CAPTION_WIDTH = 470
_NARROW_CAPTION_WIDTH = 410
"""The captions give up some width before the buttons move beneath them. Both are at 1280×720."""


class Slots(NamedTuple):
    """The grid of places for the toolbar's buttons, and how each button is set out."""

    style: TextStyle
    size: Size
    icon: int
    """The width of the icon, which is 0 if there is no room for one."""
    upright: bool
    """The icon is above the label, and not beside it."""
    lines: int
    columns: int
    rows: int
    beside: bool
    """The slots are beside the captions, and not beneath them."""
    extra: int = 0
    """The first column is wider by this much, for the longer labels that take turns there."""

    def extent(self, gap: int) -> tuple[int, int]:
        width = self.columns * (self.size[0] + gap) - gap + self.extra
        return width, self.rows * (self.size[1] + gap) - gap

    def place(self, number: int, gap: int) -> Rect:
        row, column = divmod(number, self.columns)
        width, height = self.size
        top = row * (height + gap)
        if column == 0:
            return Rect(0, top, width + self.extra, height)
        return Rect(column * (width + gap) + self.extra, top, width, height)


class Labels(NamedTuple):
    """The labels that the first slot may show, and those that the others may."""

    first: tuple[str, ...]
    others: tuple[str, ...]


def usual_labels(view: View) -> Labels:
    """The labels that the slots may hold. An empty slot must be as large as a full one."""
    return Labels(view.first_slot_labels, view.toolbar_labels)


def _slot_designs(look: Look, style: TextStyle, labels: Labels) -> Iterator[Slots]:
    """Every way of setting out one slot, with the best looking first."""
    inset = look.px(5)
    side = look.px(10)
    least = look.px(LARGE_TARGET if look.large_targets else 56)
    usual = max(look.px(28 * look.text_scale**0.5), 18)
    measures = [(1, style.width)]
    if look.text_scale > 1:  # Only large labels may wrap.
        measures.append((2, style.two_line_width))
    for icon, upright in ((usual, False), (usual, True), (0, False)):
        badge = max(icon, look.clock_size)
        for lines, measure in measures:
            width = max(map(measure, labels.others))
            height = lines * style.line
            extra = max(max(map(measure, labels.first)) - width, 0)
            if upright:
                width = max(width, badge)
                height = height + badge
            elif badge:
                width = width + badge + look.px(8)
                height = max(height, badge)
            size = (max(width + 2 * side, least), max(height + 2 * inset, least))
            yield Slots(style, size, icon, upright, lines, 0, 0, False, extra)


def _best(
    look: Look, style: TextStyle, labels: Labels, count: int, captions: int, caption_width: int
) -> Slots:
    """The arrangement that makes the bar lowest."""
    gap = styles(look).gap
    options = []
    width = look.size[0] - 2 * margin_of(look)
    for_captions = max(look.px(caption_width), styles(look).label.size * 12)
    for shape in _slot_designs(look, style, labels):
        # Icons are given up only to save a good deal of height.
        penalty = 0 if shape.icon else look.px(70)
        beside = shape._replace(columns=count, rows=1, beside=True)
        if not look.portrait and beside.extent(gap)[0] + gap + for_captions <= width:
            spare = (width - beside.extent(gap)[0] - gap - for_captions * 5 // 4) // count
            size = (shape.size[0] + max(min(spare, look.px(16)), 0), shape.size[1])
            tall = max(shape.size[1] + 2 * gap, captions)
            options.append((tall + penalty, beside._replace(size=size)))
        rows = math.ceil(count / max((width + gap - shape.extra) // (shape.size[0] + gap), 1))
        columns = math.ceil(count / rows)
        wide = min((width + gap - shape.extra) // columns - gap, shape.size[0] * 5 // 4)
        below = shape._replace(size=(wide, shape.size[1]), columns=columns, rows=rows)
        options.append((captions + below.extent(gap)[1] + gap + penalty, below))
    return min(options, key=lambda option: option[0])[1]


def margin_of(look: Look) -> int:
    return max(look.px(16), styles(look).gap)


@lru_cache(maxsize=8)
def slots_for(look: Look, labels: Labels, count: int, captions: int) -> Slots:
    """The slots for `count` buttons. `captions` is the height that the captions need."""
    style = styles(look).small_label
    gap = styles(look).gap
    if look.text_scale <= 1:
        # Labels that cannot wrap shrink a little, if that saves the table a row of buttons.
        sizes = range(style.size, max(look.px(SMALLEST_TEXT), SMALLEST_TEXT) - 1, -1)
        options = [
            _best(look, style._replace(size=size), labels, count, captions, caption_width)
            for caption_width in (_CAPTION_WIDTH, _NARROW_CAPTION_WIDTH)
            for size in sizes
        ]
        return min(options, key=lambda slots: (not slots.beside, slots.rows, not slots.icon))
    smallest = max(look.px(21), SMALLEST_TEXT)
    most = look.size[1] * _MOST_OF_THE_HEIGHT
    if look.large_targets:
        most = max(most, look.px(LARGE_TARGET))
    for size in (*range(style.size, smallest, -2), smallest):
        slots = _best(look, style._replace(size=size), labels, count, captions, _CAPTION_WIDTH)
        if slots.beside or slots.extent(gap)[1] <= most:
            break
    return slots


@lru_cache(maxsize=64)
def slot_face(
    look: Look, slots: Slots, width: int, button: Button, labels: tuple[str, ...]
) -> Face:
    """The face of a button. It is given the other slots' `labels`, to keep the icons level."""
    style = slots.style
    height = slots.size[1]
    theme = look.theme
    side = max(slots.icon, look.clock_size)
    before = side + look.px(8) if side and not slots.upright else 0
    room = width - before - 2 * look.px(10)
    lines = list(style.wrap(button.label, room))
    if len(lines) > slots.lines:
        lines[slots.lines - 1 :] = [style.cut_short(" ".join(lines[slots.lines - 1 :]), room)]
    tall = len(lines) * style.line
    badge = Rect(0, 0, side, side)
    if slots.upright:
        narrowest = slots.size[0] - 2 * look.px(10)
        counts = (len(style.wrap(each, narrowest)) for each in labels)
        most = style.line * min(max(len(lines), *counts, 1), slots.lines)
        badge = badge.aligned(centerx=width // 2, top=(height - side - most) // 2 + look.px(2))
        top = badge.bottom + (most - tall) // 2
        pieces = lines_at(lines, style, theme.text, 0, top, width)
    else:
        left = (width - before - max(map(style.width, lines), default=0)) // 2
        badge = badge.aligned(left=look.px(10) if look.clocks else left, centery=height // 2)
        pieces = lines_at(lines, style, theme.text, left + before, (height - tall) // 2)
    if button.icon and slots.icon:
        pieces.append(icon_in(look, badge, button.icon, slots.icon, theme.accent))
    if not side:
        half = min(width, height) // 2
        badge = Rect(width - half, height - half, half, half)
    return Face((width, height), badge, pieces.copy)
