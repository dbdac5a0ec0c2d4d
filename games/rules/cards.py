"""The 52 cards and their short text form, such as `10H`."""

from enum import Enum

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
_RANK_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


class Suit(Enum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    # An Enum hashes its name in Python code, which the solver would feel.
    __hash__ = object.__hash__


SUITS = tuple(Suit)
RED = (Suit.DIAMONDS, Suit.HEARTS)
BLACK = (Suit.CLUBS, Suit.SPADES)


class Card(int):
    """A card is its place in an ordered pack, so positions hash and compare quickly."""

    rank: int
    suit: Suit
    red: bool

    def __new__(cls, index: int) -> "Card":
        card = super().__new__(cls, index)
        card.rank = index % KING + 1
        card.suit = SUITS[index // KING]
        card.red = card.suit in RED
        return card

    def __bool__(self) -> bool:
        return True  # The Ace of Clubs is number 0, but it is a card all the same.

    def __repr__(self) -> str:
        return rank_letter(self.rank) + self.suit.value

    __str__ = __repr__


PACK = tuple(Card(index) for index in range(len(SUITS) * KING))


def card_of(rank: int, suit: Suit) -> Card:
    return PACK[SUITS.index(suit) * KING + rank - 1]


def rank_letter(rank: int) -> str:
    return _RANK_LETTERS.get(rank, str(rank))


def wrapped(rank: int) -> int:
    """The rank that counting reaches when Ace follows King."""
    return (rank - 1) % KING + 1
