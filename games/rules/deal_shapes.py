"""Puts the lines of a deal file in dealing order, going by their labels and their lengths.

The lines that are labelled as the waste or the stock are set apart first. The rest are searched for
the table in a shape that we know: a pile on each line, or rows as they are seen. Lines with no
shape are one list, unless they look like the piles of a game that has begun.
"""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from enum import Enum, auto
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.game import Game
from games.rules.notation import NotationError
from games.rules.places import STOCK, WASTE, Pile

BEGUN = "is from a game that has begun, and only a fresh deal can be read"
_CARD_WIDTHS: tuple[Callable[[Card], int], ...] = (
    lambda card: 1,
    lambda card: len(f"{card} "),
    lambda card: len(f"{card}, "),
)
"""The room that a card takes on a line, in each way that a list may have been wrapped."""


class Part(Enum):
    """What a line's label says that it holds."""

    UNSAID = auto()
    TABLE = auto()
    PILE = auto()
    WASTE = auto()
    STOCK = auto()
    MAYBE_STOCK = auto()
    """A word such as `Deck`, which may head the stock or be a title for the whole pack."""
    EMPTY_AT_FIRST = auto()
    """A foundation or a cell."""


_ON_THE_TABLE = (Part.UNSAID, Part.TABLE, Part.PILE)


class Order(Enum):
    """How a file lists the cards of the piles."""

    PILES = "piles"
    """Each pile in turn, from the bottom up."""
    ROWS = "rows"
    """Card by card across the piles, as they are dealt."""


class DealLine(NamedTuple):
    """A line of cards in a deal file. One with no cards is the heading of the lines below it."""

    cards: Pile
    where: str
    """How a refusal names it, such as `line 3`."""
    part: Part = Part.UNSAID
    number: int | None = None
    """Its number, if it is one of several numbered lines."""
    after_gap: bool = False
    """The line above it has no cards."""


class DealReading(NamedTuple):
    """The cards of a deal file, in dealing order."""

    table: Pile
    waste: Pile
    stock: Pile
    order_was_assumed: bool = False
    """The lines showed no shape, and the other order would give another deal."""

    @property
    def cards(self) -> Pile:
        return self.table + self.waste + self.stock


def wanted_order(game: Game) -> str:
    """A sentence for the end of a refusal."""
    parts = []
    if rows := max((place.number for place in game.places if place.kind.in_row), default=0):
        parts.append(f"rows 1 to {rows}, each from the left")
    if piles := sum(place.kind.fanned for place in game.places):
        parts.append(f"piles 1 to {piles}, each from the bottom up")
    if STOCK in game.places:
        parts.append("the stock as it will be turned")
    return f"The order is {', then '.join(parts)}"


def in_dealing_order(game: Game, lines: Sequence[DealLine], order: Order | None) -> DealReading:
    """The lines must hold the whole pack. A given `order` overrules any shape that they have."""
    waste, rest = _without_waste(game, _with_places_joined(game, lines))
    stock, rest = _without_stock(game, rest, len(waste))
    rest = _with_piles_in_order([line for line in rest if line.cards])
    if found := _table_first(game, rest, order) or _table_last(game, rest, order):
        table, others = found
        return DealReading(table, waste, stock + others)

    sizes = _table_sizes(game)
    cards = _joined(rest)
    says_piles = len(rest) > 1 and any(line.part is Part.PILE for line in rest)
    is_table_alone = len(cards) == sum(sizes)
    counts = ", ".join(str(len(line.cards)) for line in rest) or "no"
    wanted = f"{game.title.english} has {', '.join(map(str, sizes))}"
    misfit = f"the table has lines of {counts} cards, but {wanted}"
    is_wrong_size = bool(waste or stock or says_piles) and not is_table_alone
    if is_wrong_size or (says_piles and not order):
        raise NotationError(f"{misfit}, and only a fresh deal can be read. {wanted_order(game)}")
    if not order and _looks_begun(game, rest):
        raise NotationError(
            f"{misfit}, as in a game that has begun. Only a fresh deal can be read; if the lines "
            "are one list of its cards, give --order piles or --order rows"
        )
    table = cards[: sum(sizes)]
    if order is Order.ROWS and not _has_rows(game):
        table = _pile_by_pile(sizes, table)
    is_assumed = order is None and not _has_rows(game)
    return DealReading(table, waste, stock + cards[sum(sizes) :], is_assumed)


