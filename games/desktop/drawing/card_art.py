"""Card faces and backs, drawn for one card width."""

from functools import cached_property, lru_cache

import pygame
from pygame import Rect, Surface

from games.desktop.drawing.look import SMALLEST_TEXT, Look, bundled_font
from games.desktop.drawing.shapes import rounded, smooth, suit_sign
from games.desktop.drawing.theme import Colour
from games.rules.cards import Card, rank_letter
from games.rules.layout import CARD_HEIGHT

STRIP = 0.44
"""The top of a covered card that holds its rank and suit, in card widths."""
_MOST_FACES = 200


class CardArt:
    def __init__(self, look: Look, width: int) -> None:
        self.width = width
        self.size = (width, round(width * CARD_HEIGHT))
        self._theme = look.theme
        self._radius = self._px(0.09)
        self._faces: dict[tuple[Card, int | None], Surface] = {}

    def face(self, card: Card, showing: int | None = None) -> Surface:
        """`showing` is the height that is left in view when the card is covered."""
        strip = showing and min(showing, self._px(STRIP))
        if (card, strip) not in self._faces:
            if len(self._faces) > _MOST_FACES:
                self._faces.clear()
            self._faces[card, strip] = self._draw_face(card, strip)
        return self._faces[card, strip]

    def cut_down(self, card: Card, showing: int | None, height: int) -> Surface:
        """A card that is shorter than the rest, with its rank and suit at the top."""
        face, edge = self.face(card, showing or height), self._radius + 1
        short = Surface((self.width, height), pygame.SRCALPHA)
        short.blit(face, (0, 0), Rect(0, 0, self.width, height - edge))
        short.blit(face, (0, height - edge), Rect(0, self.size[1] - edge, self.width, edge))
        return short

    @cached_property
    def back(self) -> Surface:
        theme, margin = self._theme, self._px(0.06)
        inner = Rect((0, 0), self.size).inflate(-2 * margin, -2 * margin)

        def lattice(surface: Surface, zoom: int) -> None:
            surface.fill(theme.back)
            width, height = surface.get_size()
            for x in range(-height, width + height, max(width // 5, 2)):
                for lean in (height, -height):
                    line = max(self._px(0.018) * zoom, 2)
                    pygame.draw.line(surface, theme.back_pattern, (x, 0), (x + lean, height), line)

        pattern = smooth(inner.size, theme.back, lattice, zoom=2)
        white = (255, 255, 255)
        mask = rounded(inner.size, self._px(0.05), white, white, 0)
        pattern.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        back = self._blank(theme.card)
        back.blit(pattern, inner)
        return back

    @cached_property
    def slot(self) -> Surface:
        return rounded(self.size, self._radius, None, self._theme.line, self._px(0.025))

    @cached_property
    def shadow(self) -> Surface:
        shadow = rounded(self.size, self._radius, (0, 0, 0), (0, 0, 0), 0)
        shadow.fill((255, 255, 255, 70), special_flags=pygame.BLEND_RGBA_MULT)
        return shadow

    def _blank(self, ground: Colour) -> Surface:
        edge = self._px(0.006 * self._theme.edge_width)
        return rounded(self.size, self._radius, ground, self._theme.card_edge, edge)

    def _px(self, widths: float) -> int:
        return max(round(self.width * widths), 1)

    def _draw_face(self, card: Card, strip: int | None) -> Surface:
        ink, ground = self._theme.suit_colours(card.suit)
        face, px = self._blank(ground), self._px
        middle = self.width // 2

        def stamp(image: Surface, **where: tuple[int, int]) -> None:
            face.blit(image, image.get_rect(**where))

        def rank(size: int) -> Surface:
            return bundled_font(max(size, 4)).render(rank_letter(card.rank), True, ink)

        if strip is None:
            stamp(rank(px(0.68)), center=(middle, px(0.42)))
            stamp(suit_sign(card.suit, px(0.56), ink), center=(middle, px(1.02)))
        else:
            # A thin strip has no room for margins.
            size = max(round(strip * 0.95), min(round(strip * 1.1), SMALLEST_TEXT + 2))
            stamp(rank(size), midleft=(px(0.08), round(strip * 0.57)))
            sign = suit_sign(card.suit, max(round(strip * 0.74), 2), ink)
            stamp(sign, midright=(px(0.93), round(strip * 0.53)))
        return face


@lru_cache(maxsize=8)
def card_art(look: Look, width: int) -> CardArt:
    return CardArt(look, width)
