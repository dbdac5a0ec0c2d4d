"""The loop on plain pretend devices, as a front end with no pygame would run it."""

import subprocess
import sys
from contextlib import nullcontext

import pytest

from games.catalogue import ENGLISH, in_language
from games.drawing.geometry import Rect
from games.edge.inputs import Spoken
from games.profiles.sittings import ENDS_AFTER_SECONDS
from games.runtime.devices import Devices
from games.runtime.events import JoystickEvent, KeyEvent, PlugEvent, WindowEvent
from games.runtime.loop import REST_AFTER_FAULT, Loop
from games.runtime.recovery import Recovery
from games.text.devices import SPEECH_STOPPED
from tests.support.deals import winning_deal
from tests.support.real import environment
from tests.support.sim import Sim

PEAKS = winning_deal("tripeaks")


class Idle:
    """A device with nothing to report, which ignores whatever it is told."""

    active = False
    playing = False
    speaking = False

    def __getattr__(self, name):
        return lambda *_, **__: ()


class BlankCanvas(Idle):
    """It has a size and no pixels."""

    def __init__(self, size):
        self.size = size
        self.rect = Rect(0, 0, *size)
        self.graphics = GRAPHICS

    def clipped(self, rect):
        return nullcontext()

    def cropped(self, rect):
        return BlankCanvas(rect.size)

    def scaled(self, size):
        return BlankCanvas(size)

    def flipped(self, *_, **__):
        return self

    turned = flipped

    def ink_bounds(self):
        return self.rect


class FixedFont:
    def __init__(self, size):
        self.size = size

    def width(self, text):
        return len(text) * self.size // 2

    def render(self, text, colour):
        return BlankCanvas((self.width(text), self.size))


class BlankGraphics:
    def canvas(self, size, *_, **__):
        return BlankCanvas(size)

    from_primitives = canvas
    from_svg = canvas
    from_opacities = canvas

    def font(self, size, weight, name):
        return FixedFont(size)


GRAPHICS = BlankGraphics()


class PretendWindow(Idle):
    stale = False

    def __init__(self):
        self.frames = []
        """For each frame, a message as it came out while that frame was being shown."""

    def canvas(self):
        return BlankCanvas((1280, 720))

    def show(self, canvas, changed=None):
        self.frames.append(SPEECH_STOPPED())


class PretendInputs(Idle):
    def __init__(self):
        self.events = []

    def poll(self, switches, now):
        events = self.events
        self.events = []
        return events


class InstantVoice(Idle):
    def __init__(self):
        self.said = []
        self._finished = []

    def speak(self, request, volume, now):
        self.said.append(request.utterance.text)
        self._finished = [Spoken(request.ticket)]

    def poll(self, now):
        finished = self._finished
        self._finished = []
        return finished


class FrontEnd(Sim):
    """It is also the loop's files."""

    slept = 0

    def connect(self):
        self.faults = []
        self.file_work = []
        self.devices = Devices(
            window=PretendWindow(),
            inputs=PretendInputs(),
            sound=Idle(),
            speech=InstantVoice(),
            microphone=Idle(),
            samples=Idle(),
            solver=Idle(),
            accessibility=Idle(),
            files=self,
            log=self.record,
            clock=lambda: self.now,
            wall_clock=lambda: self.now + self.slept,
        )._replace(**self.pretend_devices())
        self.loop = Loop(self.controller, self.devices, Recovery())

    def pretend_devices(self):
        """Any devices, by name, that are to do more than these."""
        return {}

    def tick(self):
        with in_language(ENGLISH):
            self.loop.step()

    def report(self, *events):
        self.devices.inputs.events += events
        self.tick()

    def set_switch(self, switch, closed):
        self.report(KeyEvent("key:space", closed, "space"))

    def carry_out(self, request):
        self.file_work.append(SPEECH_STOPPED())
        return []

    def record_fault(self, error):
        self.faults.append(error)
        return "A fault"

    def was_called(self):
        return False


