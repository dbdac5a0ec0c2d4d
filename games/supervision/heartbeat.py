"""The game's end of the link with its supervisor."""

import contextlib
import ctypes
import faulthandler
import json
import os
import signal
import sys
import threading
import time
import traceback

from games.processes import pipe_to_parent
from games.supervision.launches import MARK, Beat

_BEAT_SECONDS = 0.5
_LOOKS_BEFORE_TRACEBACK = 16
"""After this many looks without a beat, the supervisor is sent where each thread is stuck.

faulthandler's own timer is not used, since it can crash a running game by firing after a suspend.
"""
_PR_SET_PDEATHSIG = 1


class Heartbeat:
    """Tells the supervisor that the game is alive, and where it was if it crashes or hangs."""

    def __init__(self) -> None:
        self._pipe = pipe_to_parent()
        self._next_beat = 0.0
        faulthandler.enable(self._pipe)
        if sys.platform != "win32":
            # A freeze that holds the interpreter's lock stops every thread, but not a signal.
            faulthandler.register(signal.SIGUSR1, self._pipe)
        if sys.platform == "linux":
            # The kernel can end even a frozen game when its supervisor goes.
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        threading.Thread(target=self._keep_watch, daemon=True).start()

    def beat(self, profile: str, window: int) -> None:
        """Call this after every turn of the loop that goes well. Two a second are sent."""
        if (now := time.monotonic()) >= self._next_beat:
            self._next_beat = now + _BEAT_SECONDS
            self.send(Beat(profile, window))

    def send(self, beat: Beat) -> None:
        self._write(b"\n" + MARK + json.dumps(beat).encode() + b"\n")

    def send_traceback(self) -> None:
        self._write(traceback.format_exc().encode(errors="replace"))

    def _write(self, data: bytes) -> None:
        try:
            self._pipe.write(data)
            self._pipe.flush()
        except OSError:
            os._exit(1)  # The supervisor has been ended, and every move is already saved.

    def _keep_watch(self) -> None:
        """End with the supervisor, and tell it where a silent game is stuck."""
        looks = 0
        seen = self._next_beat
        # It writes instead of waiting on its input, which can hang the loading of a DLL on Windows.
        with contextlib.suppress(ValueError):
            while True:
                time.sleep(_BEAT_SECONDS)
                self._write(b"\n")
                looks = looks + 1 if seen == self._next_beat else 0
                seen = self._next_beat
                if looks == _LOOKS_BEFORE_TRACEBACK:
                    faulthandler.dump_traceback(self._pipe)
