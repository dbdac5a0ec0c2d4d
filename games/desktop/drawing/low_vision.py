"""Aids for low vision: dimming all but one group, and magnifying the highlighted card."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from games.desktop.drawing.card_art import card_art
from games.desktop.drawing.geometry import Geometry
from games.desktop.drawing.look import Look
from games.desktop.drawing.shapes import rounded
from games.desktop.drawing.theme import Colour
from games.messages.nodes import Target
from games.rules.layout import CARD_HEIGHT
from games.rules.places import Spot

_DIMNESS = 165


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], colour: Colour) -> Surface:
    veil = Surface(size)
    veil.fill(colour)
    veil.set_alpha(_DIMNESS)
    return veil


def dim_all_but(
    surface: Surface, look: Look, geometry: Geometry, spots: Sequence[Spot], area: Rect
) -> None:
    window, margin = surface.get_rect(), 2 * look.px(14)
    rects = [geometry.extent(Spot(spot.place)).clip(window) for spot in spots]
    spared = [(surface.subsurface(rect).copy(), rect) for rect in rects]
    table = area.inflate(margin, margin)
    surface.blit(_veil(table.size, look.theme.shade), table)
    surface.blits(spared)


def magnify(
    surface: Surface, look: Look, geometry: Geometry, targets: Sequence[Target], area: Rect
) -> None:
    """Draw the highlighted card large, in the corner of the table where it hides least."""
    spots = [target for target in targets if isinstance(target, Spot)]
    pile = geometry.cards.piles[geometry.cards.game.index[spots[0].place]] if spots else ()
    if not pile or not (card := pile[min(spots[0].depth, len(pile) - 1)]):
        return
    art = card_art(look, round(min(area.width * 0.36, area.height * 0.5 / CARD_HEIGHT)))
    frame = Rect((0, 0), art.size).inflate(look.px(16), look.px(16))
    corners = [
        Rect((left, top), frame.size)
        for top in (area.bottom - frame.height, area.top)
        for left in (area.right - frame.width, area.left)
    ]
    highlighted = [geometry.extent(spot) for spot in spots]
    cards = [rect for rects in geometry.rects.values() for rect in rects]

    def hidden_by(corner: Rect) -> tuple[bool, int]:
        overlaps = (corner.clip(card) for card in cards)
        return corner.collidelist(highlighted) >= 0, sum(each.w * each.h for each in overlaps)

    frame = min(corners, key=hidden_by)
    theme = look.theme
    surface.blit(rounded(frame.size, art.width // 8, theme.panel, theme.line, look.px(2)), frame)
    surface.blit(art.face(card), art.face(card).get_rect(center=frame.center))
