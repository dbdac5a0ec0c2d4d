"""What a move did. Words, glides and sounds all read this, so that none of them has to guess."""

from dataclasses import dataclass

from games.rules.cards import Card
from games.rules.game import Game
from games.rules.places import Position, Spot


@dataclass(frozen=True)
class Change:
    moved: tuple[tuple[Spot, Spot], ...]
    """Where each card that changed place came from, and where it went."""
    drawn: tuple[Spot, ...]
    """The top card of each place that the stock dealt to."""
    turned_over: bool
    """Cards went back to the stock."""
    uncovered: tuple[Spot, ...]
    """The cards that are now on top of a place that others left."""
    emptied: tuple[str, ...]
    freed: tuple[Spot, ...]
    """The cards that can now be picked up because other places no longer cover them."""
    completed: tuple[str, ...]
    tallied: tuple[str, ...]
    """The places that have one more set to count."""


def change_between(game: Game, before: Position, after: Position) -> Change:
    moved = _moved(game, before, after)
    sources = dict.fromkeys(sorted((start.place for start, _ in moved), key=game.index.__getitem__))
    targets = dict.fromkeys(end.place for _, end in moved)
    tallied = tuple(place for place in targets if game.kind(place).tally)
    dealt_to = dict.fromkeys(end.place for start, end in moved if game.kind(start.place).draws)
    left = [place for place in sources if place not in targets]
    were_free = game.grips(before)
    return Change(
        moved=moved,
        drawn=tuple(game.top(after, place) for place in dealt_to if place not in tallied),
        turned_over=any(game.kind(place).draws for place in targets),
        uncovered=tuple(game.top(after, place) for place in left if game.cards(after, place)),
        emptied=tuple(place for place in left if not game.cards(after, place)),
        freed=tuple(
            game.spot(after, grip)
            for grip in game.grips(after)
            if grip not in were_free and grip.place not in sources and grip.place not in targets
        ),
        completed=tuple(place for place in targets if game.finished(after, place)),
        tallied=tallied,
    )


def _moved(game: Game, before: Position, after: Position) -> tuple[tuple[Spot, Spot], ...]:
    starts: dict[Card, list[Spot]] = {}
    ends: list[tuple[Card, Spot]] = []
    for place, old, new in zip(game.places, before.piles, after.piles, strict=True):
        stayed = 0
        while stayed < min(len(old), len(new)) and old[stayed] == new[stayed]:
            stayed += 1
        for depth in range(stayed, len(old)):
            starts.setdefault(old[depth], []).append(Spot(place.name, depth))
        ends += [(new[depth], Spot(place.name, depth)) for depth in range(stayed, len(new))]
    # Of identical cards, the one from the last place goes first. So a stock deals to the piles.
    return tuple((starts[card].pop(), end) for card, end in ends)
