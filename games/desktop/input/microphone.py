"""The microphone, for voice commands. Only the recogniser's worker opens it.

Closing a capture device can deadlock the process that has it open, and a worker can just be killed.
"""

from importlib.util import find_spec

from games.desktop.workers.messages import ListeningOrders, Vocabulary
from games.desktop.workers.process import Worker
from games.edge.devices import DeviceState
from games.edge.inputs import Heard, Input, Listening, Trouble
from games.settings.definitions import LISTEN, MICROPHONE, STRICTNESS
from games.text import spoken_commands as words

_ECHO_SECONDS = 0.25
"""The room may still hold the game's own voice for this long."""
_RESTART_SECONDS = 5


class Microphone:
    """The desktop's `MicrophoneDevice`. It keeps the recogniser told of what to listen for."""

    def __init__(self) -> None:
        self._worker = Worker("recogniser")
        self._device: str | None = None
        """Part of the microphone's name, or empty for the default. None means that it is off."""
        self._sent: ListeningOrders | None = None
        self._deaf_until = 0.0
        self._capturing = False
        self._trouble = ""
        self._listening: bool | None = None

    def poll(self, state: DeviceState, game_is_speaking: bool, now: float) -> list[Input]:
        settings = state.settings
        device = settings[MICROPHONE] if settings[LISTEN] else None
        if device != self._device:
            self.close()
            self._device = device
            self._trouble = ""
        if game_is_speaking:
            self._deaf_until = now + _ECHO_SECONDS
        inputs: list[Input] = []
        listening = None
        if device is not None:
            inputs += self._take_replies()
            inputs += self._keep_worker_running(now)
            deaf = now < self._deaf_until
            orders = ListeningOrders(device, Vocabulary(state.phrases, settings[STRICTNESS]), deaf)
            if self._worker.running and orders != self._sent:
                self._sent = orders
                self._worker.send(orders)
            listening = self._capturing and not deaf
        if listening != self._listening:
            self._listening = listening
            inputs.append(Listening(listening))
        return inputs

    def names(self) -> list[str]:
        try:
            from pygame._sdl2 import audio

            return list(audio.get_audio_device_names(True))
        except (ImportError, RuntimeError):
            return []

    def close(self) -> None:
        self._worker.stop()
        self._sent = None
        self._capturing = False

    def _take_replies(self) -> list[Input]:
        inputs: list[Input] = []
        for reply in self._worker.replies():
            if isinstance(reply, bool):
                self._capturing = reply
                inputs += self._tell("" if reply else words.NO_MICROPHONE())
            else:
                inputs.append(Heard(reply))
        return inputs

    def _keep_worker_running(self, now: float) -> list[Input]:
        if self._worker.has_failed(now):
            self.close()
            self._worker.stop(until=now + _RESTART_SECONDS)
            return self._tell(words.STOPPED_WORKING())
        if self._worker.may_start(now):
            if not find_spec("pocketsphinx"):
                self._worker.stop(until=now + _RESTART_SECONDS)
                return self._tell(words.NO_RECOGNISER())
            self._worker.start()
        return []

    def _tell(self, trouble: str) -> list[Input]:
        """A trouble is told once when it begins, and once when it is over."""
        before = self._trouble
        self._trouble = trouble
        return [] if trouble == before else [Trouble(trouble or words.WORKING_AGAIN())]
