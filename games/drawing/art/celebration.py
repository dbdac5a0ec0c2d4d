"""The picture that greets a win: the pack wheels in and settles as a wreath around the title."""

import math
import random
from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from games.drawing.art.card_art import CardArt
from games.drawing.art.felt import felt
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.shapes import suit_sign
from games.rules.cards import RANKS, Card, Suit, card_of
from games.text.screens import WON

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_CARDS = [card_of(rank, suit) for rank in RANKS for suit in _SUITS]
_GOLD = (226, 190, 110)
_DEEP_GOLD = (150, 112, 36)

# Lengths are shares of the wreath's outer radius.
_CARD_WIDTH = 0.28
_CARD_ORBIT = 0.785
_TITLE_WIDTH = 0.92
_DEGREES_A_CARD = 5.2
_SWEEP_DEGREES = 42

# Times are shares of the whole celebration.
_FIRST_CARD = 0.08
_LAST_CARD = 0.72
_FLIGHT = 0.1
_VEIL_TIME = 0.12
_DRIFTERS = 26


def paint_celebration(surface: Surface, look: Look, area: Rect, progress: float) -> None:
    """Draw over the finished table. `progress` runs from 0 to 1, and counts only with motion."""
    if min(area.size) < 1:
        return
    progress = min(max(progress, 0), 1) if look.motion else 1
    clip = surface.get_clip()
    surface.set_clip(area.clip(clip))
    _wreath(look, area.size).paint(surface, area, progress)
    surface.set_clip(clip)


def _eased(progress: float, start: float, length: float) -> float:
    """This rises from 0 to 1, slowing as it arrives."""
    return 1 - (1 - min(max((progress - start) / length, 0), 1)) ** 2


