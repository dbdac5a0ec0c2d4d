import pytest

from games.edge.inputs import Outage, SwitchesChanged
from games.profiles.playthrough import numbered_deal
from games.rules.places import Spot
from tests.support.deals import defaults, winning_deal
from tests.support.sim import SCANNING_MODES, Sim

CLOCK = winning_deal("clock")


def lap(sim):
    labels = []
    while (label := sim.look()["label"].split(":")[0]) not in labels:
        labels.append(label)
        sim.pass_by()
    return labels


@pytest.mark.parametrize("mode", SCANNING_MODES)
def test_switches_alone_choose_win_start_another_and_quit(mode):
    sim = Sim.just_won(winning_deal("tripeaks"), {"scan.mode": mode})
    sim.wait_until(lambda: sim.view.panel, 10)
    assert [name for name, _ in sim.view.panel.figures] == ["Moves", "Score"]
    sim.choose("new-game", "play-clock", "quit")
    assert sim.logged("game", "game") == ["tripeaks"] * 3 + ["clock"]
    sim.sit_out()
    assert sim.has_quit


def test_with_no_game_named_the_picker_is_scanned():
    sim = Sim(None)
    sim.choose("play-tripeaks")
    assert sim.logged("game", "status") == ["started"]


def test_clock_is_scanned_by_pile_groups_then_quarters():
    sim = Sim.of(CLOCK, {"scan.mode": "step"})
    piles = ["Piles 1 to 3", "Piles 4 to 6", "Piles 7 to 8"]
    assert lap(sim) == [*piles, "Menu"]
    sim.select()
    sim.select()
    quarters = [f"{first} to {(first + 2) % 12} o'clock" for first in (12, 3, 6, 9)]
    assert lap(sim) == [*quarters, *piles, "Back", "Menu"]


def test_back_puts_the_card_down_and_returns_to_it():
    sim = Sim.of(CLOCK)
    sim.select_label("Piles 4")
    sim.select_label("9 of Diamonds")
    assert sim.view.held == Spot("p5", 4)
    sim.select_label("Back")
    assert sim.view.held is None
    assert sim.look()["label"] == "9 of Diamonds, pile 5, 5 of 5"


def test_a_wrong_pick_gets_the_failure_sound_and_the_reason():
    sim = Sim.of(CLOCK)
    for label in ("Piles 4", "9 of Diamonds", "12 to 2", "9 of Clubs"):
        sim.select_label(label)
    reason = "9 of Diamonds cannot go on 9 of Clubs: 12 o'clock needs the 10 of Clubs"
    assert sim.logged("refused", "reason") == [reason] == [sim.view.happened]
    assert sim.logged("sound", "name")[-1] == "failure"
    assert sim.play.reached == 0


def test_finished_hours_are_marked_and_are_no_longer_stops():
    sim = Sim.of(CLOCK)
    sim.choose(*CLOCK.line[:6])
    assert sim.view.cards.finished == {"h7"}
    sim.select()
    sim.select()
    sim.select_label("6 to 8")
    assert lap(sim) == [
        "3 of Spades, 6 o'clock, 7 of 12, needs the 4 of Spades",
        "5 of Clubs, 8 o'clock, 9 of 12, needs the 6 of Clubs",
        "Back",
    ]


def test_quit_can_be_hidden():
    for game in ("clock", None):
        sim = Sim(game, settings={"menu.show_quit": False})
        sim.wait(60)
        assert not any("quit" in leads for leads in sim.logged("highlight", "leads_to"))


def test_choosing_another_game_keeps_this_one():
    sim = Sim.of(CLOCK)
    sim.choose(CLOCK.line[0], "play-tripeaks", "play-clock")
    assert (sim.play.reached, sim.logged("game", "status")[-1]) == (1, "resumed")


def test_pause_and_a_sleeping_computer_stop_the_time():
    sim = Sim()
    sim.choose("pause")
    paused_at = sim.play.seconds
    sim.wait(500)
    assert sim.play.seconds == paused_at > 0
    assert sim.view.prompt.endswith("Press your switch to carry on.")
    sim.press()
    assert not sim.view.panel
    sim.now += 9000
    sim.wait(10)
    assert 10 <= sim.play.seconds - paused_at < 13


def test_tri_peaks_says_when_it_is_lost_and_undo_goes_on():
    sim = Sim("tripeaks", numbered_deal(defaults().game("tripeaks"), 1))
    while moves := sim.play.game.moves(sim.play.position):
        sim.choose(str(moves[-1]))
    assert sim.logged("game", "status") == ["started", "lost"]
    assert sim.view.panel.title == "Game over"
    sim.choose("undo")
    assert sim.view.panel is None


def test_wait_for_press_gives_time_to_think():
    sim = Sim.of(CLOCK, {"scan.wait_for_press": True})
    sim.choose(CLOCK.line[0])
    sim.wait(100)
    assert sim.view.highlight is None
    sim.press()
    assert sim.look()["label"].startswith("Piles 1")


def test_a_highlight_is_logged_only_once_a_press_would_choose_it():
    sim = Sim()
    sim.press(hold=1)
    assert len(sim.logged("highlight", "t")) == 1
    sim.wait(1)
    assert sim.logged("highlight", "t")[1] == pytest.approx(1.5)


def test_an_outage_rests_the_scan_says_why_and_goes_on_from_the_same_stop():
    sim = Sim()
    sim.wait(3)
    stop = sim.view.prompt
    sim.send(SwitchesChanged(Outage.UNPLUGGED))
    sim.wait(100)
    assert sim.view.highlight is None and "not connected" in sim.view.prompt
    sim.send(SwitchesChanged(None))
    assert sim.view.prompt == stop


def test_the_screen_tells_of_a_stuck_switch():
    sim = Sim()
    sim.set_switch(1, True)
    sim.wait(11)
    assert sim.view.warning and "stuck" in sim.view.prompt


@pytest.mark.parametrize("motion", [True, False])
def test_cards_glide_unless_motion_is_off(motion):
    sim = Sim.of(CLOCK, {"display.motion": motion})
    sim.choose(CLOCK.line[0])
    assert bool(sim.view.glide) == motion
    sim.wait(0.2)
    assert sim.view.glide is None


@pytest.mark.parametrize("tick", [True, False])
def test_the_scan_tick_is_optional(tick):
    sim = Sim(settings={"sound.scan_tick": tick, "speech.level": "off"})
    sim.wait(5)
    assert sim.logged("sound", "name") == ["tick"] * 3 * tick


def test_a_notice_about_settings_is_dismissed_by_switch():
    sim = Sim(None, problems=["scan.loops must be a whole number"])
    assert "scan.loops" in sim.view.panel.text[0]
    sim.choose("resume", "play-clock")
    assert sim.view.panel is None
