"""Tells from the lengths of a deal file's lines which order its cards are in."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.game import Game
from games.rules.notation import NotationError
from games.rules.places import STOCK, Pile


class Part(Enum):
    """What a line's label says that it is."""

    ANY = auto()
    PILE = auto()
    WASTE = auto()
    STOCK = auto()


class Order(Enum):
    """How a file lists the cards of the piles."""

    PILES = "piles"
    ROWS = "rows"
    """They go across the piles, as they are dealt."""


class Reading(NamedTuple):
    table: Pile
    """These are in dealing order."""
    stock: Pile
    order_was_assumed: bool = False
    """The lines showed no shape, and the other order would give another deal."""

    @property
    def cards(self) -> Pile:
        return self.table + self.stock


class Line(NamedTuple):
    cards: Pile
    where: str
    part: Part = Part.ANY
    after_gap: bool = False


def wanted_order(game: Game) -> str:
    rows = max((place.number for place in game.places if place.kind.in_row), default=0)
    piles = sum(place.kind.fanned for place in game.places)
    parts = [f"rows 1 to {rows}, each from the left"] * bool(rows)
    parts += [f"piles 1 to {piles}, each from the bottom up"] * bool(piles)
    parts += ["the stock as it will be turned"] * (STOCK in game.places)
    return f"The order is {', then '.join(parts)}"


def in_dealing_order(game: Game, lines: Sequence[Line], order: Order | None) -> Reading:
    """The lines hold the whole pack. A given `order` overrules any shape that they have."""
    table, stock = _labelled(lines)
    if stock or any(line.part is Part.PILE for line in table):
        return _as_labelled(game, table, stock, order)
    # A long stock is often wrapped, so every division of the lines is tried.
    for split in range(len(table), 0, -1):
        if cards := _shaped(game, table[:split], order):
            return Reading(cards, _joined(table[split:]))
    # Lines that are all as long as each other are only wrapped, unless a gap parts them.
    wrapped = len({len(line.cards) for line in table[:-1]}) == 1 and len(table) > 2
    for split in range(1, len(table)):
        rest = table[split:]
        if (rest[0].after_gap or not wrapped) and (cards := _shaped(game, rest, order)):
            return Reading(cards, _joined(table[:split]))
    return _as_listed(game, _joined(table), order)


def _labelled(lines: Sequence[Line]) -> tuple[list[Line], Pile]:
    """The lines of the table, and the cards that are labelled as the waste and the stock."""
    parts: dict[Part, list[Line]] = {Part.ANY: [], Part.WASTE: [], Part.STOCK: []}
    under = Part.ANY
    for line in lines:
        if line.part in (Part.WASTE, Part.STOCK):
            # A label that stands alone is the heading of the lines below it.
            under = Part.ANY if line.cards else line.part
            parts[line.part].append(line)
            continue
        if line.part is Part.PILE or (line.after_gap and _joined(parts[under])):
            under = Part.ANY
        parts[under].append(line)
    return parts[Part.ANY], _joined(parts[Part.WASTE] + parts[Part.STOCK])


def _as_labelled(game: Game, table: Sequence[Line], stock: Pile, order: Order | None) -> Reading:
    sizes = _table_sizes(game)
    for split in range(len(table), 0, -1):
        cards, more = _shaped(game, table[:split], order), table[split:]
        if cards and all(line.part is Part.ANY for line in more):
            return Reading(cards, stock + _joined(more))
    if (order or len(table) == 1) and len(_joined(table)) == sum(sizes):
        return _as_listed(game, _joined(table) + stock, order)
    found = ", ".join(str(len(line.cards)) for line in table) or "no"
    wanted = f"{game.title.english} has {', '.join(map(str, sizes))}"
    raise NotationError(f"the table has lines of {found} cards, but {wanted}. {wanted_order(game)}")


def _shaped(game: Game, lines: Sequence[Line], order: Order | None) -> Pile | None:
    """The table's cards in dealing order, if these lines are the table in a shape that we know."""
    sizes, counts = _table_sizes(game), tuple(len(line.cards) for line in lines)
    if _has_rows(game):
        if counts == sizes:
            return _joined(lines)
        return _joined(lines[::-1]) if counts == sizes[::-1] and not order else None
    if counts == sizes and order is not Order.ROWS:
        return _joined(lines)
    if counts == tuple(map(len, _across(sizes))) and order is not Order.PILES:
        return _pile_by_pile(sizes, _joined(lines))
    return None


def _as_listed(game: Game, cards: Pile, order: Order | None) -> Reading:
    sizes = _table_sizes(game)
    table, stock = cards[: sum(sizes)], cards[sum(sizes) :]
    if _has_rows(game):
        return Reading(table, stock)
    if order is Order.ROWS:
        return Reading(_pile_by_pile(sizes, table), stock)
    return Reading(table, stock, order_was_assumed=order is None)


def _across(sizes: Sequence[int]) -> list[list[int]]:
    """For each round of dealing, the piles that get a card."""
    return [[n for n, size in enumerate(sizes) if size > depth] for depth in range(max(sizes))]


def _pile_by_pile(sizes: Sequence[int], as_dealt: Pile) -> Pile:
    piles: list[list[Card]] = [[] for _ in sizes]
    for card, number in zip(as_dealt, chain(*_across(sizes)), strict=True):
        piles[number].append(card)
    return tuple(chain(*piles))


def _has_rows(game: Game) -> bool:
    return any(place.kind.in_row for place in game.places)


def _table_sizes(game: Game) -> tuple[int, ...]:
    return game.deal_lines[:-1] if STOCK in game.places else game.deal_lines


def _joined(lines: Sequence[Line]) -> Pile:
    return tuple(card for line in lines for card in line.cards)
