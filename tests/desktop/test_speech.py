"""Real pyttsx3 with eSpeak NG, and real capture."""

import ctypes.util
import io
import struct
import sys
import time
import types
import wave
from array import array
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from queue import SimpleQueue

import psutil
import pygame
import pytest

from games.desktop.audio import speaker
from games.desktop.audio.mixer import RATE, Mixer
from games.desktop.input import microphone
from games.desktop.workers import process
from games.desktop.workers.capture import CaptureDevice
from games.desktop.workers.clips import playable_clip
from games.desktop.workers.messages import Ready, Rendered
from games.desktop.workers.synthesiser import Synthesiser, SystemVoice, chosen_voice, plain_text
from games.edge.effects import Speak, Utterance
from games.edge.inputs import NoVoice, Spoken, VoiceBack
from games.settings.definitions import LANGUAGES
from games.storage.folders import shipped
from tests.support.deals import winning_deal
from tests.support.desktop import DesktopSim
from tests.support.real import RealGame

needs_espeak = pytest.mark.skipif(
    not ctypes.util.find_library("espeak-ng"), reason="speech needs eSpeak NG"
)
PEAKS = winning_deal("tripeaks")
BY_EAR = {"speech.level": "everything", "scan.mode": "step", "sound.volume": 0}
TONE = array("h", [0] * 500 + [9000, -9000] * 400 + [0] * 3000)


def open_mixer():
    (mixer := Mixer(shipped("sounds"))).keep_open(0)
    return mixer


def seconds_of(clip):
    with wave.open(io.BytesIO(clip)) as file:
        return file.getnframes() / file.getframerate()


def speech(game):
    game.read()
    return [entry["text"] for entry in game.log if entry.get("name") == "speech"]


