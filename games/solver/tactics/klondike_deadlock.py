"""Proves many Klondike positions lost, without a search.

It works out which cards could ever be drawn, lie face up in a pile, or go home, supposing that
no move ever stands in the way of another. If some card could not go home even then, the game is
lost. A set of cards is a number with a bit for each card.
"""

from collections.abc import Iterable
from functools import lru_cache

from games.rules.cards import ACE, KING, PACK, Card
from games.rules.places import Pile, Position


@lru_cache(maxsize=10_000)
def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


_ALL = _bits(PACK)
_ACES, _KINGS = (_bits(tuple(c for c in PACK if c.rank == rank)) for rank in (ACE, KING))
_RANKS = (1 << KING) - 1
# A set of ranks, multiplied by one of these, gives the cards of those ranks in one colour.
_BLACK, _RED = (_bits(tuple(c for c in PACK[::KING] if c.red == red)) for red in (False, True))


def _open_ranks(face_up: int, stuck: int) -> tuple[int, int]:
    """The black ranks and the red ranks that have more face-up cards than `stuck` ones on them."""
    clubs, diamonds, hearts, spades = (face_up >> KING * suit & _RANKS for suit in range(4))
    on_c, on_d, on_h, on_s = ((stuck >> KING * suit & _RANKS) << 1 for suit in range(4))
    black = clubs & spades & ~(on_d & on_h) | (clubs | spades) & ~(on_d | on_h)
    red = diamonds & hearts & ~(on_c & on_s) | (diamonds | hearts) & ~(on_c | on_s)
    return black, red


def _within_reach(talon: Pile, turned: int, draw: int, playable: int) -> int:
    """The cards that could come to the top of the waste, which holds the first `turned` now."""
    reach = played_before = 0
    for number, card in enumerate(talon, 1):
        in_this_pass = number >= turned and (number - turned) % draw == 0
        in_a_later_pass = number % draw <= played_before or number == len(talon)
        if in_this_pass or in_a_later_pass or playable >> talon[number] & 1:
            reach |= 1 << card
        played_before += playable >> card & 1
    return reach


def _within_last_reach(talon: Pile, turned: int, draw: int, playable: int) -> int:
    """The same in the last pass, where a card that is passed over waits for the one on it."""
    reach = 0
    for number, card in enumerate(talon, 1):
        comes_up = number >= turned and (number - turned) % draw == 0
        if comes_up or number == len(talon) or playable >> talon[number] & 1:
            reach |= 1 << card
    return reach


def is_deadlocked(position: Position, draw: int, any_card_fills: bool, last_pass: bool) -> bool:
    piles = list(zip(position.piles, position.hidden, strict=False))
    *foundations, stock, waste = position.piles[len(piles) :]
    talon, home = waste + stock[::-1], sum(map(_bits, foundations))
    face_up = sum(_bits(cards[hidden:]) for cards, hidden in piles)
    built = sum(_bits(cards[hidden + 1 :]) for cards, hidden in piles)
    to_clear = [list(cards[: hidden + 1]) for cards, hidden in piles]
    within_reach = _within_last_reach if last_pass else _within_reach
    all_come_up = draw == 1 and not last_pass
    drawn, before = _bits(talon) if all_come_up else 0, None
    while before != (now := (home, face_up, drawn, has_gap := not all(to_clear))):
        if has_gap and (any_card_fills or max(map(len, to_clear)) < 2):
            return False  # A proof is unlikely from here, and not worth the time.
        before, (black, red) = now, _open_ranks(face_up, built & ~home)
        fits = (red >> 1) * _BLACK | (black >> 1) * _RED | _KINGS * has_gap
        home |= (home << 1 | _ACES) & (face_up & (black * _BLACK | red * _RED) | drawn)
        face_up |= fits & (drawn | home)
        for pile in to_clear:
            if pile and (fits | home) >> pile[-1] & 1:
                pile.pop()
                face_up |= 1 << pile[-1] if pile else 0
        if not all_come_up:
            drawn |= within_reach(talon, len(waste), draw, (fits | home) & drawn)
    return home != _ALL
