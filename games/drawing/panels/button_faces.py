"""Arranges the icon, words and pictures on a panel's button."""

from functools import lru_cache, partial
from typing import NamedTuple

from games.drawing.art.cards import card_art
from games.drawing.buttons import Face
from games.drawing.geometry import Point, Rect, Size
from games.drawing.look import Look, styles
from games.drawing.panels import ornaments
from games.drawing.pieces import Piece, icon_in, lines_at, moved, words
from games.drawing.shapes import box
from games.drawing.theme import sample_colour
from games.edge.view import Button
from games.icons import Icon
from games.rules.layout import CARD_HEIGHT


class _Spacing(NamedTuple):
    """The margins and picture sizes on a button, in pixels."""

    side: int
    above: int
    between: int
    icon: int
    badge: int
    toggle: Size


@lru_cache(maxsize=16)
def _spacing(look: Look) -> _Spacing:
    # Pictures grow less than words do, to leave the words room.
    icon = max(look.px(32 * look.text_scale**0.6), 20)
    toggle = (icon * 7 // 4, icon // 2 * 2 - 2)
    return _Spacing(look.px(16), look.px(7), look.px(13), icon, max(icon, look.clock_size), toggle)


def _before(look: Look, indented: bool) -> int:
    """The room to the left of the label."""
    space = _spacing(look)
    if look.clocks:
        return space.badge + 2 * space.above + look.px(2)
    if indented:
        return space.side + space.badge + space.between
    return space.side


def _after(look: Look, button: Button) -> int:
    """The room to the right of the label."""
    space = _spacing(look)
    if button.on is not None:
        return space.side + space.toggle[0] + space.between
    if _ticked_at_end(look, button) or button.sample:
        return space.side + space.toggle[1] + space.between
    return space.side


def _ticked_at_end(look: Look, button: Button) -> bool:
    """A chosen button's tick replaces its ring icon. With no ring in view, it goes at the end."""
    return button.chosen and (look.clocks or button.icon is not Icon.CHOICE)


def _value(button: Button) -> str:
    return button.value if button.on is None else ""


@lru_cache(maxsize=256)
def widths(look: Look, button: Button, indented: bool) -> tuple[int, int]:
    """The widths that the button needs with its label on one line, and on two."""
    style = styles(look)
    rest = _before(look, indented) + _after(look, button)
    value = min(style.note.width(_value(button)), style.note.size * 9)
    one = style.label.width(button.label)
    two = style.label.two_line_width(button.label)
    least = max(style.note.widest_word(button.note), value)
    return rest + max(one, least), rest + max(two, least)


def width_with_value(look: Look, button: Button) -> int:
    """The width that holds the label and the value on one line."""
    return (
        widths(look, button, True)[0]
        + _spacing(look).between
        + styles(look).note.width(button.value)
    )


@lru_cache(maxsize=1024)
def row_face(look: Look, button: Button, size: Size, indented: bool, inline: bool = False) -> Face:
    """An icon with words beside it. The face is taller than `size` if the words need more room.

    An `indented` face leaves room for an icon, whether or not it has one. The value is beneath the
    label, or at the end of the line if it is `inline`.
    """
    theme = look.theme
    style = styles(look)
    space = _spacing(look)
    left = _before(look, indented)
    right = size[0] - _after(look, button)
    width = max(right - left, style.label.size)
    value = _value(button)
    label = style.label.wrap(button.label, width)
    note = style.note.wrap(button.note, width)
    beneath = [] if inline else list(style.note.wrap(value, width))
    if len(beneath) > 2:
        beneath[1:] = [style.note.cut_short(" ".join(beneath[1:]), width)]
    tall = len(label) * style.label.line + (len(beneath) + len(note)) * style.note.line
    above = space.above + look.px(4) if note else space.above
    height = max(size[1], max(tall, space.badge) + 2 * above)
    badge = Rect(space.side, (height - space.badge) // 2, space.badge, space.badge)
    if look.clocks:
        badge = badge.aligned(left=space.above + look.px(1))
    elif not indented:
        badge = badge.aligned(right=size[0] - space.above)

    def arrange() -> list[Piece]:
        top = (height - tall) // 2
        pieces = lines_at(label, style.label, theme.text, left, top)
        if value and inline:
            level = top + (style.label.line - style.note.line) * 2 // 3
            pieces.append(
                words(value, style.note, theme.accent, right - style.note.width(value), level)
            )
        top += len(label) * style.label.line
        pieces += lines_at(beneath, style.note, theme.accent, left, top)
        top += len(beneath) * style.note.line
        pieces += lines_at(note, style.note, theme.quiet_text, left, top)
        if button.chosen and not _ticked_at_end(look, button):
            ring = badge.inflate(space.icon - badge.width, space.icon - badge.height)
            pieces.append(_tick(look, ring))
        elif button.icon:
            pieces.append(icon_in(look, badge, button.icon, space.icon, theme.accent))
        return pieces + _state(look, button, (size[0] - space.side, height // 2))

    return Face((size[0], height), badge, arrange)


def _state(look: Look, button: Button, end: Point) -> list[Piece]:
    """The toggle, the tick or the sample of colour, if the button has one."""
    theme = look.theme
    width, height = _spacing(look).toggle
    if button.on is None:
        width = height
    place = Rect(0, 0, width, height).aligned(right=end[0], centery=end[1])
    if button.on is not None:
        return [Piece(place, partial(ornaments.toggle, look, place.size, button.on))]
    if _ticked_at_end(look, button):
        return [_tick(look, place)]
    if not button.sample:
        return []
    colour = sample_colour(*button.sample)
    draw = partial(box, look.graphics, place.size, look.px(6), colour, theme.line, look.px(2))
    return [Piece(place, draw)]


def _tick(look: Look, place: Rect) -> Piece:
    theme = look.theme
    return Piece(
        place, partial(ornaments.tick, look.graphics, place.width, theme.accent, theme.panel)
    )


def picture_face(
    look: Look, button: Button, size: Size, indented: bool, picture_height: int
) -> Face:
    """A small table above the words. The height in `size` is the least for the words alone."""
    inset = look.px(7)
    frame = Rect(inset, inset, size[0] - 2 * inset, picture_height)
    # Labels stand level with one another, however long the notes beneath them are.
    row = row_face(look, button, (size[0], 0) if button.note else size, indented)
    pieces = moved(row.arrange(), 0, frame.bottom)
    if button.picture:
        draw = partial(
            ornaments.small_table, look, button.picture, button.picture_marks, frame.size
        )
        pieces.append(Piece(frame, draw))
    badge = row.badge.move(0, frame.bottom)
    if not (indented or look.clocks):
        badge = badge.aligned(right=frame.right, bottom=frame.bottom)
    return Face((size[0], frame.bottom + max(row.size[1], size[1])), badge, pieces.copy)


def key_width(look: Look, button: Button) -> int:
    space = _spacing(look)
    style = styles(look).label
    icon = space.icon + space.above if button.icon and not look.clocks else 0
    clock = look.clock_size + space.above if look.clocks else 0
    return style.width(button.label) + icon + clock + 2 * space.between


def key_face(look: Look, button: Button, size: Size) -> Face:
    """A few characters in the middle of a key, beside the place for a clock."""
    theme = look.theme
    space = _spacing(look)
    style = styles(look).label
    before = space.badge + space.above if look.clocks or button.icon else 0
    lines = style.wrap(button.label, max(size[0] - before - 2 * space.above, style.size))
    height = max(size[1], max(len(lines) * style.line, space.badge) + 2 * space.above)
    badge = Rect(space.above, (height - space.badge) // 2, space.badge, space.badge)
    if not before:
        side = min(space.badge, size[0] // 3)
        badge = Rect(size[0] - side - 2, height - side - 2, side, side)
    elif not look.clocks:
        text_width = max(map(style.width, lines), default=-space.above)
        badge = badge.aligned(left=(size[0] - before - text_width) // 2)
    top = (height - len(lines) * style.line) // 2
    pieces = lines_at(lines, style, theme.text, before, top, size[0] - before)
    if button.icon:
        pieces.append(icon_in(look, badge, button.icon, space.icon, theme.accent))
    return Face((size[0], height), badge, pieces.copy)


def card_face(look: Look, button: Button, most: Size) -> Face:
    """As large a card as fits, with a place for a clock beneath it."""
    space = _spacing(look)
    inset = look.px(8)
    below = look.clock_size + inset if look.clocks else 0
    width = max(min(most[0] - 2 * inset, int((most[1] - 2 * inset) / CARD_HEIGHT)), 24)
    card = Rect(0, inset, width, round(width * CARD_HEIGHT))
    size = (max(width, look.clock_size) + 2 * inset, card.bottom + inset + below)
    badge = Rect(0, size[1] - inset - space.badge, space.badge, space.badge)
    card = card.aligned(centerx=size[0] // 2)
    badge = badge.aligned(centerx=size[0] // 2)
    pieces = [Piece(card, partial(card_art(look, width).picture, button.cards[0]))]
    return Face(size, badge, pieces.copy)
