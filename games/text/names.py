"""The names of cards, places and stops. The word that tells stops apart comes first."""

from collections.abc import Sequence
from itertools import groupby

from games.catalogue import Plural, Template
from games.rules.cards import ACE, BLACK, JACK, KING, QUEEN, RED, Card, Suit, card_of
from games.rules.game import Game
from games.rules.moves import Need
from games.rules.places import Place, Position, Spot
from games.text.grammar import capital, one_of, with_commas

_RANKS = {
    ACE: Template("Ace"),
    2: Template("2", "a rank"),
    3: Template("3", "a rank"),
    4: Template("4", "a rank"),
    5: Template("5", "a rank"),
    6: Template("6", "a rank"),
    7: Template("7", "a rank"),
    8: Template("8", "a rank"),
    9: Template("9", "a rank"),
    10: Template("10", "a rank"),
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
_THE_CARD = Template("the {card}")
_COLOURED: dict[tuple[Suit, ...], Template] = {
    RED: Template("a red {rank}"),
    BLACK: Template("a black {rank}"),
}
_ANY_SUIT = Template("a {rank}")
_ANY_SUIT_OF = {ACE: Template("an Ace"), 8: Template("an 8")}
_NEEDING = Template("{name}, needs {need}")
EMPTY = Template("empty")
_SEVERAL_EMPTY = Plural("{count} empty", "{count} empty")
FACE_DOWN = Template("face-down card")
FACE_DOWN_COUNT = Plural("{count} face down", "{count} face down")
_NEXT_CARD = Template("Next card")
_NEXT_CARD_LEFT = Plural("Next card, {count} left", "Next card, {count} left")
_TURN_OVER = Template("Turn the waste over")
_EMPTY_PLACE = Template("{place}, empty")
_CARD_IN_PLACE = Template("{card}, {place}")
HELD_BRIEFLY = Template("{card}, selected")
_HELD_CARD = Template("{card}, selected, {place}")
_COMPLETE = Template("{name}, complete")
_CARD_IN = Template("{card} in {place}")
_AMONG_PEERS = Template("{name}, {number} of {all}")
TITLED = Template("{title}: {contents}")
_FIRST_HALF = Template("{title}, first half")
_SECOND_HALF = Template("{title}, second half")
INSIDE_RUNS = Template("Inside the runs")


def rank_name(rank: int) -> str:
    return _RANKS[rank]()


def card_name(card: Card) -> str:
    return _CARD(rank=rank_name(card.rank), suit=_SUITS[card.suit]())


def needed(need: Need) -> str:
    if len(need.suits) == 1:
        cards = (card_of(rank, need.suits[0]) for rank in need.ranks)
        return one_of([_THE_CARD(card=card_name(card)) for card in cards])
    coloured = _COLOURED.get(need.suits)
    templates = {rank: coloured or _ANY_SUIT_OF.get(rank, _ANY_SUIT) for rank in need.ranks}
    return one_of([template(rank=rank_name(rank)) for rank, template in templates.items()])


def with_need(name: str, game: Game, position: Position, place: str) -> str:
    """The name, and then that the place is complete, or what it needs if it tells that."""
    if game.finished(position, place):
        return _COMPLETE(name=name)
    return _needing(name, game, position, place)


def _needing(name: str, game: Game, position: Position, place: str) -> str:
    need = game.kind(place).tells_need and game.need(position, place)
    return _NEEDING(name=name, need=needed(need)) if need else name


def tally(game: Game, position: Position, place: str) -> str:
    """How many sets a place has, if it counts them."""
    counted = game.kind(place).tally
    cards = len(game.cards(position, place))
    return counted.words(cards // counted.size, goal=counted.goal) if counted else ""


def has_twin(game: Game, position: Position, spot: Spot) -> bool:
    """Whether an identical card can be picked up elsewhere, so that its name is not enough."""
    card = game.cards(position, spot.place)[spot.depth]
    others = (grip for grip in game.grips(position) if grip.place != spot.place)
    return any(game.cards(position, place)[-size] == card for place, size in others)


def located(game: Game, position: Position, spot: Spot) -> str:
    return _CARD_IN(card=card_at(game, position, spot), place=the_place(game.place(spot.place)))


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
        return FACE_DOWN()
    return card_name(cards[spot.depth])


def cards_in_view(game: Game, position: Position, place: Place) -> range:
    """The depths of the cards that a sighted player can see there, or knows to have gone home."""
    if place.kind.tally:
        return range(0)
    count = len(game.cards(position, place.name))
    down = game.face_down(position, place.name)
    if place.kind.fanned or place.kind.home:
        return range(down, count)
    spread = game.layout(portrait=False).sites[place.name].spread or 1
    return range(max(down, count - spread), count)


def top_card(game: Game, position: Position, place: str) -> str:
    return card_at(game, position, game.top(position, place))


def spot_label(game: Game, position: Position, spot: Spot, held: bool = False) -> str:
    place = game.place(spot.place)
    cards = game.cards(position, spot.place)
    if place.kind.draws and (cards or game.can_draw(position)):
        return _NEXT_CARD_LEFT(len(cards)) if cards else _TURN_OVER()
    if cards:
        card = card_at(game, position, spot)
        name = (_HELD_CARD if held else _CARD_IN_PLACE)(card=card, place=place_name(place))
    else:
        name = _EMPTY_PLACE(place=place_name(place))
    if game.finished(position, place.name):
        name = _COMPLETE(name=name)
    if place.kind.fanned and cards:
        name = _AMONG_PEERS(name=name, number=spot.depth + 1, all=len(cards))
    elif place.kind.counted and place in (peers := _peers(game, position, place)):
        name = _AMONG_PEERS(name=name, number=peers.index(place) + 1, all=len(peers))
    return capital(_needing(name, game, position, place.name))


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
    if game.kind(spot.place).draws:
        return _NEXT_CARD()
    if game.kind(spot.place).tells_need and (need := game.need(position, spot.place)):
        return capital(_NEEDING(name=the_place(game.place(spot.place)), need=needed(need)))
    return (located if has_twin(game, position, spot) else card_at)(game, position, spot)


def listed(names: Sequence[str]) -> str:
    """A list of cards, in which a run of empty places is said once."""
    empty = EMPTY()
    parts = list[str]()
    if set(names) <= {empty}:
        return empty
    for name, run in groupby(names):
        count = len(list(run))
        parts += [_SEVERAL_EMPTY(count)] if name == empty and count > 1 else [name] * count
    return with_commas(parts)


def half_titles(title: str) -> tuple[str, str]:
    return _FIRST_HALF(title=title), _SECOND_HALF(title=title)


def group_title(places: Sequence[Place]) -> str:
    first = places[0]
    last = places[-1]
    if len(places) == 1 or not first.kind.group_name:
        return capital(with_commas(map(place_name, places)))
    return first.kind.group_name(first=first.number, last=last.number)


def group_label(game: Game, position: Position, title: str, spots: Sequence[Spot]) -> str:
    """The title, and then the highest of the given cards in each place."""
    depths: dict[str, int] = {}
    for place, depth in spots:
        depths[place] = max(depths.get(place, 0), depth)
    cards = [card_at(game, position, Spot(*top)) for top in depths.items()]
    return TITLED(title=title, contents=listed(cards))
