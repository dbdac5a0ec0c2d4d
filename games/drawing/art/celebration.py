"""The picture that greets a win: the pack wheels in and settles as a wreath around the title."""

import math
import random
from dataclasses import replace
from typing import NamedTuple

from games.drawing.art.cards import CardArt
from games.drawing.art.felt import felt
from games.drawing.art.svg import suit_sign
from games.drawing.canvas import Canvas
from games.drawing.geometry import Point, Rect, on_circle
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.shapes import draw_centred, trimmed
from games.rules.cards import RANKS, Card, Suit, card_of
from games.text.screens import WON

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_CARDS = [card_of(rank, suit) for rank in RANKS for suit in _SUITS]
_GOLD = (226, 190, 110)
_DEEP_GOLD = (150, 112, 36)

# Lengths are fractions of the wreath's outer radius.
_CARD_WIDTH = 0.28
_CARD_ORBIT = 0.785
_TITLE_WIDTH = 0.92
_DEGREES_PER_CARD = 5.2
_SWEEP_DEGREES = 42

# Times are fractions of the whole celebration.
_FIRST_CARD = 0.08
_LAST_CARD = 0.72
_FLIGHT = 0.1
_VEIL_TIME = 0.12
_DRIFTERS = 26


def _eased(progress: float, start: float, length: float) -> float:
    """An ease-out from 0 to 1, which begins at `start` and lasts for `length`."""
    return 1 - (1 - min(max((progress - start) / length, 0), 1)) ** 2


class _Drifter(NamedTuple):
    """A gold suit sign that rises slowly beside the wreath."""

    suit: Suit
    size: int
    x: float
    ends_at: float
    """How far down the area it comes to rest. This and `rise` are fractions of its height."""
    rise: float
    sway_phase: float
    appears: float
    opacity: float


