"""The microphone, for the sound switch."""

from base64 import b64decode

from games.runtime.devices import MicrophoneState
from games.web.browser import PageMicrophone


class WebSamples:
    """The browser's `SampleDevice`. The browser chooses which microphone it is."""

    def __init__(self, microphone: PageMicrophone) -> None:
        self._microphone = microphone
        self._is_wanted = False

    def poll(self, microphone: str | None, now: float) -> tuple[MicrophoneState, bytes]:
        if self._is_wanted != (microphone is not None):
            self._is_wanted = not self._is_wanted
            self._microphone.listen(self._is_wanted)
        return MicrophoneState[self._microphone.state()], b64decode(self._microphone.take())

    def close(self) -> None:
        self._microphone.listen(False)
