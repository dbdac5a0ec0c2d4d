"""The table as a listener imagines it, from the rules and from English speech alone."""

import re
from itertools import count

from games.rules.cards import ACE, PACK, Card, Suit, card_of
from games.rules.moves import DRAW
from games.rules.places import STOCK, Position

_RANK_WORDS = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
NAMES = {c: f"{_RANK_WORDS.get(c.rank, c.rank)} of {c.suit.name.title()}" for c in PACK}
_CARDS = {name: card for card, name in NAMES.items()}
_CARD = r"\b(?:Ace|Jack|Queen|King|\d+) of (?:Clubs|Diamonds|Hearts|Spades)"
_CARD_IN = re.compile(rf"({_CARD}) in (pile|row|the waste) ?(\d*)")
_numbers = count(len(PACK))


class Unheard(Card):
    """A card that has not been named yet. Each is unlike every other."""

    rank, suit, red = 0, Suit.CLUBS, False

    def __new__(cls):
        return int.__new__(cls, next(_numbers))


def _cards_in(words):
    """What is listed, in order. None is a gap."""
    cards = []
    without_needs = re.sub(rf"needs (the {_CARD}|an? \w+)", "", words)
    for part in re.split("[,;] ", without_needs):
        if part in _CARDS:
            cards.append(_CARDS[part])
        elif unseen := re.fullmatch(r"(\d+) (face down|cards?)", part):
            cards += [Unheard() for _ in range(int(unseen[1]))]
        elif gaps := re.fullmatch(r"(?:(\d+) )?empty", part):
            cards += [None] * int(gaps[1] or 1)
    return cards


class Picture:
    """It begins from Game state at the deal, and follows each move from what is said of it."""

    def __init__(self, game, game_state):
        self.game = game
        items = dict(item.split(": ") for item in game_state.split(". "))
        piles = tuple(self._dealt(place, items) for place in game.places)
        with_hidden = piles[: len(game.start(game.shuffle(1)).hidden)]
        hidden = tuple(sum(isinstance(card, Unheard) for card in pile) for pile in with_hidden)
        self.position = Position(piles, hidden)
        self.seen = {self.position}

    @staticmethod
    def _dealt(place, items):
        title = {"r": "Row {}", "p": "Pile {}", "h": "{} o'clock"}.get(place.name[0], "")
        others = {"stock": "Stock", "w": "Waste", "u": "Upturned card"}
        title = title.format(place.number) if place.number else others.get(place.name)
        cards = _cards_in(items.get(title, ""))
        if place.kind.in_row:
            cards = cards[place.column - 1 : place.column]
        return tuple(card for card in cards if card is not None)

    def follow(self, move, words):
        """The player has made a move, and heard these words."""
        done, *revealed = words.split("revealed ")
        if move == DRAW:
            self._learn_drawn(done)
        self.position = self.game.apply(self.position, move)
        for name, kind, number in _CARD_IN.findall(" ".join(revealed)):
            self._learn_revealed(_CARDS[name], kind, number)
        self.seen.add(self.position)

    def _learn_drawn(self, words):
        stock = self.game.cards(self.position, STOCK.name)
        if drew := re.search(f"Drew ({_CARD})", words):
            self._learn(stock[-1], _CARDS[drew[1]])
        elif "Dealt" in words:
            dealt = {int(number): _CARDS[name] for name, _, number in _CARD_IN.findall(words)}
            for pile in (place for place in self.game.places if place.kind.fanned):
                cards = self.game.cards(self.position, pile.name)
                # A card that is not named has finished a run, so it was that run's Ace.
                card = dealt.get(pile.number) or card_of(ACE, cards[-1].suit)
                self._learn(stock[-pile.number], card)

    def _learn_revealed(self, card, kind, number):
        """In a row, it is the first card that the rules have turned up and nobody has named."""
        game, position = self.game, self.position
        prefix = {"pile": f"p{number}", "row": f"r{number}", "the waste": "w"}[kind]
        for place in game.places:
            cards = game.cards(position, place.name)
            is_up = len(cards) > game.face_down(position, place.name)
            if place.name.split(".")[0] == prefix and is_up and isinstance(cards[-1], Unheard):
                return self._learn(cards[-1], card)
        return None

    def _learn(self, unheard, card):
        def with_card(position):
            piles = (tuple(card if c is unheard else c for c in pile) for pile in position.piles)
            return position._replace(piles=tuple(piles))

        if isinstance(unheard, Unheard):
            self.position = with_card(self.position)
            self.seen = set(map(with_card, self.seen))
