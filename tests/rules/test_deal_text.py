"""Deal files in the shapes that people and other programs give them."""

import json
from itertools import zip_longest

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
