"""Fits a game's layout into an area: the size of its cards, and where places and labels stand."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect, Vector, on_circle
from games.drawing.look import SMALLEST_TEXT, Look
from games.rules.game import Game
from games.rules.layout import CARD_HEIGHT, Layout, Site
from games.rules.places import Place, PlaceKind
from games.text.names import table_label

_NARROWEST_CARD = 8
_MOST_SPREAD = 1.16
"""Places stand up to this much further apart, where the area has room that cards cannot use."""
_MOST_SLACK_ABOVE_PILES = 0.15
_SPARE_FOR_PILES = 2.2
"""Piles get this much spare height, in card widths, before the rows move apart."""
_USUAL_PILES = 0.8
_SHORTEST_PILES = 0.65
"""The least share of their room that the lowest piles keep: as a rule, and under large labels."""
_INTO_MARGIN = 10
"""How far print may reach above the table's area, at 1280×720."""
_TINIEST_LABEL = 11
"""In a very small window, a label that is this small is better than two that run together."""
PILL_HEIGHT = 1.2
"""A pill is a small plate with a count or a needed rank. This is its height, in text sizes."""


class TableLabel(NamedTuple):
    """A place's name or number, printed on the felt. `rect` is the extent of its ink."""

    text: str
    size: int
    rect: Rect


_Labels = dict[str, TableLabel]


class Room(NamedTuple):
    """The part of the window that a table is given."""

    area: Rect
    usual_area: Rect
    """The area as it is at the usual size of text. This decides the width of a card."""
    portrait: bool
    """The game's tall layout is used."""

    @classmethod
    def of(cls, area: Rect, portrait: bool) -> "Room":
        return cls(area, area, portrait)


def _mirrored(game: Game, layout: Layout) -> Layout:
    dial = layout.dial and layout.dial._replace(x=layout.width - layout.dial.x)
    slide = dial.x - layout.dial.x if dial and layout.dial else 0
    sites = {
        name: site._replace(
            x=site.x + slide if game.kind(name).on_dial else layout.width - 1 - site.x
        )
        for name, site in layout.sites.items()
    }
    return Layout(layout.width, layout.height, sites, dial)


def _is_pile(site: Site) -> bool:
    return bool(site.room) and site.spread is None


