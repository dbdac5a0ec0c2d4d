"""Answers that let a listener plan: where a card is, what is needed, and what one pile holds."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from games.catalogue import Plural, Template
from games.rules.cards import Card
from games.rules.game import Game
from games.rules.moves import Need
from games.rules.places import Grip, Place, Position, Spot
from games.text.answers import contents
from games.text.grammar import capital, sentences
from games.text.names import (
    FACE_DOWN_COUNT,
    TITLED,
    card_name,
    cards_in_view,
    listed,
    located,
    needed,
    place_name,
    the_place,
)

_CARD_AND_WHERE = Template("{card}, {place}", "where it is")
_ON_TOP = Template("{place}, on top")
_BURIED = Plural("{place}, under {count} card", "{place}, under {count} cards")
_NOT_IN_SIGHT = Template("not in sight")
_OTHERS_NOT_IN_SIGHT = Template("The others are not in sight")
_NEEDS = Template("{place} needs {need}")
_NOTHING_NEEDED = Template("No place is waiting for a card")
_FROM_THE_TOP = Template("{place}, from the top")

_MOST_CANDIDATES = 3
"""Where a place would take any of several cards, only the nearest are named."""


class _Sighting(NamedTuple):
    card: Card
    place: Place
    under: int
    """How many cards must go before it is free."""
    is_home: bool


def _sightings(game: Game, position: Position, wanted: Collection[Card]) -> list[_Sighting]:
    """The nearest first, and those that have gone home last."""
    found = []
    grips = game.grips(position)
    for place, cards in zip(game.places, position.piles, strict=True):
        can_leave = Grip(place.name) in grips and place.kind.in_row
        is_home = place.kind.home and not can_leave
        for depth in cards_in_view(game, position, place):
            if cards[depth] in wanted:
                under = game.cards_over(position, Spot(place.name, depth))
                found.append(_Sighting(cards[depth], place, under, is_home))
    return sorted(found, key=lambda each: (each.is_home, each.under))


def _whereabouts(sighting: _Sighting) -> str:
    place = sighting.place
    # A row's name does not say which of its places is meant.
    name = the_place(place) if place.kind.in_row else place_name(place)
    if sighting.under and not sighting.is_home:
        return _BURIED(sighting.under, place=name)
    return _ON_TOP(place=name) if place.kind.fanned else name


def _in_words(sighting: _Sighting) -> str:
    return capital(_CARD_AND_WHERE(card=card_name(sighting.card), place=_whereabouts(sighting)))


def where_is(game: Game, position: Position, name: str, wanted: Collection[Card]) -> str:
    """Where each of the `wanted` cards can be seen. `name` is what the player asked for."""
    found = _sightings(game, position, wanted)
    if not found:
        return TITLED(title=capital(name), contents=_NOT_IN_SIGHT())
    facts = [_in_words(each) for each in found]
    if len(found) < sum(card in wanted for card in game.pack):
        facts.append(_OTHERS_NOT_IN_SIGHT())
    return sentences(*facts)


def _waiting_places(game: Game, position: Position) -> Iterator[tuple[Place, Need]]:
    """Those that are built up to win, or in a game with none, any that a card can go to."""
    targets = [place for group in game.targets for place in group.places]
    for place in [each for each in targets if each.kind.home] or targets:
        need = game.need(position, place.name)
        if need and (place.kind.home or game.cards(position, place.name)):
            yield place, need


def what_is_needed(game: Game, position: Position) -> list[str]:
    """An item for each different need, with the one that is nearest to being met first."""
    first_places: dict[Need, Place] = {}
    for place, need in _waiting_places(game, position):
        first_places.setdefault(need, place)
    items = []
    for need, place in first_places.items():
        found = [each for each in _sightings(game, position, need.cards) if not each.is_home]
        text = _need_in_words(game, position, place, need, found)
        items.append((found[0].under if found else len(game.pack), text))
    return [text for _, text in sorted(items, key=lambda item: item[0])] or [_NOTHING_NEEDED()]


def _need_in_words(
    game: Game, position: Position, place: Place, need: Need, found: Sequence[_Sighting]
) -> str:
    top = game.top(position, place.name)
    name = the_place(place) if place.kind.home else located(game, position, top)
    asked = capital(_NEEDS(place=name, need=needed(need)))
    if not found:
        return TITLED(title=asked, contents=_NOT_IN_SIGHT())
    if len(need.cards) == len(found) == 1:
        return TITLED(title=asked, contents=_whereabouts(found[0]))
    return sentences(asked, *map(_in_words, found[:_MOST_CANDIDATES]))


def piles_and_rows(game: Game) -> list[tuple[Place, ...]]:
    """Each pile by itself, and then the places of each row."""
    piles: list[tuple[Place, ...]] = [(place,) for place in game.places if place.kind.fanned]
    rows: dict[int, list[Place]] = {}
    for place in game.places:
        if place.kind.in_row:
            rows.setdefault(place.number, []).append(place)
    return piles + [tuple(row) for row in rows.values()]


def pile_or_row(game: Game, position: Position, places: Sequence[Place]) -> str:
    """A row is read from the left, and a pile from its free end."""
    first = places[0]
    name = capital(place_name(first))
    cards = game.cards(position, first.name)
    if first.kind.in_row or not cards:
        return TITLED(title=name, contents=contents(game, position, places))
    down = game.face_down(position, first.name)
    names = [card_name(card) for card in reversed(cards[down:])]
    if down:
        names.append(FACE_DOWN_COUNT(down))
    return TITLED(title=_FROM_THE_TOP(place=name), contents=listed(names))
