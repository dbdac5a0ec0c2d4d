"""The microphone, for the sound switch. As for voice commands, only a worker opens it."""

from games.desktop.workers.process import Worker
from games.runtime.devices import MicrophoneState

_START_SECONDS = 20
_STALL_SECONDS = 5
"""A microphone that is there sends samples, and for one that is not the worker says so."""
_RESTART_SECONDS = 2


class MicrophoneSamples:
    """The desktop's `SampleDevice`."""

    def __init__(self) -> None:
        self._worker = Worker("capture")
        self._name: str | None = None
        self._state = MicrophoneState.OFF

    def poll(self, microphone: str | None, now: float) -> tuple[MicrophoneState, bytes]:
        worker = self._worker
        if microphone != self._name:
            worker.stop()
            self._name = microphone
            self._state = MicrophoneState.OFF if microphone is None else MicrophoneState.STARTING
        if microphone is None:
            return self._state, b""
        if replies := worker.replies():
            worker.deadline = now + _STALL_SECONDS
            self._state = MicrophoneState.LISTENING if replies[-1] else MicrophoneState.MISSING
        elif worker.has_failed(now):
            worker.stop(until=now + _RESTART_SECONDS)
            self._state = MicrophoneState.MISSING
        if worker.may_start(now):
            worker.start()
            worker.send(microphone)
            worker.deadline = now + _START_SECONDS
        return self._state, b"".join(filter(None, replies))

    def close(self) -> None:
        self._worker.stop()
