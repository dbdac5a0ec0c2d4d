"""Keeps the voice-command worker running. Only that process opens the microphone.

Closing a capture device can deadlock the process that has it open, and a worker can just be killed.
"""

from importlib.util import find_spec

from games.desktop.workers.process import Worker
from games.desktop.workers.recogniser import Orders, Vocabulary
from games.edge.inputs import Heard, Input, Listening, Trouble
from games.text import spoken_commands as words

_ECHO_SECONDS = 0.25
"""The room may still hold the game's own voice for this long."""
_RESTART_SECONDS = 5


def microphones() -> list[str]:
    try:
        from pygame._sdl2 import audio

        return list(audio.get_audio_device_names(True))
    except (ImportError, RuntimeError):
        return []


class Listener:
    def __init__(self) -> None:
        self.worker: Worker | None = None
        self._microphone: str | None = None
        self._sent: Orders | None = None
        self._start_at = self._deaf_until = 0.0
        self._capturing = False
        self._trouble = ""
        self._listening: bool | None = None

    def poll(
        self, microphone: str | None, vocabulary: Vocabulary, speaking: bool, now: float
    ) -> list[Input]:
        """`microphone` is part of a device's name, or empty for the default. None switches off."""
        if microphone != self._microphone:
            self.close()
            self._microphone = microphone
            self._start_at = now
            self._trouble = ""
        inputs = [] if microphone is None else self._check_worker(now)
        if speaking:
            self._deaf_until = now + _ECHO_SECONDS
        deaf = now < self._deaf_until
        if self.worker and (orders := Orders(microphone or "", vocabulary, deaf)) != self._sent:
            self._sent = orders
            self.worker.send(orders)
        listening = None if microphone is None else self._capturing and not deaf
        if listening != self._listening:
            self._listening = listening
            inputs.append(Listening(listening))
        return inputs

    def close(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker = self._sent = None
        self._capturing = False

    def _check_worker(self, now: float) -> list[Input]:
        inputs: list[Input] = []
        for reply in self.worker.replies() if self.worker else ():
            if isinstance(reply, bool):
                self._capturing = reply
                inputs += self._tell("" if reply else words.NO_MICROPHONE())
            else:
                inputs.append(Heard(reply))
        if self.worker and not self.worker.alive:
            self.close()
            self._start_at = now + _RESTART_SECONDS
            inputs += self._tell(words.STOPPED_WORKING())
        if not self.worker and now >= self._start_at:
            self._start_at = now + _RESTART_SECONDS
            if not find_spec("pocketsphinx"):
                return self._tell(words.NO_RECOGNISER())
            try:
                self.worker = Worker("games.desktop.workers.recogniser")
            except OSError:
                inputs += self._tell(words.STOPPED_WORKING())
        return inputs

    def _tell(self, trouble: str) -> list[Input]:
        """A trouble is told once when it begins, and once when it is over."""
        before = self._trouble
        self._trouble = trouble
        return [] if trouble == before else [Trouble(trouble or words.WORKING_AGAIN())]
