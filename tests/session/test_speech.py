"""What is announced, and how the scan keeps step with a voice that takes time."""

import re
from random import Random

import pytest

from games.edge.inputs import Heard, Key, Listening, NoVoice, Trouble, VoiceBack
from games.rules.cards import PACK
from games.rules.moves import DRAW, Kind
from games.rules.places import STOCK
from games.rules.registry import GAMES
from games.screens.welcome import Welcome
from games.table.levels import LEVELS
from games.table.visible import visible_cards
from games.text import answers
from games.text.names import card_name
from games.text.spoken_commands import as_said
from tests.support.cases import in_turn
from tests.support.deals import defaults, face_down_spots, random_play, winning_deal
from tests.support.listener import Talking
from tests.support.sim import SCANNING_MODES, Sim

WITH_FACE_DOWN_CARDS = [name for name, game in GAMES.items() if STOCK in game.places]
every_game = pytest.mark.parametrize("name", GAMES)
EVERYTHING = {"speech.level": "everything"}
CLOCK, PEAKS = winning_deal("clock"), winning_deal("tripeaks")


def cards_in(text):
    return {card for card in PACK if card_name(card) in text}


@pytest.mark.parametrize(("name", "level"), in_turn(WITH_FACE_DOWN_CARDS, list(LEVELS)))
def test_nothing_announced_names_a_face_down_card(name, level):
    settings = EVERYTHING | {
        "scan.stops": level,
        "scan.mode": "step",
        "speech.available_moves": True,
        "spider.suits": 2,
    }
    sim, chance = Sim(name, settings=settings | {"menu.show_quit": False}), Random(4)
    sim.choose("hint")
    keys = ["left", "up", "up", "tab", "space", "s", "a", "o", "d", "d", "u", "escape"]
    for _ in range(300):
        start, play, before = len(sim.log), sim.play, sim.play.position
        if chance.random() < 0.4:
            sim.send(Key(chance.choice(keys)))
        elif not sim.screen:
            sim.look()
            start, before = len(sim.log), sim.play.position
            sim.press(chance.choice((1, 2)))
        if sim.play is not play or sim.counting_down:
            continue
        hidden = [
            {position.piles[i][depth] for i, depth in face_down_spots(play.game, position)}
            for position in (before, play.position)
        ]
        # With two packs, a face-down card may have a twin that is in view.
        for position in (before, play.position):
            hidden = [each.difference(*visible_cards(play.game, position).piles) for each in hidden]
        texts = [
            str(entry.get(field, "")) for entry in sim.log[start:] for field in ("text", "label")
        ]
        # A refusal may name the card that a place needs, wherever that card is.
        named = cards_in(" ".join(text.partition(" needs ")[0] for text in texts))
        assert not named & hidden[0] & hidden[1]
        assert not {as_said(card_name(card)) for card in hidden[1]} & set(sim.phrases)
    assert sim.logged("move", "move")


@every_game
def test_every_legal_move_has_words_of_its_own(name):
    game = defaults().game(name)
    for position in (p for seed in range(3) for p in random_play(game, seed, 100).positions):
        moves = game.moves(position)
        items = answers.available_moves(game, position, moves)
        assert len(set(items)) == max(len(moves), 1)
        for move, item in zip(moves, items, strict=False):
            assert move == DRAW or game.cards(position, move.source)[-move.size] in cards_in(item)
            if move.kind is Kind.SHIFT and (number := game.place(move.target).number):
                assert re.search(rf"moved to .*\b{number}\b", item)


@every_game
def test_game_state_names_every_card_in_view(name):
    sim = Sim.of(winning_deal(name))
    sim.choose("game-state")
    at_once = sim.spoken[-1].text
    sim.choose("next", "read-all")
    assert sim.spoken[-1].text == at_once
    in_view = {card for pile in sim.view.cards.piles for card in pile if card}
    assert cards_in(re.sub("needs the [^.]*", "", sim.spoken[-1].text)) == in_view


def test_announcements_are_worded_as_promised():
    sim = Sim.of(CLOCK, EVERYTHING)
    sim.choose("p5>h11", "undo", "available-moves", "back", "open-cards")
    said = " | ".join(sim.logged("say", "text"))
    for text in (
        "Piles 4 to 6: 5 of Diamonds, 9 of Diamonds, 3 of Clubs",
        "9 of Diamonds, pile 5, 5 of 5",
        "9 of Diamonds, selected, pile 5, 5 of 5",
        "8 of Diamonds, 11 o'clock, 12 of 12",
        "Moved 9 of Diamonds to 11 o'clock, revealed 4 of Hearts in pile 5",
        "Undid 9 of Diamonds to 11 o'clock",
        "9 of Diamonds on pile 5 can be moved to 11 o'clock",
        "Pile 1: 7 of Diamonds. Pile 2: 2 of Clubs",
    ):
        assert text in said


@pytest.mark.parametrize(("level", "spoken"), [("off", 0), ("moves", 1), ("everything", 2)])
def test_each_level_speaks_its_share_and_captions_remain(level, spoken):
    sim = Talking.of(PEAKS, {"speech.level": level})
    sim.choose("r4.3>w")
    kinds = [any(text.startswith(start) for text in sim.said) for start in ("Discarded", "Row 4")]
    assert sum(kinds) == spoken
    assert sim.view.happened.startswith("Discarded")


