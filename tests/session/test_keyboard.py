import pytest

from games.edge.inputs import Key
from games.profiles.playthrough import numbered_deal
from games.rules.moves import DRAW
from games.rules.places import Spot
from tests.support.deals import defaults, winning_deal
from tests.support.sim import Sim

OFF = {"scan.mode": "off"}


def keys(sim, names):
    """The first words of what each key lands on."""
    labels = []
    for name in names.split():
        sim.send(Key(name))
        sim.wait(0.01)
        labels.append(sim.view.prompt)
    return labels


def places(labels):
    return [label.split(", ")[1] for label in labels]


def test_arrows_go_round_the_clock_and_headings_are_its_quarters():
    sim = Sim.of(winning_deal("clock"), OFF)
    assert places(keys(sim, "h h h h h h h")) == [
        *("pile 2", "pile 4", "pile 7"),
        *("12 o'clock", "3 o'clock", "6 o'clock", "9 o'clock"),
    ]
    assert places(keys(sim, "right right left shift+h")) == [
        f"{n} o'clock" for n in (10, 11, 10, 9)
    ]
    assert keys(sim, "tab tab tab tab") == ["Undo", "Hint", "New game", "Menu"]


def test_cards_that_cannot_be_played_can_be_explored():
    sim = Sim.of(winning_deal("klondike"), OFF)
    assert keys(sim, "tab tab up up down")[1:] == [
        "3 of Hearts, pile 4, 4 of 4",
        *["Face-down card, pile 4, 3 of 4"] * 2,
        "3 of Hearts, pile 4, 4 of 4",
    ]


def test_the_focus_stays_nearby_after_a_move():
    sim = Sim.of(winning_deal("tripeaks"), OFF)
    keys(sim, "right space")
    assert sim.logged("move", "move") == ["r4.3>w"]
    assert sim.focus.target.place in ("r4.2", "r4.4")


def test_shortcuts_and_the_list_of_keys():
    sim = Sim.of(winning_deal("tripeaks"))
    keys(sim, "d d u ctrl+z r f1")
    assert sim.play.reached == 1 and "F1: this list" in sim.view.panel.items
    keys(sim, "escape n")
    assert sim.logged("game", "status") == ["started"] * 2


def test_the_focus_starts_afresh_on_another_games_table():
    sim = Sim.of(winning_deal("tripeaks"))
    keys(sim, "right")
    sim.wait(25)
    sim.choose("play-clock")
    keys(sim, "right")
    assert sim.focus.target.place.startswith("p") and sim.focus.leads_to


def test_the_focus_on_the_waste_is_on_the_card_that_shows():
    sim = Sim.of(winning_deal("tripeaks"), OFF)
    keys(sim, "right tab tab d d")
    assert sim.focus.target == Spot("w", 2)


def test_a_helper_who_presses_an_arrow_and_leaves_does_not_strand_the_player():
    sim = Sim.of(winning_deal("tripeaks"))
    keys(sim, "right")
    assert not sim.scanner.live
    sim.wait(22)
    assert sim.focus is None and "handed back to the scan" in sim.view.happened
    sim.press(2)
    sim.wait(1)
    assert sim.scanner.live and not sim.scanner.progress.nested


@pytest.mark.parametrize("settings", [OFF, {}])
def test_return_plays_a_hint_that_names_its_source(settings):
    game = defaults().game("klondike")
    sim = Sim("klondike", numbered_deal(game, 5), settings)
    keys(sim, "right t")
    hint = sim.table.state.offered
    assert hint.move == DRAW or " from " in hint.label
    keys(sim, "return")
    assert sim.play.moves == [hint.move]


def test_an_arrow_leaves_a_hint():
    sim = Sim.of(winning_deal("clock"), OFF)
    keys(sim, "right t right return")
    assert sim.view.held and not sim.play.moves


def test_after_a_move_onto_a_pile_the_focus_is_on_its_new_top_card():
    sim = Sim.of(winning_deal("bakersdozen"), OFF)
    keys(sim, "right " * 9 + "return right return")
    assert sim.logged("move", "move") == ["p9>p10"] and sim.focus.target == Spot("p10", 4)


def test_escape_says_where_it_has_led():
    sim = Sim.of(winning_deal("clock"), OFF | {"speech.level": "everything"})
    keys(sim, "right m escape")
    table, card = (utterance.text for utterance in sim.spoken[-2:])
    assert (table, card) == ("Grandfather's Clock table", "2 of Clubs, pile 2, 5 of 5")