class TablePlan:
    """Where the places of a game stand, in pixels. With no `look`, there are no labels.

    The size of text has no say in the width of a card. Large words take their room from the length
    of the piles, and grow no further when that is used up.
    """

    def __init__(self, game: Game, room: Room, look: Look | None, long_piles: bool) -> None:
        area, usual_area, portrait = room
        self.game = game
        self.area = area
        self._look = look
        self._portrait = portrait
        layout = game.layout(portrait)
        self.long_piles = long_piles
        self.can_lengthen_piles = layout.for_long_piles is not None
        if long_piles and layout.for_long_piles:
            layout = layout.for_long_piles
        if look and look.mirror:
            layout = _mirrored(game, layout)
        self.layout = layout
        usual_look = look and look.at_text_scale(1)
        width = self._widest_card(usual_area, usual_look)
        self.width = width
        """The width of a card."""
        self._above = self._room_above(usual_look)
        below_labels = self._least_height(_USUAL_PILES, with_dial=False) * width + self._above
        self.fits = max(self._least_height(_USUAL_PILES) * width, below_labels) <= area.height
        """Whether the area is tall enough for cards of this width."""
        self._spread_across, self._spread_down = self._spreading()
        top = area.top + self._above
        height = self._down(layout.height - CARD_HEIGHT) + CARD_HEIGHT * width
        slack = max(area.bottom - top - height, 0) / 2
        piles = any(map(_is_pile, layout.sites.values()))
        self._left = area.centerx - (self._across(layout.width - 1) + width) / 2
        self._top = top + (min(slack, _MOST_SLACK_ABOVE_PILES * width) if piles else slack)
        self.dial = self._dial_centre()
        self.slots = {place.name: self._slot(place.name) for place in game.places}
        """Where the lowest card of each place lies."""
        self.zones = {place.name: self._zone(place.name) for place in game.places}
        """All the room that each place's cards may take."""

    @cached_property
    def labels(self) -> _Labels:
        return _fit_labels(self._look, self.game, self.zones, self.area) if self._look else {}

    @property
    def print_sizes(self) -> list[int]:
        """The size of each label, and of the pills that stand above places."""
        return [*(label.size for label in self.labels.values()), self._tag_height]

    def pill(self, place: str, above: bool) -> Rect:
        """The room for a place's pill, above or below its slot."""
        look = self._look
        assert look
        slot = self.slots[place]
        if not above:
            return _pill_below(look, slot)
        # The clocks of the row above need the room that a highlight would.
        gap = look.px(2) if look.clocks else _clearance(look)
        return slot.with_height(self._tag_height).aligned(bottom=slot.top - gap)

    @cached_property
    def _tag_height(self) -> int:
        """The pills above places are all as tall as the topmost has room to be."""
        tops = [self.slots[each.name].top for each in self.game.places if each.kind.tags_need]
        if not (tops and (look := self._look)):
            return 0
        room = min(tops) - _clearance(look) - self.area.top + look.px(_INTO_MARGIN)
        return min(_pill_height(look, self.width), room)

    def ring(self, radius: float, width: float, height: float) -> dict[str, Rect]:
        """A box for each place on the dial. The lengths are in card widths."""
        boxes = {}
        for place in self.game.places:
            if place.kind.on_dial:
                x, y = on_circle(self.dial, radius * self.width, 30 * place.number)
                centre = Rect(round(x), round(y), 0, 0)
                boxes[place.name] = centre.inflate(
                    int(self.width * width), int(self.width * height)
                )
        return boxes

    def _reaches_foot(self, site: Site) -> bool:
        return _is_pile(site) and site.y + site.room + CARD_HEIGHT > self.layout.height - 0.01

    def _lacking_above(self, look: Look | None, width: int) -> float:
        """How much more room the topmost labels need than the layout gives them."""
        if not look:
            return 0
        kinds = {(place.kind, self.layout.sites[place.name].y) for place in self.game.places}
        if self.layout.dial and self._portrait:  # They lie between the dial and the piles.
            usual = look.at_text_scale(1)
            return max(_headroom(look, k, width) - _headroom(usual, k, width) for k, _ in kinds)
        return max(0, *(_headroom(look, kind, width) - y * width for kind, y in kinds))

    def _least_height(self, of_piles: float, with_dial: bool = True) -> float:
        """In card widths, if the lowest piles have only this share of the room that they ask."""
        return CARD_HEIGHT + max(
            site.y + site.room * (of_piles if self._reaches_foot(site) else 1)
            for name, site in self.layout.sites.items()
            if with_dial or not self.game.kind(name).on_dial
        )

    def _widest_card(self, area: Rect, look: Look | None) -> int:
        width = int(min(area.width / self.layout.width, area.height / self.layout.height))
        least = self._least_height(_USUAL_PILES)
        while (
            width > _NARROWEST_CARD
            and least * width + self._lacking_above(look, width) > area.height
        ):
            width -= 1
        return max(width, _NARROWEST_CARD)

    def _room_above(self, usual_look: Look | None) -> float:
        """How far the places move down for the topmost labels. A dial stays where it is."""
        spare = self.area.height - self._least_height(_SHORTEST_PILES, with_dial=False) * self.width
        usual = self._lacking_above(usual_look, self.width)
        return min(self._lacking_above(self._look, self.width), max(spare, usual))

    def _spreading(self) -> Vector:
        """The factors by which places are moved apart, across and down."""
        layout = self.layout
        width = self.width
        across = (self.area.width / width - 1) / max(layout.width - 1, 1)
        height = (self.area.height - self._above) / width
        down = (height - CARD_HEIGHT) / max(layout.height - CARD_HEIGHT, 1)
        piles = [site for site in layout.sites.values() if _is_pile(site)]
        if not piles:
            down = min(down, _MOST_SPREAD)
        elif all(map(self._reaches_foot, piles)):
            # The piles have the first claim on spare height.
            down = min(
                down - _SPARE_FOR_PILES / max(layout.height - CARD_HEIGHT, 1), _MOST_SPREAD**2
            )
        return max(min(across, _MOST_SPREAD), 1), max(down, 1)

    def _across(self, widths: float) -> float:
        return widths * self._spread_across * self.width

    def _down(self, widths: float) -> float:
        return widths * self._spread_down * self.width

    def _dial_centre(self) -> Vector:
        if not (dial := self.layout.dial):
            return 0, 0
        x = self._left + self._across(dial.x - 0.5) + self.width / 2
        y = self._top - self._above + self._down(dial.y)
        return x, y if self._portrait else self.area.centery

    def _slot(self, place: str) -> Rect:
        site = self.layout.sites[place]
        dial = self.layout.dial
        if dial and self.game.kind(place).on_dial:
            x = self.dial[0] + (site.x - dial.x) * self.width
            y = self.dial[1] + (site.y - dial.y) * self.width
        else:
            x = self._left + self._across(site.x)
            y = self._top + self._down(site.y)
        return Rect(round(x), round(y), self.width, round(self.width * CARD_HEIGHT))

    def _lent_to_labels(self, place: str) -> float:
        """The height that a pile gives up to the large labels of the row beneath it."""
        if not (self._look and self._look.text_scale > 1 and _is_pile(self.layout.sites[place])):
            return 0
        return _headroom(self._look, self.game.kind(place), self.width) / 2

    def _zone(self, place: str) -> Rect:
        site = self.layout.sites[place]
        slot = self.slots[place]
        if self._reaches_foot(site):
            return slot.with_height(max(self.area.bottom - slot.top, slot.height))
        room = max(self._down(site.room) - self._lent_to_labels(place), 0)
        return slot.with_height(slot.height + int(room))


