"""Fits a game's layout into an area: how large its cards are, and where its places stand."""

from functools import lru_cache

from pygame import Rect, Vector2

from games.drawing.look import Look
from games.drawing.table.labels import Label, fit_labels, headroom
from games.rules.game import Game
from games.rules.layout import CARD_HEIGHT, Layout, Site

_NARROWEST_CARD = 8
_MOST_SPREAD = 1.16
"""Places stand up to this much further apart, where the area has room that cards cannot use."""
_MOST_SLACK_ABOVE_PILES = 0.15
_SPARE_FOR_PILES = 2.2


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


def _is_pile(site: Site) -> bool:
    return bool(site.room) and site.spread is None


class TablePlan:
    """All that stays the same throughout a game. With no `look`, there are no labels."""

    def __init__(self, game: Game, area: Rect, portrait: bool, look: Look | None) -> None:
        self.game = game
        self.area = area
        self._look = look
        self.layout = layout = _laid_out(game, portrait, bool(look and look.mirror))
        self.width = width = self._widest_card()
        self._spread = self._spreading()
        top = area.top + self._lacking_above(width)
        height = self._down(layout.height - CARD_HEIGHT) + CARD_HEIGHT * width
        slack = max(area.bottom - top - height, 0) / 2
        piles = any(map(_is_pile, layout.sites.values()))
        self._origin = Vector2(
            area.centerx - (self._across(layout.width - 1) + width) / 2,
            top + (min(slack, _MOST_SLACK_ABOVE_PILES * width) if piles else slack),
        )
        self.dial = self._dial_centre(portrait)
        self.slots = {place.name: self._slot(place.name) for place in game.places}
        self.zones = {place.name: self._zone(place.name) for place in game.places}
        """All the room that each place's cards may take."""
        self.labels: dict[str, Label] = fit_labels(look, game, self.zones, area) if look else {}

    def ring(self, radius: float, width: float, height: float) -> dict[str, Rect]:
        """A box for each place on the dial. The lengths are in card widths."""
        boxes = {}
        for place in self.game.places:
            if place.kind.on_dial:
                x, y = self.dial + Vector2(0, -radius * self.width).rotate(30 * place.number)
                centre = Rect(round(x), round(y), 0, 0)
                boxes[place.name] = centre.inflate(self.width * width, self.width * height)
        return boxes

    def _reaches_foot(self, site: Site) -> bool:
        return _is_pile(site) and site.y + site.room + CARD_HEIGHT > self.layout.height - 0.01

    def _lacking_above(self, width: int) -> float:
        """How much more room the topmost labels need than the layout gives them."""
        if not (look := self._look):
            return 0
        kinds = {(place.kind, self.layout.sites[place.name].y) for place in self.game.places}
        return max(0, *(headroom(look, kind, width) - y * width for kind, y in kinds))

    def _widest_card(self) -> int:
        layout = self.layout
        area = self.area
        # Large words take their room from the length of the piles, and only then from the cards.
        piles = any(map(self._reaches_foot, layout.sites.values()))
        large = self._look.text_scale - 1 if self._look and piles else 0
        height = area.height * (1 + large)
        width = int(min(area.width / layout.width, height / layout.height))
        rigid = CARD_HEIGHT + max(
            site.y + site.room * (0.8 - 0.25 * large if self._reaches_foot(site) else 1)
            for site in layout.sites.values()
        )
        while width > _NARROWEST_CARD and rigid * width + self._lacking_above(width) > area.height:
            width -= 1
        return max(width, _NARROWEST_CARD)

    def _spreading(self) -> Vector2:
        layout = self.layout
        width = self.width
        across = (self.area.width / width - 1) / max(layout.width - 1, 1)
        height = (self.area.height - self._lacking_above(width)) / width
        down = (height - CARD_HEIGHT) / max(layout.height - CARD_HEIGHT, 1)
        piles = [site for site in layout.sites.values() if _is_pile(site)]
        if not piles:
            down = min(down, _MOST_SPREAD)
        elif all(map(self._reaches_foot, piles)):
            # The piles have the first claim on spare height.
            down = min(
                down - _SPARE_FOR_PILES / max(layout.height - CARD_HEIGHT, 1), _MOST_SPREAD**2
            )
        return Vector2(max(min(across, _MOST_SPREAD), 1), max(down, 1))

    def _across(self, widths: float) -> float:
        return widths * self._spread.x * self.width

    def _down(self, widths: float) -> float:
        return widths * self._spread.y * self.width

    def _dial_centre(self, portrait: bool) -> Vector2:
        if not (dial := self.layout.dial):
            return Vector2()
        x = self._origin.x + self._across(dial.x - 0.5) + self.width / 2
        return Vector2(x, self._origin.y + self._down(dial.y) if portrait else self.area.centery)

    def _slot(self, place: str) -> Rect:
        site = self.layout.sites[place]
        dial = self.layout.dial
        if dial and self.game.kind(place).on_dial:
            x, y = self.dial + Vector2(site.x - dial.x, site.y - dial.y) * self.width
        else:
            x, y = self._origin + Vector2(self._across(site.x), self._down(site.y))
        return Rect(round(x), round(y), self.width, round(self.width * CARD_HEIGHT))

    def _lent_to_labels(self, place: str) -> float:
        """A pile is shortened, where the large labels of another row stand beneath it."""
        if not (self._look and self._look.text_scale > 1 and _is_pile(self.layout.sites[place])):
            return 0
        return headroom(self._look, self.game.kind(place), self.width) / 2

    def _zone(self, place: str) -> Rect:
        site = self.layout.sites[place]
        zone = self.slots[place].copy()
        if self._reaches_foot(site):
            zone.height = max(self.area.bottom - zone.top, zone.height)
        else:
            zone.height += int(max(self._down(site.room) - self._lent_to_labels(place), 0))
        return zone


@lru_cache(maxsize=24)
def table_plan(game: Game, area: tuple[int, ...], portrait: bool, look: Look | None) -> TablePlan:
    return TablePlan(game, Rect(area), portrait, look)
