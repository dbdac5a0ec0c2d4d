"""The rules that are particular to Baker's Dozen, FreeCell, Spider and Royal Parade."""

from collections import Counter

import pytest

from games.rules.changes import change_between
from games.rules.moves import DRAW
from games.rules.notation import read_move
from games.rules.places import Position
from games.rules.registry import GAMES
from games.text.answers import contents
from games.text.moves import move_label, result
from games.text.names import short_label, spot_label
from games.text.refusals import refused
from tests.support.deals import cards, known_deals

KING_TO_TWO = "KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S"


class Table:
    """A position with only the given cards. `r1_2` stands for place 2 of row 1."""

    def __init__(self, name, options=None, hidden=(), **piles):
        self.game = game = GAMES[name](GAMES[name].usual().options | (options or {}))
        held = (cards(piles.get(place.name.replace(".", "_"), "")) for place in game.places)
        self.position = Position(tuple(held), (*hidden, *[0] * 10)[: 10 * (name == "spider")])

    @property
    def moves(self):
        return set(map(str, self.game.moves(self.position)))

    def why_not(self, text):
        move = read_move(self.game, text)
        return refused(self.game, self.position, move, self.game.why_not(self.position, move))

    def play(self, text):
        game, before, move = self.game, self.position, read_move(self.game, text)
        assert text in self.moves
        self.position = after = game.apply(before, move)
        return result(game, before, after, move, change_between(game, before, after))

    def label(self, place, kind=spot_label):
        return kind(self.game, self.position, self.game.top(self.position, place))


@pytest.mark.parametrize("name", ["bakersdozen", "freecell", "spider", "royalparade"])
def test_lines_from_another_implementation_are_legal_and_win(name):
    for known in known_deals(name):
        position = known.game.start(known.deal.cards)
        for move in (read_move(known.game, text) for text in known.line):
            assert move in known.game.moves(position)
            position = known.game.apply(position, move)
        assert known.game.won(position)


def test_kings_sink_and_everything_keeps_its_order():
    game, pile = GAMES["bakersdozen"].usual(), cards("5S KH 9C KC")
    start = game.start([*pile, *(card for card in game.pack if card not in pile)])
    assert start.piles[0] == cards("KH KC 5S 9C")


@pytest.mark.parametrize(("fills", "more"), [("none", False), ("any", True)])
def test_bakers_dozen_builds_down_without_wrap_and_may_leave_a_pile_empty(fills, more):
    table = Table("bakersdozen", {"empty_pile": fills}, p1="KS", p2="AH", p3="2C")
    assert {"p2>p3", "p2>fH"} <= table.moves and "p1>p2" not in table.moves
    assert ("p1>p4" in table.moves) is more


@pytest.mark.parametrize(
    ("number", "first_row"),
    [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (11982, "AH AS 4H AC 2D 6S 10S JS")],
)
def test_freecell_deals_are_the_classic_ones(number, first_row):
    game = GAMES["freecell"].usual()
    assert tuple(pile[0] for pile in game.start(game.shuffle(number)).piles[:8]) == cards(first_row)


@pytest.mark.parametrize("name", ["freecell", "spider", "royalparade"])
@pytest.mark.parametrize("number", [0, 2**31 - 1, 2**31, 2**64 - 1])
def test_every_number_deals_the_whole_pack(name, number):
    game = GAMES[name].usual()
    assert sorted(game.shuffle(number)) == sorted(game.pack)


