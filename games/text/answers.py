"""The answers to the three questions, each as a list of short items."""

from itertools import groupby

from games.rules.game import Game
from games.rules.moves import Kind, Move
from games.rules.places import STOCK, WASTE, Grip, Place, Position, Spot
from games.text.grammar import capital, counted
from games.text.moves import destination, moved_cards
from games.text.names import card_at, place_name, the_place

NO_MOVES = "No moves are available"
NO_OPEN_CARDS = "No cards are open"


def _in_reading_order(game: Game) -> list[list[Place]]:
    """Each place by itself, but a row as one; hours and foundations first."""
    places = sorted(game.places, key=lambda place: not place.kind.home)
    rows = groupby(places, lambda place: place.number if place.kind.in_row else place.name)
    return [list(row) for _, row in rows]


def _top(game: Game, position: Position, place: Place) -> str:
    return card_at(game, position, game.spot(position, Grip(place.name)))


def _contents(game: Game, position: Position, places: list[Place]) -> str:
    first = places[0]
    if first.kind.face_down:
        return counted(len(game.cards(position, first.name)), "card")
    if not (first.kind.fanned or first.kind.in_row):
        done = game.finished(position, first.name)
        spread = game.layout(portrait=False).sites[first.name].spread or 1
        depth = len(game.cards(position, first.name)) - 1
        under = [
            card_at(game, position, Spot(first.name, below))
            for below in range(depth - 1, max(depth - spread, -1), -1)
        ]
        return ", over ".join([_top(game, position, first), *under]) + (", complete" * done)
    face_down, names = 0, []
    for place in places:
        count = len(game.cards(position, place.name))
        down = min(game.face_down(position, place.name), count)
        face_down += down
        names += [card_at(game, position, Spot(place.name, n)) for n in range(down, count)]
    return ", ".join([f"{face_down} face down"] * bool(face_down) + names) or "empty"


def game_state(game: Game, position: Position) -> list[str]:
    return [
        f"{capital(place_name(places[0]))}: {_contents(game, position, places)}"
        for places in _in_reading_order(game)
    ]


def open_cards(game: Game, position: Position) -> list[str]:
    grips, items = game.grips(position), []
    for places in _in_reading_order(game):
        kind = places[0].kind
        if kind.in_row:
            places = [place for place in places if Grip(place.name) in grips]
        if places and not (kind.home or kind.face_down):
            tops = ", ".join(_top(game, position, place) for place in places)
            items.append(f"{capital(place_name(places[0]))}: {tops}")
    return items or [NO_OPEN_CARDS]


def available_move(game: Game, position: Position, move: Move) -> str:
    def located(name: str) -> str:
        return f"{_top(game, position, game.place(name))}, {place_name(game.place(name))},"

    if move.kind is Kind.DRAW:
        can_draw = game.cards(position, STOCK.name)
        return "The next card can be drawn" if can_draw else "The waste can be turned over"
    if move.kind is Kind.REMOVE:
        cards = " and ".join(located(name) for name in (move.source, move.target) if name)
        return f"{cards} can be removed"
    if move.target == WASTE.name:
        return f"{located(move.source)} can be discarded"
    cards, source = moved_cards(game, position, move), the_place(game.place(move.source))
    return f"{cards} on {source} can be moved to {destination(game, position, move)}"


def available_moves(game: Game, position: Position) -> list[str]:
    return [available_move(game, position, move) for move in game.moves(position)] or [NO_MOVES]
