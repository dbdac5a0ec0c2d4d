"""The sizes and places of what is printed on the table: labels, tags and tallies."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from games.drawing.look import SMALLEST_TEXT, Look
from games.rules.game import Game
from games.rules.layout import CARD_HEIGHT
from games.rules.places import Place, PlaceKind
from games.text.names import table_label

_TINIEST = 11
"""In a very small window, a label that is this small is better than two that run together."""
PILL_HEIGHT = 1.2


class Label(NamedTuple):
    image: Surface
    rect: Rect


def _clearance(look: Look) -> int:
    """A highlight of the usual width passes between a card and its label."""
    return look.px(15)


def _label_size(look: Look, width: int) -> int:
    return max(look.text_size(19), round(width * 0.18))


def pill_size(look: Look, width: int) -> int:
    """The size of the text on a tag or tally, which may be no wider than its card."""
    wanted = max(look.text_size(20), round(width * 0.24))
    return max(min(wanted, round(width * 0.42)), min(SMALLEST_TEXT, width // 2))


def pill_box(look: Look, slot: Rect, above: bool) -> Rect:
    box = Rect(slot.topleft, (slot.width, round(pill_size(look, slot.width) * PILL_HEIGHT)))
    if above:
        # The clocks of the row above need the room that a highlight would.
        box.bottom = slot.top - (look.px(2) if look.clocks else _clearance(look))
    else:
        box.top = slot.bottom + _clearance(look)
    return box


def headroom(look: Look, kind: PlaceKind, width: int) -> int:
    """The height that a place needs above it."""
    if kind.label:
        return round(_label_size(look, width) * 0.8) + _clearance(look)
    if kind.tags_need:
        return round(pill_size(look, width) * PILL_HEIGHT) + _clearance(look)
    return 0


def fit_labels(look: Look, game: Game, zones: Mapping[str, Rect], area: Rect) -> dict[str, Label]:
    """Numbers share one size and words another: the largest at which none touches anything."""
    labels: dict[str, Label] = {}
    labelled = [place for place in game.places if table_label(place)]
    width = zones[game.places[0].name].width
    taken = list(zones.values())
    for place in game.places:
        if place.kind.tally:
            slot = Rect(zones[place.name].topleft, (width, round(width * CARD_HEIGHT)))
            taken.append(pill_box(look, slot, above=False))
    for numbers in (True, False):
        places = [place for place in labelled if table_label(place).isdigit() == numbers]
        fitted: dict[str, Label] = {}
        for size in range(_label_size(look, width), _TINIEST - 1, -1) if places else ():
            fitted = _set(look, places, zones, size, area.inflate(look.px(14), look.px(20)))
            rects = [label.rect for label in fitted.values()]
            apart = size if size > SMALLEST_TEXT else size // 2
            alone = all(len(rect.inflate(apart, 0).collidelistall(rects)) == 1 for rect in rects)
            if alone and all(rect.inflate(6, 6).collidelist(taken) < 0 for rect in rects):
                break
        labels |= fitted
        taken += [label.rect for label in fitted.values()]
    return labels


@lru_cache(maxsize=256)
def _lettering(look: Look, text: str, size: int) -> tuple[Surface, Rect]:
    image = look.text(text, size, look.theme.quiet_text)
    return image, image.get_bounding_rect()


def _set(
    look: Look, places: Sequence[Place], zones: Mapping[str, Rect], size: int, bounds: Rect
) -> dict[str, Label]:
    """Each is cut down to its ink, and all stand on one baseline."""
    letterings = [_lettering(look, table_label(place), size) for place in places]
    lowest = max(ink.bottom for _, ink in letterings)
    labels = {}
    for place, (image, ink) in zip(places, letterings, strict=True):
        rect = ink.copy()
        zone = zones[place.name]
        rect.midbottom = (zone.centerx, zone.top - _clearance(look) - lowest + ink.bottom)
        labels[place.name] = Label(image.subsurface(ink), rect.clamp(bounds))
    return labels
