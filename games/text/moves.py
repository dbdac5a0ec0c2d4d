"""What a move is called, and what it did."""

from collections.abc import Sequence
from dataclasses import replace

from games.catalogue import Plural, Template
from games.rules.changes import Change
from games.rules.game import Game
from games.rules.moves import Kind, Move
from games.rules.places import Grip, Place, Position, Spot
from games.text.grammar import all_of, capital
from games.text.names import (
    card_at,
    cards_in_view,
    has_twin,
    located,
    short_label,
    spot_label,
    tally,
    the_place,
    top_card,
)

_RUN = Plural("{card} with {count} more card", "{card} with {count} more cards")
_EMPTY_PLACE = Template("empty {place}")
_CARDS_FROM = Template("{cards} from {place}")
_NEXT_CARD = Template("next card", "as a move")
_TURNING_OVER = Template("turning the waste over")
_CARDS_TO = Template("{cards} to {destination}")

_MOVED = Template("Moved {cards} to {destination}")
_REMOVED = Template("Removed {cards}")
_DISCARDED = Template("Discarded {cards}")
_DREW = Template("Drew {card}")
_DEALT = Template("Dealt {cards}")
_TURNED_OVER = Plural(
    "Turned the waste over, {count} card in the stock",
    "Turned the waste over, {count} cards in the stock",
)
_TURNED_OVER_BRIEFLY = Template("Turned over")
# Each of these extends the sentence so far, which it is given as `result`.
_LEFT = Plural("{result}, {count} left", "{result}, {count} left")
_SHOWING = Template("{result}, {card} on {place}")
_NOW_COMPLETE = Template("{result}, now complete")
_PLACE_COMPLETE = Template("{result}, {place} is now complete")
_TALLIED = Template("{result}, {tally}")
_REVEALED = Template("{result}, revealed {cards}")
_NOW_EMPTY = Template("{result}, {place} is empty")

_CARD_HOME = Template("{card} home")

_UNDID = Template("Undid {move}")
_UNDID_DRAW = Template("Undid a draw")
_PUT_BACK = Template("Put back {cards}")
_UNDID_MANY = Plural("Undid {count} automatic move", "Undid {count} automatic moves")
_REDONE = Template("Redone. {result}")
_REDID_MANY = Plural("Redid {count} automatic move", "Redid {count} automatic moves")
NOTHING_TO_UNDO = Template("There is nothing to undo")
NOTHING_TO_REDO = Template("There is nothing to redo")
PUT_DOWN = Template("Put down {card}")
PREVIEW = Template("About to play {move}")
PRESS_TO_CANCEL = Template("Press to cancel.")
CANCELLED = Template("Cancelled")
PRESS_TO_STOP = Template("Playing for you. Press to stop.")
STOPPED = Template("Stopped")
PRESS_TO_GO_ON = Template("Press to carry on.")
NOWHERE_TO_GO = Template("{card} has nowhere to go")
PRESS_WHEN_READY = Template("Press your switch when you are ready.")


def first_card(game: Game, position: Position, move: Move) -> str:
    return card_at(game, position, game.spot(position, Grip(move.source, move.size)))


def moved_cards(game: Game, position: Position, move: Move) -> str:
    first = first_card(game, position, move)
    if move.kind is Kind.REMOVE and move.target:
        return all_of([first, top_card(game, position, move.target)])
    return _RUN(move.size - 1, card=first) if move.size > 1 else first


def destination(game: Game, position: Position, move: Move) -> str:
    place = game.place(move.target)
    if not place.kind.fanned:
        return the_place(place)
    if not game.cards(position, place.name):
        return _EMPTY_PLACE(place=the_place(place))
    return located(game, position, game.top(position, place.name))


def move_label(game: Game, position: Position, move: Move, with_source: bool = False) -> str:
    """A move in a few words, before it is played."""
    if move.kind is Kind.DRAW:
        return _NEXT_CARD() if game.cards(position, move.source) else _TURNING_OVER()
    cards = moved_cards(game, position, move)
    one_source = not (move.kind is Kind.REMOVE and move.target)
    if (with_source and one_source) or has_twin(
        game, position, game.spot(position, Grip(move.source, move.size))
    ):
        cards = _CARDS_FROM(cards=cards, place=the_place(game.place(move.source)))
    if move.kind is Kind.REMOVE:
        return cards
    return _CARDS_TO(cards=cards, destination=destination(game, position, move))


def move_stop_label(game: Game, position: Position, move: Move) -> str:
    if move.kind is Kind.DRAW:
        return spot_label(game, position, game.top(position, move.source))
    return move_label(game, position, move)


