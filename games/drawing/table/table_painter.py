"""Draws a table: the dial, the places and the cards."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from games.drawing.art.cards import CardArt, card_art
from games.drawing.art.svg import suit_sign
from games.drawing.caching import picture_cache
from games.drawing.canvas import Canvas, Circle, Colour, Graphics, Polygon, Polyline, Primitive
from games.drawing.geometry import Point, Rect, Size, Vector, on_circle
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.shapes import (
    draw_centred,
    paint_box,
    plain_box,
    tick_badge,
    trimmed,
    turn_over_sign,
)
from games.drawing.table.motion import MovingCard
from games.drawing.table.table_geometry import TableGeometry
from games.drawing.table.table_plan import PILL_HEIGHT, paint_label
from games.drawing.theme import Theme
from games.rules.cards import Card, rank_letter
from games.rules.moves import Need
from games.rules.places import Place, Spot

_GREY = (176, 176, 176)
_WELL_OPACITY = 0.51
_LANE_OPACITY = 0.07
_TURNING_GROWTH = 0.08
"""A card that is edge on has risen from the table, and looks this much taller."""
_SMALLEST_PILL = round(SMALLEST_TEXT * PILL_HEIGHT)


class _CardToPaint(NamedTuple):
    """A card and its place."""

    rect: Rect
    card: Card | None
    pile: Rect | None = None
    """The lowest card of a pile has the extent of it all, and casts the whole pile's shadow."""