def _sections(lines: Sequence[DealLine]) -> list[list[DealLine]]:
    """Each labelled line, with the unlabelled lines below it."""
    sections: list[list[DealLine]] = []
    for line in lines:
        if line.part is not Part.UNSAID or not sections:
            sections.append([])
        sections[-1].append(line)
    return sections


def _with_places_joined(game: Game, lines: Sequence[DealLine]) -> list[DealLine]:
    """Make one line of each numbered pile or row, whose cards may be on the lines below it."""
    joined: list[DealLine] = []
    room = sum(_table_sizes(game))
    for line in lines:
        above = joined[-1] if joined else None
        is_plain = line.part is Part.UNSAID and line.number is None
        if above and above.number is not None and above.part in _ON_THE_TABLE and is_plain:
            goes_on = not line.after_gap and len(line.cards) <= room
            if goes_on or not above.cards:
                joined[-1] = above._replace(cards=above.cards + line.cards)
                room -= len(line.cards)
                continue
        joined.append(line)
        if line.number is not None:
            room -= len(line.cards)
    return joined


def _with_piles_in_order(lines: Sequence[DealLine]) -> list[DealLine]:
    """Piles that are labelled with their numbers may come in any order."""
    piles = {line.number: line for line in lines if line.part is Part.PILE and line.number}
    if len(piles) != sum(line.part is Part.PILE for line in lines):
        return list(lines)
    in_order = (piles[number] for number in sorted(piles))
    return [next(in_order) if line.part is Part.PILE else line for line in lines]


def _without_waste(game: Game, lines: Sequence[DealLine]) -> tuple[Pile, list[DealLine]]:
    """The cards of the waste, and the other lines."""
    waste: Pile = ()
    rest: list[DealLine] = []
    for label, *below in _sections(lines):
        if label.part is not Part.WASTE:
            rest += [label, *below]
            continue
        taken = 0 if label.cards else _lines_before_a_gap(below)
        if len(_joined(below[:taken])) >= sum(_table_sizes(game)):
            taken = 0  # The waste is empty, and these lines are the table.
        waste += label.cards + _joined(below[:taken])
        # The heading that is left keeps the lines below out of the section above.
        rest += [DealLine((), label.where, Part.TABLE), *below[taken:]]
        if len(waste) > (most := _first_draw(game)):
            raise NotationError(
                f"{label.where} {BEGUN}: the waste has {len(waste)} cards, but a draw turns {most}"
            )
    return waste, rest


def _first_draw(game: Game) -> int:
    """How many cards a fresh deal may have in its waste, since some programs begin with a draw."""
    if WASTE not in game.places:
        return 1
    start = game.start(game.pack)
    return len(game.cards(start, STOCK.name)) - len(game.cards(game.draw(start), STOCK.name))


def _without_stock(
    game: Game, lines: Sequence[DealLine], in_waste: int
) -> tuple[Pile, list[DealLine]]:
    """The cards that are labelled as the stock, and the other lines."""
    size = len(game.pack) - sum(_table_sizes(game)) - in_waste
    stock: Pile = ()
    rest: list[DealLine] = []
    for section in _sections(lines):
        label = section[0]
        below = [line for line in section if line.cards]
        room = size - len(stock)
        # A stock ends when it is full, since the table may follow it with no gap.
        taken = sum(total <= room for total in accumulate(len(line.cards) for line in below))
        if label.part is Part.STOCK:
            taken = max(taken, 1) if label.cards else taken
        elif label.part is not Part.MAYBE_STOCK or not _begins_with_stock(game, below, taken, room):
            taken = 0
        stock += _joined(below[:taken])
        rest += below[taken:]
    return stock, rest


def _begins_with_stock(game: Game, lines: Sequence[DealLine], count: int, size: int) -> bool:
    """Whether the first `count` lines are a stock of `size` cards, and not the pack's beginning."""
    if not lines or len(_joined(lines[:count])) != size:
        return False
    if count == _lines_before_a_gap(lines) or len(lines) == 2:
        return True
    return not (_is_one_list(game, lines) or _table_first(game, lines, None))


def _lines_before_a_gap(lines: Sequence[DealLine]) -> int:
    return next((n for n, line in enumerate(lines) if n and line.after_gap), len(lines))


def _table_first(
    game: Game, lines: Sequence[DealLine], order: Order | None
) -> tuple[Pile, Pile] | None:
    """The table and the cards after it, if the lines begin with a table."""
    # A long stock is often wrapped, so every division of the lines is tried.
    for split in range(len(lines), 0, -1):
        if (table := _shaped(game, lines[:split], order)) and _may_be_stock(lines[split:]):
            return table, _joined(lines[split:])
    return None


