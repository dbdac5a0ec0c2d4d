"""The guided games, the warm-up, and the celebration that ends a game."""

import pytest

from games.edge.inputs import Click, Key
from games.rules.registry import GAMES
from games.screens.help import guided_game
from games.text.lessons import LESSONS
from tests.support.aiming import ends_of
from tests.support.deals import winning_deal
from tests.support.sim import SCANNING_MODES, Sim
from tests.support.ways import by_voice

HELPFUL = {"play.auto_draw": True, "play.auto_home": True, "klondike.draw": 3, "spider.suits": 4}


def guided(name, settings):
    sim = Sim(None, settings=HELPFUL | settings)
    sim.do(guided_game(name).run)
    return sim


def by_switch(sim, move):
    assert sim.mode == "clocks" or sim.look()["leads_to"] == [move]
    sim.choose(move)


def by_pointer(sim, move):
    assert sim.view.marks
    for spot in ends_of(sim, move):
        sim.send(Click(spot))


WAYS = {
    "switch": ({"scan.stops": "moves"}, by_switch),
    "clocks": ({"scan.mode": "clocks"}, by_switch),
    "ear": ({"speech.level": "everything", "speech.brief": True}, by_switch),
    "pointer": ({"scan.mode": "off"}, by_pointer),
    "voice": ({"scan.mode": "off"}, by_voice),
    "keyboard": ({"scan.mode": "off"}, lambda sim, _: sim.send(Key("return"))),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", GAMES)
def test_each_step_of_a_guided_game_is_shown_spoken_and_played(name, way):
    settings, play = WAYS[way]
    sim = guided(name, settings)
    for step in LESSONS[name].steps:
        sim.wait(0.6)
        assert step.why() in sim.view.lesson
        assert any(step.why() in said.text for said in sim.spoken)
        play(sim, step.move)
    assert sim.logged("move", "move") == [step.move for step in LESSONS[name].steps]
    assert sim.view.lesson.startswith("Now you know the rules")


def test_a_player_who_strays_is_offered_the_way_back_to_the_guide():
    sim = guided("klondike", {})
    first = sim.view.lesson
    moves = map(str, sim.play.game.moves(sim.play.position))
    sim.choose(next(move for move in moves if move != LESSONS["klondike"].steps[0].move))
    assert "another way" in sim.view.lesson and sim.look()["label"] == "Undo"
    sim.select()
    assert sim.view.lesson == first


def test_a_guided_game_loses_no_game_in_hand():
    known = winning_deal("tripeaks")
    sim = Sim.of(known)
    sim.choose(known.line[0], "guided-tripeaks", "restore-1")
    assert (sim.play.deal, sim.play.reached, sim.view.lesson) == (known.deal, 1, "")


def cards_on_show(sim):
    return [button.cards[0] for button in sim.view.panel.buttons if button.cards]


@pytest.mark.parametrize("mode", [*SCANNING_MODES, "clocks"])
def test_the_warm_up_goes_from_one_card_to_three(mode):
    sim = Sim(settings={"scan.mode": mode})
    sim.choose("warm-up")
    for _ in range(3):
        sim.wait(2)
        assert cards_on_show(sim) == [None]
        sim.press()
        assert cards_on_show(sim) != [None]
    sim.wait(2.5)
    for count in (2, 3):
        sim.choose("next-stage")
        for _ in range(3):
            assert len(cards_on_show(sim)) == count
            sim.select_label("Ace")
    assert "ready for a game" in sim.view.panel.text[0]
    assert "failure" not in sim.logged("sound", "name")


def test_the_warm_up_offers_the_way_out_to_someone_who_waits():
    sim = Sim()
    sim.choose("warm-up")
    sim.wait(70)
    sim.choose("back")
    assert sim.view.panel.title == "Learn to play"


@pytest.mark.parametrize("ending", ["press", "key", "wait"])
def test_a_win_is_celebrated_until_a_press_which_chooses_nothing(ending):
    sim = Sim.just_won(winning_deal("tripeaks"))
    sim.wait(1)
    assert 0 < sim.view.celebration < 1 and not sim.view.panel
    {"press": sim.press, "key": lambda: sim.send(Key("u")), "wait": lambda: sim.wait(4)}[ending]()
    assert (sim.view.panel.title, sim.view.celebration) == ("You won!", None)
