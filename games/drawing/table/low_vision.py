"""Fades what does not matter now: the table under a panel, or all but one group."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from games.drawing.table.geometry import Geometry
from games.drawing.theme import Colour
from games.rules.places import Spot

DIMNESS = 165
_VEIL_HEIGHT = 32


@lru_cache(maxsize=4)
def _veil(width: int, colour: Colour, strength: int) -> Surface:
    veil = Surface((width, _VEIL_HEIGHT))
    veil.fill(colour)
    veil.set_alpha(strength)
    return veil


def fade(surface: Surface, area: Rect, colour: Colour, strength: int) -> None:
    """A thin veil is laid again and again, since it stays in the processor's cache."""
    veil = _veil(max(area.width, 1), colour, strength)
    for top in range(area.top, area.bottom, _VEIL_HEIGHT):
        surface.blit(veil, (area.left, top), (0, 0, area.width, area.bottom - top))


def spare(surface: Surface, bright: Surface, geometry: Geometry, spots: Sequence[Spot]) -> None:
    """Show the spots' places again as they are in the `bright` picture, with their labels."""
    for place in {spot.place for spot in spots}:
        printed = (boxes.get(place) for boxes in (geometry.pills, geometry.hour_numbers))
        for rect in filter(None, (geometry.in_view(Spot(place)), *printed)):
            surface.blit(bright, rect, rect)
        if label := geometry.plan.labels.get(place):
            surface.blit(*label)