class TablePainter:
    """Paints one position. A table that is not `labelled` has no words or counts on it."""

    def __init__(self, look: Look, geometry: TableGeometry, labelled: bool = True) -> None:
        self._look = look
        self._geometry = geometry
        self._cards = geometry.cards
        self._art = card_art(look, geometry.width)
        self._labelled = labelled

    def paint_ground(self, canvas: Canvas) -> None:
        """Draw the parts that never change during a game."""
        self._paint_dial(canvas)
        self._paint_lanes(canvas)
        theme = self._look.theme
        for place in self._cards.game.places:
            slot = self._geometry.slot(place.name)
            if place.kind.stays_when_empty:
                canvas.draw(_well(canvas.graphics, theme, slot.size), slot.topleft)
            if place.suit:
                sign = suit_sign(canvas.graphics, place.suit, self._px(0.46), theme.line)
                draw_centred(canvas, sign, slot.center)
        if self._labelled:
            for label in self._geometry.plan.labels.values():
                paint_label(canvas, self._look, label)

    def paint_cards(self, canvas: Canvas, in_air: Sequence[Spot] = ()) -> None:
        """Draw every card but those `in_air` and any that lie on them."""
        game = self._cards.game
        rects = self._geometry.rects
        piles = {}
        for place, pile in zip(game.places, self._cards.piles, strict=True):
            depths = (spot.depth for spot in in_air if spot.place == place.name)
            piles[place] = pile[: min(depths, default=len(pile))]
        shown = []
        for place, pile in piles.items():
            if not pile:
                continue
            own = rects[place.name][: len(pile)]
            shown.append(_CardToPaint(own[0], pile[0], own[0].union(own[-1])))
            shown += map(_CardToPaint, own[1:], pile[1:])
        self._paint_stack(canvas, shown, [self._geometry.card(spot) for spot in in_air])
        self._paint_signs(canvas, piles)

    def paint_run(self, canvas: Canvas, spot: Spot, at: Point) -> None:
        """Draw a card and those that lie on it, somewhere else than on the table."""
        pile = self._cards.piles[self._cards.game.index[spot.place]]
        rects = self._geometry.rects[spot.place]
        lead = self._geometry.card(spot)
        shift = (at[0] - lead.left, at[1] - lead.top)
        run = range(spot.depth, len(pile))
        self._paint_stack(canvas, [_CardToPaint(rects[n].move(*shift), pile[n]) for n in run])

    def paint_moving(self, canvas: Canvas, moving: Sequence[MovingCard]) -> None:
        """Paint cards that are in the air, from the lowest up."""
        in_view = {each.rect: each for each in moving}.values()
        for flat, cards in groupby(in_view, key=lambda each: each.breadth == 1):
            if flat:
                self._paint_stack(canvas, [_CardToPaint(c.rect, c.card, c.rect) for c in cards])
                continue
            for each in cards:
                self._paint_turning(canvas, each)

    def _paint_turning(self, canvas: Canvas, moving: MovingCard) -> None:
        width, height = self._art.size
        growth = 1 + _TURNING_GROWTH * (1 - moving.breadth)
        size = (max(round(width * moving.breadth), 1), round(height * growth))
        picture = _whole_card(self._art, moving.card).scaled(size)
        draw_centred(canvas, picture, moving.rect.with_height(height).center)

    def _px(self, widths: float) -> int:
        return max(round(self._geometry.width * widths), 1)

    def _paint_lanes(self, canvas: Canvas) -> None:
        """Paint a strip of paler cloth under each row of places that has tags, to bind it."""
        look = self._look
        if look.theme.felt == look.theme.felt_edge:  # The contrast themes have one flat ground.
            return
        rows: dict[int, list[Rect]] = {}
        for place in self._cards.game.places:
            if place.kind.in_row and place.kind.tags_need:
                slot = self._geometry.slot(place.name)
                tag = self._geometry.plan.pill(place.name, above=True) if self._labelled else slot
                rows.setdefault(place.number, []).append(slot.union(tag))
        margin = self._px(0.09)
        for rects in rows.values():
            lane = Rect.around(rects).inflate(2 * margin, 2 * margin)
            strip = plain_box(canvas.graphics, lane.size, 2 * margin, look.theme.text)
            canvas.draw(strip, lane.topleft, opacity=_LANE_OPACITY)

    def _paint_dial(self, canvas: Canvas) -> None:
        """Paint the round dial on which a game's hours stand, if it has one."""
        look = self._look
        geometry = self._geometry
        dial = geometry.plan.layout.dial
        if not dial:
            return
        # Painted hands would be taken for one more of the scanning clocks.
        hands = not geometry.clocks
        face = _dial_face(look.graphics, look.theme, geometry.width, dial.radius, hands)
        x, y = geometry.plan.dial
        draw_centred(canvas, face, (int(x), int(y)))
        if not self._labelled:
            return
        widths = 0.26 if geometry.clocks else min(0.34 * look.text_scale, 0.46)
        size = max(self._px(widths), min(SMALLEST_TEXT, self._px(0.46)))
        for place, rect in geometry.hour_numbers.items():
            number = look.text(str(self._cards.game.place(place).number), size, look.theme.accent)
            draw_centred(canvas, trimmed(number), rect.center)

    def _paint_stack(
        self, canvas: Canvas, cards: Sequence[_CardToPaint], above: Sequence[Rect] = ()
    ) -> None:
        """Paint cards from the lowest up. `above` are cards that will be painted over them."""
        art = self._art
        rects = [each.rect for each in cards]
        topmost = {rect: number for number, rect in enumerate(rects)}
        for number, (rect, card, pile) in enumerate(cards):
            if pile:
                art.shadows.paint_around(canvas, pile)
            elif number and cards[number - 1].card and rects[number - 1].top < rect.top:
                art.shadows.paint_above(canvas, rect)
            if topmost[rect] != number:
                continue
            later = rects[number + 1 :]
            covering = rect.overlapping([*later, *above])
            drops = [other.top - rect.top for other in covering if other.top > rect.top]
            showing = min(drops) if drops else None
            if card and rect.height < art.size[1]:
                art.paint_short(canvas, card, rect, showing)
            elif showing and later and later[0].topleft == (rect.left, rect.top + showing):
                # In a pile only the top shows, and a little behind the next card's corners.
                height = min(showing + self._px(0.12), rect.height)
                art.paint(canvas, card, rect.with_height(height), showing)
            else:
                art.paint(canvas, card, rect, showing)
                if card and showing and all(other.left != rect.left for other in covering):
                    art.shadows.paint_shade(canvas, rect)

    def _paint_signs(self, canvas: Canvas, piles: Mapping[Place, Sequence[Card | None]]) -> None:
        """Paint the ticks on finished piles, the pills, and the sign on an empty stock."""
        theme = self._look.theme
        needs = dict(self._cards.needs)
        for place, pile in piles.items():
            slot = self._geometry.slot(place.name)
            room = self._geometry.pills.get(place.name)
            if place.name in self._cards.finished and pile:
                badge = tick_badge(canvas.graphics, self._px(0.28), theme.accent, theme.panel)
                inside = slot.inflate(-self._px(0.02), -self._px(0.02))
                canvas.draw(badge, (inside.left, inside.bottom - badge.size[1]))
            if not self._labelled:
                continue
            if room and (need := needs.get(place.name)):
                self._paint_need(canvas, need, room)
            elif room and (tally := place.kind.tally):
                self._paint_count(canvas, f"{len(pile) // tally.size}/{tally.goal}", room)
            elif place.kind.draws and not pile and self._cards.can_draw:
                sign = turn_over_sign(canvas.graphics, self._px(0.56), theme.quiet_text)
                draw_centred(canvas, sign, slot.center)
            elif place.kind.draws:
                height = self._px(min(0.4 * self._look.text_scale, 0.6))
                room = Rect(0, 0, self._px(0.9), max(height, min(_SMALLEST_PILL, self._px(0.6))))
                self._paint_count(canvas, str(len(pile)), room.centred_on(slot.center))

    def _paint_count(self, canvas: Canvas, count: str, room: Rect) -> None:
        theme = self._look.theme
        figures = self._look.text(count, round(room.height / PILL_HEIGHT), theme.text)
        _paint_pill(canvas, [figures], room, theme.panel, theme.line)

    def _paint_need(self, canvas: Canvas, need: Need, room: Rect) -> None:
        """A pill with the rank that is needed, and its suit if only one will do."""
        theme = self._look.theme
        size = round(room.height / PILL_HEIGHT)
        parts = [self._look.text(rank_letter(need.ranks[0]), size, theme.panel)]
        if len(need.suits) == 1:
            parts.append(suit_sign(canvas.graphics, need.suits[0], round(size * 0.8), theme.panel))
        _paint_pill(canvas, parts, room, theme.accent, theme.panel)


