"""Where moving cards are at one moment of a deal or a move, and how far each has turned over.

Only the view's own cards are used, so a card that lies face down has no face to show.
"""

import math
from typing import NamedTuple

from games.drawing.geometry import Rect
from games.drawing.table.table_geometry import TableGeometry
from games.edge.view import Cards, Glide
from games.rules.cards import Card
from games.rules.places import Spot

_TIME_IN_THE_AIR = 0.28
"""The share of a deal for which each card flies."""
_TURNS_FROM = 0.3
"""A card that is dealt or uncovered begins to turn after this share of its time."""


class MovingCard(NamedTuple):
    """A card at one moment. It is None while its back is towards the player."""

    rect: Rect
    card: Card | None
    breadth: float = 1
    """The share of its width that shows, which is less than 1 while it turns over."""


class Deal(NamedTuple):
    """One moment of a deal."""

    to_come: list[Spot]
    """The spots whose cards have not landed."""
    moving: list[MovingCard]


def _card_at(cards: Cards, spot: Spot) -> Card | None:
    return cards.piles[cards.game.index[spot.place]][spot.depth]


def _on_the_way(source: Rect, target: Rect, progress: float) -> Rect:
    eased = 1 - (1 - progress) ** 2
    left = round(source.left * (1 - eased) + target.left * eased)
    top = round(source.top * (1 - eased) + target.top * eased)
    return Rect(left, top, *target.size)


def _turning(rect: Rect, first: Card | None, last: Card | None, progress: float) -> MovingCard:
    """A card that shows `first` until it is edge on, and then `last`."""
    if first == last:
        return MovingCard(rect, last)
    return MovingCard(rect, first if progress < 0.5 else last, abs(math.cos(math.pi * progress)))


def _delayed(progress: float) -> float:
    return max(progress - _TURNS_FROM, 0) / (1 - _TURNS_FROM)


def turned_up(glide: Glide, cards: Cards) -> list[Spot]:
    """The cards that a move has turned face up where they lie."""
    arrivals = {flight.end for flight in glide.flights}
    return [
        Spot(place.name, depth)
        for place, old, new in zip(cards.game.places, glide.before.piles, cards.piles, strict=True)
        for depth, (was, now) in enumerate(zip(old, new, strict=False))
        if was is None and now is not None and Spot(place.name, depth) not in arrivals
    ]


def gliding(glide: Glide, before: TableGeometry, after: TableGeometry) -> list[MovingCard]:
    """The cards of a move, from the lowest up: those that it uncovers, and those that it moves."""
    progress = glide.progress
    moving = [
        _turning(after.card(spot), None, _card_at(after.cards, spot), _delayed(progress))
        for spot in turned_up(glide, after.cards)
    ]
    for _, start, end in glide.flights:
        target = after.card(end).with_height(after.slot(end.place).height)
        rect = _on_the_way(before.card(start), target, progress)
        first = _card_at(glide.before, start)
        moving.append(_turning(rect, first, _card_at(after.cards, end), progress))
    return moving


def dealt(geometry: TableGeometry, progress: float) -> Deal:
    """Cards go out in rounds from the stock, or from the foot of a table that has none."""
    cards = geometry.cards
    places = cards.game.places
    stock = next((place.name for place in places if place.kind.draws), None)
    area = geometry.plan.area
    foot = geometry.slot(places[0].name).aligned(centerx=area.centerx, bottom=area.bottom)
    pack = geometry.slot(stock) if stock else foot
    spots = [
        Spot(place.name, depth)
        for place, pile in zip(places, cards.piles, strict=True)
        for depth in range(len(pile))
        if place.name != stock
    ]
    spots.sort(key=lambda spot: spot.depth)
    deal = Deal([], [])
    for number, spot in enumerate(spots):
        leaves = (1 - _TIME_IN_THE_AIR) * number / max(len(spots) - 1, 1)
        flown = (progress - leaves) / _TIME_IN_THE_AIR
        if flown >= 1:
            continue
        deal.to_come.append(spot)
        if flown > 0:
            rect = _on_the_way(pack, geometry.card(spot).with_height(pack.height), flown)
            deal.moving.append(_turning(rect, None, _card_at(cards, spot), _delayed(flown)))
    if not stock and len(deal.to_come) > len(deal.moving):
        deal.moving.insert(0, MovingCard(pack, None))
    return deal