def _faded(image: Surface, strength: float) -> Surface:
    if strength >= 1:
        return image
    # Multiplying is several times faster than a blit with two kinds of alpha.
    faded = Surface(image.get_size(), pygame.SRCALPHA)
    faded.fill((255, 255, 255, round(255 * strength)))
    faded.blit(image, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return faded


class _Wreath:
    """Each picture is made when it is first needed, which spreads the work over many frames."""

    def __init__(self, look: Look, size: tuple[int, int]) -> None:
        self._look = look
        self._radius = min(size) * 0.48
        # Only corner indices can be read in a fan.
        theme = replace(look.theme, card_face="classic")
        self._art = CardArt(theme, max(self._px(_CARD_WIDTH), 8))
        self._gold = _GOLD if sum(theme.felt) < sum(theme.text) else _DEEP_GOLD
        self._ring = Surface((self._px(2.04),) * 2, pygame.SRCALPHA)
        self._in_ring = 0
        self._title = self._draw_title()

    def paint(self, surface: Surface, area: Rect, progress: float) -> None:
        self._paint_veil(surface, area, _eased(progress, 0, _VEIL_TIME))
        self._paint_drifters(surface, area, progress)
        gap = (_LAST_CARD - _FIRST_CARD) / (len(_CARDS) - 1)
        flights = [_eased(progress, _FIRST_CARD + gap * n, _FLIGHT) for n in range(len(_CARDS))]
        if landed := flights.count(1):
            surface.blit(self._ring_of(landed), self._ring.get_rect(center=area.center))
        for card, arrived in zip(_CARDS, flights, strict=True):
            if 0 < arrived < 1:
                self._paint_card(surface, Vector2(area.center), card, arrived)
        shown = _eased(progress, 0.06, 0.24)
        place = self._title.get_rect(center=area.center).move(0, self._px(0.06 * (1 - shown)))
        surface.blit(_faded(self._title, shown), place)

    def _px(self, radii: float) -> int:
        return round(self._radius * radii)

    def _paint_veil(self, surface: Surface, area: Rect, strength: float) -> None:
        """Bare cloth fades in over the finished game."""
        cloth = felt(self._look)
        # A subsurface has an alpha of its own, so the shared cloth is left as it was.
        veil = cloth.subsurface(cloth.get_rect())
        if (alpha := round(255 * strength)) < 255:  # Setting 255 makes the blit very slow.
            veil.set_alpha(alpha)
        surface.blit(veil, area, area)

    def _ring_of(self, landed: int) -> Surface:
        """Cards that have landed share one picture, so each is turned and drawn only once."""
        if landed < self._in_ring:
            self._ring.fill((0, 0, 0, 0))
            self._in_ring = 0
        for card in _CARDS[self._in_ring : landed]:
            self._paint_card(self._ring, Vector2(self._ring.get_rect().center), card, 1)
        self._in_ring = landed
        return self._ring

    def _paint_card(self, surface: Surface, centre: Vector2, card: Card, arrived: float) -> None:
        to_go = 1 - arrived
        angle = 90 * _SUITS.index(card.suit) + (card.rank - 7) * _DEGREES_A_CARD
        angle -= _SWEEP_DEGREES * to_go
        image = self._turned(card, angle)
        orbit = self._radius * (_CARD_ORBIT + 0.3 * to_go**2)
        at = centre + Vector2(0, -orbit).rotate(angle)
        surface.blit(_faded(image, arrived * 3), image.get_rect(center=(round(at.x), round(at.y))))

    def _turned(self, card: Card, angle: float) -> Surface:
        # Without a clear margin the turned card's edges would be jagged.
        padded = Surface(Rect((0, 0), self._art.size).inflate(4, 4).size, pygame.SRCALPHA)
        padded.blit(self._art.face(card), (2, 2))
        return pygame.transform.rotozoom(padded, -angle, 1)

    def _paint_drifters(self, surface: Surface, area: Rect, progress: float) -> None:
        """Gold suit signs rise slowly on both sides of the wreath."""
        chance = random.Random(7)
        room = area.width / 2 - self._radius
        for number in range(_DRIFTERS):
            side = (-1, 1)[number % 2]
            depth = number // 2 % 3
            across = self._radius + room * (0.12 + 0.76 * (number // 2 * 0.618 % 1))
            sway = math.sin(chance.uniform(0, math.tau) + 3 * progress) * self._radius * 0.02
            down = 0.06 + 0.88 * number / _DRIFTERS + (1 - progress) * (0.06 + 0.04 * depth)
            size = max(self._px(0.06 + 0.03 * depth), 2)
            sign = suit_sign(_SUITS[number // 2 % len(_SUITS)], size, self._gold)
            shown = _eased(progress, chance.uniform(0.08, 0.5), 0.3) * (0.3 + 0.2 * depth)
            at = (round(area.centerx + side * across + sway), round(area.top + area.height * down))
            if shown and room > size:
                surface.blit(_faded(sign, shown), sign.get_rect(center=at))

    def _draw_title(self) -> Surface:
        look = self._look
        width = max(self._px(_TITLE_WIDTH), 1)
        size = self._px(0.22)
        words = look.text(WON(), max(size, SMALLEST_TEXT), look.theme.accent)
        if words.get_width() > width:
            size = size * width // words.get_width()
            words = look.text(WON(), max(size, SMALLEST_TEXT), look.theme.accent)
        ink = words.get_bounding_rect()
        sign_size = max(self._px(0.07), 2)
        gap = self._px(0.08)
        title = Surface(
            (max(width, ink.width), ink.height + 2 * (gap + sign_size)), pygame.SRCALPHA
        )
        frame = title.get_rect()
        title.blit(words, words.subsurface(ink).get_rect(center=frame.center), ink)
        for number, suit in enumerate(_SUITS):
            sign = suit_sign(suit, sign_size, self._gold)
            x = frame.centerx + round((number - 1.5) * sign_size * 1.6)
            title.blit(sign, sign.get_rect(midbottom=(x, frame.bottom)))
        rule = Rect(0, sign_size, self._px(0.41), max(self._px(0.006), 1))
        rule.centerx = frame.centerx
        title.fill(self._gold, rule)
        return title


@lru_cache(maxsize=1)
def _wreath(look: Look, size: tuple[int, int]) -> _Wreath:
    return _Wreath(look, size)
