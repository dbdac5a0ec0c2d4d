"""The particular rules of each game."""

import pytest

from games.rules.cards import PACK
from games.rules.notation import read_move
from games.rules.places import Position
from games.rules.shuffle import _splitmix64, shuffled
from games.text.refusals import refused
from tests.support.deals import defaults, winning_deal

CARDS = {str(card): card for card in PACK}


def arranged(game, base=None, hidden=(), **places):
    """A position with the named places set, and the others as in `base` or else empty."""
    piles = list(base.piles) if base else [()] * len(game.places)
    for name, cards in places.items():
        piles[game.index[name.replace("_", ".")]] = tuple(CARDS[card] for card in cards.split())
    return Position(tuple(piles), hidden)


def legal(game, position):
    return {str(move) for move in game.moves(position)}


def why_not(game, position, text):
    move = read_move(game, text)
    return refused(game, position, move, game.why_not(position, move))


def test_the_generator_gives_the_published_splitmix64_sequence():
    words = _splitmix64(1234567)
    assert [next(words), next(words)] == [6457827717110365317, 3203168211198807973]


def test_a_deal_number_never_changes():
    first_pile = shuffled(defaults().game("clock").pack, 1)[:5]
    assert " ".join(map(str, first_pile)) == "2D 3C 9D 9H QH"


class TestClock:
    game = defaults().game("clock")
    start = game.start(game.pack)

    def position(self, **places):
        return arranged(self.game, self.start, **{f"p{n}": "" for n in range(1, 9)} | places)

    def test_the_hours_start_as_the_rules_say(self):
        tops = [str(self.game.cards(self.start, f"h{n}")[0]) for n in (12, *range(1, 12))]
        assert " ".join(tops) == "9C 10H JS QD KC 2H 3S 4D 5C 6H 7S 8D"

    def test_building_wraps_both_ways_and_an_empty_pile_takes_anything(self):
        moves = legal(self.game, self.position(p1="AC", p2="KH"))
        to_empty = {f"p{source}>p{target}" for source in (1, 2) for target in range(3, 9)}
        assert moves == {"p1>h4", "p2>p1"} | to_empty

    def test_a_complete_hour_takes_no_more(self):
        position = self.position(p1="6H", h5="2H 3H 4H 5H")
        assert "p1>h5" not in legal(self.game, position)

    @pytest.mark.parametrize(
        ("move", "reason"),
        [
            ("p1>h10", "9 of Spades cannot go on 7 of Spades: 10 o'clock needs the 8 of Spades"),
            ("p1>p2", "9 of Spades cannot go on 2 of Clubs: pile 2 needs an Ace"),
            ("h10>p3", "Cards cannot be taken from 10 o'clock"),
            ("p1>p3x2", "That card in pile 1 is covered"),
            ("draw", "Grandfather's Clock has no such move"),
        ],
    )
    def test_refusals_say_why(self, move, reason):
        assert why_not(self.game, self.position(p1="10D 9S", p2="2C"), move) == reason


class TestTriPeaks:
    game = defaults().game("tripeaks")

    def test_it_starts_with_one_row_up_and_23_draws(self):
        start = self.game.start(winning_deal("tripeaks").deal.cards)
        assert [grip.place for grip in self.game.grips(start)] == [f"r4.{n}" for n in range(1, 11)]
        assert len(self.game.cards(start, "stock")) == 23

    def test_ace_is_next_to_king_and_two_and_drawing_is_always_allowed(self):
        position = arranged(self.game, w="AC", r4_1="KH", r4_2="2S", r4_3="3S", stock="9D")
        assert legal(self.game, position) == {"r4.1>w", "r4.2>w", "draw"}

    @pytest.mark.parametrize(
        ("card", "covers"), [("r1_2", "r2_3 r2_4"), ("r2_3", "r3_4 r3_5"), ("r3_9", "r4_9 r4_10")]
    )
    def test_either_cover_keeps_a_card_face_down(self, card, covers):
        name = card.replace("_", ".")
        for cover in covers.split():
            position = arranged(self.game, w="4C", **{card: "5C", cover: "9C"})
            assert (self.game.face_down(position, name), legal(self.game, position)) == (1, set())
        assert legal(self.game, arranged(self.game, w="4C", **{card: "5C"})) == {f"{name}>w"}


