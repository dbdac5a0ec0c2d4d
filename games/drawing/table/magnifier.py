"""The magnifier: a tray of its own, in which the lit cards are shown large."""

import math
from collections.abc import Sequence

from games.drawing.art.cards import card_art
from games.drawing.art.svg import suit_sign
from games.drawing.caching import picture_cache
from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect, Size
from games.drawing.look import Look
from games.drawing.shapes import arrow_sign, box, draw_centred, paint_box, trimmed
from games.edge.nodes import Target
from games.edge.view import Cards, Highlight, Shape, View
from games.rules.cards import Card, Suit
from games.rules.layout import CARD_HEIGHT
from games.rules.places import Spot

_STRIP_HEIGHT = 0.52
"""A card that is cut down to its rank and suit is this high, in card widths."""
_STRIP_WORTH = 0.62
"""The size of the rank on such a strip, as a fraction of that on a whole card."""


def paint_tray(canvas: Canvas, look: Look, tray: Rect) -> None:
    theme = look.theme
    paint_box(canvas, tray, look.px(14), theme.panel, theme.line, look.px(1))


def magnified(
    view: View, lit: Sequence[Highlight], over: Target | None
) -> tuple[list[Spot], Shape]:
    """What the tray shows: the lit cards, or else the one under the pointer or in hand."""
    if view.panel:
        return list(view.in_play[:1]) if view.panel.previews else [], Shape.ITEM
    spots = [target for target in lit[0].targets if isinstance(target, Spot)] if lit else []
    if not spots and isinstance(over, Spot) and view.cards and over.place in view.cards.game.index:
        return [over], Shape.ITEM
    if not spots:
        return [view.held] if view.held else [], Shape.ITEM
    return spots, Shape.GROUP if lit[0].shape is Shape.ITEM and spots[1:] else lit[0].shape


def paint_magnified(
    canvas: Canvas, look: Look, cards: Cards, shown: tuple[Sequence[Spot], Shape], tray: Rect
) -> None:
    spots, shape = shown
    gap = look.px(10)
    if not spots:
        return
    room = tray.inflate(-2 * gap, -2 * gap)
    largest = _grid(room, 1, CARD_HEIGHT, gap)[0]
    move = shape in (Shape.ARROW, Shape.PAIR)
    gap = look.px(40) if move else gap
    width, columns = _grid(room, len(spots), CARD_HEIGHT, gap)
    tall = CARD_HEIGHT
    strips = _grid(room, len(spots), _STRIP_HEIGHT, gap)
    if len(spots) > 2 and strips[0] * _STRIP_WORTH > width:
        width, columns = strips
        tall = _STRIP_HEIGHT
        largest = max(largest, _grid(room, 3, tall, gap)[0])
    size = (width, int(width * tall))
    rows = math.ceil(len(spots) / columns)
    block = Rect(0, 0, columns * (size[0] + gap) - gap, rows * (size[1] + gap) - gap)
    block = block.centred_on(room.center)
    for number, spot in enumerate(spots):
        row, column = divmod(number, columns)
        pile = cards.piles[cards.game.index[spot.place]]
        card = pile[min(spot.depth, len(pile) - 1)] if pile else None
        picture = _picture(look, largest, size, card, bool(pile), cards.game.place(spot.place).suit)
        canvas.draw(picture, block.move(column * (size[0] + gap), row * (size[1] + gap)).topleft)
    if move:
        sign = look.text("+", gap, look.theme.text)
        if shape is Shape.ARROW:
            arrow = arrow_sign(look.graphics, gap * 4 // 5, look.theme.text)
            sign = arrow.turned(90 if columns == 1 else 0)
        draw_centred(canvas, trimmed(sign), block.center)


def _grid(room: Rect, count: int, tall: float, gap: int) -> tuple[int, int]:
    """The widest that so many cards can be, and the number of columns that allows it."""

    def width(columns: int) -> int:
        height = (room.height + gap) / math.ceil(count / columns) - gap
        return max(int(min((room.width + gap) / columns - gap, height / tall)), 8)

    columns = max(range(1, count + 1), key=width)
    return width(columns), columns


@picture_cache(megabytes=12)
def _picture(
    look: Look,
    drawn_at: int,
    size: Size,
    card: Card | None,
    filled: bool,
    suit: Suit | None,
) -> Canvas:
    """A card, a back or an empty place. A card is drawn at one width, and scaled from that."""
    graphics = look.graphics
    if not filled:
        picture = box(graphics, size, size[0] // 11, None, look.theme.line, look.px(2))
        if suit:
            sign = suit_sign(graphics, suit, max(min(size) * 3 // 5, 1), look.theme.quiet_text)
            draw_centred(picture, sign, picture.rect.center)
        return picture
    art = card_art(look, drawn_at)
    if size[1] > size[0]:
        picture = art.picture(card)
    else:
        picture = graphics.canvas((drawn_at, round(drawn_at * size[1] / size[0])))
        if card:
            art.paint_short(picture, card, picture.rect)
        else:
            art.paint(picture, None, picture.rect)
    return picture if picture.size == size else picture.scaled(size)
