"""Deal files in the shapes that people and other programs give them."""

import json
from itertools import permutations, zip_longest
from textwrap import fill

import pytest

from games.rules.deal_shapes import Order
from games.rules.deal_text import read_deal, write_deal
from games.rules.notation import NotationError
from games.rules.places import STOCK
from games.rules.registry import GAMES

WITH_PILES = ["clock", "klondike", "bakersdozen", "freecell", "spider"]
WITH_STOCK = ["tripeaks", "klondike", "pyramid", "spider", "royalparade"]


class Dealt:
    def __init__(self, name):
        self.game = game = GAMES[name].usual()
        self.cards = game.shuffle(77)
        self.table = [line.split() for line in write_deal(game, self.cards).splitlines()]
        self.stock = self.table.pop() if STOCK in game.places else []

    @property
    def rows(self):
        return [[f"{card:4}" for card in row] for row in zip_longest(*self.table, fillvalue="")]

    def read(self, *lines):
        return read_deal(self.game, "\n".join(" ".join(line) for line in lines)).cards

    def reads(self, *lines):
        return self.read(*lines) == self.cards


def wrapped(cards, width):
    return [cards[start : start + width] for start in range(0, len(cards), width)]


@pytest.mark.parametrize("name", WITH_PILES)
def test_a_table_typed_in_rows_as_it_is_seen(name):
    deal = Dealt(name)
    numbers = [str(n) for n in range(1, len(deal.table) + 1)]
    assert deal.reads(*deal.rows, deal.stock)
    assert deal.reads(["Game #77"], numbers, *deal.rows, [], *wrapped(deal.stock, 10))
    assert deal.reads(*wrapped(deal.stock, 10), [], *deal.rows)
    assert deal.reads(*([",".join(row)] for row in deal.rows), ["Stock:", *deal.stock])


@pytest.mark.parametrize("name", WITH_STOCK)
def test_the_stock_first(name):
    deal = Dealt(name)
    assert deal.reads(deal.stock, *deal.table)
    assert deal.reads(["Stock:"], *wrapped(deal.stock, 8), [], *deal.table)
    assert deal.reads(["Waste:", deal.stock[0]], *deal.table, ["stock:", *deal.stock[1:]])


@pytest.mark.parametrize("name", ["tripeaks", "pyramid"])
def test_the_bottom_row_first(name):
    deal = Dealt(name)
    assert deal.reads(*deal.table[::-1], deal.stock)


@pytest.mark.parametrize("name", GAMES)
def test_with_no_plain_shape_only_the_order_counts(name):
    deal = Dealt(name)
    words = [str(card) for card in deal.cards]
    assert all(deal.reads(*wrapped(words, width)) for width in (1, 3, 9, 11, 200))
    assert deal.reads(["".join(words).replace("10", "T").lower()])
    assert deal.reads(["".join(words)])


def test_freecell_solver_and_pysol_boards():
    deal = Dealt("freecell")
    head = [["Foundations: H-0 C-0 D-0 S-0"], ["Freecells: - - - -"]]
    assert deal.reads(*head, *([":", *pile] for pile in deal.table))
    assert deal.reads(["FC: - - - -"], *deal.table)
    deal = Dealt("klondike")
    piles = ([*(f"<{card}>" for card in pile[:-1]), pile[-1]] for pile in deal.table)
    assert deal.reads(["Talon:", *deal.stock], *piles)


