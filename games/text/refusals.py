"""Why a move was refused."""

from games.catalogue import Template
from games.rules.cards import ACE, BLACK, RED, Suit, card_of
from games.rules.game import Game
from games.rules.moves import Move, Need
from games.rules.places import Position
from games.rules.refusals import Refusal
from games.text.grammar import capital, one_of
from games.text.moves import first_card, moved_cards
from games.text.names import card_name, rank_name, the_place, top_card

_THE_CARD = Template("the {card}")
_COLOURED: dict[tuple[Suit, ...], Template] = {
    RED: Template("a red {rank}"),
    BLACK: Template("a black {rank}"),
}
_ANY_SUIT = Template("a {rank}")
_ANY_SUIT_OF = {ACE: Template("an Ace"), 8: Template("an 8")}
_NOT_THERE = Template("{card} cannot go there: {reason}")
_NOT_ON = Template("{card} cannot go on {other}: {reason}")


def _needed(need: Need) -> str:
    if len(need.suits) == 1:
        cards = (card_of(rank, need.suits[0]) for rank in need.ranks)
        return one_of([_THE_CARD(card=card_name(card)) for card in cards])
    coloured = _COLOURED.get(need.suits)
    templates = {rank: coloured or _ANY_SUIT_OF.get(rank, _ANY_SUIT) for rank in need.ranks}
    return one_of([template(rank=rank_name(rank)) for rank, template in templates.items()])


def reason(game: Game, refusal: Refusal) -> str:
    return refusal.why.reason(
        game=game.title(),
        place=refusal.place and the_place(game.place(refusal.place)),
        need=refusal.need and _needed(refusal.need),
        number=refusal.number,
    )


def refused(game: Game, position: Position, move: Move, refusal: Refusal) -> str:
    why, cause = refusal.why, reason(game, refusal)
    if why.sentence:
        cards = moved_cards(game, position, move)
        return why.sentence(cards=cards, number=refusal.number, reason=cause)
    if not why.at_target:
        return capital(cause)
    card = first_card(game, position, move)
    if not game.cards(position, move.target) or game.kind(move.target).draws:
        return _NOT_THERE(card=card, reason=cause)
    return _NOT_ON(card=card, other=top_card(game, position, move.target), reason=cause)