class CelebrationPainter:
    """Paints the celebration in one area, at any moment of it.

    Each picture is made when it is first needed, which spreads the work over many frames.
    """

    def __init__(self, look: Look, area: Rect) -> None:
        self.look = look
        self.area = area
        self._radius = max(min(area.size), 0) * 0.48
        # Only corner indices can be read in a fan.
        theme = replace(look.theme, card_face="classic")
        self._art = CardArt(look.graphics, theme, max(self._px(_CARD_WIDTH), 8))
        self._gold = _GOLD if sum(theme.felt) < sum(theme.text) else _DEEP_GOLD
        self._wreath = look.graphics.canvas((self._px(2.04), self._px(2.04)))
        self._cards_in_wreath = 0
        self._flying: dict[Card, Canvas] = {}
        """The upright pictures of the cards in flight, which every frame turns afresh."""
        self._drifters = self._place_drifters()
        self._title = self._draw_title()

    def paint(self, canvas: Canvas, progress: float) -> None:
        """Paint over the finished table. `progress` runs from 0 to 1, and is 1 without motion."""
        area = self.area
        if min(area.size) < 1:
            return
        progress = min(max(progress, 0), 1) if self.look.motion else 1
        gap = (_LAST_CARD - _FIRST_CARD) / (len(_CARDS) - 1)
        flights = [_eased(progress, _FIRST_CARD + gap * n, _FLIGHT) for n in range(len(_CARDS))]
        with canvas.clipped(area):
            canvas.draw(felt(self.look), area.topleft, area, _eased(progress, 0, _VEIL_TIME))
            self._paint_drifters(canvas, progress)
            if landed := flights.count(1):
                draw_centred(canvas, self._wreath_of(landed), area.center)
            for card, arrived in zip(_CARDS, flights, strict=True):
                if 0 < arrived < 1:
                    self._paint_card(canvas, area.center, card, arrived)
            shown = _eased(progress, 0.06, 0.24)
            rising = area.move(0, self._px(0.06 * (1 - shown)))
            draw_centred(canvas, self._title, rising.center, shown)

    def _px(self, radii: float) -> int:
        return round(self._radius * radii)

    def _wreath_of(self, landed: int) -> Canvas:
        """Cards that have landed share one picture, so each is turned and drawn only once."""
        if landed < self._cards_in_wreath:
            self._wreath = self.look.graphics.canvas(self._wreath.size)
            self._cards_in_wreath = 0
        for card in _CARDS[self._cards_in_wreath : landed]:
            self._paint_card(self._wreath, self._wreath.rect.center, card, 1)
            del self._flying[card]
        self._cards_in_wreath = landed
        return self._wreath

    def _paint_card(self, canvas: Canvas, centre: Point, card: Card, arrived: float) -> None:
        to_go = 1 - arrived
        angle = 90 * _SUITS.index(card.suit) + (card.rank - 7) * _DEGREES_PER_CARD
        angle -= _SWEEP_DEGREES * to_go
        x, y = on_circle(centre, self._radius * (_CARD_ORBIT + 0.3 * to_go**2), angle)
        if card not in self._flying:
            self._flying[card] = self._art.picture(card)
        picture = self._flying[card].turned(angle)
        draw_centred(canvas, picture, (round(x), round(y)), min(arrived * 3, 1))

    def _place_drifters(self) -> list[_Drifter]:
        """Those that fit beside the wreath, on its two sides in turn."""
        chance = random.Random(7)
        room = self.area.width / 2 - self._radius
        drifters = []
        for number in range(_DRIFTERS):
            side = (-1, 1)[number % 2]
            depth = number // 2 % 3
            across = self._radius + room * (0.12 + 0.76 * (number // 2 * 0.618 % 1))
            drifter = _Drifter(
                suit=_SUITS[number // 2 % len(_SUITS)],
                size=max(self._px(0.06 + 0.03 * depth), 2),
                x=self.area.centerx + side * across,
                ends_at=0.06 + 0.88 * number / _DRIFTERS,
                rise=0.06 + 0.04 * depth,
                sway_phase=chance.uniform(0, math.tau),
                appears=chance.uniform(0.08, 0.5),
                opacity=0.3 + 0.2 * depth,
            )
            drifters.append(drifter)
        return [each for each in drifters if each.size < room]

    def _paint_drifters(self, canvas: Canvas, progress: float) -> None:
        area = self.area
        for drifter in self._drifters:
            if shown := _eased(progress, drifter.appears, 0.3) * drifter.opacity:
                sway = math.sin(drifter.sway_phase + 3 * progress) * self._radius * 0.02
                down = drifter.ends_at + (1 - progress) * drifter.rise
                at = (round(drifter.x + sway), round(area.top + area.height * down))
                sign = suit_sign(canvas.graphics, drifter.suit, drifter.size, self._gold)
                draw_centred(canvas, sign, at, shown)

    def _draw_title(self) -> Canvas:
        look = self.look
        width = max(self._px(_TITLE_WIDTH), 1)
        size = self._px(0.22)
        words = look.text(WON(), max(size, SMALLEST_TEXT), look.theme.accent)
        if words.size[0] > width:
            size = size * width // words.size[0]
            words = look.text(WON(), max(size, SMALLEST_TEXT), look.theme.accent)
        words = trimmed(words)
        sign_size = max(self._px(0.07), 2)
        height = words.size[1] + 2 * (self._px(0.08) + sign_size)
        title = look.graphics.canvas((max(width, words.size[0]), height))
        middle = title.rect.centerx
        draw_centred(title, words, title.rect.center)
        for number, suit in enumerate(_SUITS):
            sign = suit_sign(look.graphics, suit, sign_size, self._gold)
            x = middle + round((number - 1.5) * sign_size * 1.6)
            title.draw(sign, sign.rect.aligned(centerx=x, bottom=height).topleft)
        rule = Rect(0, sign_size, self._px(0.41), max(self._px(0.006), 1))
        title.fill(self._gold, rule.aligned(centerx=middle))
        return title
