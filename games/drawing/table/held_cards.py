"""Draws the cards in hand: tilted in their own place, or carried by the pointer."""

import math
from functools import lru_cache

from games.drawing.art.cards import card_art
from games.drawing.canvas import Canvas
from games.drawing.geometry import Point
from games.drawing.look import Look
from games.drawing.shapes import box, draw_centred, plain_box
from games.drawing.table.table_geometry import TableGeometry
from games.drawing.table.table_painter import TablePainter
from games.drawing.theme import BLACK
from games.rules.layout import CARD_HEIGHT
from games.rules.places import Spot

_SHADOW_OPACITY = 0.43
_TILT = 6
"""The degrees by which one card leans. A longer run leans less."""


@lru_cache(maxsize=1)
def _hand(look: Look, geometry: TableGeometry, spot: Spot) -> tuple[Canvas, Canvas]:
    """The cards with a rim round them, and their shadow."""
    rim = look.px(4)
    size = geometry.extent(spot).inflate(2 * rim, 2 * rim).size
    radius = geometry.width // 12 + rim
    hand = box(look.graphics, size, radius, look.theme.mark, look.theme.highlight_edge, 1)
    TablePainter(look, geometry).paint_run(hand, spot, (rim, rim))
    shadow = look.graphics.canvas(size)
    shadow.draw(plain_box(look.graphics, size, radius, BLACK), (0, 0), opacity=_SHADOW_OPACITY)
    return hand, shadow


def paint_held(canvas: Canvas, look: Look, geometry: TableGeometry, spot: Spot) -> None:
    """Paint the cards tilted, and shrunk to stay in their own place, where they hide nothing."""
    extent = geometry.extent(spot)
    lift = look.px(4)
    hand, shadow = _hand(look, geometry, spot)
    degrees = _TILT * min(geometry.width * CARD_HEIGHT / extent.height, 1)
    sine = math.sin(math.radians(degrees))
    cosine = math.cos(math.radians(degrees))
    # The round corners need less room than square ones would.
    width, height = (side - geometry.width // 20 + 2 for side in hand.size)
    scale = min(
        extent.width / (width * cosine + height * sine),
        (extent.height - lift) / (height * cosine + width * sine),
    )
    _keep_shadow(canvas, look, geometry, spot)
    with canvas.clipped(extent):
        for picture, offset in ((shadow, (lift // 2, lift)), (hand, (0, -lift // 2))):
            tilted = picture.turned(degrees, max(scale, 0.1))
            draw_centred(canvas, tilted, extent.move(*offset).center)


def _keep_shadow(canvas: Canvas, look: Look, geometry: TableGeometry, spot: Spot) -> None:
    """The cards still cast their shadow on the face-up card that they lay on."""
    pile = geometry.cards.piles[geometry.cards.game.index[spot.place]]
    if spot.depth and pile[spot.depth - 1]:
        card = geometry.card(spot)
        beneath = geometry.card(Spot(spot.place, spot.depth - 1))
        with canvas.clipped(beneath.with_height(card.top - beneath.top)):
            card_art(look, geometry.width).shadows.paint_above(canvas, card)


def paint_carried(
    canvas: Canvas, look: Look, geometry: TableGeometry, spot: Spot, carried: Point
) -> None:
    hand, shadow = _hand(look, geometry, spot)
    place = geometry.extent(spot).move(*carried)
    draw_centred(canvas, shadow, place.move(look.px(5), look.px(9)).center)
    draw_centred(canvas, hand, place.center)
