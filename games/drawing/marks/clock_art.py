"""The faces of the clocks, and the tags that say which card or move a clock belongs to."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from games.drawing.look import Look, bundled_font, line_height
from games.drawing.shapes import arrow_sign, rounded, smooth, suit_sign
from games.drawing.theme import Colour
from games.edge.view import Cards, Shape
from games.rules.cards import rank_letter
from games.rules.places import Spot
from games.text.names import place_name, table_label

_BLACK = (0, 0, 0)
_WHITE = (255, 255, 255)
_GREY = (176, 180, 178)
_RED = (200, 0, 20)
_RULED_OUT_SIZE = 0.72


class Standing(Enum):
    """What the presses so far say about a clock. Size and rim show it, as well as colour."""

    OPEN = auto()
    RIVAL = auto()
    RULED_OUT = auto()


@lru_cache(maxsize=2048)
def clock_face(size: int, standing: Standing, accent: Colour, degrees: int) -> Surface:
    """A square picture of a clock whose hand is so many degrees past the top."""
    ground = {Standing.OPEN: _WHITE, Standing.RIVAL: accent, Standing.RULED_OUT: _GREY}[standing]

    def paint(surface: Surface, zoom: int) -> None:
        middle = Vector2(surface.get_rect().center)
        radius = size * zoom / 2 * (_RULED_OUT_SIZE if standing is Standing.RULED_OUT else 1)
        pygame.draw.circle(surface, _WHITE, middle, radius)
        pygame.draw.circle(surface, _BLACK, middle, radius * 0.96)
        inside = 0.8 if standing is Standing.RIVAL else 0.88
        pygame.draw.circle(surface, ground, middle, radius * inside)
        mark = ((-0.24, -0.93), (0, -1), (0.24, -0.93), (0, -0.42))
        pygame.draw.polygon(surface, _RED, [middle + Vector2(at) * radius for at in mark])
        hand = ((-0.11, 0), (-0.05, -0.86), (0.05, -0.86), (0.11, 0))
        corners = [middle + Vector2(at).rotate(degrees) * radius for at in hand]
        pygame.draw.polygon(surface, _BLACK, corners)
        pygame.draw.circle(surface, _BLACK, middle, radius * 0.16)

    return smooth((size, size), _WHITE, paint, zoom=3)


def tag(look: Look, cards: Cards, spots: Sequence[Spot], shape: Shape, size: int) -> Surface:
    """A card in small print, or a move as its two ends with a sign between them."""
    theme = look.theme
    gap = max(size // 8, 1)
    parts = _name(look, cards, spots[0], size)
    if shape is Shape.ARROW:
        parts += [arrow_sign(size, theme.ink), *_name(look, cards, spots[1], size, is_target=True)]
    elif shape is Shape.PAIR:
        parts += [look.text("+", size, theme.ink), *_name(look, cards, spots[1], size)]
    width = sum(part.get_width() + gap for part in parts) + 3 * gap
    picture = rounded((width, line_height(size) + gap), size // 3, theme.card, theme.card_edge, 1)
    left = 2 * gap
    for part in parts:
        picture.blit(part, part.get_rect(midleft=(left, picture.get_height() // 2)))
        left += part.get_width() + gap
    return picture


def _name(
    look: Look, cards: Cards, spot: Spot, size: int, is_target: bool = False
) -> list[Surface]:
    place = cards.game.place(spot.place)
    pile = cards.piles[cards.game.index[spot.place]]
    card = pile[min(spot.depth, len(pile) - 1)] if pile else None
    if not (suit := card.suit if card else place.suit):
        return [look.text(table_label(place) or place_name(place), size, look.theme.ink)]
    ink, _ = look.theme.suit_colours(suit)
    rank = [bundled_font(size).render(rank_letter(card.rank), True, ink)] if card else []
    sign = suit_sign(suit, size * 5 // 6, ink)
    if not card or sum(other.count(card) for other in cards.piles) < 2:
        return [*rank, sign]
    # The card has a twin in view, so it is its place that tells which is meant.
    where = f"{place.number}.{place.column}" if place.column else str(place.number)
    if is_target:
        return [look.text(where, size, look.theme.ink)]
    return [look.text(f"{where}:", size, look.theme.ink), *rank, sign]
