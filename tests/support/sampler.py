"""A game that exists only to prove that shared code knows nothing of any game.

It has two packs, a cell, a row whose places can be filled again, and a stock that deals onto piles.
"""

from games.catalogue import Template
from games.rules.cards import PACK, SUITS
from games.rules.game import Game, Option
from games.rules.layout import Layout, Site
from games.rules.moves import ANY_CARD, need_for
from games.rules.places import STOCK, Grip, Group, Place, PlaceKind, Position, cut, piles, rows
from games.rules.refusals import Refusal, Why

_CELL = Place("c1", PlaceKind(name=Template("cell {number}"), alike_when_empty=True), 1)
_SHELF = PlaceKind(
    name=Template("row {number}"),
    group_name=Template("Row {first}"),
    voice_names=(Template("row {number} place {column}"),),
    in_row=True,
    counted=True,
    alike_when_empty=True,
)
_HOME = PlaceKind(name=Template("home {number}"), group_name=Template("Homes"), home=True)
_PILES, (_ROW,) = piles(3), rows(2, kind=_SHELF)
_HOMES = tuple(Place(f"f{n + 1}", _HOME, n + 1, suit=SUITS[n // 2]) for n in range(8))
_MIXED_RUN = Why(Template("{place} takes a run only if it is of one suit"), at_target=True)
_CELL_IN_USE = Why(Template("the stock waits until {place} is empty"))


class Sampler(Game):
    name = "sampler"
    title = Template("Sampler")
    how_to_play = (Template("Build each home up in suit."),)
    variations = (Option("top_rank", Template("Top rank"), dict.fromkeys((3, 4))),)
    deal_lines = (3, 3, 3, 1, 1, 99)
    places = (*_PILES, *_ROW, _CELL, *_HOMES, STOCK)
    sources = (Group((STOCK,)), Group(_PILES), Group(_ROW), Group((_CELL,)))
    targets = (Group(_HOMES, as_one=True), *sources[1:])

    def __init__(self, options):
        super().__init__(options)
        self.pack = tuple(card for card in PACK * 2 if card.rank <= self.options["top_rank"])

    def start(self, cards):
        *dealt, stock = cut(cards, self.deal_lines)
        return Position((*dealt, *[()] * (1 + len(_HOMES)), stock[::-1]), hidden=(1, 1, 1))

    def grips(self, position):
        grips = [Grip(place.name) for place in (*_ROW, _CELL) if self.cards(position, place.name)]
        for pile, cards, hidden in zip(_PILES, position.piles, position.hidden, strict=False):
            for size in range(1, len(cards) - hidden + 1):
                if size > 1 and cards[-size].rank != cards[1 - size].rank + 1:
                    break
                grips.append(Grip(pile.name, size))
        return grips

    def need(self, position, place):
        cards, where = self.cards(position, place), self.place(place)
        if where.suit:
            finished = len(cards) == self.options["top_rank"]
            return None if finished else need_for(len(cards) + 1, suits=(where.suit,))
        if not cards:
            return ANY_CARD
        return need_for(cards[-1].rank - 1) if where in _PILES and cards[-1].rank > 1 else None

    def why_not_run(self, position, source, run, target):
        refusal = super().why_not_run(position, source, run, target)
        mixed = len({card.suit for card in run}) > 1
        return refusal or (Refusal(_MIXED_RUN, target) if mixed else None)

    def moves(self, position):
        """A card goes to the first home that needs it."""
        return [
            move
            for move in super().moves(position)
            if not move.target
            or move == self.aim(position, Grip(move.source, move.size), move.target)
        ]

    def can_draw(self, position):
        return bool(self.cards(position, STOCK.name)) and not self.cards(position, _CELL.name)

    def why_not_draw(self, position):
        if self.cards(position, STOCK.name):
            return Refusal(_CELL_IN_USE, _CELL.name)
        return super().why_not_draw(position)

    def draw(self, position):
        for pile in _PILES[: len(self.cards(position, STOCK.name))]:
            position = self.shift(position, STOCK.name, pile.name)
        return position

    def won(self, position):
        return sum(len(self.cards(position, home.name)) for home in _HOMES) == len(self.pack)

    def layout(self, portrait):
        sites = {home.name: Site(1.2 * n, 0) for n, home in enumerate(_HOMES)}
        lower = (STOCK, *_PILES, *_ROW, _CELL)
        sites |= {p.name: Site(1.3 * n, 2, 3 * (p in _PILES)) for n, p in enumerate(lower)}
        return Layout(9.4, 6.4, sites)
