"""Planning by ear: results with all their facts, and the questions that find a card."""

import re
from random import Random

import pytest

from games.edge.effects import Speak
from games.edge.inputs import Heard, Key
from games.profiles.playthrough import numbered_deal
from games.rules.cards import PACK, RANKS
from games.rules.registry import GAMES
from games.screens.ask import GAME_STATE
from games.screens.by_ear import BY_EAR_SETTINGS
from games.text.finding import pile_or_row, piles_and_rows, what_is_needed, where_is
from games.text.names import card_name, rank_name
from tests.support.deals import random_play, swap_hidden_cards, winning_deal
from tests.support.listener import BySwitch, Talking
from tests.support.planner import play_by_ear, wins_by_sight

BY_KEYS = BY_EAR_SETTINGS | {"scan.mode": "off"}
PEAKS = winning_deal("tripeaks")
_QUICK = (("tripeaks", 2, True), ("tripeaks", 2, False), ("klondike", 2, True))


def freecell_7(settings=BY_KEYS):
    return Talking("freecell", numbered_deal(GAMES["freecell"].usual(), 7), settings)


def answer(sim, *keys):
    for key in keys:
        sim.wait_until(lambda: not sim.speaking, 300)
        count = len(sim.spoken)
        sim.send(Key(key))
        sim.wait(0.1)
    return sim.said[count]


@pytest.mark.parametrize(
    ("name", "number", "by_switch"),
    [
        pytest.param(*case, marks=() if case in _QUICK else pytest.mark.sweep)
        for case in ((name, 2, by_switch) for name in GAMES for by_switch in (True, False))
    ],
)
def test_a_listener_who_knows_no_line_pictures_the_table_and_wins_as_by_sight(
    name, number, by_switch
):
    game = GAMES[name].usual()
    assert play_by_ear(game, number, by_switch).won == wins_by_sight(game, number)


def test_brief_speech_names_the_card_where_it_went_and_what_it_revealed_where():
    sim = Talking.of(PEAKS, BY_KEYS)
    sim.skip(PEAKS.line[:2])
    sim.wait(30)
    sim.skip(PEAKS.line[2:3])
    assert sim.said[-1] == "Discarded 3 of Clubs, revealed King of Diamonds in row 3"


def test_game_state_is_spoken_whole_at_once_and_a_key_stops_it_and_steps_through_it():
    sim = freecell_7()
    whole = answer(sim, "s")
    assert whole.startswith("Foundations: empty. Cells: empty. Pile 1: ") and "Pile 8: " in whole
    for _ in range(3):
        sim.send(Key("down"))
    assert sim.said[-1] == whole.split(". ")[2]


def test_by_switch_a_press_stops_an_answer_and_the_first_stop_is_next():
    sim = freecell_7(BY_EAR_SETTINGS)
    sim.open(GAME_STATE)
    sim.wait(3)
    sim.press()
    assert sim.look()["label"] == "Next"


def test_available_moves_begin_with_the_ace_and_name_one_free_cell():
    sim = freecell_7()
    answer(sim, "a")
    items = sim.view.panel.items
    assert items[0].startswith("Ace of") and items[0].endswith("foundation")
    assert (len(items), sum("cell" in item for item in items)) == (13, 8)


@pytest.mark.parametrize("name", GAMES)
def test_any_face_up_card_is_found_in_three_selections(name):
    sim = Talking.of(winning_deal(name), BY_EAR_SETTINGS | {"scan.confirm": "never"})
    game, position = sim.play.game, sim.play.position
    grip = game.grips(position)[-1]
    card = game.cards(position, grip.place)[-grip.size]
    listener = BySwitch(sim)
    for stop in ("Ask", "Where is", rank_name(card.rank)):
        listener.choose(stop)
    assert listener.presses == 3 and f"{card_name(card)}, " in sim.view.happened


@pytest.mark.parametrize("name", GAMES)
def test_the_answers_hold_every_face_up_card_of_the_piles_and_rows_and_no_hidden_one(name):
    def answers(position):
        ranks = ([card for card in PACK if card.rank == rank] for rank in RANKS)
        return [
            " ".join(where_is(game, position, "it", cards) for cards in ranks),
            " ".join(pile_or_row(game, position, places) for places in piles_and_rows(game)),
            " ".join(what_is_needed(game, position)),
        ]

    game = GAMES[name].usual()
    for seed in range(4):
        position = random_play(game, seed, 10 * seed).position
        found, read, _ = told = answers(position)
        assert told == answers(swap_hidden_cards(game, position, Random(seed)))
        for place in (place for places in piles_and_rows(game) for place in places):
            face_up = game.cards(position, place.name)[game.face_down(position, place.name) :]
            assert all(card_name(card) in found for card in face_up)
            assert all(card_name(card) in read for card in face_up[-1:])