@pytest.mark.parametrize("name", ["klondike", "freecell", "bakersdozen", "spider"])
def test_solvitaire_draws_its_last_stock_card_first(name):
    deal = Dealt(name)
    piles = [[card.lower().replace("k", "13") for card in pile] for pile in deal.table]
    board = {"tableau piles": piles, "stock": deal.stock[::-1], "waste": [], "cells": ["", ""]}
    assert read_deal(deal.game, json.dumps(board, indent=2)).cards == deal.cards


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Foundations: H-2 C-0", "line 1 is from a game that has begun"),
        ("AS\nFreecells: 5H - - -", "line 2 is from a game that has begun"),
        ("Cell 1: 6S", "line 1 is from a game that has begun"),
        ("Foundations: H-0 S-A", "line 1 is from a game that has begun"),
        ('{"tableau piles": [], "cells": ["5H"]}', "'cells' is from a game that has begun"),
        ('{"tableau piles": [["AS"], 7]}', "tableau pile 2 is not a list"),
        ('{"tableau piles": [["14S"]]}', "'14S' is not a card"),
        ('{"piles": []}', 'needs a list of "tableau piles"'),
        ('{"tableau piles": [', "is not JSON"),
        ("AS\nASKX", "'ASKX' is not a card"),
        ("AS KD", "The order is piles 1 to 8, each from the bottom up"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        read_deal(GAMES["freecell"].usual(), text)


def test_labelled_piles_of_the_wrong_sizes_are_not_read_as_another_deal():
    deal = Dealt("freecell")
    deal.table[0].append(deal.table[1].pop())
    with pytest.raises(NotationError, match="lines of 8, 6, 7, 7, 6, 6, 6, 6 cards, but FreeCell"):
        deal.read(*([":", *pile] for pile in deal.table))


def test_a_spider_deal_of_more_suits_names_the_setting():
    with pytest.raises(NotationError, match=r"5H is not dealt in Spider with spider\.suits = 1"):
        read_deal(GAMES["spider"].usual(), "5H")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "title", ["Friday's deal, as dealt to Ann", "8\n4", "== Deal no. 12 ==\n-----", "Партия 7"]
)
def test_a_title_is_passed_over(name, title):
    deal = Dealt(name)
    assert deal.reads([title], *deal.table, deal.stock)


def test_decoration_is_passed_over():
    deal = Dealt("klondike")
    piles = (
        [f"{n}.", *(f"[{card}]" for card in pile), "|"] for n, pile in enumerate(deal.table, 1)
    )
    assert deal.reads(["Talon: ==>", *deal.stock, "<=="], ["* * *"], *piles)


def test_a_slip_in_the_first_line_of_cards_is_named_and_not_taken_for_a_title():
    deal = Dealt("freecell")
    with pytest.raises(NotationError, match="line 1: 'QX'"):
        deal.read(["QX", *deal.table[0][1:]], *deal.table[1:])


@pytest.mark.parametrize("name", WITH_PILES)
def test_cards_that_show_no_shape_are_read_in_the_order_that_is_given(name):
    deal = Dealt(name)
    across = " ".join([*(card for row in deal.rows for card in row), *deal.stock])
    assert read_deal(deal.game, across, Order.ROWS).cards == deal.cards
    assumed, given = read_deal(deal.game, across), read_deal(deal.game, across, Order.PILES)
    assert assumed.cards == given.cards != deal.cards
    assert assumed.order_was_assumed and not given.order_was_assumed
    assert not read_deal(deal.game, write_deal(deal.game, deal.cards)).order_was_assumed


def test_a_given_order_overrules_a_shape():
    deal = Dealt("clock")
    text = "\n".join(map(" ".join, wrapped([str(card) for card in deal.cards], 8)))
    assert read_deal(deal.game, text).cards != deal.cards
    assert read_deal(deal.game, text, Order.PILES).cards == deal.cards


@pytest.mark.parametrize("name", WITH_STOCK)
def test_a_stock_that_is_written_last_first(name):
    deal = Dealt(name)
    batches = wrapped(deal.stock, 10 if name == "spider" else 1)
    backwards = [card for batch in reversed(batches) for card in batch]
    text = "\n".join(map(" ".join, [*deal.table, backwards]))
    assert read_deal(deal.game, text, stock_last_first=True).cards == deal.cards


def joined(lines):
    return [card for line in lines for card in line]


@pytest.mark.parametrize("name", WITH_STOCK)
@pytest.mark.parametrize(
    "heading",
    ["--- Stock ---", "== STOCK ==", "Deck", "Draw pile", "**Stock (24 cards)**", "Then the stock"],
)
def test_a_decorated_heading_marks_the_stock(name, heading):
    deal = Dealt(name)
    table = joined(deal.table)
    assert deal.reads([heading], deal.stock, [], table)
    assert deal.reads([heading], deal.stock, table)
    assert deal.reads([heading], *wrapped(deal.stock, 8), ["-- Piles --"], *wrapped(table, 9))
    assert deal.reads(["Waste:", deal.stock[0]], [heading], deal.stock[1:], *deal.table)
    assert deal.reads(*deal.table, [heading], *wrapped(deal.stock, 8))