def _table_last(
    game: Game, lines: Sequence[DealLine], order: Order | None
) -> tuple[Pile, Pile] | None:
    """The table and the cards before it, if the lines end with a table."""
    # Lines that are all as long as each other are only wrapped, unless a gap parts them.
    wrapped = len({len(line.cards) for line in lines[:-1]}) == 1 and len(lines) > 2
    for split in range(1, len(lines)):
        stands_apart = lines[split].after_gap or not wrapped
        table = _shaped(game, lines[split:], order)
        if table and stands_apart and _may_be_stock(lines[:split]):
            return table, _joined(lines[:split])
    return None


def _may_be_stock(lines: Sequence[DealLine]) -> bool:
    return all(line.part is not Part.PILE for line in lines)


def _shaped(game: Game, lines: Sequence[DealLine], order: Order | None) -> Pile | None:
    """The table's cards in dealing order, if these lines are the table in a shape that we know."""
    sizes = _table_sizes(game)
    counts = _counts(lines)
    if _has_rows(game):
        if counts == sizes:
            return _joined(lines)
        return _joined(lines[::-1]) if counts == sizes[::-1] and not order else None
    if counts == sizes and order is not Order.ROWS:
        return _joined(lines)
    if counts == _row_sizes(sizes) and order is not Order.PILES:
        return _pile_by_pile(sizes, _joined(lines))
    return None


def _looks_begun(game: Game, lines: Sequence[DealLine]) -> bool:
    """Whether lines that have no shape look like piles between which cards have been moved."""
    if _has_rows(game) or _is_one_list(game, lines):
        return False
    sizes = _table_sizes(game)
    counts = _counts(lines)
    stock_size = sum(counts) - sum(sizes)
    piles = len(lines) - 1 if stock_size else len(lines)
    if piles == len(sizes):
        return True
    # An emptied pile leaves no line, but a whole stock on one line shows where the table ends.
    if stock_size in (counts[0], counts[-1]) and len(sizes) / 2 < piles < len(sizes):
        return True
    # Otherwise most lines must be as they were dealt, whether they are piles or rows.
    for shape in (sizes, _row_sizes(sizes)):
        count = len(shape)
        table_first = (lines[:count], lines[count + 1 :])
        table_last = (lines[-count:], lines[: -count - 1])
        for table, stock in (table_first, table_last):
            matches = SequenceMatcher(None, shape, _counts(table)).get_matching_blocks()
            if 2 * sum(match.size for match in matches) > count and _is_wrapped(stock):
                return True
    return False


def _is_one_list(game: Game, lines: Sequence[DealLine]) -> bool:
    """Whether the cards are only wrapped: all together, table and stock apart, or pile by pile."""
    sizes = _table_sizes(game)
    ends = list(accumulate(_counts(lines)))
    if _is_wrapped(lines) or set(accumulate(sizes)) <= set(ends):
        return True
    if sum(sizes) not in ends:
        return False
    split = ends.index(sum(sizes)) + 1
    return _is_wrapped(lines[:split]) and _is_wrapped(lines[split:])


def _is_wrapped(lines: Sequence[DealLine]) -> bool:
    """Whether some width, in cards or in letters, would break a list into just these lines."""
    if len(lines) < 2:
        return True
    return any(
        max(sum(map(width, line.cards)) for line in lines)
        < min(sum(map(width, (*line.cards, below.cards[0]))) for line, below in pairwise(lines))
        for width in _CARD_WIDTHS
    )


def _across(sizes: Sequence[int]) -> list[list[int]]:
    """For each round of dealing, the piles that get a card."""
    return [[n for n, size in enumerate(sizes) if size > depth] for depth in range(max(sizes))]


def _row_sizes(sizes: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(len, _across(sizes)))


def _pile_by_pile(sizes: Sequence[int], as_dealt: Pile) -> Pile:
    piles: list[list[Card]] = [[] for _ in sizes]
    for card, number in zip(as_dealt, chain(*_across(sizes)), strict=True):
        piles[number].append(card)
    return tuple(chain(*piles))


def _has_rows(game: Game) -> bool:
    return any(place.kind.in_row for place in game.places)


def _table_sizes(game: Game) -> tuple[int, ...]:
    return game.deal_lines[:-1] if STOCK in game.places else game.deal_lines


def _counts(lines: Sequence[DealLine]) -> tuple[int, ...]:
    return tuple(len(line.cards) for line in lines)


def _joined(lines: Sequence[DealLine]) -> Pile:
    return tuple(card for line in lines for card in line.cards)
