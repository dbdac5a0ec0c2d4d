"""Numbered deals. A number must give the same cards for ever, so nothing here may change.

Python's own `random.shuffle` makes no such promise between versions.
"""

from collections.abc import Iterator, Sequence

from games.rules.cards import Card

_WORD = 2**64
LAST_DEAL = _WORD - 1


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _WORD
        word = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _WORD
        yield word ^ word >> 31


def shuffled(pack: Sequence[Card], number: int) -> tuple[Card, ...]:
    """A Fisher-Yates shuffle, driven by SplitMix64 seeded with the deal number."""
    words = _splitmix64(number)
    cards = list(pack)
    for last in range(len(cards) - 1, 0, -1):
        other = next(words) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def read_deal_number(text: str) -> int | None:
    """The number that somebody typed, or None if it is no deal's."""
    digits = text.strip()
    if digits.isdecimal() and len(digits) <= 40 and int(digits) <= LAST_DEAL:
        return int(digits)
    return None