def test_a_press_is_played_drawn_spoken_and_saved():
    game = FrontEnd.of(PEAKS)
    frames = len(game.devices.window.frames)
    game.file_work.clear()
    game.choose("draw")
    assert (game.logged("move", "move"), game.faults) == (["draw"], [])
    assert len(game.devices.window.frames) > frames
    assert game.devices.speech.said[-1].startswith("Drew")
    assert game.file_work
    game.report(WindowEvent.CLOSED)
    assert not game.loop.running


def test_that_needs_neither_pygame_nor_the_desktop():
    code = (
        "import sys; sys.modules['pygame'] = sys.modules['games.desktop'] = None\n"
        f"from {__name__} import test_a_press_is_played_drawn_spoken_and_saved as play; play()"
    )
    assert subprocess.run([sys.executable, "-c", code], env=environment()).returncode == 0


def test_devices_fill_in_words_in_the_players_language():
    game = FrontEnd.of(PEAKS)
    assert game.devices.window.frames[-1] == SPEECH_STOPPED()
    game.change_settings({"display.language": "pl"})
    game.choose("draw")
    with in_language("pl"):
        assert {game.devices.window.frames[-1], game.file_work[-1]} == {SPEECH_STOPPED()}
    assert game.file_work[-1] != SPEECH_STOPPED()


def test_a_release_that_comes_with_an_unplugging_chooses_nothing():
    holding = {"scan.mode": "hold", "scan.stops": "moves", "switches.debounce_seconds": 0}
    game = FrontEnd.of(PEAKS, holding)
    game.wait(2)
    game.report(PlugEvent(0, True), JoystickEvent(0, "button:0", True))
    game.wait(0.3)
    game.report(JoystickEvent(0, "button:0", False), PlugEvent(0, False))
    game.wait(5)
    assert game.logged("move", "move") == []
    assert "not connected" in game.view.prompt


@pytest.mark.parametrize(("seconds", "told"), [(60, 0), (ENDS_AFTER_SECONDS, 1)])
def test_a_long_sleep_is_noticed_although_the_games_clock_stood_still(seconds, told, monkeypatch):
    game = FrontEnd.of(PEAKS)
    inputs = []
    monkeypatch.setattr(game.controller, "handle", lambda event, now: inputs.append(event) or [])
    game.slept = seconds
    game.tick()
    game.tick()
    assert [type(each).__name__ for each in inputs].count("Slept") == told


def test_after_a_fault_it_rests_without_blocking():
    game = FrontEnd.of(PEAKS)
    game.devices.solver.poll = lambda now: 1 / 0
    assert [game.loop.step() for _ in range(5)] == [False] * 5
    assert len(game.faults) == 1
    assert game.loop.seconds_to_wait() == pytest.approx(REST_AFTER_FAULT)
    del game.devices.solver.poll
    game.now += REST_AFTER_FAULT
    assert game.loop.step()


def given_up(recovery):
    names = ("plain_look", "silent", "leaves_table", "skips_saves")
    return [name for name in names if getattr(recovery, name)]


def test_each_crash_from_the_fourth_gives_up_one_more_thing():
    everything = ["plain_look", "silent", "leaves_table", "skips_saves"]
    for count in range(5):
        assert given_up(Recovery(crashes=3 + count)) == everything[:count]


@pytest.mark.parametrize(
    ("faults", "gap", "expected"),
    [
        (2, 0.1, []),
        (3, 100, ["leaves_table"]),
        (9, 200, []),
        (4, 0.1, ["plain_look", "leaves_table"]),
        (7, 0.1, ["plain_look", "silent", "leaves_table"]),
    ],
)
def test_faults_give_up_more_the_faster_they_come(faults, gap, expected):
    recovery = Recovery()
    for number in range(faults):
        recovery.note_fault(number * gap)
    assert given_up(recovery) == expected