def test_the_questions_answer_to_keys_and_to_voice():
    known = winning_deal("clock")
    by_keys, by_voice = Talking.of(known, BY_KEYS), Talking.of(known, BY_KEYS)
    assert "Ace of Clubs, pile 5, under 4 cards" in answer(by_keys, "f", "a")
    assert "4 o'clock needs the Ace of Clubs: pile 5, under 4 cards" in answer(by_keys, "e")
    pile = "Pile 5, from the top: 9 of Diamonds, 4 of Hearts, 7 of Hearts, Ace of Diamonds, Ace of"
    assert answer(by_keys, "5").startswith(pile)
    for phrase, expected in {
        "where is ace of clubs": "Ace of Clubs, pile 5, under 4 cards",
        "read pile five": pile,
        "what is needed": "7 o'clock needs the 5 of Diamonds: pile 4, on top",
    }.items():
        by_voice.send(Heard(f"tap {phrase}"))
        assert expected in by_voice.logged("say", "text")[-1]


def test_a_card_in_the_pyramid_lies_under_all_that_must_go_first():
    sim = Talking.of(winning_deal("pyramid"), BY_KEYS)
    sim.send(Heard("tap where is seven of diamonds"))
    assert sim.view.happened == "7 of Diamonds, row 1, under 27 cards"


def test_a_digit_jumps_to_a_pile_and_its_ends_have_a_sound():
    sim = freecell_7()
    answer(sim, "5")
    assert sim.focus.name.endswith("pile 5, 6 of 6")
    ends = []
    for key in ["up"] * 5 + ["down"] * 5:
        before = sim.logged("sound", "name").count("edge")
        answer(sim, key)
        ends.append(sim.logged("sound", "name").count("edge") - before)
    assert ends == [0, 0, 0, 0, 1] * 2


def test_by_switch_the_scan_goes_on_from_the_pile_that_was_read():
    sim = freecell_7(BY_EAR_SETTINGS)
    sim.choose("read-pile", "read-p5")
    assert "pile 5" in sim.look()["label"]


def test_a_digit_is_left_for_a_switch_box_until_the_keyboard_is_in_use():
    sim = freecell_7(BY_EAR_SETTINGS)
    sim.send(Key("5"))
    assert sim.focus is None


@pytest.mark.parametrize("name", GAMES)
def test_the_focus_starts_on_a_card_that_can_be_played_in_each_new_deal(name):
    sim = Talking.of(winning_deal(name), BY_KEYS)
    for key in ("right", "n", "n"):
        sim.send(Key(key))
        sim.wait(0.1)
        can_play = any(move != "draw" for move in map(str, sim.table.state.choices))
        assert sim.focus.leads_to and bool(sim.focus.said) == can_play


def test_names_have_their_own_voice_and_volume():
    class Overheard(Talking):
        ways = frozenset()

        def take(self, effects):
            said = (each for each in effects if isinstance(each, Speak))
            self.ways |= {(each.utterance.rate, each.utterance.voice, each.share) for each in said}
            super().take(effects)

    voices = {"speech.voice": "a", "speech.stop_name_voice": "b", "speech.stop_name_volume": 0.5}
    sim = Overheard.of(PEAKS, BY_EAR_SETTINGS | voices)
    sim.wait(10)
    assert sim.ways == {(175, "a", 1), (215, "b", 0.5)}


@pytest.mark.parametrize("level", ["moves", "everything"])
@pytest.mark.parametrize("mode", ["auto", "step"])
def test_finish_first_holds_the_choosing_switch_and_the_scan_at_every_level(level, mode):
    settings = {"speech.level": level, "scan.mode": mode, "speech.finish_first": True}
    sim = Talking.of(PEAKS, settings | {"scan.stops": "moves"})
    sim.wait(0.5)
    choosing = 2 if mode == "step" else 1
    while sim.speaking:
        assert not sim.scanner.progress.steps
        sim.press(choosing)
    assert set(sim.logged("press", "reason")) == {"speaking"}
    sim.wait_until(lambda: sim.scanner.live and not sim.speaking)
    sim.wait(0.6)
    sim.press(choosing)
    assert sim.play.reached == 1


def test_where_is_gives_the_nearest_card_first():
    known = winning_deal("freecell")
    aces = [card for card in PACK if card.rank == 1]
    said = where_is(known.game, known.game.start(known.deal.cards), "Ace", aces)
    assert re.findall(r"under (\d+) card", said) == ["1", "3", "4", "5"]
