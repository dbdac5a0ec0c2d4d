"""A sound as the switch, through the loop and the real detector, on a pretend microphone."""

import pytest

from games.runtime.devices import MicrophoneState
from games.screens.leaving import Away
from games.screens.settings.lists import edit
from games.screens.setup.guide import SET_UP
from games.screens.setup.own_sound import SoundFitting
from games.settings.definitions import SOUND_PRINT, SWITCH_ONE
from scanner.sound.detector import RATE
from tests.runtime.test_loop import PEAKS, FrontEnd
from tests.support import noises

SLOW = {"scan.stops": "moves", "scan.step_seconds": 10, "scan.confirm": "never"}
BY_SOUND = SLOW | {"switches.one": ["sound", "key:space"]}


class Room:
    """It gives a room's noise at the pace of the clock, with whatever sound has been added."""

    def __init__(self):
        self.state = MicrophoneState.LISTENING
        self.is_open = False
        self.noise = noises.quiet(1)
        self.coming = []
        self._heard = 0

    def poll(self, microphone, now):
        self.is_open = microphone is not None
        since = self._heard
        self._heard = round(now * RATE)
        if not self.is_open:
            return MicrophoneState.OFF, b""
        if self.state is not MicrophoneState.LISTENING:
            return self.state, b""
        signal = [self.noise[n % len(self.noise)] for n in range(since, self._heard)]
        for number, value in enumerate(self.coming[: len(signal)]):
            signal[number] += value
        del self.coming[: len(signal)]
        return self.state, noises.as_samples(signal).tobytes()


class Overhearing(FrontEnd):
    def pretend_devices(self):
        self.room = Room()
        return {"samples": self.room}

    def advance(self, most):
        super().advance(min(most, 0.05))

    def hum(self, seconds=0.3, seed=0):
        self.wait(1)
        self.room.coming = list(noises.hum(seconds, seed=seed))
        self.wait(seconds + 0.5)

    def said(self, words):
        return [text for text in self.logged("say", "text") if words in text]


def test_a_sound_works_untrained_beside_the_old_switch_and_the_screen_says_so():
    sim = Overhearing.of(PEAKS, BY_SOUND)
    sim.hum()
    assert len(sim.logged("move", "move")) == 1
    assert sim.view.microphone == "Listening for your sound."
    sim.wait(1)
    sim.press()
    assert len(sim.logged("move", "move")) == 2 and sim.faults == []


def test_a_long_sound_is_a_held_switch():
    holding = {"scan.mode": "step", "switches.long_press": "choose"}
    sim = Overhearing.of(PEAKS, BY_SOUND | holding)
    sim.hum(0.3)
    assert len(sim.logged("highlight", "label")) == 2 and not sim.logged("move", "move")
    sim.hum(1.5)
    assert sim.logged("move", "move") == sim.logged("highlight", "leads_to")[1]


def test_the_microphone_is_closed_unless_a_sound_is_a_switch_and_while_stepped_away():
    sim = Overhearing.of(PEAKS, SLOW)
    sim.hum()
    assert not sim.room.is_open and not sim.view.microphone
    sim.change_settings(BY_SOUND)
    sim.wait(1.1)
    assert sim.room.is_open
    sim.show(Away())
    sim.wait(1.1)
    assert not sim.room.is_open and not sim.view.microphone


@pytest.mark.parametrize(
    ("state", "words"),
    [(MicrophoneState.MISSING, "no microphone"), (MicrophoneState.REFUSED, "does not allow")],
)
def test_a_lost_microphone_is_explained_once_and_the_scan_waits_for_it(state, words):
    sim = Overhearing.of(PEAKS, BY_SOUND)
    sim.hum()
    sim.room.state = state
    sim.wait(5)
    assert len(sim.said(words)) == 1 and sim.scanner.suspended
    assert sim.view.microphone == "Not listening."
    sim.room.state = MicrophoneState.LISTENING
    sim.hum()
    assert sim.said("can be heard again") and len(sim.logged("move", "move")) == 2


def test_a_muted_microphone_is_explained():
    sim = Overhearing.of(PEAKS, BY_SOUND)
    sim.room.noise = [0]
    sim.wait(35)
    assert len(sim.said("only silence")) == 1
    sim.hum()
    assert sim.logged("press", "switch") == [1]


def test_set_up_learns_a_sound_with_a_live_meter_and_no_example_is_a_press():
    sim = Overhearing.of(PEAKS, SLOW)
    sim.open(SET_UP, "use-a-sound")
    sim.wait(1)
    at_rest = sim.view.panel.gauge
    sim.room.coming = list(noises.hum(0.5))
    sim.wait(0.4)
    assert at_rest.lit <= at_rest.mark_after < sim.view.panel.gauge.lit
    for seed in range(1, 5):
        assert isinstance(sim.screen, SoundFitting)
        sim.hum(seed=seed)
    assert sim.logged("press", "switch") == [] and sim.settings[SOUND_PRINT]
    assert sim.settings[SWITCH_ONE] == ("sound", "key:space", "button:0")
    assert sim.view.panel.title == "Press your second switch"


def test_fitting_warns_of_a_loud_room_and_gives_up_by_itself():
    sim = Overhearing.of(PEAKS, BY_SOUND)
    sim.room.noise = noises.fan(1, level=-15)
    sim.open(edit(SOUND_PRINT), "fit-sound")
    sim.wait(15)
    assert "too loud" in sim.view.panel.text[0] and len(sim.said("too loud")) == 1
    sim.wait_until(lambda: not isinstance(sim.screen, SoundFitting), 60)
    assert not sim.settings[SOUND_PRINT]


def test_the_sound_can_be_turned_off_again_unless_it_is_the_only_switch():
    sim = Overhearing.of(PEAKS, BY_SOUND)
    sim.open(edit(SOUND_PRINT), "use-a-sound")
    assert sim.settings[SWITCH_ONE] == ("key:space",)
    sim = Overhearing.of(PEAKS, {"switches.one": ["sound"], "switches.two": []})
    sim.open(edit(SOUND_PRINT), "use-a-sound")
    assert sim.logged("refused", "reason") == ["Scanning needs a switch"]
