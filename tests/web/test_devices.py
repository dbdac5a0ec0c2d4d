"""The browser's keys, gamepads, voice and solver, each by itself."""

import pytest

from games.edge.effects import Speak, Utterance
from games.edge.inputs import NoVoice, Spoken, VoiceBack
from games.runtime.events import JoystickEvent, KeyEvent, PlugEvent
from games.solver.search import Verdict
from games.solver.tasks import Solve
from games.web.audio import WebSpeech
from games.web.gamepads import Gamepads
from games.web.inputs import WebInputs
from games.web.solver import WebSolver
from games.web.solver_worker import SlicedSolver, pack, unpack
from tests.support.deals import position_after, winning_deal
from tests.web import pretend

CLOCK = winning_deal("clock")
EASY = Solve(CLOCK.game, position_after(CLOCK, 0), 60)
HELLO = Speak(7, Utterance("Hello there", 175, ""))


def key_events(*presses):
    page = pretend.Inputs()
    plain = {"type": "key", "alt": False, "control": False}
    page.waiting = [
        plain | {"key": key, "code": code, "down": down, "shift": shift}
        for key, code, down, shift in presses
    ]
    return [each for each in WebInputs(page, None, None).poll((), 0) if isinstance(each, KeyEvent)]


@pytest.mark.parametrize(
    ("key", "code", "shift", "name"),
    [
        (" ", "Space", False, "space"),
        ("Enter", "NumpadEnter", False, "return"),
        ("1", "Numpad1", False, "[1]"),
        ("End", "Numpad1", False, "[1]"),
        ("~", "Backquote", True, "`"),
        ("Dead", "Backquote", False, "`"),
        ("Z", "KeyY", True, "z"),
        ("в", "KeyD", False, "d"),
        ("Shift", "ShiftRight", True, "right shift"),
        ("PageDown", "PageDown", False, "page down"),
        ("F5", "F5", False, "f5"),
        ("Enter", "", False, "return"),
    ],
)
def test_a_key_has_the_name_that_it_has_on_the_desktop(key, code, shift, name):
    assert [each.name for each in key_events((key, code, True, shift))] == [f"key:{name}"]


def test_a_key_goes_up_under_the_name_that_it_went_down_with():
    down, up = key_events(("é", "Digit2", True, False), ("a", "Digit2", False, True))
    assert down.name == up.name and not up.closed


def pad(buttons=(), axes=(0, 0, -1)):
    pressed = [number in buttons for number in range(16)]
    return {"index": 2, "standard": True, "buttons": pressed, "axes": axes}


def test_the_press_that_reveals_a_gamepad_counts_and_a_resting_pedal_does_not():
    gamepads = Gamepads()
    assert gamepads.read([pad([0])]) == [
        PlugEvent(0, True),
        JoystickEvent(0, "button:0", True, "a"),
    ]
    assert [each.name for each in gamepads.read([pad([0, 12])])] == ["hat:0:up"]
    assert gamepads.read([]) == [PlugEvent(0, False)]
    assert gamepads.read([pad()]) == [PlugEvent(1, True)]


def test_a_shaking_stick_makes_one_press():
    gamepads = Gamepads()
    events = [gamepads.read([pad(axes=(x,))]) for x in (0, 0.6, 0.4, 0.6, 0.3)]
    assert [[each.closed for each in batch] for batch in events[1:]] == [[True], [], [], [False]]


@pytest.mark.parametrize(
    ("fate", "earliest", "latest"),
    [("ended", 0, 0), ("forbidden", 0, 0), ("failed", 0, 0), ("waiting", 2, 2), ("speaking", 1, 4)],
)
def test_every_request_to_speak_is_answered(fate, earliest, latest):
    synthesiser = pretend.Synthesiser()
    synthesiser.fate = fate
    speech = WebSpeech(synthesiser, lambda text: None)
    speech.speak(HELLO, 1, 0)
    (answered,) = [now for now in range(20) if Spoken(7) in speech.poll(now)]
    assert earliest <= answered <= latest


def test_a_voice_that_keeps_failing_is_lost_and_is_tested_silently_until_it_is_back():
    synthesiser = pretend.Synthesiser()
    synthesiser.fate = "failed"
    speech = WebSpeech(synthesiser, lambda text: None)
    news = []
    for now in range(30):
        if now < 3:
            speech.speak(HELLO, 1, now)
        news += speech.poll(now)
    assert [type(each) for each in news] == [Spoken, Spoken, NoVoice, Spoken]
    assert {volume for _, _, volume in synthesiser.spoken[3:]} == {0}
    synthesiser.fate = "speaking"
    assert [each for now in range(30, 60) for each in speech.poll(now)] == [VoiceBack()]


def test_speech_waits_for_voices_that_are_listed_late():
    synthesiser = pretend.Synthesiser()
    voices = synthesiser.installed
    synthesiser.installed = []
    speech = WebSpeech(synthesiser, lambda text: None)
    speech.speak(HELLO, 1, 0)
    assert speech.poll(1) == []
    synthesiser.installed = voices
    assert speech.poll(1.5) == [Spoken(7)] and synthesiser.spoken == [("Hello there", "Ann", 1)]


class Endless:
    seconds = 600

    def work(self):
        while not (yield):
            pass


def test_a_new_task_takes_the_place_of_one_that_is_running():
    solver = SlicedSolver()
    solver.take(pack((1, Endless())))
    assert solver.work_a_slice() is None
    solver.take(pack((2, EASY)))
    while not (reply := solver.work_a_slice()):
        pass
    assert unpack(reply) == (2, EASY.run(lambda: False))


def test_a_worker_that_hangs_is_replaced():
    worker = pretend.Worker()
    worker.hung = True
    solver = WebSolver(worker)
    solver.run(EASY, 0)
    assert solver.poll(60) == []
    assert [done.answer for done in solver.poll(100)] == [None] and worker.state() == "stopped"
    worker.hung = False
    solver.run(EASY, 100)
    while not (answers := solver.poll(100)):
        pass
    assert answers[0].answer.verdict is Verdict.WINNABLE