class TestKlondike:
    def game(self, draw=1, empty_pile="king"):
        options = {"klondike.draw": draw, "klondike.empty_pile": empty_pile}
        return defaults().changed(options).game("klondike")

    def position(self, hidden=0, **places):
        return arranged(self.game(), hidden=(hidden, *[0] * 6), **places)

    @pytest.mark.parametrize(
        ("draw", "tops"), [(1, "AC 2C 3C 4C - AC"), (2, "2C 4C - 2C 4C -"), (3, "3C 4C - 3C 4C -")]
    )
    def test_draws_turn_cards_in_order_and_go_round(self, draw, tops):
        game, position, seen = self.game(draw), self.position(stock="4C 3C 2C AC"), []
        for _ in range(6):
            position = game.draw(position)
            seen += map(str, game.cards(position, "w")[-1:] or "-")
        assert " ".join(seen) == tops

    def test_any_face_up_card_moves_with_its_run_and_the_next_turns_up(self):
        game, position = self.game(), self.position(1, p1="10D 9S 8H 7C", p2="10H", p3="9C")
        assert legal(game, position) == {"p1>p2x3", "p1>p3x2", "p3>p2"}
        assert game.face_down(game.apply(position, read_move(game, "p1>p2x3")), "p1") == 0

    def test_an_empty_pile_takes_a_king_or_by_option_any_card(self):
        position = self.position(p1="KS", p2="5H")
        assert {move[:2] for move in legal(self.game(), position)} == {"p1"}
        assert {move[:2] for move in legal(self.game(empty_pile="any"), position)} == {"p1", "p2"}

    def test_foundations_build_up_and_give_back_but_piles_do_not_wrap(self):
        position = self.position(fH="AH 2H", w="3H", p1="3S", p2="AS", p3="KD", p4="9C", p5="9S")
        moves = {move for move in legal(self.game(), position) if move[-2:] not in ("p6", "p7")}
        assert moves == {"w>fH", "fH>p1", "p2>fS", "draw"}

    def test_a_refusal_names_the_colour_but_never_a_face_down_card(self):
        position = self.position(1, p1="2C 9S", p2="7S")
        assert why_not(self.game(), position, "p1>p2").endswith("pile 2 needs a red 6")
        assert why_not(self.game(), position, "p1>p2x2") == "That card in pile 1 is covered"


class TestPyramid:
    game = defaults().game("pyramid")

    def test_pairs_are_written_in_table_order_and_read_in_either(self):
        position = arranged(self.game, r1_1="2C", r2_1="KC", r2_2="5C", u="8H", w="KH 5D")
        assert legal(self.game, position) == {"r2.1", "r2.2+u", "u+w", "draw"}
        assert str(read_move(self.game, "W+U")) == "u+w"

    def test_a_card_cannot_pair_with_its_own_cover(self):
        position = arranged(self.game, r1_1="8C", r2_1="5C")
        assert why_not(self.game, position, "r1.1+r2.1") == "That card in row 1 is covered"

    def test_a_wrong_pair_is_added_up(self):
        position = arranged(self.game, r1_1="8C", u="QC")
        reason = "8 of Clubs and Queen of Clubs make 20: a pair must add up to 13"
        assert why_not(self.game, position, "r1.1+u") == reason

    def test_draws_go_through_the_upturned_place_and_round(self):
        position, seen = arranged(self.game, r1_1="9C", stock="2C AC"), []
        for _ in range(4):
            position = self.game.draw(position)
            seen.append([" ".join(map(str, self.game.cards(position, p))) for p in ("u", "w")])
        assert seen == [["AC", ""], ["2C", "AC"], ["", ""], ["AC", ""]]
