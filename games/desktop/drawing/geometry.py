"""Where each card of a table is, in pixels."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from games.messages.view import Cards
from games.rules.game import Game
from games.rules.layout import CARD_HEIGHT, Layout
from games.rules.places import Spot

_FAN = 0.64
_FAN_AMONG_CLOCKS, _LONG_FAN_AMONG_CLOCKS = 0.44, 2.0
"""Clocks need the room under the piles, so each card and the whole fan get less of it."""
_FACE_DOWN_STRIP = 0.3
_LEGIBLE_STRIP = 0.27
_SHORTEST_TOP_CARD = 0.5
"""A very long pile has its top card cut down, before the ranks under it grow too small."""


def _laid_out(game: Game, portrait: bool, mirror: bool) -> Layout:
    layout = game.layout(portrait)
    if not mirror:
        return layout
    dial = layout.dial and layout.dial._replace(x=layout.width - layout.dial.x)
    slide = dial.x - layout.dial.x if dial and layout.dial else 0
    sites = {
        name: site._replace(
            x=site.x + slide if game.kind(name).on_dial else layout.width - 1 - site.x
        )
        for name, site in layout.sites.items()
    }
    return Layout(layout.width, layout.height, sites, dial)


class Geometry:
    def __init__(
        self, cards: Cards, area: Rect, portrait: bool, mirror: bool = False, clocks: bool = False
    ) -> None:
        self.cards, self.clocks = cards, clocks
        self.layout = layout = _laid_out(cards.game, portrait, mirror)
        self.width = max(int(min(area.width / layout.width, area.height / layout.height)), 8)
        # Height that the layout does not need goes to the piles, if there are any that fan out.
        spare = max(area.height / self.width - layout.height, 0)
        fans = any(site.room and site.spread is None for site in layout.sites.values())
        above = min(spare / 2, 0.25) if fans and (portrait or not layout.dial) else spare / 2
        self._left = area.centerx - layout.width * self.width / 2
        self._top = area.top + above * self.width
        self._below = spare - above
        self.rects = {
            place.name: self._fan(place.name, len(pile), pile.count(None))
            for place, pile in zip(cards.game.places, cards.piles, strict=True)
        }

    @property
    def hour_numbers(self) -> dict[str, Rect]:
        """Where the number of each place on the dial goes. Clocks push the numbers inwards."""
        return self._ring(0.86, 0.4, 0.3) if self.clocks else self._ring(1.76, 0.46, 0.4)

    @property
    def hour_clocks(self) -> dict[str, Rect]:
        return self._ring(1.42, 0.7, 0.7)

    def _ring(self, radius: float, width: float, height: float) -> dict[str, Rect]:
        """A box for each place on the dial. The lengths are in card widths."""
        if not (dial := self.layout.dial):
            return {}
        boxes = {}
        for place in self.cards.game.places:
            if place.kind.on_dial:
                x, y = Vector2(0, -radius).rotate(30 * place.number)
                centre = Rect(self.point(dial.x + x, dial.y + y), (0, 0))
                boxes[place.name] = centre.inflate(self.width * width, self.width * height)
        return boxes

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round(self._left + x * self.width), round(self._top + y * self.width)

    def slot(self, place: str) -> Rect:
        site = self.layout.sites[place]
        return Rect(self.point(site.x, site.y), (self.width, round(self.width * CARD_HEIGHT)))

    def card(self, spot: Spot) -> Rect:
        rects = self.rects[spot.place]
        return rects[min(spot.depth, len(rects) - 1)] if rects else self.slot(spot.place)

    def extent(self, spot: Spot) -> Rect:
        """The card and all that lies on it."""
        return self.card(spot).unionall(self.rects[spot.place][spot.depth :] or [self.card(spot)])

    def enclosed(self, spots: Sequence[Spot]) -> list[Rect]:
        """A group's outline goes round these, so it crosses no hour number or covered card."""
        places, numbers = dict.fromkeys(spot.place for spot in spots), self.hour_numbers
        if numbers.keys() >= places.keys():
            return [*map(self.slot, places), *(numbers[place] for place in places)]
        rects = [self.extent(Spot(place)) for place in places]
        numbered = (place for place in places if self.cards.game.kind(place).fanned)
        rects += [self.slot(place).move(0, -self.width * 0.28) for place in numbered]
        return [rects[0].unionall(rects)]

    def covered(self) -> list[Rect]:
        """Everything on the table that can be read: cards, empty places, labels and hours."""
        rects = list(self.hour_numbers.values())
        for place in self.cards.game.places:
            slot = self.slot(place.name)
            rects += self.rects[place.name] or [slot] * place.kind.stays_when_empty
            if place.kind.tags_need or place.kind.tally:
                rects.append(slot.move(0, self.width * (0.4 if place.kind.tally else -0.22)))
            if place.kind.label:
                rects.append(Rect(slot.topleft, (self.width, self.width * 0.36)))
                rects[-1].bottom = slot.top
        return rects

    def spot_at(self, point: tuple[int, int]) -> Spot | None:
        for place in reversed(self.cards.game.places):
            rects = self.rects[place.name]
            for depth in reversed(range(len(rects))):
                if rects[depth].collidepoint(point):
                    return Spot(place.name, depth)
            if (
                not rects
                and place.kind.stays_when_empty
                and self.slot(place.name).collidepoint(point)
            ):
                return Spot(place.name)
        return None

    def _fan(self, place: str, count: int, face_down: int) -> list[Rect]:
        site, slot = self.layout.sites[place], self.slot(place)
        if not site.room or face_down == count:
            return [slot] * count
        lowest = site.y + site.room + CARD_HEIGHT > self.layout.height - 0.01
        room = site.room + (self._below if site.spread is None and lowest else 0)
        stacked = face_down if site.spread is None else max(count - site.spread, 0)
        first = _FACE_DOWN_STRIP if face_down else 0
        strips = max(count - stacked - 1, 1)
        lacking = max(first + strips * _LEGIBLE_STRIP - room, 0) if site.spread is None else 0
        cut = min(lacking, CARD_HEIGHT - _SHORTEST_TOP_CARD)
        step = min(_FAN, (room + cut - first) / strips)
        if self.clocks and site.spread is None:
            step = min(
                step, _FAN_AMONG_CLOCKS, max(_LONG_FAN_AMONG_CLOCKS / strips, _LEGIBLE_STRIP)
            )
        fanned = (first + step * number for number in range(count - stacked))
        rects = [slot] * stacked + [slot.move(0, int(drop * self.width)) for drop in fanned]
        depth = rects[-1].bottom - slot.top - int(cut * self.width)
        return [rect.clip(Rect(slot.topleft, (slot.width, depth))) for rect in rects]
