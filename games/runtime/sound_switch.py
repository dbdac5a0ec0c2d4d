"""Listens for the player's sound, while that is a switch or a screen is measuring it.

The samples go through the detector and are then dropped. Nothing is recorded.
"""

import math
from array import array
from typing import NamedTuple

from games.catalogue import Template
from games.edge.devices import DeviceState
from games.edge.inputs import HearingSound, Input, SoundMeasured, Trouble
from games.runtime.devices import MicrophoneState, SampleDevice
from games.runtime.events import MICROPHONE, DeviceEvent, PlugEvent, SoundEvent
from games.settings import definitions as keys
from scanner.sound.detector import SoundDetector
from scanner.sound.prints import read_print

_TROUBLES = {
    MicrophoneState.MISSING: Template(
        "There is no microphone, so your sound cannot be heard. The game will keep looking for one."
    ),
    MicrophoneState.REFUSED: Template(
        "The browser does not allow the microphone, so your sound cannot be heard. A helper can "
        "allow it in the browser's settings for this site."
    ),
    MicrophoneState.SILENT: Template(
        "The microphone gives only silence. It may be muted, or not allowed in the system's "
        "privacy settings."
    ),
}
_HEARD_AGAIN = Template("Your sound can be heard again")

_SILENT_AFTER_SECONDS = 30
"""A real room is never quite silent, so this long with nothing but zeros means no microphone."""
_METER_SECONDS = 0.1


class SoundNews(NamedTuple):
    """What has been heard since the last poll."""

    events: list[DeviceEvent]
    """These go to the switches, with those of the other devices."""
    inputs: list[Input]


class SoundSwitch:
    """Makes a switch of the microphone, and explains when that cannot work."""

    def __init__(self, device: SampleDevice) -> None:
        self._device = device
        self._detector = SoundDetector()
        self._print = ""
        self._state = MicrophoneState.OFF
        self._trouble: Template | None = None
        self._is_closed = False
        self._heard_anything_at = math.inf
        self._measured_at = -math.inf

    def poll(self, state: DeviceState, own_volume: float, now: float) -> SoundNews:
        """`own_volume` is that of whatever the game itself is playing or saying, or else 0."""
        news = SoundNews([], [])
        if self._state is MicrophoneState.OFF and not state.listens_for_sound:
            return news
        microphone = state.settings[keys.MICROPHONE] if state.listens_for_sound else None
        microphone_state, samples = self._device.poll(microphone, now)
        if microphone_state is not MicrophoneState.LISTENING or any(samples):
            self._heard_anything_at = now
        if now - self._heard_anything_at > _SILENT_AFTER_SECONDS:
            microphone_state = MicrophoneState.SILENT
        if microphone_state is not self._state:
            self._become(microphone_state, news)
            self._heard_anything_at = min(self._heard_anything_at, now)
        if samples:
            self._hear(array("h", samples), own_volume, state, news, now)
        return news

    def report_again(self) -> None:
        """After a fault, tell the restarted controller that the microphone is on."""
        if self._state is not MicrophoneState.OFF:
            self._state = MicrophoneState.STARTING

    def _become(self, state: MicrophoneState, news: SoundNews) -> None:
        self._state = state
        is_listening = state in (MicrophoneState.LISTENING, MicrophoneState.SILENT)
        news.inputs.append(HearingSound(None if state is MicrophoneState.OFF else is_listening))
        if not is_listening:
            self._detector = SoundDetector(self._detector.learnt)
            self._is_closed = False
        if state is MicrophoneState.STARTING:
            return
        # A microphone that is only quiet may yet hear a press, so it is not taken to be lost.
        news.events.append(PlugEvent(MICROPHONE, plugged_in=is_listening))
        trouble = _TROUBLES.get(state)
        if trouble and trouble is not self._trouble:
            news.inputs.append(Trouble(trouble()))
        elif self._trouble and state is MicrophoneState.LISTENING:
            news.inputs.append(Trouble(_HEARD_AGAIN()))
        self._trouble = trouble

    def _hear(
        self,
        samples: "array[int]",
        own_volume: float,
        state: DeviceState,
        news: SoundNews,
        now: float,
    ) -> None:
        detector = self._detector
        # A sound that is being learnt afresh must not be judged by the old one.
        wanted = "" if state.measures_sound else state.settings[keys.SOUND_PRINT]
        if wanted != self._print:
            self._print = wanted
            detector.learnt = read_print(wanted)
        for closed in detector.hear(samples, own_volume):
            if closed != self._is_closed and not (closed and state.measures_sound):
                self._is_closed = closed
                news.events.append(SoundEvent(closed))
            elif not closed and state.measures_sound:
                news.inputs.append(SoundMeasured(detector.meter, detector.last_sound))
        if state.measures_sound and now - self._measured_at >= _METER_SECONDS:
            self._measured_at = now
            news.inputs.append(SoundMeasured(detector.meter, None))