def _paint_pill(
    canvas: Canvas, parts: Sequence[Canvas], room: Rect, ground: Colour, edge: Colour
) -> None:
    """The parts stand side by side on a pill, which is no larger than `room`."""
    inks = [trimmed(part) for part in parts]
    gap = room.height // 10
    width = sum(ink.size[0] + gap for ink in inks) - gap
    pill = room.with_width(min(width + room.height * 3 // 4, room.width)).centred_on(room.center)
    paint_box(canvas, pill, pill.height, ground, edge, 1)
    left = pill.left + (pill.width - width) // 2
    with canvas.clipped(pill):
        for ink in inks:
            canvas.draw(ink, ink.rect.aligned(left=left, centery=pill.centery).topleft)
            left += ink.size[0] + gap


@picture_cache(megabytes=3)
def _whole_card(art: CardArt, card: Card | None) -> Canvas:
    return art.picture(card)


@picture_cache(megabytes=1)
def _well(graphics: Graphics, theme: Theme, size: Size) -> Canvas:
    """An empty place: a shallow hollow in the felt, with a fine line round it."""
    radius = round(size[0] * 0.08)
    # On a table as white as a card, an outline alone would look like a blank card.
    hollow = _GREY if theme.felt == theme.card else theme.felt_edge
    well = graphics.canvas(size)
    well.draw(plain_box(graphics, size, radius, hollow), (0, 0), opacity=_WELL_OPACITY)
    paint_box(well, well.rect, radius, None, theme.line, max(round(size[0] / 64), 1))
    return well


@picture_cache(megabytes=8)
def _dial_face(graphics: Graphics, theme: Theme, width: int, radius: float, hands: bool) -> Canvas:
    """The dial for cards of this `width`, in which its `radius` is measured."""
    reach = round(radius * width)
    middle = (reach, reach)

    def towards(hour: float, widths: float) -> Vector:
        return on_circle(middle, widths * width, 30 * hour)

    parts: list[Primitive] = [
        Circle(theme.line, middle, reach),
        Circle(theme.dial, middle, reach - max(0.03 * width, 1)),
    ]
    if hands:
        for minute in range(60):
            inner = towards(minute / 5, 1.24 if minute % 5 else 1.14)
            outer = towards(minute / 5, 1.31)
            parts.append(Polyline(theme.line, [inner, outer], max(0.022 * width, 1)))
        for hour, length in ((10.15, 0.7), (1.8, 1.02)):
            corners = ((hour, length), (hour + 3, 0.06), (hour + 6, 0.2), (hour + 9, 0.06))
            parts.append(Polygon(theme.line, [towards(*corner) for corner in corners]))
        parts.append(Circle(theme.line, middle, 0.09 * width))
    return graphics.from_primitives((2 * reach, 2 * reach), parts)
