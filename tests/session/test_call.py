"""Calling for somebody."""

import pytest

from games.edge.effects import Sound, Speak
from games.edge.inputs import Click, Key, PointedAndPressed, Typed
from games.screens.call import CALL, Calling
from games.screens.menu import MENU
from games.screens.pause import PAUSE
from games.screens.settings.lists import edit
from games.screens.statistics import STATISTICS
from games.settings.definitions import CALL_PHRASE
from games.table.commands import UNDO
from tests.support.deals import winning_deal
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")
BELIEVED = {"scan.confirm": "never"}


class Overheard(Sim):
    seconds_a_letter = 0.05

    def connect(self):
        self.loud = []

    def take(self, effects):
        for effect in effects:
            match effect:
                case Sound(name, loud=True):
                    self.loud.append(name)
                case Speak(_, utterance, loud=True):
                    self.loud.append(utterance.text)
        super().take(effects)


def at_the_table(sim):
    pass


def paused(sim):
    sim.open(PAUSE)


def after_an_undo(sim):
    sim.skip(PEAKS.line[:2])
    sim.open(UNDO)


def in_statistics(sim):
    sim.open(STATISTICS)


def presses_to_call(sim):
    before = len(sim.logged("press", "switch"))
    sim.choose("call")
    assert isinstance(sim.screen, Calling)
    return len(sim.logged("press", "switch")) - before


@pytest.mark.parametrize("begin", [at_the_table, paused])
@pytest.mark.parametrize("level", ["table", "moves"])
def test_it_is_two_presses_from_the_table_or_a_pause(begin, level):
    sim = Sim.of(PEAKS, BELIEVED | {"scan.stops": level})
    begin(sim)
    assert presses_to_call(sim) <= 2


@pytest.mark.parametrize("begin", [at_the_table, paused, after_an_undo, in_statistics])
def test_it_is_two_presses_from_any_rest_and_is_then_no_stop_again(begin):
    sim = Sim.of(PEAKS, BELIEVED)
    begin(sim)
    sim.wait_until(lambda: sim.scanner.resting, 300)
    assert presses_to_call(sim) == 2
    sim.wait(1)
    sim.press()
    assert CALL not in [stop.key for stop in sim.scanner.progress.level]


def test_it_is_two_presses_from_time_to_think():
    sim = Sim.of(PEAKS, BELIEVED | {"scan.wait_for_press": True})
    sim.choose("draw")
    assert presses_to_call(sim) == 2


def test_it_is_loud_whatever_the_settings_and_goes_on_until_a_press():
    quiet = {"speech.level": "off", "sound.volume": 0, "speech.finish_first": True}
    sim = Overheard.of(PEAKS, BELIEVED | quiet)
    sim.choose("call")
    sim.wait(3600)
    assert sim.loud[:4] == ["call", "Please come"] * 2 and len(sim.loud) > 1000
    sim.wait_until(lambda: sim.speaking)
    assert sim.view.happened == sim.view.panel.title == "Please come"
    sim.press()
    sim.loud.clear()
    sim.wait(60)
    assert sim.loud == [] and sim.screen is None and not sim.logged("move", "move")


@pytest.mark.parametrize("event", [Click(None), PointedAndPressed(1, None), Key("escape")])
def test_whoever_comes_can_stop_it(event):
    sim = Sim.of(PEAKS, {"scan.mode": "off"})
    sim.open(CALL)
    sim.send(event)
    assert sim.screen is None


def test_a_helper_writes_the_phrases_and_they_stay_as_typed():
    sim = Overheard.of(PEAKS, BELIEVED | {"call.third_phrase": "<b>{water}</b>, please"})
    sim.open(edit(CALL_PHRASE))
    sim.send(Typed("Ann? I need you!"))
    sim.open("done-typing", CALL)
    sim.wait(2)
    sim.press()
    sim.open(MENU, "other-calls", "call")
    sim.wait(2)
    assert sim.loud == ["call", "Ann? I need you!", "call", "<b>{water}</b>, please"]


def test_a_helper_can_hide_it():
    sim = Sim.of(PEAKS, {"menu.show_call": False})
    sim.wait_until(lambda: sim.scanner.resting, 300)
    sim.press()
    sim.wait(20)
    assert not any("call" in each for each in sim.logged("highlight", "leads_to"))
