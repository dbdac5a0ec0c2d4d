"""Quit and Step away count down, and the scan's rest and the pause leave the player in peace."""

import pytest

from games.edge.commands import YES
from games.edge.effects import Minimise
from games.edge.inputs import Click, Key, Outage, Raw, Summoned, SwitchesChanged
from games.profiles.stored import Progress
from games.screens.leaving import QUIT, STEP_AWAY
from tests.support.deals import winning_deal
from tests.support.errands import ERRANDS, run_errand
from tests.support.players import ERRING
from tests.support.sim import SCANNING_MODES, Sim

PEAKS = winning_deal("tripeaks")
MODES = (*SCANNING_MODES, "clocks")


@pytest.mark.parametrize("mode", MODES)
def test_a_player_who_means_to_quit_does_nothing_for_ten_seconds(mode):
    sim = Sim.of(PEAKS, {"scan.mode": mode})
    sim.choose("quit")
    assert sim.logged("command", "name") == ["menu", "leave", "quit"]
    assert "Closing in 10 seconds. Press to stay." in sim.logged("say", "text")[-1]
    sim.wait(8)
    assert sim.view.panel.text == ("Closing in 2 seconds. Press to stay.",) and not sim.has_quit
    sim.wait(2)
    assert sim.has_quit


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("hold", [0.1, 30], ids=["a press", "leant on"])
def test_any_press_stays_and_chooses_nothing(mode, hold):
    sim = Sim.of(PEAKS, {"scan.mode": mode, "switches.act_on": "release"})
    sim.choose("quit")
    sim.wait(9)
    sim.press(hold=hold)
    sim.wait(60)
    assert not sim.has_quit and sim.logged("command", "name")[-1] == "quit"


def test_a_tremor_that_the_filter_drops_does_not_stop_the_countdown():
    sim = Sim.of(PEAKS, {"switches.min_hold_seconds": 0.3})
    sim.usual_hold = 0.4
    sim.choose("quit")
    while not sim.has_quit:
        assert sim.now < 100
        sim.wait(2)
        sim.press(hold=0.1)


def test_one_press_on_the_welcome_screen_starts_no_countdown():
    sim = Sim(None, progress=Progress())
    sim.choose("quit")
    sim.wait(300)
    assert not sim.has_quit
    sim.choose("quit", "yes")
    sim.sit_out()
    assert sim.has_quit


def test_a_helper_is_asked_once_and_waits_for_nothing():
    sim = Sim.of(PEAKS)
    sim.send(Key("m"))
    for label in ("Leave this game", "Quit"):
        sim.send(Click(next(b.command for b in sim.view.panel.buttons if b.label == label)))
    assert not sim.has_quit
    sim.send(Click(YES))
    assert sim.has_quit


@pytest.mark.parametrize("errand", ERRANDS)
def test_an_erratic_player_who_means_it_gets_there(errand):
    assert all(run_errand(errand, ERRING[2], seed) for seed in range(3))


class Minimised(Sim):
    is_minimised = False

    def take(self, effects):
        super().take(effects)
        self.is_minimised = self.is_minimised or Minimise() in effects


def test_step_away_ignores_the_switch_in_silence_until_the_window_is_summoned():
    sim = Minimised.of(PEAKS, {"switches.shared": True, "voice.enabled": True})
    sim.choose(PEAKS.line[0], STEP_AWAY.word)
    assert not sim.is_minimised
    sim.sit_out()
    read, seconds, devices = len(sim.log), sim.play.seconds, sim.controller.devices()
    assert sim.is_minimised and devices.paused and not devices.phrases
    sim.send(SwitchesChanged(Outage.MINIMISED))
    for _ in range(20):
        sim.press()
        sim.send(Raw("button:7", True))
        sim.wait(3)
    assert (sim.log[read:], sim.play.seconds) == ([], seconds)
    sim.send(SwitchesChanged(None))
    sim.send(Summoned())
    sim.choose(PEAKS.line[1])
    assert not sim.controller.devices().paused


def test_a_rest_is_announced_and_stops_the_games_time():
    sim = Sim.of(PEAKS)
    sim.wait_until(lambda: sim.scanner.resting)
    seconds = sim.play.seconds
    sim.wait(600)
    assert sim.spoken[-1].text.startswith("Resting") and sim.play.seconds == seconds


def test_a_press_stays_even_while_the_countdown_is_being_heard_out():
    sim = Sim.of(PEAKS, {"speech.level": "everything", "speech.finish_first": True})
    sim.open(QUIT)
    sim.seconds_a_letter = 0.08
    sim.do(lambda context: context.say("Closing in 10 seconds. Press to stay."))
    sim.wait(1)
    assert sim.speaking
    sim.press()
    sim.wait(60)
    assert not sim.has_quit


def test_a_fault_while_away_leaves_the_switch_with_the_other_program():
    sim = Sim.of(PEAKS, {"switches.shared": True})
    sim.open(STEP_AWAY)
    sim.sit_out()
    sim.controller.restart("Something went wrong.", at_the_table=True)
    sim.wait(1)
    assert sim.controller.devices().away