@pytest.mark.parametrize("name", GAMES)
def test_deck_above_the_whole_pack_is_a_title(name):
    deal = Dealt(name)
    words = [*joined(deal.table), *deal.stock]
    assert deal.reads(["Deck"], *deal.table, deal.stock)
    assert deal.reads(["Deck:", *words])
    assert all(deal.reads(["Deck"], *wrapped(words, width)) for width in (1, 12, 24))
    if name in WITH_PILES:
        assert deal.reads(["Deck"], *deal.rows, deal.stock)


PILE_LABELS = [
    *("{}", "{},", "{}\t", "({})", "{}:", "Pile {}", "Pile {}:", "Pile {} -", "P{}:", "P{}"),
    *("Stapel {}:", "Стопка {}", "**Pile {}:**", "Pile #{}:", "| Column {} |"),
]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("label", PILE_LABELS)
def test_numbered_piles(name, label):
    deal = Dealt(name)
    before = [[label.format(n), *pile] for n, pile in enumerate(deal.table, 1)]
    above = [line for label, *pile in before for line in ([label], pile)]
    downwards = [[word] for line in before for word in line]
    for lines in (before, above, downwards):
        reading = read_deal(deal.game, "\n".join(map(" ".join, [*lines, deal.stock])))
        assert (reading.cards, reading.order_was_assumed) == (deal.cards, False)


def test_labelled_piles_are_read_by_their_numbers():
    deal = Dealt("klondike")
    piles = [[f"Pile {n}:", *pile] for n, pile in enumerate(deal.table, 1)]
    assert deal.reads(*piles[::-1], deal.stock)


@pytest.mark.parametrize(
    "label", ["Stock (24):", "Draw pile:", "Stock pile:", "Stock 24", "Stock, top card first:"]
)
def test_labels_of_the_stock(label):
    deal = Dealt("klondike")
    assert deal.reads([label, *deal.stock], joined(deal.table))
    assert deal.reads(*deal.table, [label, *deal.stock[:12]], deal.stock[12:])


@pytest.mark.parametrize("suits", ["♣♦♥♠", "CDHS"])
def test_a_rank_may_stand_apart_from_its_suit(suits):
    deal = Dealt("klondike")
    apart = str.maketrans({old: f" {new}" for old, new in zip("CDHS", suits, strict=True)})
    piles = [[str(n), " ".join(pile).translate(apart)] for n, pile in enumerate(deal.table, 1)]
    assert deal.reads(*piles, [" ".join(deal.stock).translate(apart)])


NOTES = [
    *("Foundations: empty", "Foundations: [] [] [] []", "Freecells: __ __ __ __", "Freecells: 4"),
    *("Deck: standard", "As dealt", "Class 4C", "Class: 4C", "Year 3 4C", "Stack 1,Stack 2,…"),
    *("Cascade 1 …", "Cascade 1 Cascade 2", "Good luck!", "Waste:", "Waste: none", "FreeCell #617"),
]


@pytest.mark.parametrize("name", WITH_PILES)
@pytest.mark.parametrize("note", NOTES)
def test_a_line_that_is_not_cards_is_passed_over(name, note):
    deal = Dealt(name)
    assert deal.reads([note], *deal.table, deal.stock)
    assert deal.reads([note], *deal.rows, deal.stock, [note])


@pytest.mark.parametrize("label", ["", "Pile {}:", "{}", "P{}"])
@pytest.mark.parametrize("slip", ["QX", "1OH", "11S", "H10", "ZZ", "rank"])
@pytest.mark.parametrize(("pile", "depth"), [(0, 0), (1, 0), (1, 1), (6, 0), (6, 3), (6, 6)])
def test_a_mistyped_card_is_named_with_its_line(label, slip, pile, depth):
    deal = Dealt("klondike")
    slip = deal.table[pile][depth][:-1] if slip == "rank" else slip
    deal.table[pile][depth] = slip
    piles = [[label.format(n), *cards] for n, cards in enumerate(deal.table, 1)]
    with pytest.raises(NotationError, match=f"line {pile + 2}: '{slip}' is not a card"):
        deal.read(["As dealt to class 4C"], *piles, deal.stock, ["Good luck!"])


