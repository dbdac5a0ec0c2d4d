"""The table in words, as lists of short items: its outline, its cards and its moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby

from games.catalogue import Plural, Template
from games.edge.nodes import Node
from games.rules.game import Game
from games.rules.moves import Kind, Move
from games.rules.places import Place, Position, Spot
from games.text.grammar import capital, with_commas
from games.text.moves import destination, moved_cards
from games.text.names import (
    EMPTY,
    FACE_DOWN,
    FACE_DOWN_COUNT,
    TITLED,
    card_at,
    cards_in_view,
    listed,
    place_name,
    tally,
    the_place,
    top_card,
    with_need,
)

_NO_MOVES = Template("No moves are available")
_TO_PLAY = Plural("{count} card on the table", "{count} cards on the table")
_IN_STOCK = Plural("{count} in the stock", "{count} in the stock")
_NO_OPEN_CARDS = Template("No cards are open")
_CARDS = Plural("{count} card", "{count} cards")
_NEXT_PLACE = Template("{first}; {second}", "in a list of places")
_OVER = Template("{cards}, over {card}")
_CAN_DRAW = Template("The next card can be drawn")
_CAN_TURN_OVER = Template("The waste can be turned over")
_CAN_REMOVE = Template("{card}, {place}, can be removed")
_CAN_PAIR = Template("{card}, {place}, and {other}, {other_place}, can be removed")
_CAN_DISCARD = Template("{card}, {place}, can be discarded")
_CAN_MOVE = Template("{cards} on {place} can be moved to {destination}")


def contents(game: Game, position: Position, places: Sequence[Place]) -> str:
    """All that can be seen of the cards in one place, or in the places of one row."""
    first = places[0]
    if first.kind.tally:
        return tally(game, position, first.name)
    if first.kind.face_down:
        return _CARDS(len(game.cards(position, first.name)))
    if first.kind.in_row:
        return _row(game, position, places)
    if not first.kind.fanned:
        return _top_cards(game, position, first)
    depths = cards_in_view(game, position, first)
    names = [card_at(game, position, Spot(first.name, depth)) for depth in depths]
    if down := game.face_down(position, first.name):
        names.insert(0, FACE_DOWN_COUNT(down))
    return listed(names)


def _row(game: Game, position: Position, places: Sequence[Place]) -> str:
    """Gaps and face-down cards are told in their turn, so that each card's place is known."""
    tops = [top_card(game, position, place.name) for place in places]
    if places[0].kind.tells_need:
        needing = zip(tops, places, strict=True)
        told = (with_need(top, game, position, place.name) for top, place in needing)
        return reduce(lambda first, second: _NEXT_PLACE(first=first, second=second), told)
    while tops and tops[-1] == EMPTY():
        tops.pop()
    names = list[str]()
    for is_down, run in groupby(tops, key=lambda top: top == FACE_DOWN()):
        cards = list(run)
        names += [FACE_DOWN_COUNT(len(cards))] if is_down else cards
    return listed(names)


def _top_cards(game: Game, position: Position, place: Place) -> str:
    text = top_card(game, position, place.name)
    if not place.kind.home:
        for depth in reversed(cards_in_view(game, position, place)[:-1]):
            text = _OVER(cards=text, card=card_at(game, position, Spot(place.name, depth)))
    return with_need(text, game, position, place.name)


def _in_reading_order(table: Sequence[Node]) -> list[Node]:
    """The places and rows: homes, then single cards such as the waste, then the nearest row."""

    def turn(node: Node) -> tuple[bool, bool, int]:
        assert node.place
        kind = node.place.kind
        from_the_bottom = -node.place.number if kind.in_row and not kind.home else 0
        return not kind.home, kind.fanned or kind.in_row, from_the_bottom

    return sorted((node for group in table for node in group.walk() if node.contents), key=turn)


def game_state(table: Sequence[Node]) -> list[str]:
    """Foundations are one item, and so are cells. Cards that are out of the game are left out."""
    items = []
    for node in _in_reading_order([_as_one(group) for group in table]):
        assert node.place
        is_out = node.place.kind.face_down and not node.place.kind.draws
        is_gone = not node.place.kind.stays_when_empty and node.contents == EMPTY()
        if not (is_out or is_gone):
            items.append(TITLED(title=node.name, contents=node.contents))
    return items


def _as_one(group: Node) -> Node:
    assert group.place
    kind = group.place.kind
    if len(group.children) == 1 or kind.fanned or kind.in_row or kind.on_dial:
        return group
    return replace(group, children=(), contents=listed([each.contents for each in group.children]))


def open_cards(table: Sequence[Node]) -> list[str]:
    items = []
    for node in _in_reading_order(table):
        assert node.place
        if node.place.kind.in_row:
            tops = [card.said[0] for card in node.walk() if card.free]
        elif node.place.kind.home or node.place.kind.face_down:
            tops = []
        else:
            tops = [card.said[0] if card.said else EMPTY() for card in node.children[-1:]]
        if tops:
            items.append(TITLED(title=node.name, contents=with_commas(tops)))
    return items or [_NO_OPEN_CARDS()]


def _available_move(game: Game, position: Position, move: Move) -> str:
    if move.kind is Kind.DRAW:
        return _CAN_DRAW() if game.cards(position, move.source) else _CAN_TURN_OVER()
    source = game.place(move.source)
    card = top_card(game, position, source.name)
    place = the_place(source) if source.kind.in_row else place_name(source)
    if move.kind is Kind.REMOVE and move.target:
        other = top_card(game, position, move.target)
        there = place_name(game.place(move.target))
        return _CAN_PAIR(card=card, place=place, other=other, other_place=there)
    if move.kind is Kind.REMOVE:
        return _CAN_REMOVE(card=card, place=place)
    if game.kind(move.target).discards:
        return _CAN_DISCARD(card=card, place=place)
    cards = moved_cards(game, position, move)
    target = destination(game, position, move)
    return _CAN_MOVE(cards=cards, place=the_place(source), destination=target)


def available_moves(game: Game, position: Position, moves: Sequence[Move]) -> list[str]:
    return [_available_move(game, position, move) for move in moves] or [_NO_MOVES()]


def discards(game: Game, position: Position) -> list[str]:
    """The drawn cards that can be seen, such as the top of the waste, each with its place."""
    return [
        TITLED(title=capital(place_name(place)), contents=top_card(game, position, place.name))
        for place, cards in zip(game.places, position.piles, strict=True)
        if cards and place.kind.talon and not place.kind.face_down
    ]


def outline(game: Game, position: Position) -> list[str]:
    """How the game stands, in a few seconds of speech."""
    piles = list(zip(game.places, position.piles, strict=True))
    sources = {place for group in game.sources for place in group.places}
    grips = {grip.place for grip in game.grips(position)}
    to_play = sum(
        len(cards)
        for place, cards in piles
        if place in sources
        and not place.kind.talon
        # A card in a row that is at home cannot be picked up.
        and (not place.kind.home or (place.kind.in_row and place.name in grips))
    )
    stocks = (_IN_STOCK(len(cards)) for place, cards in piles if place.kind.draws)
    tallies = (tally(game, position, place.name) for place, _ in piles if place.kind.tally)
    return [_TO_PLAY(to_play), *stocks, *tallies, *discards(game, position)]
