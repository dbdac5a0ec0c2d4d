"""Draws a table: the dial, the places and the cards."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect, Surface, Vector2

from games.desktop.drawing.card_art import card_art
from games.desktop.drawing.geometry import Geometry
from games.desktop.drawing.look import SMALLEST_TEXT, Look
from games.desktop.drawing.shapes import rounded, smooth, suit_sign, tick_badge, turn_over_sign
from games.messages.view import Flight
from games.rules.cards import Card, rank_letter
from games.rules.layout import Dial
from games.rules.moves import Need
from games.rules.places import Place, Spot
from games.text.names import table_label


class TablePainter:
    def __init__(self, look: Look, geometry: Geometry, labelled: bool = True) -> None:
        self._look = look
        self._geometry = geometry
        self._cards = geometry.cards
        self._art = card_art(look, geometry.width)
        self._labelled = labelled

    def paint_ground(self, surface: Surface) -> None:
        """Draw the parts that never change during a game."""
        if dial := self._geometry.layout.dial:
            self._paint_dial(surface, dial)
        theme = self._look.theme
        for place in self._cards.game.places:
            slot = self._geometry.slot(place.name)
            if place.kind.stays_when_empty:
                surface.blit(self._art.slot, slot)
            if place.suit:
                sign = suit_sign(place.suit, self._px(0.5), theme.line)
                surface.blit(sign, sign.get_rect(center=slot.center))
            label = table_label(place)
            if label and self._labelled:
                image = self._look.text(label, self._text(0.19), theme.quiet_text)
                above = image.get_rect(center=slot.move(0, -self._px(0.2)).midtop)
                surface.blit(image, above.clamp(surface.get_rect()))

    def paint_cards(self, surface: Surface, in_air: Sequence[Spot] = ()) -> None:
        """Draw every card but those `in_air` and any that lie on them."""
        game, rects = self._cards.game, self._geometry.rects
        piles = {}
        for place, pile in zip(game.places, self._cards.piles, strict=True):
            depths = (spot.depth for spot in in_air if spot.place == place.name)
            piles[place] = pile[: min(depths, default=len(pile))]
        shown = [
            (rects[place.name][depth], card, depth == 0)
            for place, pile in piles.items()
            for depth, card in enumerate(pile)
        ]
        self._paint_stack(surface, shown, [self._geometry.card(spot) for spot in in_air])
        self._paint_marks(surface, piles)

    def paint_lifted(self, surface: Surface, spot: Spot, carried: tuple[int, int]) -> None:
        extent = self._geometry.extent(spot)
        pile = self._cards.piles[self._cards.game.index[spot.place]]
        rects = [rect.move(-extent.x, -extent.y) for rect in self._geometry.rects[spot.place]]
        hand = Surface(extent.inflate(4, 4).size, pygame.SRCALPHA)
        held = range(spot.depth, len(pile))
        self._paint_stack(hand, [(rects[depth].move(2, 2), pile[depth], False) for depth in held])
        share = self._art.size[1] / extent.height
        hand = pygame.transform.rotozoom(hand, -7 * share, 1 + 0.14 * share)
        shadow = hand.copy()
        shadow.fill((0, 0, 0, 130), special_flags=pygame.BLEND_RGBA_MULT)
        place = hand.get_rect(center=extent.move(carried).center).move(0, self._px(0.16))
        place.clamp_ip(surface.get_rect())
        surface.blit(shadow, place.move(self._px(0.1), self._px(0.14)))
        surface.blit(hand, place)

    def paint_flights(
        self, surface: Surface, before: Geometry, flights: Sequence[Flight], progress: float
    ) -> None:
        eased = 1 - (1 - progress) ** 2
        shown = []
        for card, start, end in flights:
            at = Vector2(before.card(start).topleft).lerp(self._geometry.card(end).topleft, eased)
            shown.append((Rect((round(at.x), round(at.y)), self._art.size), card, False))
        self._paint_stack(surface, shown)

    def _px(self, widths: float) -> int:
        return max(round(self._geometry.width * widths), 1)

    def _text(self, widths: float) -> int:
        return max(self._px(widths), SMALLEST_TEXT)

    def _paint_stack(
        self,
        surface: Surface,
        cards: Sequence[tuple[Rect, Card | None, bool]],
        above: Sequence[Rect] = (),
    ) -> None:
        """Draw cards from the lowest up. Each comes with whether it casts a shadow on the table.

        `above` are cards that are drawn later, but may cover these.
        """
        art, rects = self._art, [rect for rect, *_ in cards]
        for number, (rect, card, shadow) in enumerate(cards):
            if shadow:
                surface.blit(art.shadow, rect.move(0, self._px(0.035)))
            over = rects[number + 1 :]
            if rect in over:
                continue
            over += above
            drops = (over[other].top - rect.top for other in rect.collidelistall(over))
            showing = min((drop for drop in drops if drop > 0), default=None)
            if card and rect.height < art.size[1]:
                surface.blit(art.cut_down(card, showing, rect.height), rect)
            else:
                surface.blit(art.back if card is None else art.face(card, showing), rect)

    def _paint_marks(self, surface: Surface, piles: Mapping[Place, Sequence[Card | None]]) -> None:
        theme, needs = self._look.theme, dict(self._cards.needs)
        for place, pile in piles.items():
            slot, face_down = self._geometry.slot(place.name), pile.count(None)
            if place.name in self._cards.finished and pile:
                badge = tick_badge(self._px(0.4), theme.accent, theme.panel)
                inset = -self._px(0.1)
                surface.blit(badge, badge.get_rect(center=slot.move(inset, inset).bottomright))
            if not self._labelled:
                continue
            if need := needs.get(place.name):
                self._paint_need(surface, need, slot.move(0, -self._px(0.05)).midtop)
            elif tally := place.kind.tally:
                done = f"{len(pile) // tally.size}/{tally.goal}"
                self._paint_count(
                    surface, done, self._text(0.26), slot.move(0, self._px(0.22)).midbottom
                )
            elif place.kind.draws and not pile and self._cards.can_draw:
                sign = turn_over_sign(self._px(0.6), theme.quiet_text)
                surface.blit(sign, sign.get_rect(center=slot.center))
            elif place.kind.draws:
                self._paint_count(surface, str(len(pile)), self._text(0.36), slot.center)
            elif place.kind.fanned and face_down:
                centre = slot.move(0, self._px(0.16)).midtop
                self._paint_count(surface, str(face_down), self._text(0.21), centre)

    def _paint_count(self, surface: Surface, count: str, size: int, at: tuple[int, int]) -> None:
        theme = self._look.theme
        pill = rounded(
            (round(size * 0.6 * max(len(count) + 1, 3)), round(size * 1.2)),
            size,
            theme.panel,
            theme.line,
            1,
        )
        self._look.write(pill, [count], size, theme.text, pill.get_rect().move(0, size // 16))
        surface.blit(pill, pill.get_rect(center=at))

    def _paint_need(self, surface: Surface, need: Need, at: tuple[int, int]) -> None:
        """A tag with the rank that is needed, and its suit if only one will do."""
        theme, size = self._look.theme, self._text(0.27)
        parts = [self._look.text(rank_letter(need.ranks[0]), size, theme.panel)]
        if len(need.suits) == 1:
            parts.append(suit_sign(need.suits[0], round(size * 0.85), theme.panel))
        width = sum(part.get_width() for part in parts)
        tag = rounded((width + size, round(size * 1.15)), size, theme.accent, theme.panel, 1)
        left = size // 2
        for part in parts:
            left = tag.blit(part, part.get_rect(midleft=(left, tag.get_height() // 2 + 1))).right
        surface.blit(tag, tag.get_rect(center=at))

    def _paint_dial(self, surface: Surface, dial: Dial) -> None:
        theme, centre = self._look.theme, Vector2(self._geometry.point(dial.x, dial.y))
        radius = self._px(dial.radius)

        def towards(hour: float, widths: float) -> Vector2:
            return Vector2(0, -self._px(widths)).rotate(hour * 30)

        def paint(face: Surface, zoom: int) -> None:
            middle = Vector2(face.get_rect().center)
            pygame.draw.circle(face, theme.line, middle, radius * zoom)
            pygame.draw.circle(face, theme.dial, middle, (radius - self._px(0.035)) * zoom)
            if self._geometry.clocks:  # Painted hands would be taken for one more clock.
                return
            for minute in range(60):
                reach = (1.34 if minute % 5 else 1.24, 1.42)
                start, end = (middle + towards(minute / 5, widths) * zoom for widths in reach)
                pygame.draw.line(face, theme.line, start, end, self._px(0.022) * zoom)
            for hour, length in ((10.15, 0.75), (1.8, 1.1)):
                side = towards(hour + 3, 0.06) * zoom
                tips = (towards(hour, length) * zoom, side, towards(hour + 6, 0.2) * zoom, -side)
                pygame.draw.polygon(face, theme.line, [middle + tip for tip in tips])
            pygame.draw.circle(face, theme.line, middle, self._px(0.09) * zoom)

        face = smooth((2 * radius, 2 * radius), theme.line, paint, zoom=2)
        surface.blit(face, face.get_rect(center=centre))
        for place, rect in self._geometry.hour_numbers.items() if self._labelled else ():
            hour = str(self._cards.game.place(place).number)
            size = self._text(0.26 if self._geometry.clocks else 0.36)
            self._look.write(surface, [hour], size, theme.accent, rect)
