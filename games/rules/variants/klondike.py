"""Klondike."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from games.catalogue import Template
from games.rules.cards import KING, Card
from games.rules.game import Game, Option, OptionValue
from games.rules.layout import CARD_HEIGHT, Layout, Site
from games.rules.moves import (
    ANY_CARD,
    DRAW,
    Move,
    Need,
    need_for,
    next_in_suit,
    one_lower_in_other_colour,
)
from games.rules.places import (
    FOUNDATIONS,
    STOCK,
    WASTE,
    Grip,
    Group,
    Position,
    cut,
    in_threes,
    piles,
)
from games.rules.refusals import Refusal, Why

PILES = piles(7)
_SIZES = tuple(pile.number for pile in PILES)
_NO_MORE_PASSES = Why(Template("the stock has been gone through as often as the rules allow"))
_MOST_PASSES = 5
_POINTS_FROM_THE_WASTE = 5
_POINTS_FOR_HOME = 10
_POINTS_FOR_TURNING_UP = 5
_POINTS_FOR_LEAVING_HOME = -15
_PITCH = 1.09
_LONGEST_PILE = 4.6
_LONGEST_PILE_WHEN_WIDE = 3.4


class Klondike(Game):
    name = "klondike"
    title = Template("Klondike")
    how_to_play = (
        Template("Build the four foundations, each in its own suit from Ace up to King."),
        Template(
            "A pile builds down in alternating colours. Any face-up card moves, with all that lies "
            "on it. Unless the settings allow any card, only a King fills an empty pile."
        ),
        Template(
            "Draw from the stock and play the top card of the waste. When the stock is empty, turn "
            "the waste over, as often as you like unless the settings limit the passes."
        ),
    )
    variations = (
        Option(
            "draw",
            Template("Draw", "cards in each draw"),
            dict.fromkeys((1, 2, 3)),
            help=Template("How many cards each draw turns. A change applies from the next deal."),
        ),
        Option(
            "empty_pile",
            Template("Empty pile"),
            {"king": Template("King"), "any": Template("Any", "card")},
            help=Template("What may fill an empty pile. A change applies from the next deal."),
        ),
        Option(
            "passes",
            Template("Passes"),
            {0: Template("No limit"), **dict.fromkeys(range(1, _MOST_PASSES + 1))},
            help=Template(
                "How often the stock may be gone through. 0 is without limit. A change applies "
                "from the next deal."
            ),
        ),
    )
    deal_lines = (*_SIZES, 24)
    places = (*PILES, *FOUNDATIONS, STOCK, WASTE)
    sources = (Group((STOCK,)), Group((WASTE,)), *in_threes(PILES), Group(FOUNDATIONS))
    targets = (Group(FOUNDATIONS, as_one=True), *in_threes(PILES))

    def __init__(self, options: Mapping[str, OptionValue]) -> None:
        super().__init__(options)
        self._passes = int(self.options["passes"])
        self.redeals = not self._passes

    def start(self, cards: Sequence[Card]) -> Position:
        *dealt, stock = cut(cards, self.deal_lines)
        empty = ((),) * len(FOUNDATIONS)
        return Position((*dealt, *empty, stock[::-1], ()), tuple(size - 1 for size in _SIZES))

    def grips(self, position: Position) -> list[Grip]:
        runs = [
            Grip(pile.name, size)
            for pile, cards, hidden in zip(PILES, position.piles, position.hidden, strict=False)
            for size in range(1, len(cards) - hidden + 1)
        ]
        return runs + [Grip(p.name) for p in (WASTE, *FOUNDATIONS) if self.cards(position, p.name)]

    def need(self, position: Position, place: str) -> Need | None:
        index = self.index[place]
        cards = position.piles[index]
        if suit := self.places[index].suit:
            return next_in_suit(suit, len(cards))
        if not cards:
            return need_for(KING) if self.options["empty_pile"] == "king" else ANY_CARD
        return one_lower_in_other_colour(cards[-1])

    def won(self, position: Position) -> bool:
        return not any(position.piles[: len(PILES)]) and not any(position.piles[-2:])

    def can_draw(self, position: Position) -> bool:
        stock, waste = position.piles[-2:]
        may_turn_over = self.redeals or position.turnovers + 1 < self._passes
        return bool(stock or (waste and may_turn_over))

    def why_not_draw(self, position: Position) -> Refusal:
        if self.cards(position, WASTE.name):
            return Refusal(_NO_MORE_PASSES)
        return super().why_not_draw(position)

    def draw(self, position: Position) -> Position:
        stock, waste = position.piles[-2:]
        count = int(self.options["draw"])
        turned = (stock[:-count], waste + stock[: -count - 1 : -1]) if stock else (waste[::-1], ())
        turnovers = position.turnovers + (0 if stock or self.redeals else 1)
        return Position(position.piles[:-2] + turned, position.hidden, turnovers)

    def score(self, positions: Sequence[Position], moves: Sequence[Move]) -> int:
        score = 0
        for move, (before, after) in zip(moves, pairwise(positions), strict=False):
            turned_up = sum(before.hidden) - sum(after.hidden)
            score = max(score + self._points(move) + _POINTS_FOR_TURNING_UP * turned_up, 0)
        return score

    def _points(self, move: Move) -> int:
        if move == DRAW:
            return 0
        if self.kind(move.target).home:
            return _POINTS_FOR_HOME
        if self.kind(move.source).home:
            return _POINTS_FOR_LEAVING_HOME
        return _POINTS_FROM_THE_WASTE if move.source == WASTE.name else 0

    def layout(self, portrait: bool) -> Layout:
        label, spread = 0.3, int(self.options["draw"])
        fan = 0.46 * (spread - 1)
        if portrait:
            left, longest = 0.0, _LONGEST_PILE
            top = label + CARD_HEIGHT + fan + 0.85
        else:
            longest = _LONGEST_PILE_WHEN_WIDE
            # A waste that fans out hangs beside the piles, where it takes none of their height.
            left = 2 * _PITCH + 0.1 if fan else 0.0
            top = label + CARD_HEIGHT + 0.5
        waste = Site(_PITCH + 0.2 if portrait else _PITCH, label, fan, spread)
        sites = {STOCK.name: Site(0, label), WASTE.name: waste}
        for number, home in enumerate(FOUNDATIONS, len(PILES) - len(FOUNDATIONS)):
            sites[home.name] = Site(left + number * _PITCH, label)
        for number, pile in enumerate(PILES):
            sites[pile.name] = Site(left + number * _PITCH, top, longest - CARD_HEIGHT)
        return Layout(left + _PITCH * (len(PILES) - 1) + 1, top + longest, sites)