def test_a_freecell_run_is_limited_by_cells_and_other_empty_piles():
    full = {f"p{n}": "KC" for n in range(3, 8)} | dict.fromkeys(("c1", "c2", "c3"), "KD")
    table = Table("freecell", p1="AC 9H 8S 7H 6S", p2="10S", **full)
    assert {"p1>p2x4", "p1>p8x2"} <= table.moves
    assert table.why_not("p1>p8x3") == (
        "8 of Spades cannot go there: "
        "the free cells and empty piles let no more than 2 move together"
    )
    assert "one card at a time" in table.why_not("p1>c4x2")
    assert "from one cell to another" in table.why_not("c1>c4")


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "HS"), (4, "CDHS")])
def test_spider_has_104_cards_of_its_suits(suits, letters):
    counts = Counter(card.suit.value for card in GAMES["spider"]({"suits": suits}).pack)
    assert counts == dict.fromkeys(letters, 104 // suits)


def test_spider_builds_in_any_suit_but_moves_runs_of_one():
    table = Table("spider", {"suits": 2}, p1="9S 8H 7H", p2="10S", p3="9S")
    assert {"p1>p3x2", "p3>p2"} <= table.moves
    assert table.why_not("p1>p2x3") == (
        "Cards in pile 1 move together only if they run down in one suit"
    )


def test_a_spider_draw_waits_for_empty_piles_unless_there_are_too_few_cards():
    stock = " ".join(["5S"] * 10)
    assert "pile 2 first" in Table("spider", p1=KING_TO_TWO, stock=stock).why_not("draw")
    assert "draw" in Table("spider", p1="KS QS JS", stock=stock).moves


def test_a_finished_run_leaves_with_the_move_and_is_counted():
    table = Table("spider", hidden=[1], p1=f"4S {KING_TO_TWO}", p2="9S AS")
    assert table.play("p2>p1") == (
        "Moved Ace of Spades to 2 of Spades in pile 1, 1 of 8 runs done, "
        "revealed 4 of Spades in pile 1, revealed 9 of Spades in pile 2"
    )
    assert contents(table.game, table.position, [table.game.place("runs")]) == "1 of 8 runs done"


def test_a_run_that_reaches_under_a_face_down_card_stays():
    table = Table("spider", hidden=[1], p1=KING_TO_TWO, p2="AS")
    table.play("p2>p1")
    assert len(table.position.piles[0]) == 13


def test_a_draw_that_finishes_a_run_still_names_every_card_left_in_view():
    piles = {f"p{n}": "9S" for n in range(2, 11)}
    table = Table("spider", p1=KING_TO_TWO, stock="2S " * 9 + "AS", **piles)
    said = table.play(str(DRAW))
    assert all(f"2 of Spades in pile {n}" in said for n in range(2, 11))
    assert said.endswith("0 left, 1 of 8 runs done, pile 1 is empty")


def test_identical_cards_are_named_with_their_places():
    table = Table("spider", p1="5S", p2="5S", p3="6S")
    labels = {move_label(table.game, table.position, m) for m in table.game.moves(table.position)}
    assert "5 of Spades from pile 2 to 6 of Spades in pile 3" in labels
    assert len(labels) == len(table.moves)
    assert [table.label(place, short_label) for place in ("p2", "p3")] == [
        "5 of Spades in pile 2",
        "6 of Spades",
    ]


def test_a_numbered_parade_starts_each_row():
    game = GAMES["royalparade"].usual()
    assert all([c.rank for c in game.shuffle(n)[:17:8]] == [2, 3, 4] for n in range(50))


@pytest.mark.parametrize(("same_suit", "need"), [(False, "a 5"), (True, "the 5 of Clubs")])
def test_a_started_place_says_what_it_needs_and_keeps_its_cards(same_suit, need):
    table = Table("royalparade", {"same_suit": same_suit}, r1_1="2C", r2_1="5H", p1="5C", p2="AS")
    assert table.label("r1.1") == f"2 of Clubs, row 1, 1 of 8, needs {need}"
    assert table.label("r3.2") == "Row 3, empty, 2 of 8, needs a 4"
    assert table.moves == {"p1>r1.1", "p2", *["r2.1>r1.1"] * (not same_suit)}
    assert table.why_not("r1.1>r1.2") == "Row 1, place 1 is started, so its cards stay"
    assert table.why_not("p1") == "Only an Ace can be removed"
    assert table.play("p2") == "Removed Ace of Spades, pile 2 is empty"
