"""Grandfather's Clock."""

import math
from collections.abc import Sequence

from games.catalogue import Template
from games.rules.cards import PACK, Card, Suit, card_of, wrapped
from games.rules.game import Game
from games.rules.layout import CARD_HEIGHT, Dial, Layout, Site
from games.rules.moves import ANY_CARD, Need, need_for
from games.rules.places import (
    Grip,
    Place,
    PlaceKind,
    Position,
    cut,
    in_threes,
    piles,
)

_PILES = piles(8)
_HOUR = PlaceKind(
    name=Template("{number} o'clock"),
    group_name=Template("{first} to {last} o'clock"),
    on_dial=True,
    headed=True,
    counted=True,
    tells_need=True,
    home=True,
)
_HOURS = tuple(Place(f"h{hour}", _HOUR, hour) for hour in (12, *range(1, 12)))
_SUITS_FROM_TWELVE = (Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS) * 3
_RANKS_FROM_TWELVE = (9, 10, 11, 12, 13, 2, 3, 4, 5, 6, 7, 8)
_STARTERS = tuple(map(card_of, _RANKS_FROM_TWELVE, _SUITS_FROM_TWELVE))
_RADIUS = 2.97
_PITCH = 1.085


class Clock(Game):
    name = "clock"
    title = Template("Grandfather's Clock")
    how_to_play = (
        Template("Move every card from the eight piles onto the clock."),
        Template(
            "Each hour builds up in its own suit, with Ace on King, until it shows its own "
            "number. Jack is 11 and Queen is 12."
        ),
        Template(
            "Only the top card of a pile moves. It may also go on another pile whose top card is "
            "one higher, in any suit, with King on Ace. An empty pile takes any card."
        ),
    )
    pack = tuple(card for card in PACK if card not in _STARTERS)
    deal_lines = (5,) * 8
    places = (*_PILES, *_HOURS)
    sources = in_threes(_PILES)
    targets = (*in_threes(_HOURS), *sources)

    def start(self, cards: Sequence[Card]) -> Position:
        return Position((*cut(cards, self.deal_lines), *((card,) for card in _STARTERS)))

    def grips(self, position: Position) -> list[Grip]:
        return [
            Grip(pile.name) for pile, cards in zip(_PILES, position.piles, strict=False) if cards
        ]

    def need(self, position: Position, place: str) -> Need | None:
        cards, where = self.cards(position, place), self.place(place)
        if where.kind is not _HOUR:
            return need_for(wrapped(cards[-1].rank - 1)) if cards else ANY_CARD
        top = cards[-1]
        if top.rank == where.number:
            return None
        return need_for(wrapped(top.rank + 1), suits=(top.suit,))

    def won(self, position: Position) -> bool:
        return not any(position.piles[: len(_PILES)])

    def layout(self, portrait: bool) -> Layout:
        piles_width = _PITCH * (len(_PILES) - 1) + 1
        dial_width, dial_height = 2 * _RADIUS + 1, 2 * _RADIUS + CARD_HEIGHT
        if portrait:
            width, height = piles_width, dial_height + 6.2
            dial = Dial(width / 2, dial_height / 2, _RADIUS)
            left, top = 0.0, dial_height + 0.55
        else:
            width, height = dial_width + 0.35 + piles_width, dial_height
            dial = Dial(dial_width / 2, height / 2, _RADIUS)
            left, top = width - piles_width, 0.35
        sites = {
            pile.name: Site(left + n * _PITCH, top, height - top - CARD_HEIGHT)
            for n, pile in enumerate(_PILES)
        }
        for hour in _HOURS:
            angle = hour.number * math.tau / 12
            sites[hour.name] = Site(
                dial.x + _RADIUS * math.sin(angle) - 0.5,
                dial.y - _RADIUS * math.cos(angle) - CARD_HEIGHT / 2,
            )
        return Layout(width, height, sites, dial)
