"""Prints ranks, pips and figures on a blank card. Lengths are in card widths."""

from functools import lru_cache

import pygame
from pygame import Surface

from games.drawing.art.figures import ace_of_spades, court
from games.drawing.look import bundled_font
from games.drawing.shapes import Point, suit_sign
from games.drawing.theme import Colour
from games.rules.cards import ACE, JACK, QUEEN, Card, Suit, rank_letter

INDEX_HEIGHT = 0.47
"""A classic card's corner index ends this far from its top."""
_CAPITAL_HEIGHT = 0.652
"""The typeface's capitals take up this share of its size."""

_COLUMN = 0.162
_ROW = 0.48
_CORNERS = [(x, y) for x in (-_COLUMN, _COLUMN) for y in (-_ROW, _ROW)]
_SIX = [*_CORNERS, (-_COLUMN, 0), (_COLUMN, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS: dict[int, list[Point]] = {
    2: [(0, -_ROW), (0, _ROW)],
    3: [(0, -_ROW), (0, 0), (0, _ROW)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -_ROW / 2)],
    8: [*_SIX, (0, -_ROW / 2), (0, _ROW / 2)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -_ROW * 2 / 3), (0, _ROW * 2 / 3)],
}


def print_large(face: Surface, card: Card, ink: Colour) -> None:
    width = face.get_width()
    rank = _rank(card.rank, _px(face, 0.52), _px(face, 0.82), ink)
    face.blit(rank, ((width - rank.get_width()) // 2, _px(face, 0.115)))
    sign = suit_sign(card.suit, _px(face, 0.56), ink)
    face.blit(sign, sign.get_rect(center=(width // 2, _px(face, 1.03))))


def print_strip(face: Surface, card: Card, ink: Colour, strip: int) -> None:
    """The rank and suit stand side by side within the top `strip` pixels."""
    width = face.get_width()
    side = _px(face, 0.075)
    height = max(round(strip * 0.72), 2)
    top = (strip - height + 1) // 2
    sign = suit_sign(card.suit, height + height // 12, ink)
    rank = _rank(card.rank, height, max(width - 3 * side - sign.get_width(), 1), ink)
    face.blit(rank, (side, top))
    face.blit(sign, sign.get_rect(midright=(width - side, top + height // 2)))


def print_classic(face: Surface, card: Card, ink: Colour, ground: Colour) -> None:
    middle = face.get_rect().center
    if card.rank >= JACK:
        face.blit(court(card.rank, face.get_size(), ink, ground), (0, 0))
    elif card.rank == ACE and card.suit is Suit.SPADES:
        face.blit(ace_of_spades(face.get_size(), ink), (0, 0))
    elif card.rank == ACE:
        sign = suit_sign(card.suit, _px(face, 0.5), ink)
        face.blit(sign, sign.get_rect(center=middle))
    else:
        upright = suit_sign(card.suit, _px(face, 0.2), ink)
        inverted = pygame.transform.flip(upright, True, True)
        width = face.get_width()
        for x, y in _PIPS[card.rank]:
            at = (middle[0] + round(x * width), middle[1] + round(y * width))
            face.blit(inverted if y > 0 else upright, upright.get_rect(center=at))
    _print_indices(face, card, ink)


def _print_indices(face: Surface, card: Card, ink: Colour) -> None:
    rank = _rank(card.rank, _px(face, 0.19), _px(face, 0.185), ink)
    sign = suit_sign(card.suit, _px(face, 0.15), ink)
    width, height = face.get_size()
    for image, top in ((rank, 0.07), (sign, INDEX_HEIGHT - 0.165)):
        place = image.get_rect(midtop=(_px(face, 0.13), _px(face, top)))
        face.blit(image, place)
        opposite = (width - place.right, height - place.bottom)
        face.blit(pygame.transform.flip(image, True, True), opposite)


def _px(face: Surface, widths: float) -> int:
    return max(round(face.get_width() * widths), 1)


@lru_cache(maxsize=256)
def _rank(rank: int, height: int, widest: int, ink: Colour) -> Surface:
    """A rank trimmed to its ink, with capitals `height` tall. It is narrowed to fit `widest`."""
    # The Q is a little smaller, so that its tail stays in view.
    size = height / _CAPITAL_HEIGHT * (0.88 if rank == QUEEN else 1)
    image = bundled_font(max(round(size), 4), bold=True).render(rank_letter(rank), True, ink)
    image = image.subsurface(image.get_bounding_rect()).copy()
    if image.get_width() > widest:
        return pygame.transform.smoothscale(image, (widest, image.get_height()))
    return image
