"""Draws a table: the dial, the places and the cards."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from games.drawing.art.card_art import card_art
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.shapes import rounded, suit_sign, tick_badge, turn_over_sign
from games.drawing.table.dial_art import paint_dial
from games.drawing.table.geometry import Geometry
from games.drawing.table.labels import PILL_HEIGHT
from games.drawing.theme import Colour, Theme
from games.edge.view import Flight
from games.rules.cards import Card, rank_letter
from games.rules.moves import Need
from games.rules.places import Place, Spot

_GREY = (176, 176, 176)
_SMALLEST_PILL = round(SMALLEST_TEXT * PILL_HEIGHT)


class TablePainter:
    def __init__(self, look: Look, geometry: Geometry, labelled: bool = True) -> None:
        self._look = look
        self._geometry = geometry
        self._cards = geometry.cards
        self._art = card_art(look, geometry.width)
        self._labelled = labelled

    def paint_ground(self, surface: Surface) -> None:
        """Draw the parts that never change during a game."""
        paint_dial(surface, self._look, self._geometry, self._labelled)
        theme = self._look.theme
        for place in self._cards.game.places:
            slot = self._geometry.slot(place.name)
            if place.kind.stays_when_empty:
                surface.blit(_well(theme, slot.size), slot)
            if place.suit:
                sign = suit_sign(place.suit, self._px(0.46), theme.line)
                surface.blit(sign, sign.get_rect(center=slot.center))
        if self._labelled:
            surface.blits(list(self._geometry.plan.labels.values()))

    def paint_cards(self, surface: Surface, in_air: Sequence[Spot] = ()) -> None:
        """Draw every card but those `in_air` and any that lie on them."""
        game = self._cards.game
        rects = self._geometry.rects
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

    def paint_run(self, surface: Surface, spot: Spot, at: tuple[int, int]) -> None:
        """Draw a card and those that lie on it, somewhere else than on the table."""
        pile = self._cards.piles[self._cards.game.index[spot.place]]
        rects = self._geometry.rects[spot.place]
        lead = self._geometry.card(spot)
        shift = (at[0] - lead.x, at[1] - lead.y)
        run = range(spot.depth, len(pile))
        self._paint_stack(surface, [(rects[n].move(shift), pile[n], False) for n in run])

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

    def _paint_stack(
        self,
        surface: Surface,
        cards: Sequence[tuple[Rect, Card | None, bool]],
        above: Sequence[Rect] = (),
    ) -> None:
        """Draw cards from the lowest up. Each comes with whether it casts a shadow on the table.

        `above` are cards that are drawn later, but may cover these.
        """
        art = self._art
        rects = [rect for rect, *_ in cards]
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
                picture = art.cut_down(card, showing, rect.height)
            else:
                picture = art.back if card is None else art.face(card, showing)
            # Of a card in a pile, only the top shows, and a little behind the next one's corners.
            following = rects[number + 1 : number + 2]
            piled = showing and following and following[0].topleft == (rect.x, rect.y + showing)
            height = min((showing or 0) + self._px(0.12), rect.height) if piled else rect.height
            surface.blit(picture, rect, (0, 0, rect.width, height))

    def _paint_marks(self, surface: Surface, piles: Mapping[Place, Sequence[Card | None]]) -> None:
        theme = self._look.theme
        needs = dict(self._cards.needs)
        for place, pile in piles.items():
            slot = self._geometry.slot(place.name)
            box = self._geometry.pills.get(place.name)
            if place.name in self._cards.finished and pile:
                badge = tick_badge(self._px(0.28), theme.accent, theme.panel)
                corner = slot.inflate(-self._px(0.02), -self._px(0.02)).bottomleft
                surface.blit(badge, badge.get_rect(bottomleft=corner))
            if not self._labelled:
                continue
            if box and (need := needs.get(place.name)):
                self._paint_need(surface, need, box)
            elif box and (tally := place.kind.tally):
                self._paint_count(surface, f"{len(pile) // tally.size}/{tally.goal}", box)
            elif place.kind.draws and not pile and self._cards.can_draw:
                sign = turn_over_sign(self._px(0.56), theme.quiet_text)
                surface.blit(sign, sign.get_rect(center=slot.center))
            elif place.kind.draws:
                height = self._px(min(0.4 * self._look.text_scale, 0.6))
                box = Rect(0, 0, self._px(0.9), max(height, min(_SMALLEST_PILL, self._px(0.6))))
                box.center = slot.center
                self._paint_count(surface, str(len(pile)), box)

    def _paint_count(self, surface: Surface, count: str, box: Rect) -> None:
        theme = self._look.theme
        figures = self._look.text(count, round(box.height / PILL_HEIGHT), theme.text)
        _paint_pill(surface, [figures], box, theme.panel, theme.line)

    def _paint_need(self, surface: Surface, need: Need, box: Rect) -> None:
        """A tag with the rank that is needed, and its suit if only one will do."""
        theme = self._look.theme
        size = round(box.height / PILL_HEIGHT)
        parts = [self._look.text(rank_letter(need.ranks[0]), size, theme.panel)]
        if len(need.suits) == 1:
            parts.append(suit_sign(need.suits[0], round(size * 0.8), theme.panel))
        _paint_pill(surface, parts, box, theme.accent, theme.panel)


def _paint_pill(
    surface: Surface, parts: Sequence[Surface], box: Rect, ground: Colour, edge: Colour
) -> None:
    """The parts stand side by side on a pill, which is no larger than `box`."""
    inks = [part.subsurface(part.get_bounding_rect()) for part in parts]
    gap = box.height // 10
    width = sum(ink.get_width() + gap for ink in inks) - gap
    size = (min(width + box.height * 3 // 4, box.width), box.height)
    pill = rounded(size, box.height, ground, edge, 1)
    left = (size[0] - width) // 2
    for ink in inks:
        left = pill.blit(ink, ink.get_rect(midleft=(left, box.height // 2))).right + gap
    surface.blit(pill, pill.get_rect(center=box.center))


@lru_cache(maxsize=8)
def _well(theme: Theme, size: tuple[int, int]) -> Surface:
    """An empty place is a shallow hollow in the felt, with a fine line round it."""
    radius = round(size[0] * 0.08)
    # On a table as white as a card, an outline alone would look like a blank card.
    hollow = _GREY if theme.felt == theme.card else theme.felt_edge
    well = rounded(size, radius, hollow, hollow, 0)
    well.fill((255, 255, 255, 130), special_flags=pygame.BLEND_RGBA_MULT)
    well.blit(rounded(size, radius, None, theme.line, max(round(size[0] / 64), 1)), (0, 0))
    return well