@lru_cache(maxsize=48)
def table_plan(game: Game, room: Room, look: Look | None, long_piles: bool = False) -> TablePlan:
    return TablePlan(game, room, look, long_piles)


def _clearance(look: Look) -> int:
    """The gap between a card and its label, which a highlight of the usual width fits in."""
    return look.px(15)


def _label_size(look: Look, width: int) -> int:
    return max(look.text_size(19), round(width * 0.18))


def _pill_text_size(look: Look, width: int) -> int:
    """The size of the text on a pill, which may be no wider than its card."""
    wanted = max(look.text_size(20), round(width * 0.24))
    return max(min(wanted, round(width * 0.42)), min(SMALLEST_TEXT, width // 2))


def _pill_height(look: Look, width: int) -> int:
    return round(_pill_text_size(look, width) * PILL_HEIGHT)


def _pill_below(look: Look, slot: Rect) -> Rect:
    pill = slot.with_height(_pill_height(look, slot.width))
    return pill.aligned(top=slot.bottom + _clearance(look))


def _headroom(look: Look, kind: PlaceKind, width: int) -> int:
    """The height that a place needs above it."""
    if kind.label:
        return round(_label_size(look, width) * 0.8) + _clearance(look)
    if kind.tags_need:
        return _pill_height(look, width) + _clearance(look)
    return 0


def _fit_labels(look: Look, game: Game, zones: Mapping[str, Rect], area: Rect) -> _Labels:
    """Numbers share one size and words another: the largest at which none touches anything."""
    labelled = [place for place in game.places if table_label(place)]
    numbered = [place for place in labelled if table_label(place).isdigit()]
    named = [place for place in labelled if place not in numbered]
    width = zones[game.places[0].name].width
    bounds = area.inflate(look.px(14), look.px(2 * _INTO_MARGIN))
    taken = list(zones.values())
    for place in game.places:
        if place.kind.tally:
            slot = zones[place.name].with_height(round(width * CARD_HEIGHT))
            taken.append(_pill_below(look, slot))

    def at_size(places: Sequence[Place], size: int) -> _Labels:
        return _labels_at_size(look, places, zones, size, bounds) if places else {}

    def largest(places: Sequence[Place], beside: Callable[[int], _Labels]) -> _Labels:
        fitted: _Labels = {}
        for size in range(_label_size(look, width), _TINIEST_LABEL - 1, -1):
            fitted = at_size(places, size)
            rects = [label.rect for label in fitted.values()]
            if any(rect.inflate(6, 6).overlapping(taken) for rect in rects):
                continue
            every = [*rects, *(label.rect for label in beside(size).values())]
            apart = size if size > SMALLEST_TEXT else size // 2
            if all(len(rect.inflate(apart, 0).overlapping(every)) == 1 for rect in rects):
                break
        return fitted

    # Words leave room for numbers as large as they are, so neither shrinks as the other grows.
    words = largest(named, lambda size: at_size(numbered, size))
    return largest(numbered, lambda _: words) | words


@lru_cache(maxsize=256)
def _ink_bounds(look: Look, text: str, size: int) -> Rect:
    return look.text(text, size, look.theme.quiet_text).ink_bounds()


def _labels_at_size(
    look: Look, places: Sequence[Place], zones: Mapping[str, Rect], size: int, bounds: Rect
) -> _Labels:
    """The label above each of the places. All stand on one baseline."""
    inks = [_ink_bounds(look, table_label(place), size) for place in places]
    lowest = max(ink.bottom for ink in inks)
    labels = {}
    for place, ink in zip(places, inks, strict=True):
        zone = zones[place.name]
        bottom = zone.top - _clearance(look) - lowest + ink.bottom
        rect = ink.aligned(centerx=zone.centerx, bottom=bottom).clamp(bounds)
        labels[place.name] = TableLabel(table_label(place), size, rect)
    return labels


def paint_label(canvas: Canvas, look: Look, label: TableLabel) -> None:
    picture = look.text(label.text, label.size, look.theme.quiet_text)
    canvas.draw(picture, label.rect.topleft, _ink_bounds(look, label.text, label.size))
