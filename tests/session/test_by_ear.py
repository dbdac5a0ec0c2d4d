"""Playing without sight, from the first second."""

import pytest

from games.edge.inputs import Heard, Key
from games.profiles.playthrough import SavedGame
from games.profiles.stored import Progress
from games.rules.moves import DRAW
from games.rules.registry import GAMES
from games.storage.store import ProfileStore
from tests.support.cases import quick_then_swept
from tests.support.deals import winning_deal
from tests.support.listener import ByKeyboard, BySwitch, Talking
from tests.support.sim import Sim

PEAKS, CLOCK = winning_deal("tripeaks"), winning_deal("clock")
EVERYTHING = {"speech.level": "everything"}


def level(sim):
    return sim.own_settings.values["speech.level"]


@pytest.mark.parametrize("player", [BySwitch, ByKeyboard])
@pytest.mark.parametrize("name", quick_then_swept(GAMES))
def test_from_an_empty_folder_to_a_win_by_what_is_spoken(tmp_path, name, player):
    store = ProfileStore(tmp_path, None)
    sim = Talking(None, store=store)
    listener = player(sim)
    listener.begin(GAMES[name].title())
    store.close()
    sim.store = None  # Saving is tested elsewhere, and would double the time.
    listener.win()
    assert sim.play.won and not sim.logged("refused", "reason")


def test_the_first_stop_is_named_once_the_welcome_has_been_heard():
    sim = Talking(None, progress=Progress())
    sim.wait_until(lambda: len(sim.said) > 1)
    assert sim.now > 5 and sim.logged("highlight", "label") == ["Play now"]
    sim.wait(5)
    assert "F1" in sim.said[0] and sim.said[1:3] == ["Play now", "Set up"]


@pytest.mark.parametrize("way", ["Mouse", "Gamepad", "Keyboard", "Head or eye", "Voice"])
def test_a_switch_cannot_turn_scanning_off_on_a_first_run(way):
    sim = Sim(None, progress=Progress())
    sim.select()
    sim.select_label(way)
    assert sim.mode == "auto" and "Tab key" in sim.view.happened


@pytest.mark.parametrize("screen", [(), ("settings",)])
def test_a_long_hold_offers_play_by_ear_and_names_the_answers(screen):
    sim = Talking.of(PEAKS)
    sim.choose(*screen)
    sim.wait_until(lambda: "To have everything spoken" in sim.said[-1], 200)
    sim.press(hold=11)
    BySwitch(sim).choose("Yes")
    assert level(sim) == "everything"


def test_a_long_hold_that_was_an_accident_changes_nothing_and_is_not_asked_for_ever():
    sim, offers = Sim.of(PEAKS), 0
    for _ in range(5):
        sim.press(hold=11)
        offers += bool(sim.view.panel)
        sim.wait(120)
    assert (offers, level(sim)) == (3, "moves")


def test_one_key_turns_play_by_ear_on_and_off():
    sim, levels = Sim.of(PEAKS), []
    sim.choose("settings")
    for _ in range(2):
        sim.send(Key("f3"))
        levels.append(level(sim))
    assert levels == ["everything", "moves"]


def test_a_new_game_says_its_waste_card_and_not_its_number():
    sim = Sim("tripeaks")
    assert sim.spoken[0].text.startswith("New game of Tri Peaks. Waste: ")
    assert f"deal {sim.play.deal.number}" in sim.view.happened


def test_a_lost_game_says_so_when_it_is_resumed():
    sim = Sim.of(PEAKS)
    while not sim.table.state.lost:
        moves = sim.play.game.moves(sim.play.position)
        sim.table.state.move(DRAW if DRAW in moves else moves[0], automatic=False)
    saved = SavedGame(
        PEAKS.game,
        PEAKS.deal,
        *(sim.play.saved().moves, sim.play.saved().automatic),
        sim.play.reached,
    )
    assert "Game over" in Sim("tripeaks", games=(saved,)).spoken[0].text


def test_by_ear_a_question_takes_two_selections():
    sim = Sim.of(CLOCK, EVERYTHING)
    sim.choose("where-am-i")
    assert sim.logged("command", "name") == ["ask", "where-am-i"]
    assert sim.view.happened == "Grandfather's Clock table. 0 moves made. 40 cards on the table"


def test_where_am_i_tells_of_the_held_card_and_the_focus_and_can_be_said_again():
    sim = Sim.of(CLOCK, {"scan.mode": "off"})
    for key in ("right", "return", "right", "w", "g"):
        sim.send(Key(key))
        sim.wait(0.1)
    where, again = (utterance.text for utterance in sim.spoken[-2:])
    assert where == again and "holding 2 of Clubs. You are on 6 of Diamonds, pile 3" in where


def test_a_screens_prompt_can_be_said_again():
    sim = Sim(None, progress=Progress())
    sim.send(Key("g"))
    assert sim.spoken[-1].text == sim.spoken[0].text and len(sim.logged("command", "name")) == 1


def test_empty_places_are_said_once():
    sim = Sim.of(winning_deal("freecell"))
    sim.select()
    sim.select()
    assert sim.look()["label"] == "Foundations: empty"


def test_brief_speech_is_shorter_and_captions_stay_whole():
    sim = Talking.of(CLOCK, EVERYTHING | {"speech.brief": True})
    sim.choose("p5>h11")
    assert sim.said[-1] == "9 of Diamonds to 11 o'clock, revealed 4 of Hearts in pile 5"
    assert "11 o'clock, needs the 9 of Diamonds" in sim.said
    assert sim.view.happened.startswith("Moved 9 of Diamonds to 11 o'clock")


@pytest.mark.parametrize(("finish", "steps"), [(False, 2), (True, 0)])
def test_a_press_can_be_made_to_wait_for_the_voice(finish, steps):
    sim = Talking.of(CLOCK, EVERYTHING | {"scan.mode": "step", "speech.finish_first": finish})
    sim.wait_until(lambda: sim.said[-1].startswith("Piles"))
    sim.press()
    sim.press()
    assert sim.scanner.progress.steps == steps
    sim.wait(5)
    sim.press()
    assert sim.scanner.progress.steps == steps + 1


def test_ticks_are_quiet_under_speech_and_a_new_round_has_its_own_sound():
    sim = Talking.of(CLOCK, EVERYTHING | {"sound.scan_tick": True})
    sim.wait_until(lambda: sim.scanner.progress.rounds == 2, 200)
    assert sim.logged("sound", "name") == ["round"] * 2


@pytest.mark.parametrize("name", GAMES)
def test_the_questions_and_help_answer_to_voice_on_every_table(name):
    sim = Sim(name)
    for phrase in ("game state", "open cards", "available moves", "help"):
        sim.send(Heard(f"tap {phrase}"))
        assert sim.view.panel
        sim.send(Heard("tap back"))


def test_a_card_that_is_not_there_gets_a_spoken_reply():
    sim = Sim.of(PEAKS)
    sim.send(Heard("tap ace of clubs"))
    sim.wait(0.1)
    assert sim.spoken[-1].text == "Ace of Clubs is not in view"
