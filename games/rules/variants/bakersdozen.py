"""Baker's Dozen."""

from collections.abc import Sequence

from games.catalogue import Template
from games.rules.cards import KING, Card
from games.rules.game import Game, Option
from games.rules.layout import CARD_HEIGHT, Layout, Site
from games.rules.moves import ANY_CARD, Need, next_in_suit, one_lower
from games.rules.places import FOUNDATIONS, Grip, Group, Position, cut, in_threes, piles

PILES = piles(13)
_GRIPS = tuple(Grip(pile.name) for pile in PILES)
_PITCH = 1.09
_LABEL = 0.6


class BakersDozen(Game):
    name = "bakersdozen"
    title = Template("Baker's Dozen")
    how_to_play = (
        Template("Build the four foundations, each in its own suit from Ace up to King."),
        Template(
            "Only the top card of a pile moves. It may go on another pile whose top card is one "
            "higher, in any suit. Kings start at the bottom of their piles."
        ),
        Template("Unless the settings allow any card, an empty pile stays empty."),
    )
    variations = (
        Option(
            "empty_pile",
            Template("Empty pile"),
            {"none": Template("Stays empty"), "any": Template("Any", "card")},
            help=Template("What may fill an empty pile. A change applies from the next deal."),
        ),
    )
    deal_lines = (4,) * len(PILES)
    places = (*PILES, *FOUNDATIONS)
    sources = in_threes(PILES)
    targets = (Group(FOUNDATIONS, as_one=True), *sources)

    def start(self, cards: Sequence[Card]) -> Position:
        dealt = cut(cards, self.deal_lines)
        sunk = (tuple(sorted(pile, key=lambda card: card.rank != KING)) for pile in dealt)
        return Position((*sunk, *[()] * len(FOUNDATIONS)))

    def grips(self, position: Position) -> list[Grip]:
        return [grip for grip, cards in zip(_GRIPS, position.piles, strict=False) if cards]

    def need(self, position: Position, place: str) -> Need | None:
        index = self.index[place]
        cards = position.piles[index]
        if suit := self.places[index].suit:
            return next_in_suit(suit, len(cards))
        if cards:
            return one_lower(cards[-1])
        return ANY_CARD if self.options["empty_pile"] == "any" else None

    def won(self, position: Position) -> bool:
        return not any(position.piles[: len(PILES)])

    def is_destination(self, position: Position, place: str) -> bool:
        return bool(self.cards(position, place) or self.need(position, place))

    def layout(self, portrait: bool) -> Layout:
        across, longest = (7, 4.5) if portrait else (len(PILES), 4.3)
        width, top = _PITCH * (across - 1) + 1, CARD_HEIGHT + _LABEL + 0.3
        apart = 1.3
        left = (width - apart * (len(FOUNDATIONS) - 1) - 1) / 2
        sites = {home.name: Site(left + n * apart, 0) for n, home in enumerate(FOUNDATIONS)}
        for number, pile in enumerate(PILES):
            row, column = divmod(number, across)
            y = top + row * (longest + _LABEL)
            sites[pile.name] = Site(column * _PITCH, y, longest - CARD_HEIGHT)
        return Layout(width, y + longest, sites)