@pytest.mark.parametrize("note", [*NOTES, "1 2 3 4 5 6 7 8", "P1 P2 P3"])
@pytest.mark.parametrize("card", ["AS", "4C"])
def test_a_note_neither_supplies_a_missing_card_nor_is_blamed_for_it(note, card):
    deal = Dealt("freecell")
    with pytest.raises(NotationError, match=f"not 51; missing: {card}"):
        deal.read([note], *([each for each in pile if each != card] for pile in deal.table))


@pytest.mark.parametrize("name", WITH_PILES)
def test_a_table_on_which_a_card_has_been_moved_is_refused(name):
    for source, target in permutations(range(len(Dealt(name).table)), 2):
        deal = Dealt(name)
        deal.table[target].append(deal.table[source].pop())
        for lines in ([*deal.table, deal.stock], [*wrapped(deal.stock, 8), [], *deal.table]):
            with pytest.raises(NotationError, match=r"a game that has begun.*--order"):
                deal.read(*lines)


def test_a_begun_table_in_rows_is_refused_unless_an_order_is_given():
    deal = Dealt("freecell")
    deal.table[0].append(deal.table[7].pop())
    with pytest.raises(NotationError, match="lines of 8, 8, 8, 8, 8, 7, 4, 1 cards"):
        deal.read(*deal.rows)
    text = "\n".join(map(" ".join, deal.table))
    assert list(map(str, read_deal(deal.game, text, Order.PILES).cards)) == joined(deal.table)


def test_a_table_with_emptied_piles_is_refused():
    deal = Dealt("klondike")
    one, two, three, four, five, six, seven = deal.table
    with pytest.raises(NotationError, match="a game that has begun"):
        deal.read(three, four + one, five, six + two, seven, deal.stock)
    with pytest.raises(NotationError, match="a game that has begun"):
        deal.read(two + six, three, four + five, one + seven, deal.stock)


def test_a_card_played_from_the_stock_is_refused():
    deal = Dealt("klondike")
    deal.table[2].append(deal.stock.pop(0))
    for label in ("", "Stock:", "Deck:"):
        with pytest.raises(NotationError, match="fresh deal"):
            deal.read(*deal.table, [label, *deal.stock])


@pytest.mark.parametrize("name", WITH_PILES)
@pytest.mark.parametrize("comma", ["", ","])
def test_a_list_that_is_wrapped_at_any_width_is_not_taken_for_a_begun_game(name, comma):
    deal = Dealt(name)
    table = " ".join(card + comma for card in joined(deal.table))
    stock = " ".join(card + comma for card in deal.stock)
    for width in range(8, 80):
        for text in (
            fill(f"{table} {stock}", width),
            f"{fill(table, width)}\n{stock}",
            f"{fill(table, width)}\nStock:\n{fill(stock, width)}",
        ):
            reading = read_deal(deal.game, text)
            assert reading.cards == deal.cards or not reading.order_was_assumed


@pytest.mark.parametrize(("draw", "turned"), [(1, 1), (3, 1), (3, 3), (1, 2), (1, 6), (3, 6)])
@pytest.mark.parametrize("between", [" ", "\n"])
def test_the_waste_may_hold_one_draw_and_no_more(draw, turned, between):
    deal = Dealt("klondike")
    deal.game = GAMES["klondike"]({"draw": draw, "empty_pile": "king", "passes": 0})
    waste = "Waste:" + between + " ".join(deal.stock[:turned])
    lines = [[waste], ["Talon:", *deal.stock[turned:]], *deal.table]
    if turned <= draw:
        assert deal.reads(*lines)
    else:
        with pytest.raises(NotationError, match=f"line 1 .* has begun.* waste has {turned} cards"):
            deal.read(*lines)
