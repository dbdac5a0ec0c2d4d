"""Choosing a game, and deals by number, of the day, and that cannot be proved."""

import pytest

from games.edge.inputs import Heard, Key
from games.profiles.dealer import kind_of_deal
from games.rules.registry import GAMES
from games.storage.store import ProfileStore
from tests.support.deals import winning_deal
from tests.support.sim import BANK, Sim


def begun(name="freecell", settings=None):
    known = winning_deal(name)
    sim = Sim.of(known, settings)
    sim.choose(known.line[0])
    return sim


@pytest.mark.parametrize("mode", ["auto", "step", "clocks"])
def test_a_number_is_entered_by_switch_and_the_game_it_replaces_is_kept(mode):
    sim = begun(settings={"scan.mode": mode})
    old = sim.play.deal
    sim.choose("deal-number", "digit-6", "digit-4", "delete", "digit-1", "digit-7", "play-deal")
    assert (sim.play.deal.number, sim.view.panel) == (617, None)
    sim.choose("restore-1")
    assert (sim.play.deal, sim.play.reached) == (old, 1)


def test_a_number_is_typed_or_spoken_and_read_back():
    sim = begun()
    sim.choose("deal-number")
    for event in (Key("0"), Key("[2]"), Key("9"), Key("backspace"), Heard("tap five")):
        sim.send(event)
    assert sim.view.panel.entry == "25"
    assert sim.logged("say", "text")[-1] == "2 5"


def test_no_number_and_too_large_a_number_are_refused():
    sim = begun()
    sim.choose("deal-number", "play-deal")
    for _ in range(20):
        sim.send(Key("9"))
    assert sim.logged("refused", "reason") == [
        "No digits have been chosen",
        "No deal has so large a number",
    ]
    assert sim.view.panel.entry == "9" * 19


def test_the_daily_deal_is_the_same_whatever_the_settings_and_changes_with_the_day():
    def daily(day, settings=None):
        sim = Sim("klondike", settings=settings)
        sim.day = day
        sim.choose("daily-deal")
        return sim.play.deal, sim.play.game.options

    assert daily(5) == daily(5, {"klondike.draw": 3, "play.deals": "any"}) != daily(6)


@pytest.mark.parametrize(
    ("suits", "deals", "told"),
    [
        (4, "winnable", "cannot be proved"),
        (2, "gentle", "no deals of that kind"),
        (1, "gentle", None),
    ],
)
def test_a_deal_that_is_less_than_was_asked_for_is_announced(suits, deals, told):
    sim = Sim("spider", settings={"spider.suits": suits, "play.deals": deals})
    assert sim.view.happened.startswith("New game of Spider")
    assert told in sim.view.happened if told else len(sim.logged("say", "text")) == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_hard_deal_is_ready_at_once_and_the_next_is_hard_too(name):
    sim = Sim(name)
    hard = BANK[kind_of_deal(sim.play.game, "hard")]
    sim.choose("hard-deal")
    assert sim.play.deal.number in hard and not sim.waiting
    sim.choose("new-game")
    assert sim.play.deal.number in hard


def test_recent_games_come_first_also_after_a_restart(tmp_path):
    sim = Sim("spider", store=ProfileStore(tmp_path, None))
    sim.choose("play-royalparade", "play-pyramid", "play-royalparade")
    sim.store.close()
    sim = Sim(None, store=ProfileStore(tmp_path, None))
    sim.choose("choose-game")
    sim.store.close()
    pictured = [each.picture.game.name for each in sim.view.panel.buttons if each.picture]
    assert pictured[:4] == ["royalparade", "pyramid", "spider", "clock"]
    assert sorted(pictured) == sorted(GAMES)


def test_the_scan_does_not_stay_on_a_stock_that_covers_every_pile():
    sim = Sim.of(winning_deal("spider"))
    sim.choose("draw")
    assert sim.look()["label"].startswith("Piles 1 to 3")


def test_the_word_cell_means_a_free_one():
    sim = Sim.of(winning_deal("freecell"), {"scan.mode": "off"})
    for card in ("four of hearts", "king of clubs"):
        sim.send(Heard(f"tap {card}"))
        sim.send(Heard("tap free cell"))
    assert sim.logged("move", "move") == ["p1>c1", "p1>c2"]
