"""Card faces and backs, drawn for one card width."""

from functools import cached_property, lru_cache

import pygame
from pygame import Rect, Surface

from games.drawing.art.card_backs import print_back
from games.drawing.art.card_faces import (
    INDEX_HEIGHT,
    print_classic,
    print_large,
    print_strip,
)
from games.drawing.look import Look
from games.drawing.shapes import rounded
from games.drawing.theme import Colour, Theme
from games.rules.cards import Card
from games.rules.layout import CARD_HEIGHT

STRIP = 0.44
"""The top of a covered card that holds its rank and suit, in card widths."""
_CLASSIC_STRIP = 0.34
_THINNEST_STRIP = 18
_MOST_FACES = 200
_SHADOW_BLUR = 0.045


class CardArt:
    def __init__(self, theme: Theme, width: int) -> None:
        self.width = width
        self.size = (width, round(width * CARD_HEIGHT))
        self._theme = theme
        self._classic = theme.card_face == "classic"
        self._radius = self._px(0.075)
        self._faces: dict[tuple[Card, int | None], Surface] = {}
        self._blanks: dict[Colour, Surface] = {}

    def face(self, card: Card, showing: int | None = None) -> Surface:
        """`showing` is the height that is left in view when the card is covered."""
        whole = showing is None or (self._classic and showing >= self._px(INDEX_HEIGHT))
        return self._face(card, None if whole else showing)

    def cut_down(self, card: Card, showing: int | None, height: int) -> Surface:
        """A card that is shorter than the rest, with its rank and suit at the top."""
        face = self._face(card, min(showing or height, height))
        edge = self._radius + 1
        short = Surface((self.width, height), pygame.SRCALPHA)
        short.blit(face, (0, 0), Rect(0, 0, self.width, height - edge))
        short.blit(face, (0, height - edge), Rect(0, self.size[1] - edge, self.width, edge))
        return short

    @cached_property
    def back(self) -> Surface:
        # A thicker edge would hide the pale rim that parts one back from the next.
        back = rounded(self.size, self._radius, self._theme.card, self._theme.card_edge, 1)
        print_back(back, self._theme)
        return back

    @cached_property
    def slot(self) -> Surface:
        return rounded(self.size, self._radius, None, self._theme.line, self._px(0.025))

    @cached_property
    def shadow(self) -> Surface:
        """It is as large as the card and fades towards its rim, so it shows only when offset."""
        shadow = Surface(self.size, pygame.SRCALPHA)
        steps = self._px(_SHADOW_BLUR)
        for step in range(steps):
            box = shadow.get_rect().inflate(-2 * step, -2 * step)
            darkness = round(130 * ((step + 1) / steps) ** 1.6)
            radius = max(self._radius + (steps - step) // 2, 1)
            pygame.draw.rect(shadow, (0, 0, 0, darkness), box, border_radius=radius)
        return shadow

    def _face(self, card: Card, showing: int | None) -> Surface:
        tallest = self._px(STRIP)
        if self._classic:
            tallest = min(max(self._px(_CLASSIC_STRIP), _THINNEST_STRIP), tallest)
        strip = showing and min(showing, tallest)
        if (card, strip) not in self._faces:
            if len(self._faces) > _MOST_FACES:
                self._faces.clear()
            self._faces[card, strip] = self._draw_face(card, strip)
        return self._faces[card, strip]

    def _blank(self, ground: Colour) -> Surface:
        if ground not in self._blanks:
            theme = self._theme
            edge = self._px(0.004 * theme.edge_width)
            self._blanks[ground] = rounded(self.size, self._radius, ground, theme.card_edge, edge)
        return self._blanks[ground].copy()

    def _px(self, widths: float) -> int:
        return max(round(self.width * widths), 1)

    def _draw_face(self, card: Card, strip: int | None) -> Surface:
        ink, ground = self._theme.suit_colours(card.suit)
        face = self._blank(ground)
        if strip is not None:
            print_strip(face, card, ink, strip)
        elif self._classic:
            print_classic(face, card, ink, ground)
        else:
            print_large(face, card, ink)
        return face


def card_art(look: Look, width: int) -> CardArt:
    return _card_art(look.theme, width)


@lru_cache(maxsize=12)
def _card_art(theme: Theme, width: int) -> CardArt:
    return CardArt(theme, width)
