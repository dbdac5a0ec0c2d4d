"""The microphone, and the worker that recognises voice commands in its sound."""

from importlib.util import find_spec
from typing import Any

from games.desktop.workers.process import Worker
from games.desktop.workers.recogniser import RATE, Vocabulary
from games.messages.inputs import Heard, Input, Listening, Trouble
from games.text import spoken_commands as words

_ECHO_SECONDS = 0.25
"""The room may still hold the game's own voice for this long."""
_CHUNK = 1024


def microphones() -> list[str]:
    try:
        from pygame._sdl2 import audio

        return list(audio.get_audio_device_names(True))
    except (ImportError, RuntimeError):
        return []


class Listener:
    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._device: Any = None
        self._tried: str | None = None
        self._vocabulary: Vocabulary | None = None
        self._deaf_until = 0.0
        self._listening: bool | None = None

    def poll(self, microphone: str | None, speaking: bool, now: float) -> list[Input]:
        """`microphone` is part of a device's name, or empty for the first. None switches off."""
        inputs: list[Input] = []
        if microphone != self._tried:
            self.close()
            self._tried = microphone
            if microphone is not None and (missing := self._open(microphone)):
                inputs.append(Trouble(missing))
        if self._worker and not self._worker.alive:
            self.close()
            inputs.append(Trouble(words.STOPPED_WORKING()))
        if speaking:
            self._deaf_until = now + _ECHO_SECONDS
        listening = now >= self._deaf_until if self._worker else None
        if listening != self._listening:
            self._listening = listening
            inputs.append(Listening(listening))
            if self._worker and not listening:
                self._worker.send(b"")
        return [*inputs, *map(Heard, self._worker.replies() if self._worker else ())]

    def listen_for(self, vocabulary: Vocabulary) -> None:
        if self._worker and vocabulary != self._vocabulary:
            self._vocabulary = vocabulary
            self._worker.send(vocabulary)

    def close(self) -> None:
        if self._device:
            self._device.close()
        if self._worker:
            self._worker.close()
        self._device = self._worker = self._vocabulary = None

    def _open(self, microphone: str) -> str:
        """Open the microphone, and return a message about what is missing, if anything is."""
        if not find_spec("pocketsphinx"):
            return words.NO_RECOGNISER()
        try:
            from pygame._sdl2 import audio

            name = next(name for name in microphones() if microphone.casefold() in name.casefold())
            self._device = audio.AudioDevice(
                name, True, RATE, audio.AUDIO_S16, 1, _CHUNK, 0, self._captured
            )
            self._worker = Worker("games.desktop.workers.recogniser")
        except (ImportError, RuntimeError, StopIteration, OSError):
            self.close()
            return words.NO_MICROPHONE()
        self._device.pause(0)
        return ""

    def _captured(self, _device: object, sound: memoryview) -> None:
        """SDL calls this on its audio thread."""
        if (worker := self._worker) and self._listening:
            worker.send(bytes(sound))