def test_at_everything_a_step_starts_when_its_name_ends():
    sim = Talking.of(CLOCK, EVERYTHING)
    sim.wait(30)
    times, labels = sim.logged("highlight", "t"), sim.logged("highlight", "label")
    assert times[2] - times[1] == pytest.approx(len(labels[1]) * 0.06 + 1.5)
    assert sim.spoken[0].rate != sim.spoken[1].rate


@pytest.mark.parametrize("mode", SCANNING_MODES)
def test_at_everything_a_result_is_heard_out_unless_a_press_skips_it(mode):
    sim = Talking.of(PEAKS, EVERYTHING | {"scan.mode": mode})
    sim.choose("r4.3>w")
    highlights = len(sim.logged("highlight", "t"))
    sim.wait(0.8)
    assert sim.speaking and len(sim.logged("highlight", "t")) == highlights
    sim.press(2 if mode == "step" else 1)
    assert not sim.speaking
    assert sim.look()["label"].startswith("Row 4") and sim.play.reached == 1


def test_at_moves_the_scan_does_not_wait_and_news_queues_behind_a_result():
    sim = Talking.of(PEAKS)
    sim.choose("r4.3>w")
    sim.send(Trouble("News"))
    sim.wait(0.6)
    assert sim.said[-1].startswith("Discarded") and sim.scanner.live
    sim.wait(2)
    assert sim.said[-1] == "News"


def test_short_names_are_the_card_alone():
    sim = Talking.of(CLOCK, EVERYTHING | {"speech.short_names": True})
    sim.select()
    sim.look()
    assert sim.said[-2:] == ["Piles 1 to 3", "7 of Diamonds"]


def test_with_no_voice_the_scan_goes_on_with_captions():
    sim = Talking.of(CLOCK, EVERYTHING)
    sim.send(NoVoice("Install one"))
    sim.choose(CLOCK.line[0])
    assert len(sim.said) == 1 and "Install one" in sim.logged("say", "text")
    sim.send(NoVoice("Install one"))
    sim.send(VoiceBack())
    assert (sim.logged("sound", "name").count("alert"), sim.said[-1]) == (2, "Speech is back")


def test_a_long_answer_is_stepped_through_repeated_and_stopped():
    sim = Talking.of(CLOCK, {"menu.question_buttons": True, "scan.confirm": "never"})
    sim.select_label("Game state")
    whole = sim.said[-1]
    sim.choose("repeat")
    assert sim.said[-2:] == [whole, whole]
    for command, start in (
        ("next", "12 o"),
        ("next", "1 o"),
        ("repeat", "1 o"),
        ("previous", "12"),
    ):
        sim.choose(command)
        assert sim.said[-1].startswith(start)
    sim.choose("back")
    assert (sim.view.panel, sim.speaking) == (None, None)


def test_available_moves_can_follow_every_move_and_are_marked():
    sim = Talking.of(PEAKS, {"speech.available_moves": True})
    sim.choose("r4.3>w")
    assert sim.said[-1].startswith("Discarded") and "next card can be drawn" in sim.said[-1]
    assert len(sim.view.marks) == len(sim.play.game.moves(sim.play.position))


def test_voice_commands_tap_what_is_on_screen():
    sim = Sim.of(winning_deal("klondike"), {"scan.mode": "off"})
    sim.send(Listening(True))
    for phrase in (
        "ace of spades",
        "foundation",
        "jack of clubs",
        "pile seven",
        "next card",
        "undo",
    ):
        sim.send(Heard(f"tap {phrase}"))
    assert sim.logged("move", "move") == ["p6>fS", "draw"]
    assert "not on screen" not in sim.view.microphone
    sim.send(Heard("tap menu"))
    assert set(sim.phrases) == {as_said(b.label) for b in sim.view.panel.buttons}
    sim.send(Heard("tap next card"))
    assert "not on screen" in sim.view.microphone


def test_a_rest_on_the_welcome_screen_is_told_with_the_way_to_hear_everything():
    sim = Sim(None)
    sim.seconds_a_letter = 0.5
    sim.show(Welcome())
    sim.wait(300)
    said = [utterance.text for utterance in sim.spoken]
    assert said[-1].startswith("Resting") and "hold your switch down for 10 seconds" in said[-1]


def test_an_undo_says_that_cards_are_back_or_that_the_waste_was_turned():
    known = winning_deal("pyramid")
    sim = Sim.of(known)
    first = next(n for n, move in enumerate(known.line) if move != "draw")
    sim.skip(known.line[: first + 1])
    removed = sim.view.happened.rpartition("Removed ")[2].partition(",")[0]
    sim.choose("undo")
    assert sim.view.happened == f"Put back {removed}"
    sim = Sim.of(winning_deal("klondike"))
    sim.skip(["draw"] * 25)
    sim.choose("undo")
    assert sim.view.happened.startswith("Undid turning the waste over")
