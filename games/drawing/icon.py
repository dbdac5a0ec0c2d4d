"""The program's icon: a card inside the highlight, on green felt."""

from pygame import Rect, Surface

from games.drawing.shapes import rounded, suit_sign
from games.drawing.theme import DARK
from games.rules.cards import Suit


def icon(size: int) -> Surface:
    def px(share: float) -> int:
        return max(round(size * share), 1)

    picture = rounded((size, size), px(0.2), DARK.felt, DARK.felt_edge, px(0.02))
    band = Rect(0, 0, size - 2 * px(0.16), size - 2 * px(0.07))
    card = band.inflate(-2 * px(0.085), -2 * px(0.085))
    for part in (
        rounded(band.size, px(0.14), DARK.ink, DARK.highlight, px(0.06)),
        rounded(card.size, px(0.06), DARK.card, DARK.card, 0),
        suit_sign(Suit.HEARTS, size - 2 * px(0.3), DARK.red),
    ):
        picture.blit(part, part.get_rect(center=picture.get_rect().center))
    return picture
