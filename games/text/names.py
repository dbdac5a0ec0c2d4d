"""The names of cards, places and stops. The word that tells stops apart comes first."""

from collections.abc import Sequence

from games.messages.view import Spot
from games.rules.cards import ACE, JACK, KING, QUEEN, Card, Suit
from games.rules.game import Game
from games.rules.table import STOCK, Place, Position, Role

_RANKS = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}
_SUITS = {
    Suit.CLUBS: "Clubs",
    Suit.DIAMONDS: "Diamonds",
    Suit.HEARTS: "Hearts",
    Suit.SPADES: "Spades",
}
_PLACES = {
    Role.PILE: "pile {number}",
    Role.HOUR: "{number} o'clock",
    Role.FOUNDATION: "{suit} foundation",
    Role.ROW: "row {number}",
    Role.STOCK: "stock",
    Role.WASTE: "waste",
    Role.UPTURNED: "upturned card",
    Role.DISCARD: "removed cards",
}
_GROUPS = {
    Role.PILE: "Piles {first} to {last}",
    Role.HOUR: "{first} to {last} o'clock",
    Role.FOUNDATION: "Foundations",
    Role.ROW: "Row {first}",
}


INSIDE_RUNS = "Inside the runs"
TABLE_LABELS = {
    Role.STOCK: "Stock",
    Role.WASTE: "Waste",
    Role.UPTURNED: "Upturned",
    Role.DISCARD: "Removed",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*texts: str) -> str:
    *others, last = texts
    return " ".join([*(text if text[-1] in ".!?:" else text + "." for text in others), last])


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def listed(items: Sequence[str], joiner: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last


def rank_name(rank: int) -> str:
    return _RANKS.get(rank, str(rank))


def card_name(card: Card) -> str:
    return f"{rank_name(card.rank)} of {_SUITS[card.suit]}"


def place_name(place: Place) -> str:
    return _PLACES[place.role].format(number=place.number, suit=place.suit and _SUITS[place.suit])


def the_place(place: Place) -> str:
    """A place's name within a sentence."""
    return place_name(place) if place.number else f"the {place_name(place)}"


def card_at(game: Game, position: Position, spot: Spot) -> str:
    cards = game.cards(position, spot.place)
    if not 0 <= spot.depth < len(cards):
        return "empty"
    if spot.depth < game.face_down(position, spot.place):
        return "face-down card"
    return card_name(cards[spot.depth])


def stock_label(game: Game, position: Position) -> str:
    if left := len(game.cards(position, STOCK.name)):
        return f"Next card, {left} left"
    return "Turn the waste over" if game.can_draw(position) else "Stock, empty"


def spot_label(game: Game, position: Position, spot: Spot, selected: bool = False) -> str:
    place, cards = game.place(spot.place), game.cards(position, spot.place)
    if place.role is Role.STOCK:
        return stock_label(game, position)
    if not cards:
        return capital(f"{place_name(place)}, empty")
    parts = [card_at(game, position, spot), *(["selected"] if selected else []), place_name(place)]
    if game.finished(position, place.name):
        parts.append("complete")
    if place.role is Role.PILE:
        parts.append(f"{spot.depth + 1} of {len(cards)}")
    elif place.role in (Role.HOUR, Role.ROW):
        peers = [
            other
            for other, pile in zip(game.places, position.piles, strict=True)
            if pile
            and other.role is place.role
            and (place.role is Role.HOUR or other.number == place.number)
        ]
        parts.append(f"{peers.index(place) + 1} of {len(peers)}")
    return capital(", ".join(parts))


def short_label(game: Game, position: Position, spot: Spot) -> str:
    """The card alone, where there is one to see."""
    cards = game.cards(position, spot.place)
    if spot.place == STOCK.name or not cards:
        return spot_label(game, position, spot).removesuffix(f", {len(cards)} left")
    return card_at(game, position, spot)


def group_title(places: Sequence[Place]) -> str:
    first, last = places[0], places[-1]
    if len(places) == 1:
        return capital(place_name(first))
    return _GROUPS[first.role].format(first=first.number, last=last.number)


def group_label(game: Game, position: Position, title: str, spots: Sequence[Spot]) -> str:
    """Names the highest of the cards in each place."""
    depths: dict[str, int] = {}
    for place, depth in spots:
        depths[place] = max(depths.get(place, 0), depth)
    return f"{title}: {', '.join(card_at(game, position, Spot(*top)) for top in depths.items())}"
