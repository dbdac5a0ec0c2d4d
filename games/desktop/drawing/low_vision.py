"""Fades what does not matter now: the table under a panel, or all but one group."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from games.desktop.drawing.geometry import PRINTED, Geometry
from games.desktop.drawing.theme import Colour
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


def spared(geometry: Geometry, spots: Sequence[Spot]) -> list[Rect]:
    """The places of the spots, with their labels."""
    places = {spot.place for spot in spots}
    printed = [r for at, r in geometry.things if at.depth == PRINTED and at.place in places]
    return [geometry.in_view(Spot(place)) for place in places] + printed
