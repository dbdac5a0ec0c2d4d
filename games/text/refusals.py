"""Why a move was refused."""

from games.catalogue import Template
from games.rules.game import Game
from games.rules.moves import Move
from games.rules.places import Position
from games.rules.refusals import Refusal
from games.text.grammar import capital
from games.text.moves import first_card, moved_cards
from games.text.names import needed, the_place, top_card

_NOT_THERE = Template("{card} cannot go there: {reason}")
_NOT_ON = Template("{card} cannot go on {other}: {reason}")


def reason(game: Game, refusal: Refusal) -> str:
    return refusal.why.reason(
        game=game.title(),
        place=refusal.place and the_place(game.place(refusal.place)),
        need=refusal.need and needed(refusal.need),
        number=refusal.number,
    )


def refused(game: Game, position: Position, move: Move, refusal: Refusal) -> str:
    why = refusal.why
    cause = reason(game, refusal)
    if why.sentence:
        cards = moved_cards(game, position, move)
        return why.sentence(cards=cards, number=refusal.number, reason=cause)
    if not why.at_target:
        return capital(cause)
    card = first_card(game, position, move)
    if not game.cards(position, move.target) or game.kind(move.target).draws:
        return _NOT_THERE(card=card, reason=cause)
    return _NOT_ON(card=card, other=top_card(game, position, move.target), reason=cause)
