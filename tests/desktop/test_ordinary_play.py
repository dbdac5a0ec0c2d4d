"""With a mouse, touch or a gamepad, the game is an ordinary quiet solitaire."""

import pytest

from games.profiles.stored import Progress
from games.screens.menu import MENU
from games.settings.definitions import SOUND_KINDS, SPEECH_LEVEL
from tests.support.aiming import AIMING, PadSim, ends_of
from tests.support.deals import winning_deal
from tests.support.desktop import DesktopSim
from tests.support.ways import by_gamepad

PEAKS = winning_deal("tripeaks")
SMALL = {"display.width": 800, "display.height": 600}


def press(sim, label):
    sim.click(next(each for each in sim.view.panel.buttons if each.label.startswith(label)))


def first_run(way, settings=None):
    sim = DesktopSim(None, settings=SMALL | (settings or {}), progress=Progress())
    press(sim, "Play now")
    press(sim, way)
    sim.start("klondike", winning_deal("klondike").deal)
    sim.wait(3)
    return sim


def test_a_first_run_by_mouse_speaks_nothing_and_captions_no_card():
    known = winning_deal("klondike")
    sim = first_run("Mouse or touch")
    sim.spoken.clear()
    for move in known.line[:6]:
        for spot in ends_of(sim, move):
            sim.click(spot)
            assert "pile" not in sim.view.happened + sim.view.prompt
    sim.click(MENU)
    assert sim.play.reached == 6 and sim.settings[SPEECH_LEVEL] == "off"
    assert [each.label for each in sim.view.panel.buttons][:2] == ["Back", "New game"]


def test_speech_that_a_helper_has_chosen_is_left_on():
    sim = first_run("Mouse or touch", {"speech.level": "moves"})
    assert sim.settings[SPEECH_LEVEL] == "moves"


def test_start_and_then_a_changes_nothing():
    sim = PadSim.of(PEAKS, AIMING | SMALL)
    by_gamepad(sim, PEAKS.line[0])
    sim.tap("start")
    assert sim.view.panel
    sim.tap("a")
    assert (sim.play.deal, sim.play.reached, sim.view.panel) == (PEAKS.deal, 1, None)


@pytest.mark.parametrize("kind", sorted({setting.key for setting in SOUND_KINDS.values()}))
def test_each_kind_of_sound_is_switched_off_by_itself(kind):
    def sounds(settings):
        sim = DesktopSim.of(PEAKS, SMALL | settings)
        sim.choose("draw", "undo")
        sim.key(ord("u"))
        sim.skip(PEAKS.line[:-1])
        sim.choose(PEAKS.line[-1])
        return set(sim.logged("sound", "name"))

    silenced = {name for name, setting in SOUND_KINDS.items() if setting.key == kind}
    usual = sounds({})
    assert usual & silenced and sounds({kind: False}) == usual - silenced
