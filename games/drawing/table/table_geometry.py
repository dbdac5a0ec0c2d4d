"""Where each card of a table is, in pixels."""

from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from games.drawing.geometry import Point, Rect
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.table.table_plan import Room, table_plan
from games.edge.view import Cards
from games.rules.layout import CARD_HEIGHT
from games.rules.places import Spot

# These lengths are in card widths.
_FAN = 0.56
"""The most of a face-up card that shows under the next one in a pile."""
_FAN_AMONG_CLOCKS = 0.44
_LONG_FAN_AMONG_CLOCKS = 2.0
"""Clocks need the room under the piles, so each card and the whole fan get less of it."""
_BACK_STRIP = 0.2
"""The most of a face-down card that shows under the next."""
_BACK_STRIP_AMONG_CLOCKS = 0.07
_THINNEST_BACK_STRIP = 0.035
_EASY_STRIP = 0.38
_LEGIBLE_STRIP = 0.27
_FOOT = 0.42
"""A pile leaves this much free beneath it, for arrows, while its ranks are easy to read."""
_SHORTEST_TOP_CARD = 0.46
"""A very long pile has its top card cut down, before the ranks under it grow too small."""
PRINTED = -1
"""The depth of what belongs to a place but is not one of its cards."""


class Readable(NamedTuple):
    """A card, empty place or label, or the part of it that shows, which no mark may hide."""

    spot: Spot
    rect: Rect


def _between(least: float, value: float, most: float) -> float:
    return max(least, min(value, most))


