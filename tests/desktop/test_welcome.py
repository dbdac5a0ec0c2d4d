"""The welcome screen offers large print to every kind of player."""

import pytest

from games.profiles.stored import Progress
from games.settings import definitions as keys
from tests.support.aiming import PadSim
from tests.support.desktop import DesktopSim
from tests.support.sim import Sim

SMALL = {"display.width": 800, "display.height": 600}
LARGE, USUAL = (2, True, 1.5), (1, False, 1)


def print_of(sim):
    return tuple(sim.settings[k] for k in (keys.TEXT_SIZE, keys.MAGNIFY, keys.HIGHLIGHT_THICKNESS))


def offer(sim):
    return next(each for each in sim.view.panel.buttons if each.label == "Large print")


@pytest.mark.parametrize(
    ("kind", "choose"),
    [
        (DesktopSim, lambda sim: sim.choose("large-print")),
        (DesktopSim, lambda sim: sim.click(offer(sim))),
        (PadSim, lambda sim: sim.pick("Large print")),
    ],
    ids=["switch", "mouse", "gamepad"],
)
def test_large_print_is_turned_on_and_off_and_says_so(kind, choose):
    sim = kind(None, settings=SMALL, progress=Progress())
    for wanted, said in ((LARGE, "Large print: On"), (USUAL, "Large print: Off")):
        sim.wait(1)
        choose(sim)
        assert (print_of(sim), sim.view.happened) == (wanted, said)
        assert sim.view.panel.title.startswith("Welcome")


def test_the_offer_is_spoken_and_keeps_out_of_the_way_of_play_now():
    sim = Sim(None, progress=Progress())
    sim.wait(8)
    assert [each.text for each in sim.spoken[1:4]] == ["Play now", "Set up", "Large print: Off"]
    sim.choose("large-print")
    sim.select_label("Play now")
    assert sim.view.panel.title == "How will you play?"


def test_the_offer_is_itself_in_large_print():
    sim = DesktopSim(None, progress=Progress())
    sim.tick()
    sizes = {p.text: p.size for each in sim.app.renderer.panel.placed for p in each.pieces}
    assert sizes["Large print"] >= 2 * sizes["Play now"] - 1


def test_locked_settings_are_not_offered():
    sim = Sim(None, settings={keys.LOCKED.key: True}, progress=Progress())
    assert "Large print" not in [each.label for each in sim.view.panel.buttons]
