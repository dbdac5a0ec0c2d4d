"""The names of cards, places and stops. The word that tells stops apart comes first."""

from collections.abc import Sequence

from games.catalogue import Plural, Template
from games.rules.cards import ACE, JACK, KING, QUEEN, Card, Suit
from games.rules.game import Game
from games.rules.places import Place, Position, Spot
from games.text.grammar import capital, with_commas

_RANKS = {
    ACE: Template("Ace"),
    JACK: Template("Jack"),
    QUEEN: Template("Queen"),
    KING: Template("King"),
}
_SUITS = {
    Suit.CLUBS: Template("Clubs"),
    Suit.DIAMONDS: Template("Diamonds"),
    Suit.HEARTS: Template("Hearts"),
    Suit.SPADES: Template("Spades"),
}
_CARD = Template("{rank} of {suit}")
EMPTY = Template("empty")
_FACE_DOWN = Template("face-down card")
_NEXT_CARD = Template("Next card")
_NEXT_CARD_LEFT = Plural("Next card, {count} left", "Next card, {count} left")
_TURN_OVER = Template("Turn the waste over")
_EMPTY_PLACE = Template("{place}, empty")
_CARD_IN_PLACE = Template("{card}, {place}")
_HELD_CARD = Template("{card}, selected, {place}")
COMPLETE = Template("{name}, complete")
_AMONG_PEERS = Template("{name}, {number} of {all}")
TITLED = Template("{title}: {contents}")
_FIRST_HALF, _SECOND_HALF = Template("{title}, first half"), Template("{title}, second half")
INSIDE_RUNS = Template("Inside the runs")


def rank_name(rank: int) -> str:
    return _RANKS[rank]() if rank in _RANKS else str(rank)


def card_name(card: Card) -> str:
    return _CARD(rank=rank_name(card.rank), suit=_SUITS[card.suit]())


def _filled_in(template: Template, place: Place) -> str:
    suit = place.suit and _SUITS[place.suit]()
    return template(number=place.number, column=place.column, suit=suit)


def place_name(place: Place) -> str:
    return _filled_in(place.kind.name, place)


def the_place(place: Place) -> str:
    """A place's name within a sentence."""
    return _filled_in(place.kind.in_sentence or place.kind.name, place)


def table_label(place: Place) -> str:
    return _filled_in(place.kind.label, place) if place.kind.label else ""


def voice_names(place: Place) -> tuple[str, ...]:
    kind = place.kind
    templates = (kind.name,) if kind.voice_names is None else kind.voice_names
    return tuple(_filled_in(template, place) for template in templates)


def card_at(game: Game, position: Position, spot: Spot) -> str:
    cards = game.cards(position, spot.place)
    if not 0 <= spot.depth < len(cards):
        return EMPTY()
    if spot.depth < game.face_down(position, spot.place):
        return _FACE_DOWN()
    return card_name(cards[spot.depth])


def top_card(game: Game, position: Position, place: str) -> str:
    return card_at(game, position, game.top(position, place))


def spot_label(game: Game, position: Position, spot: Spot, held: bool = False) -> str:
    place, cards = game.place(spot.place), game.cards(position, spot.place)
    if place.kind.draws and (cards or game.can_draw(position)):
        return _NEXT_CARD_LEFT(len(cards)) if cards else _TURN_OVER()
    if cards:
        card = card_at(game, position, spot)
        name = (_HELD_CARD if held else _CARD_IN_PLACE)(card=card, place=place_name(place))
    else:
        name = _EMPTY_PLACE(place=place_name(place))
    if game.finished(position, place.name):
        name = COMPLETE(name=name)
    if place.kind.fanned and cards:
        name = _AMONG_PEERS(name=name, number=spot.depth + 1, all=len(cards))
    elif place.kind.counted and place in (peers := _peers(game, position, place)):
        name = _AMONG_PEERS(name=name, number=peers.index(place) + 1, all=len(peers))
    return capital(name)


def _peers(game: Game, position: Position, place: Place) -> list[Place]:
    kind = place.kind
    return [
        other
        for other, cards in zip(game.places, position.piles, strict=True)
        if other.kind is kind
        and (cards or kind.stays_when_empty)
        and (other.number == place.number or not kind.in_row)
    ]


def short_label(game: Game, position: Position, spot: Spot) -> str:
    """The card alone, where there is one to see."""
    if not game.cards(position, spot.place):
        return spot_label(game, position, spot)
    return _NEXT_CARD() if game.kind(spot.place).draws else card_at(game, position, spot)


def half_titles(title: str) -> tuple[str, str]:
    return _FIRST_HALF(title=title), _SECOND_HALF(title=title)


def group_title(places: Sequence[Place]) -> str:
    first, last = places[0], places[-1]
    if len(places) == 1 or not first.kind.group_name:
        return capital(with_commas(map(place_name, places)))
    return first.kind.group_name(first=first.number, last=last.number)


def group_label(game: Game, position: Position, title: str, spots: Sequence[Spot]) -> str:
    """The title, and then the highest of the given cards in each place."""
    depths: dict[str, int] = {}
    for place, depth in spots:
        depths[place] = max(depths.get(place, 0), depth)
    cards = [card_at(game, position, Spot(*top)) for top in depths.items()]
    return TITLED(title=title, contents=with_commas(cards or [EMPTY()]))