def sounding(game):
    """Whether the last tenth of a second of the mixer's output holds any sound."""
    return game.recording.exists() and any(game.recording.read_bytes()[-4 * RATE // 10 :])


@needs_espeak
def test_speech_is_heard_is_cut_off_by_a_press_and_survives_its_worker(display, tmp_path):
    with RealGame(display, tmp_path, PEAKS, BY_EAR | {"switches.lockout_seconds": 3}) as game:
        game.wait_until(lambda: speech(game)[-1:] and speech(game)[-1].startswith("Row 4"))
        game.wait_until(lambda: sounding(game))
        pressed_at = game.recording.stat().st_size
        game.key("Return")
        game.wait_until(lambda: game.recording.stat().st_size > pressed_at + 4 * RATE * 2.5)
        # The row's name has eight seconds to run, and the lock-out keeps the next name back.
        assert not any(game.recording.read_bytes()[pressed_at + 6 * RATE :][: 2 * RATE])

        game.wait_until(lambda: "1 of 10" in speech(game)[-1])
        for worker in game.window_process.children():
            worker.kill()
        game.key("d")
        game.wait_until(lambda: speech(game)[-1].startswith("Drew"))
        game.wait_until(lambda: sounding(game))


@pytest.fixture
def voice():
    voice = speaker.Speaker(open_mixer(), lambda text: None)
    yield voice
    voice.close()


def poll_until(voice, condition, now=0):
    for _ in range(3000):
        if (inputs := voice.poll(now)) or condition():
            return inputs
        time.sleep(0.005)
    raise AssertionError("the speaker did nothing")


@needs_espeak
def test_a_hung_worker_is_replaced_and_the_scan_is_let_go(voice):
    voice.speak(Speak(1, Utterance("One", 175, "")), 1, 0)
    poll_until(voice, lambda: voice.speaking)
    hung = voice._worker._child.process
    psutil.Process(hung.pid).suspend()
    voice.speak(Speak(2, Utterance("Two", 175, "")), 1, 0)
    assert (voice.poll(0), voice.poll(2.1)) == ([], [Spoken(2)])
    voice.speak(Speak(3, Utterance("Three", 175, "no such voice")), 1, 3)
    poll_until(voice, lambda: voice.speaking, now=3)
    assert hung.wait(10) is not None


@needs_espeak
def test_each_language_is_spoken_by_a_voice_of_its_own(voice):
    sevens = [Utterance("777", 175, "", language) for language in LANGUAGES]
    voice.prepare(sevens)
    poll_until(voice, lambda: len(voice._prepared.clips) == len(sevens))
    lengths = sorted(seconds_of(voice._prepared.clips[each]) for each in sevens)
    assert all(longer - shorter > 0.015 for shorter, longer in pairwise(lengths)), lengths


@needs_espeak
def test_rates_are_kept_apart_and_the_cache_is_bounded(voice, monkeypatch):
    names = [Utterance("Seven of Diamonds", rate, "") for rate in (100, 300, 101, 301)]
    voice.prepare(names)
    poll_until(voice, lambda: len(voice._prepared.clips) == 4)
    slow, fast, slow_again, fast_again = (seconds_of(voice._prepared.clips[name]) for name in names)
    assert min(slow, slow_again) > 2 * max(fast, fast_again)
    monkeypatch.setattr(voice._prepared, "_most_bytes", 100_000)
    voice.prepare([last := Utterance("Last", 175, "")])
    poll_until(voice, lambda: last in voice._prepared.clips)
    assert sum(map(len, voice._prepared.clips.values())) <= 100_000


@needs_espeak
def test_results_are_not_hoarded_and_push_out_no_prepared_name(voice, monkeypatch):
    monkeypatch.setattr(voice._recent, "_most_bytes", 100_000)
    voice.prepare([name := Utterance("Stock", 175, "")])
    poll_until(voice, lambda: name in voice._prepared.clips)
    for number in range(5):
        voice.speak(Speak(number, Utterance(f"Drew the {number} of Clubs", 175, "")), 1, 0)
        poll_until(voice, lambda: voice.speaking)
    assert list(voice._prepared.clips) == [name]
    assert 0 < len(voice._recent.clips) < 5


def test_with_no_engine_it_says_how_to_get_one(voice, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("def init(_): raise RuntimeError('no eSpeak')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "linux")
    voice.speak(Speak(1, Utterance("One", 175, "")), 1, 0)
    (missing,) = poll_until(voice, lambda: False)
    assert isinstance(missing, NoVoice) and "espeak-ng" in missing.advice
    assert voice.poll(1) == []
    monkeypatch.setattr(sys, "platform", "win32")
    (missing,) = poll_until(voice, lambda: False, now=5)
    assert "speech settings" in missing.advice and "espeak" not in missing.advice


@needs_espeak
def test_speech_comes_back_however_often_its_worker_dies(voice):
    voice.speak(Speak(1, Utterance("One", 175, "")), 1, 0)
    inputs, now = [], 0
    while len(inputs) < 4:
        now += 0.5
        inputs += [each for each in voice.poll(now) if isinstance(each, NoVoice)]
        if worker := voice._worker._child:
            worker.process.kill()
            worker.reader.join()
    assert all("keep trying" in each.advice for each in inputs)
    assert poll_until(voice, lambda: False, now=now + 60) == [VoiceBack()]


def test_text_cannot_command_the_engine():
    assert plain_text("<volume level='0'/>[[slnc 900]]\x01Ann").split() == [
        *("volume", "level='0'/", "slnc", "900", "Ann")
    ]


def aiff(coding, data, bits=16):
    common = struct.pack(">hIhHQ", 1, len(TONE), bits, 16383 + 14, 22050 << 49) + coding
    chunks = [(b"COMM", common), (b"SSND", bytes(8) + data)]
    body = b"".join(name + struct.pack(">I", len(chunk)) + chunk for name, chunk in chunks)
    return b"FORM" + struct.pack(">I", len(body) + 4) + (b"AIFC" if coding else b"AIFF") + body


@pytest.mark.parametrize(
    "data",
    [
        aiff(b"", struct.pack(f">{len(TONE)}h", *TONE)),
        aiff(b"twos", struct.pack(f">{len(TONE)}h", *TONE)),
        aiff(b"sowt", struct.pack(f"<{len(TONE)}h", *TONE)),
        aiff(b"fl32", struct.pack(f">{len(TONE)}f", *(s / 32767 for s in TONE)), 32),
    ],
    ids=["aiff", "twos", "sowt", "fl32"],
)
def test_what_macos_saves_becomes_a_trimmed_wav(data):
    clip = playable_clip(data)
    assert struct.pack("<4h", 9000, -9000, 9000, -9000) in clip
    assert 0.03 < open_mixer().start_speech(clip, 1) < 0.07


@pytest.mark.parametrize("data", [b"", b"FORM", b"RIFF" + bytes(40), aiff(b"twos", b"")])
def test_an_empty_or_broken_clip_never_reaches_the_mixer(data):
    assert playable_clip(data) is None


def test_the_windows_path_renders_every_job(monkeypatch, tmp_path):
    """pyttsx3's real proxy, with a driver that behaves as its SAPI driver's source does."""
    odd = types.SimpleNamespace(Id="2", GetDescription=lambda: 1 / 0)
    good = types.SimpleNamespace(Id="1", GetDescription=lambda: "Zira")
    newer = types.SimpleNamespace(Id="3", GetDescription=lambda: "Paulina")
    good.GetAttribute, newer.GetAttribute = lambda _: "409;9", lambda _: "415"
    sapi = types.SimpleNamespace(GetVoices=lambda: [odd, good])
    category = types.SimpleNamespace(SetId=lambda *_: None, EnumerateTokens=lambda: [newer])
    client = types.SimpleNamespace(CreateObject=lambda name: category)
    monkeypatch.setitem(sys.modules, "comtypes", types.SimpleNamespace(client=client))
    monkeypatch.setitem(sys.modules, "comtypes.client", client)

    class Driver:
        def __init__(self, proxy):
            self.proxy = proxy
            self._tts = sapi

        def getProperty(self, name):
            return int("409;9", 16) if name == "voices" else "1"

        def save_to_file(self, text, path):
            Path(path).write_bytes(aiff(b"sowt", TONE.tobytes()))

        def startLoop(self):
            self.looping = True
            self.proxy.setBusy(False)
            assert not self.looping, "the loop would hang"

        def endLoop(self):
            self.looping = False

        def __getattr__(self, name):
            return lambda *_: []

    module = types.SimpleNamespace(buildDriver=Driver)
    monkeypatch.setitem(sys.modules, "pyttsx3.drivers.sapi5", module)
    synthesiser = Synthesiser("win32")
    assert [voice.name for voice in synthesiser.voices] == ["Zira", "Paulina"]
    assert all(synthesiser.render(Utterance(text, 175, ""), tmp_path) for text in "abc")
    assert sapi.Voice is good
    synthesiser.render(Utterance("as", 175, "", language="pl"), tmp_path)
    assert sapi.Voice is newer


@pytest.mark.parametrize(("system", "chosen"), [("en", ""), ("de", "Samantha")])
def test_macos_never_falls_back_on_a_novelty_voice(system, chosen):
    english, unnamed = frozenset(["en"]), SystemVoice("", "", frozenset([system]))
    voices = [
        SystemVoice("com.apple.speech.synthesis.voice.Albert", "Albert", english),
        SystemVoice("com.apple.eloquence.en-US.Eddy", "Eddy", english),
        SystemVoice("com.apple.voice.compact.en-US.Samantha", "Samantha", english),
    ]
    assert chosen_voice(voices, unnamed, "", "en").name == chosen
    assert chosen_voice(voices, unnamed, "albert", "en").name == "Albert"


@pytest.mark.skipif(not find_spec("pocketsphinx"), reason="voice commands need pocketsphinx")
def test_speech_at_the_capture_device_makes_a_move(display, tmp_path):
    """The recording is synthetic: Piper's en_US-ljspeech-medium voice."""
    with wave.open(str(Path(__file__).with_name("tap_next_card.wav"))) as file:
        (tmp_path / "in.raw").write_bytes(file.readframes(file.getnframes()) * 5)
    settings = {"voice.enabled": True, "speech.level": "off", "scan.mode": "off"}
    with RealGame(display, tmp_path, PEAKS, settings, SDL_DISKAUDIOFILEIN="in.raw") as game:
        game.wait_until(lambda: game.logged("move", "move"))
        listeners = [p for p in game.window_process.children() if "recogniser" in p.cmdline()[-1]]
        listeners[0].kill()
        game.wait_until(lambda: "Voice commands are working again" in game.logged("say", "text"))
        heard = len(game.logged("heard", "text"))
        game.wait_until(lambda: len(game.logged("heard", "text")) > heard)
    assert (game.logged("heard", "text")[0], game.logged("move", "move")[0]) == (
        "tap next card",
        "draw",
    )


def test_voice_commands_say_what_is_missing(monkeypatch):
    sim = DesktopSim(settings={"voice.enabled": True, "voice.microphone": "no such thing"})
    for _ in range(1000):
        if "microphone" not in sim.view.happened and "voice extra" not in sim.view.happened:
            time.sleep(0.02)
            sim.tick()
    assert ("microphone" if find_spec("pocketsphinx") else "voice extra") in sim.view.happened
    monkeypatch.setattr(microphone, "find_spec", lambda name: None)
    assert "voice extra" in DesktopSim(settings={"voice.enabled": True}).view.happened


def test_space_is_a_switch_until_an_arrow_moves_the_focus_and_a_bound_key_only_a_switch():
    sim = DesktopSim.of(PEAKS, {"scan.mode": "step", "switches.two": ["key:d"]})
    for key in (pygame.K_SPACE, pygame.K_SPACE, pygame.K_d, pygame.K_RIGHT, pygame.K_SPACE):
        sim.key(key)
    assert sim.logged("press", "switch") == [1, 1, 2]
    assert sim.logged("move", "move") == ["draw", "r4.4>w"]


def test_the_default_microphone_is_captured_and_its_loss_is_noticed():
    capture = CaptureDevice()
    capture.open("")
    assert capture.working
    while not capture.read():
        time.sleep(0.01)
    capture._sdl.SDL_CloseAudioDevice(capture._device)
    assert not capture.working
    capture.open("no such thing")
    assert not capture.working
    capture._sdl.SDL_QuitSubSystem(0x10)


def test_an_engine_that_makes_only_silence_is_reported(voice, monkeypatch):
    class Mute:
        alive = True

        def __init__(self, _):
            self.replies = SimpleQueue()
            self.replies.put(Ready(()))
            self.requests = types.SimpleNamespace(put=lambda _: self.replies.put(Rendered(None)))

        def kill(self):
            pass

    monkeypatch.setattr(process, "_ChildProcess", Mute)
    inputs = []
    for ticket in range(6):
        voice.speak(Speak(ticket, Utterance("One", 175, "")), 1, 0)
        inputs += [each for _ in range(4) for each in voice.poll(0)]
    assert inputs[:3] == [Spoken(0), Spoken(1), Spoken(2)]
    assert any(isinstance(each, NoVoice) for each in inputs) and VoiceBack() not in inputs
