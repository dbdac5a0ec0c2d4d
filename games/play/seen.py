"""Positions and their changes, reduced to what the player can see."""

from games.messages.view import Cards, Flight
from games.rules.cards import Card
from games.rules.game import Game
from games.rules.places import Grip, Position, Spot


def seen(game: Game, position: Position) -> Cards:
    piles: list[tuple[Card | None, ...]] = []
    for place, cards in zip(game.places, position.piles, strict=True):
        down = game.face_down(position, place.name) if cards else 0
        piles.append((None,) * down + cards[down:])
    done = frozenset(place.name for place in game.places if game.finished(position, place.name))
    return Cards(game, tuple(piles), done, game.can_draw(position))


def spot_of(game: Game, position: Position, grip: Grip) -> Spot:
    return Spot(grip.place, max(len(game.cards(position, grip.place)) - grip.size, 0))


def flights(game: Game, before: Position, after: Position) -> tuple[Flight, ...]:
    """The cards that changed place."""
    starts: dict[Card, list[Spot]] = {}
    ends: list[tuple[Card, Spot]] = []
    for place, old, new in zip(game.places, before.piles, after.piles, strict=True):
        kept = 0
        while kept < min(len(old), len(new)) and old[kept] == new[kept]:
            kept += 1
        for depth in range(kept, len(old)):
            starts.setdefault(old[depth], []).append(Spot(place.name, depth))
        ends += [(new[depth], Spot(place.name, depth)) for depth in range(kept, len(new))]
    found = []
    for card, end in ends:
        start = starts[card].pop()
        hidden = start.depth < game.face_down(before, start.place)
        hidden = hidden and end.depth < game.face_down(after, end.place)
        found.append(Flight(None if hidden else card, start, end))
    return tuple(found)