def short_move_label(game: Game, position: Position, move: Move) -> str:
    """The card that moves and the card or place that it goes to, where that is enough."""
    source = game.spot(position, Grip(move.source, move.size))
    if move.kind is Kind.DRAW:
        return short_label(game, position, source)
    if move.kind is Kind.REMOVE or has_twin(game, position, source):
        return move_label(game, position, move)
    card = card_at(game, position, source)
    target = game.place(move.target)
    return card if target.kind.discards else _cards_to(card, target)


def _cards_to(cards: str, target: Place) -> str:
    if target.suit:
        return _CARD_HOME(card=cards)
    return _CARDS_TO(cards=cards, destination=the_place(target))


def result(game: Game, before: Position, after: Position, move: Move, change: Change) -> str:
    if change.turned_over:
        return _TURNED_OVER(len(game.cards(after, move.source)))
    if move.kind is Kind.DRAW:
        done = _LEFT(len(game.cards(after, move.source)), result=_drawn(game, after, change))
    elif move.kind is Kind.REMOVE:
        done = _REMOVED(cards=moved_cards(game, before, move))
    elif game.kind(move.target).discards:
        done = _DISCARDED(cards=moved_cards(game, before, move))
    else:
        cards = moved_cards(game, before, move)
        target = destination(game, before, move)
        done = _MOVED(cards=cards, destination=target)
    return _with_aftermath(done, game, after, move, change)


def brief_result(game: Game, before: Position, after: Position, move: Move, change: Change) -> str:
    """The same card, destination and revealed cards, in fewer words."""
    if change.turned_over:
        return _TURNED_OVER_BRIEFLY()
    if move.kind is Kind.DRAW:
        return _with_aftermath(_drawn(game, after, change), game, after, move, change)
    if move.kind is Kind.REMOVE or game.kind(move.target).discards:
        return result(game, before, after, move, change)
    done = _cards_to(moved_cards(game, before, move), game.place(move.target))
    return _with_aftermath(capital(done), game, after, move, change)


def hurried_result(
    game: Game, before: Position, after: Position, move: Move, change: Change
) -> str:
    """For one of a run of automatic moves, which leaves out cards that were already in view."""

    def unseen(spots: Sequence[Spot]) -> tuple[Spot, ...]:
        return tuple(
            spot
            for spot in spots
            if spot.depth not in cards_in_view(game, before, game.place(spot.place))
        )

    news = replace(change, uncovered=unseen(change.uncovered), freed=unseen(change.freed))
    return brief_result(game, before, after, move, replace(news, emptied=()))


def undone(game: Game, position: Position, moves: Sequence[Move]) -> str:
    """`position` is the one before the first of `moves`."""
    if len(moves) > 1:
        return _UNDID_MANY(len(moves))
    (move,) = moves
    if move.kind is Kind.REMOVE:
        return _PUT_BACK(cards=moved_cards(game, position, move))
    undid = _UNDID(move=move_label(game, position, move))
    if move.kind is not Kind.DRAW:
        return undid
    was_a_draw = game.cards(position, move.source)
    return _with_discards(_UNDID_DRAW() if was_a_draw else undid, game, position, but_not=())


def redone(
    game: Game, before: Position, after: Position, moves: Sequence[Move], change: Change
) -> str:
    if len(moves) > 1:
        return _REDID_MANY(len(moves))
    return _REDONE(result=result(game, before, after, moves[0], change))


def _drawn(game: Game, after: Position, change: Change) -> str:
    first, *others = change.drawn
    if others or not game.kind(first.place).talon:
        done = _DEALT(cards=all_of([located(game, after, spot) for spot in change.drawn]))
    else:
        done = _DREW(card=card_at(game, after, first))
    return _with_discards(done, game, after, but_not=change.drawn)


def _with_discards(done: str, game: Game, position: Position, but_not: Sequence[Spot]) -> str:
    for place, cards in zip(game.places, position.piles, strict=True):
        if cards and place.kind.discards and game.top(position, place.name) not in but_not:
            card = top_card(game, position, place.name)
            done = _SHOWING(result=done, card=card, place=the_place(place))
    return done


def _with_aftermath(done: str, game: Game, after: Position, move: Move, change: Change) -> str:
    for name in change.completed:
        complete = _NOW_COMPLETE if name == move.target else _PLACE_COMPLETE
        done = complete(result=done, place=the_place(game.place(name)))
    for name in change.tallied:
        done = _TALLIED(result=done, tally=tally(game, after, name))
    for spot in change.uncovered:
        if game.kind(spot.place).tells_what_is_left:
            done = _REVEALED(result=done, cards=located(game, after, spot))
    for name in change.emptied:
        if game.kind(name).tells_what_is_left:
            done = _NOW_EMPTY(result=done, place=the_place(game.place(name)))
    if freed := [located(game, after, spot) for spot in change.freed]:
        done = _REVEALED(result=done, cards=all_of(freed))
    return done
