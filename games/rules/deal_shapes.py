"""Tells from the lengths of a deal file's lines which order its cards are in."""

from collections.abc import Sequence
from enum import Enum, auto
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


def in_dealing_order(game: Game, lines: Sequence[Line]) -> tuple[Card, ...]:
    """The lines hold the whole pack. Where they have no plain shape, only their order counts."""
    table, stock = _labelled(lines)
    if stock or any(line.part is Part.PILE for line in table):
        return _as_labelled(game, table, stock)
    # A long stock is often wrapped, so every division of the lines is tried.
    for split in range(len(table), 0, -1):
        if (cards := _shaped(game, table[:split])) is not None:
            return cards + _joined(table[split:])
    # Lines that are all as long as each other are only wrapped, unless a gap parts them.
    wrapped = len({len(line.cards) for line in table[:-1]}) == 1 and len(table) > 2
    for split in range(1, len(table)):
        rest = table[split:]
        if (rest[0].after_gap or not wrapped) and (cards := _shaped(game, rest)):
            return cards + _joined(table[:split])
    return _joined(table)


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


def _as_labelled(game: Game, table: Sequence[Line], stock: Pile) -> tuple[Card, ...]:
    sizes = _table_sizes(game)
    for split in range(len(table), 0, -1):
        cards, more = _shaped(game, table[:split]), table[split:]
        if cards is not None and all(line.part is Part.ANY for line in more):
            return cards + stock + _joined(more)
    if len(table) == 1 and len(table[0].cards) == sum(sizes):
        return table[0].cards + stock
    found = ", ".join(str(len(line.cards)) for line in table) or "no"
    wanted = f"{game.title.english} has {', '.join(map(str, sizes))}"
    raise NotationError(f"the table has lines of {found} cards, but {wanted}. {wanted_order(game)}")


def _shaped(game: Game, lines: Sequence[Line]) -> Pile | None:
    """The table's cards in dealing order, if these lines are the table in a shape that we know."""
    sizes, counts = _table_sizes(game), tuple(len(line.cards) for line in lines)
    if counts == sizes:
        return _joined(lines)
    if any(place.kind.in_row for place in game.places):
        return _joined(lines[::-1]) if counts == sizes[::-1] else None
    across = [[n for n, size in enumerate(sizes) if size > depth] for depth in range(max(sizes))]
    if counts != tuple(map(len, across)):
        return None
    piles: list[list[Card]] = [[] for _ in sizes]
    for line, numbers in zip(lines, across, strict=True):
        for card, number in zip(line.cards, numbers, strict=True):
            piles[number].append(card)
    return tuple(card for pile in piles for card in pile)


def _table_sizes(game: Game) -> tuple[int, ...]:
    return game.deal_lines[:-1] if STOCK in game.places else game.deal_lines


def _joined(lines: Sequence[Line]) -> Pile:
    return tuple(card for line in lines for card in line.cards)