class TableGeometry:
    """The rectangle of every card of one position. With no `look`, labels get no room."""

    def __init__(self, cards: Cards, room: Room, look: Look | None = None) -> None:
        self.cards = cards
        self._look = look
        self.clocks = bool(look and look.clocks)
        self.plan = table_plan(cards.game, room, look)
        self.rects = self._fans()
        if look and self.plan.can_lengthen_piles and self._needs_long_piles(room, look):
            self.plan = table_plan(cards.game, room, look, long_piles=True)
            self.rects = self._fans()

    @property
    def width(self) -> int:
        return self.plan.width

    @cached_property
    def hour_numbers(self) -> dict[str, Rect]:
        """Where the number of each place on the dial goes. Clocks push the numbers inwards."""
        return self.plan.ring(0.86, 0.4, 0.3) if self.clocks else self.plan.ring(1.68, 0.56, 0.44)

    @property
    def hour_clocks(self) -> dict[str, Rect]:
        return self.plan.ring(1.42, 0.7, 0.7)

    @cached_property
    def pills(self) -> dict[str, Rect]:
        """The room for each pill that shows a needed rank or a tally."""
        needs = dict(self.cards.needs)
        return {
            place.name: self.plan.pill(place.name, not (place.kind.tally or place.kind.label))
            for place in self.cards.game.places
            if self._look and (place.kind.tally or needs.get(place.name))
        }

    def slot(self, place: str) -> Rect:
        return self.plan.slots[place]

    def card(self, spot: Spot) -> Rect:
        rects = self.rects[spot.place]
        return rects[min(spot.depth, len(rects) - 1)] if rects else self.slot(spot.place)

    def extent(self, spot: Spot) -> Rect:
        """The card and all that lies on it."""
        return Rect.around([self.card(spot), *self.rects[spot.place][spot.depth :][-1:]])

    def top(self, place: str) -> Spot:
        return Spot(place, max(len(self.rects[place]) - 1, 0))

    def in_view(self, spot: Spot) -> Rect:
        """The extent, down to where the card of another place begins to cover it."""
        extent = self.extent(spot)
        return extent.with_height(min(extent.height, self._covered_from[spot.place] - extent.top))

    @cached_property
    def readables(self) -> list[Readable]:
        """All that can be read: each card's part in view, empty places, and what is printed."""
        readables = [Readable(Spot(place, PRINTED), rect) for place, rect in self._printed()]
        for place in self.cards.game.places:
            rects = self.rects[place.name]
            if not rects and place.kind.stays_when_empty:
                readables.append(Readable(Spot(place.name), self.slot(place.name)))
            ends = [*(rect.top for rect in rects[1:]), self._covered_from[place.name]]
            for depth, (rect, end) in enumerate(zip(rects, ends, strict=False)):
                if end > rect.top:
                    head = rect.with_height(min(rect.height, end - rect.top))
                    readables.append(Readable(Spot(place.name, depth), head))
        return readables

    def blocks(self) -> list[Rect]:
        """Each whole pile or empty place."""
        return [self.extent(Spot(place)) for place in self._present]

    def printed(self) -> list[Rect]:
        """Each label, hour number and pill."""
        return [rect for _, rect in self._printed()]

    def spot_at(self, point: Point) -> Spot | None:
        for place in reversed(self._present):
            rects = self.rects[place] or [self.slot(place)]
            for depth in reversed(range(len(rects))):
                if rects[depth].contains_point(point):
                    return Spot(place, depth)
        return None

    def under(self, card: Rect) -> tuple[Spot, ...]:
        """The top spot of each place that a card overlaps, with the largest overlap first."""
        overlaps = {}
        for place in self._present:
            zone = self.in_view(Spot(place))
            if self.cards.game.kind(place).fanned:
                zone = zone.union(self.plan.zones[place])
                if zone.bottom >= self.plan.area.bottom:
                    zone = zone.with_height(zone.height + card.height)
            if shared := card.clip(zone):
                overlaps[self.top(place)] = shared.width * shared.height
        return tuple(sorted(overlaps, key=overlaps.__getitem__, reverse=True))

    @cached_property
    def _present(self) -> list[str]:
        places = self.cards.game.places
        return [each.name for each in places if self.rects[each.name] or each.kind.stays_when_empty]

    @cached_property
    def _covered_from(self) -> dict[str, int]:
        """For each place, the level from which a card of another place lies over it."""
        filled = [self.plan.slots[place] for place, rects in self.rects.items() if rects]
        levels = {}
        for place, slot in self.plan.slots.items():
            tops = (other.top for other in slot.overlapping(filled))
            foot = self.plan.zones[place].bottom + slot.height
            levels[place] = min((top for top in tops if top > slot.top), default=foot)
        return levels

    def _printed(self) -> list[tuple[str, Rect]]:
        # Labels get a margin, or the highlight's dark edge would run into dark letters.
        labels = ((place, label.rect.inflate(4, 4)) for place, label in self.plan.labels.items())
        return [*labels, *self.hour_numbers.items(), *self.pills.items()]

    def _fans(self) -> dict[str, list[Rect]]:
        return {
            place.name: self._fan(place.name, len(pile), pile.count(None))
            for place, pile in zip(self.cards.game.places, self.cards.piles, strict=True)
        }

    def _needs_long_piles(self, room: Room, look: Look) -> bool:
        """That layout may have smaller cards, so the size of text must not bring it on."""
        if self.clocks:  # They stand beneath the piles.
            return True
        if look.text_scale == 1:
            return self._too_tight()
        usual = TableGeometry(
            self.cards, Room.of(room.usual_area, room.portrait), look.at_text_scale(1)
        )
        return usual.plan.long_piles

    def _too_tight(self) -> bool:
        """Whether a pile is squeezed so hard that its ranks are too small to read."""
        least = min(SMALLEST_TEXT, int(_LEGIBLE_STRIP * self.width))
        return any(
            card is not None and 0 < lower.top - upper.top < least
            for pile, rects in zip(self.cards.piles, self.rects.values(), strict=True)
            for card, (upper, lower) in zip(pile, pairwise(rects), strict=False)
        )

    def _fan(self, place: str, count: int, face_down: int) -> list[Rect]:
        """The rectangle of each card of a place, from the lowest up.

        As a pile grows, it first squeezes its face-down cards, then uses the room beneath it, then
        squeezes its face-up cards, and at last cuts its top card short.
        """
        site = self.plan.layout.sites[place]
        slot = self.slot(place)
        if not site.room or face_down == count:
            return [slot] * count
        room = (self.plan.zones[place].height - slot.height) / self.width
        if site.spread is not None:
            fanned = min(count, site.spread)
            step = min(_FAN, room / max(fanned - 1, 1)) * self.width
            return [slot] * (count - fanned) + [slot.move(0, int(step * n)) for n in range(fanned)]
        strips = count - face_down - 1
        spare = room - strips * _EASY_STRIP
        widest = _BACK_STRIP_AMONG_CLOCKS if self.clocks else _BACK_STRIP
        back = _between(_THINNEST_BACK_STRIP, (spare - _FOOT) / max(face_down, 1), widest)
        back_step = max(int(back * self.width), 2)
        backs = face_down * back_step / self.width
        room -= backs + _between(0, spare - backs, _FOOT)
        cut = _between(0, strips * _LEGIBLE_STRIP - room, CARD_HEIGHT - _SHORTEST_TOP_CARD)
        step = min(_FAN, (room + cut) / max(strips, 1))
        if self.clocks:
            among_clocks = _LONG_FAN_AMONG_CLOCKS / max(strips, 1)
            step = min(step, _between(_LEGIBLE_STRIP, among_clocks, _FAN_AMONG_CLOCKS))
        drops = [back_step * n for n in range(face_down)]
        drops += [back_step * face_down + int(step * n * self.width) for n in range(strips + 1)]
        length = drops[-1] + slot.height - int(cut * self.width)
        return [
            Rect(slot.left, slot.top + drop, slot.width, min(slot.height, length - drop))
            for drop in drops
        ]


@lru_cache(maxsize=2)
def table_geometry(cards: Cards, room: Room, look: Look) -> TableGeometry:
    """The geometry that every frame of one deal or move shares."""
    return TableGeometry(cards, room, look)
