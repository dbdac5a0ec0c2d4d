"""What a move did, and why one was refused."""

from collections.abc import Sequence

from games.play.seen import spot_of
from games.rules.cards import ACE, BLACK, RED, card_of
from games.rules.game import Game
from games.rules.moves import Kind, Move, Need, Refusal, Why
from games.rules.table import STOCK, WASTE, Grip, Position, Role
from games.text.names import (
    capital,
    card_at,
    card_name,
    counted,
    listed,
    rank_name,
    stock_label,
    the_place,
)

_COLOURS: dict[object, str] = {RED: "red ", BLACK: "black "}
_REASONS = {
    Why.OVER: "the game is already won",
    Why.NOTHING_TO_DRAW: "there are no cards left to draw",
    Why.NO_CARD: "there is no such card in {place}",
    Why.COVERED: "that card in {place} is covered",
    Why.STAYS: "cards cannot be taken from {place}",
    Why.SAME_PLACE: "it is already in {place}",
    Why.ONE_AT_A_TIME: "{place} takes one card at a time",
    Why.TAKES_NOTHING: "{place} cannot take a card",
    Why.NEEDS: "{place} needs {need}",
    Why.NEEDS_PARTNER: "that card in {place} must be paired with {need}",
    Why.WRONG_TOTAL: "a pair must add up to 13",
    Why.NOT_IN_THIS_GAME: "{game} has no such move",
}


def _card(game: Game, position: Position, place: str, size: int = 1) -> str:
    return card_at(game, position, spot_of(game, position, Grip(place, size)))


def moved_cards(game: Game, position: Position, move: Move) -> str:
    first = _card(game, position, move.source, move.size)
    if move.kind is Kind.REMOVE and move.target:
        return f"{first} and {_card(game, position, move.target)}"
    return f"{first} with {counted(move.size - 1, 'more card')}" if move.size > 1 else first


def destination(game: Game, position: Position, move: Move) -> str:
    place = game.place(move.target)
    if place.role is not Role.PILE:
        return the_place(place)
    if not game.cards(position, place.name):
        return f"empty {the_place(place)}"
    return f"{_card(game, position, place.name)} in {the_place(place)}"


def move_label(game: Game, position: Position, move: Move) -> str:
    """A move in a few words, before it is played."""
    if move.kind is Kind.DRAW:
        return "next card" if game.cards(position, STOCK.name) else "turning the waste over"
    cards = moved_cards(game, position, move)
    return cards if move.kind is Kind.REMOVE else f"{cards} to {destination(game, position, move)}"


def move_stop_label(game: Game, position: Position, move: Move) -> str:
    if move.kind is Kind.DRAW:
        return stock_label(game, position)
    return move_label(game, position, move)


def _drawn(game: Game, before: Position, after: Position) -> str:
    left = len(game.cards(after, STOCK.name))
    if not game.cards(before, STOCK.name):
        return f"Turned the waste over, {counted(left, 'card')} in the stock"
    card = game.cards(before, STOCK.name)[left]
    waste = game.cards(after, WASTE.name)
    under = f", {card_name(waste[-1])} on the waste" if waste and waste[-1] != card else ""
    return f"Drew {card_name(card)}{under}, {left} left"


def _aftermath(game: Game, before: Position, after: Position, move: Move) -> list[str]:
    parts = []
    if move.kind is Kind.SHIFT and game.finished(after, move.target):
        parts.append("now complete")
    for name in (move.source, move.target) if move.kind is Kind.REMOVE else (move.source,):
        if name and (place := game.place(name)).role in (Role.PILE, Role.WASTE):
            if game.cards(after, name):
                parts.append(f"revealed {_card(game, after, name)} in {the_place(place)}")
            else:
                parts.append(f"{the_place(place)} is empty")
    were_open = game.grips(before)
    opened = [
        f"{_card(game, after, grip.place)} in {the_place(game.place(grip.place))}"
        for grip in game.grips(after)
        if grip not in were_open and game.place(grip.place).role is Role.ROW
    ]
    return [*parts, f"revealed {listed(opened)}"] if opened else parts


def result(game: Game, before: Position, after: Position, move: Move) -> str:
    if move.kind is Kind.DRAW:
        return _drawn(game, before, after)
    if move.kind is Kind.REMOVE:
        done = f"Removed {moved_cards(game, before, move)}"
    elif move.target == WASTE.name:
        done = f"Discarded {moved_cards(game, before, move)}"
    else:
        done = f"Moved {move_label(game, before, move)}"
    return ", ".join([done, *_aftermath(game, before, after, move)])


def brief_result(game: Game, before: Position, after: Position, move: Move) -> str:
    """The card alone, for one of a run of automatic moves."""
    if move.kind is not Kind.DRAW:
        return moved_cards(game, before, move)
    stock = game.cards(before, STOCK.name)
    return card_name(stock[len(game.cards(after, STOCK.name))]) if stock else "Turned over"


def undone(game: Game, position: Position, moves: Sequence[Move]) -> str:
    """`position` is the one before the first of `moves`."""
    if len(moves) > 1:
        return f"Undid {len(moves)} automatic moves"
    if moves[0].kind is not Kind.DRAW:
        return f"Undid {move_label(game, position, moves[0])}"
    waste = game.cards(position, WASTE.name)
    return "Undid a draw" + (f", {card_name(waste[-1])} on the waste" if waste else "")


def redone(game: Game, before: Position, after: Position, moves: Sequence[Move]) -> str:
    if len(moves) > 1:
        return f"Redid {len(moves)} automatic moves"
    return f"Redone. {result(game, before, after, moves[0])}"


def _needed(need: Need) -> str:
    if len(need.suits) == 1:
        return f"the {card_name(card_of(need.ranks[0], need.suits[0]))}"
    colour = _COLOURS.get(need.suits, "")
    return listed(
        [
            f"{'an' if rank in (ACE, 8) and not colour else 'a'} {colour}{rank_name(rank)}"
            for rank in need.ranks
        ],
        "or",
    )


def reason(game: Game, refusal: Refusal) -> str:
    return _REASONS[refusal.why].format(
        game=game.title,
        place=refusal.place and the_place(game.place(refusal.place)),
        need=refusal.need and _needed(refusal.need),
    )


def refused(game: Game, position: Position, move: Move, refusal: Refusal) -> str:
    why = reason(game, refusal)
    if refusal.why is Why.WRONG_TOTAL:
        total = sum(game.cards(position, place)[-1].rank for place in (move.source, move.target))
        return f"{moved_cards(game, position, move)} make {total}: {why}"
    if refusal.why not in (Why.NEEDS, Why.TAKES_NOTHING, Why.ONE_AT_A_TIME):
        return capital(why)
    card = _card(game, position, move.source, move.size)
    if not game.cards(position, move.target) or move.target == STOCK.name:
        return f"{card} cannot go there: {why}"
    return f"{card} cannot go on {_card(game, position, move.target)}: {why}"
