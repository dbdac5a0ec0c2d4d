"""Opens the desktop's devices, and runs the loop on them until the game ends."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from games.desktop.accessibility.bridge import AccessKitBridge
from games.desktop.audio.mixer import Mixer
from games.desktop.audio.speaker import Speaker
from games.desktop.input.event_queue import EventQueue
from games.desktop.input.microphone import Microphone
from games.desktop.input.samples import MicrophoneSamples
from games.desktop.solver import SolverProcess
from games.desktop.window import Window
from games.runtime.devices import Devices, FileDevice
from games.runtime.loop import Loop
from games.runtime.recovery import Recovery
from games.settings.values import Settings

_POLL_SECONDS = 0.012
"""Polling costs less CPU time than SDL's own wait for an event."""
_RESTING_POLL_SECONDS = 0.025
"""The press that ends a rest chooses nothing, so it can wait a little longer."""


class Desktop:
    """The desktop front end: its `devices`, and the timer that steps a loop on them."""

    def __init__(
        self,
        settings: Settings,
        files: FileDevice,
        log: Callable[[str, Mapping[str, object]], None],
        sounds: Path,
        recovery: Recovery,
        full_screen: bool = False,
    ) -> None:
        """Open the window, or raise NoDisplayError."""
        accessibility = AccessKitBridge(files.record_fault)
        # What keeps ending the process may be AccessKit, so a silent launch does without it too.
        adopt = None if recovery.silent else accessibility.attach
        self._window = Window(settings, recovery.plain_look, full_screen, adopt)
        mixer = Mixer(sounds)
        self._events = EventQueue(self._window, mixer.device_removed)
        self.devices = Devices(
            window=self._window,
            inputs=self._events,
            sound=mixer,
            speech=Speaker(mixer, lambda text: log("sound", {"name": "speech", "text": text})),
            microphone=Microphone(),
            samples=MicrophoneSamples(),
            solver=SolverProcess(),
            accessibility=accessibility,
            files=files,
            log=log,
            clock=time.perf_counter,
            wall_clock=time.time,
        )

    def run(self, loop: Loop, beat: Callable[[str, int], None], ending: Callable[[], None]) -> None:
        """Step the loop until the game ends, and then save and close.

        `beat` is given the profile and the window's handle after each step that goes well. `ending`
        is called before the closing, so that a crash in that does not reopen the window.
        """
        try:
            while loop.running:
                if loop.step():
                    beat(loop.state.profile, self._window.system_handle)
                self._wait(loop)
            ending()
        finally:
            loop.leave()
            loop.close()
            pygame.quit()

    def _wait(self, loop: Loop) -> None:
        """Sleep until the next step. Half-way it looks for a press, which costs little."""
        if loop.state.resting:
            time.sleep(min(loop.seconds_to_wait(), _RESTING_POLL_SECONDS))
            return
        time.sleep(min(loop.seconds_to_wait(), _POLL_SECONDS / 2))
        if not self._events.has_press():
            time.sleep(min(loop.seconds_to_wait(), _POLL_SECONDS / 2))
