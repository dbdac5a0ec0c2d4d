"""Positions and their changes, reduced to what the player can see."""

from games.edge.view import Cards, Flight
from games.rules.cards import Card
from games.rules.changes import Change
from games.rules.game import Game
from games.rules.places import Position


def visible_cards(game: Game, position: Position) -> Cards:
    piles: list[tuple[Card | None, ...]] = []
    for place, cards in zip(game.places, position.piles, strict=True):
        down = game.face_down(position, place.name) if cards else 0
        piles.append((None,) * down + cards[down:])
    done = frozenset(place.name for place in game.places if game.finished(position, place.name))
    telling = (place.name for place in game.places if place.kind.tags_need)
    needs = tuple((name, need) for name in telling if (need := game.need(position, name)))
    return Cards(game, tuple(piles), done, game.can_draw(position), needs)


def flights(before: Cards, after: Cards, change: Change) -> tuple[Flight, ...]:
    """A card flies face up if it can be seen at either end."""
    index = before.game.index
    return tuple(
        Flight(
            before.piles[index[start.place]][start.depth]
            or after.piles[index[end.place]][end.depth],
            start,
            end,
        )
        for start, end in change.moved
    )
