"""The browser's own sounds and speech."""

import json
import math
from base64 import b64encode
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from games.edge.devices import DeviceState
from games.edge.effects import Speak, Utterance
from games.edge.inputs import Input, NoVoice, Spoken, VoiceBack
from games.text.devices import NO_SYSTEM_VOICE, SPEECH_STOPPED
from games.web.browser import PageSpeech, Sounds

_USUAL_RATE = 175
"""The words a minute that a voice is taken to speak at the browser's rate of 1."""
_LETTERS_A_WORD = 5.5
_LONGEST_SILENCE = 2.0
"""The scan waits no longer than this for a voice to begin, or for the voices to be listed."""
_FAILURES_TO_LOSE = 3
_RETRY_SECONDS = 10


class WebSound:
    """The browser's `SoundDevice`."""

    def __init__(self, sounds: Sounds, folder: Path) -> None:
        self._sounds = sounds
        for path in folder.glob("*.wav"):
            sounds.load(path.stem, b64encode(path.read_bytes()).decode())

    @property
    def playing(self) -> bool:
        return self._sounds.isPlaying()

    def keep_open(self, now: float) -> None:
        """The browser follows the audio devices itself."""

    def play(self, name: str, volume: float) -> bool:
        return self._sounds.play(name, volume)


class _Voice(NamedTuple):
    name: str
    language: str


class _Saying(NamedTuple):
    """A request that has not been answered. With no ticket, it only tests the voice."""

    ticket: int | None
    text: str
    must_start_by: float
    must_end_by: float


class WebSpeech:
    """The browser's `SpeechDevice`. A voice may never start or never end, so both have a limit."""

    def __init__(self, synthesiser: PageSpeech, started: Callable[[str], None]) -> None:
        """`started` is given each text as it begins to sound."""
        self._synthesiser = synthesiser
        self._started = started
        self._unsent: tuple[Utterance, float] | None = None
        """What waits for the browser to list its voices, with its volume."""
        self._saying: _Saying | None = None
        self._has_started = False
        self._failures = 0
        self._lost = False
        self._retry_at = math.inf

    @property
    def speaking(self) -> bool:
        return self._saying is not None and self._has_started

    def voice_names(self) -> list[str]:
        return [voice.name for voice in self._voices()]

    def speak(self, request: Speak, volume: float, now: float) -> None:
        self._begin(request.ticket, request.utterance, volume, now)

    def prepare(self, utterances: Sequence[Utterance]) -> None:
        """A browser cannot make speech ahead of time."""

    def hush(self) -> None:
        if self._saying and self._saying.ticket is not None:
            self._end()

    def close(self) -> None:
        self._end()

    def poll(self, now: float) -> list[Input]:
        if self._lost and now >= self._retry_at:
            self._retry_at = now + _RETRY_SECONDS
            self._begin(None, Utterance("1", _USUAL_RATE, ""), 0, now)
        saying = self._saying
        if not saying:
            return []
        self._send()
        state = "waiting" if self._unsent else self._synthesiser.state()
        inputs = self._note_start(saying) if state in ("speaking", "ended") else []
        if state == "failed" or (state == "waiting" and now >= saying.must_start_by):
            inputs += self._fail(now)
        elif state in ("waiting", "speaking") and now < saying.must_end_by:
            return inputs
        self._end()
        return inputs if saying.ticket is None else [*inputs, Spoken(saying.ticket)]

    def _begin(self, ticket: int | None, utterance: Utterance, volume: float, now: float) -> None:
        self._end()
        expected = 60 * len(utterance.text) / _LETTERS_A_WORD / utterance.rate
        must_start_by = now + _LONGEST_SILENCE
        self._saying = _Saying(ticket, utterance.text, must_start_by, must_start_by + 2 * expected)
        self._unsent = (utterance, volume)
        self._send()

    def _send(self) -> None:
        if self._unsent and (voices := self._voices()):
            utterance, volume = self._unsent
            self._unsent = None
            voice = _best_voice(voices, utterance)
            self._synthesiser.speak(utterance.text, voice, utterance.rate / _USUAL_RATE, volume)

    def _end(self) -> None:
        if self._saying:
            self._synthesiser.hush()
        self._saying = None
        self._unsent = None
        self._has_started = False

    def _note_start(self, saying: _Saying) -> list[Input]:
        if self._has_started:
            return []
        if saying.ticket is not None:
            self._started(saying.text)
        was_lost = self._lost
        self._has_started = True
        self._failures = 0
        self._lost = False
        return [VoiceBack()] if was_lost else []

    def _fail(self, now: float) -> list[Input]:
        has_voices = self._unsent is None
        self._failures += 1
        if has_voices and self._failures < _FAILURES_TO_LOSE:
            return []
        was_lost = self._lost
        self._lost = True
        self._retry_at = now + _RETRY_SECONDS
        return [] if was_lost else [NoVoice(SPEECH_STOPPED() if has_voices else NO_SYSTEM_VOICE())]

    def _voices(self) -> list[_Voice]:
        return [_Voice(*each) for each in json.loads(self._synthesiser.voices())]


def _best_voice(voices: Sequence[_Voice], utterance: Utterance) -> str:
    """The voice that was asked for, or else the first of the language, or else the default."""
    wanted = utterance.voice.casefold()
    named = [voice for voice in voices if wanted and wanted in voice.name.casefold()]
    fluent = [voice for voice in voices if voice.language.lower()[:2] == utterance.language]
    return (named or fluent or voices)[0].name


class NoVoiceCommands:
    """The browser's `MicrophoneDevice`. It has no voice commands, and their settings are hidden."""

    def poll(self, state: DeviceState, game_is_speaking: bool, now: float) -> list[Input]:
        return []

    def names(self) -> list[str]:
        return []

    def close(self) -> None:
        """There is nothing to close."""
