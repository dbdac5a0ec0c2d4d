"""Asks the system whether a screen reader is running.

Voice control and touch keyboards read the tree too, and say nothing. The flags that Windows and
Linux keep for screen readers are set by such programs as well, and can outlast a reader. A wrong
yes would leave a blind player in silence, so this looks for the readers themselves.
"""

import contextlib
import ctypes
import os
import sys
from pathlib import Path

from games.desktop.accessibility import macos

_READERS_WINDOWS = (("wxWindowClassNR", "NVDA"), ("JFWUI2", None))
"""The class and title of the hidden windows of NVDA and JAWS."""
_SYNCHRONIZE = 0x100000

if sys.platform == "win32":

    def reader_is_running() -> bool:
        user32 = ctypes.WinDLL("user32")
        kernel32 = ctypes.WinDLL("kernel32")
        if any(user32.FindWindowW(*names) for names in _READERS_WINDOWS):
            return True
        if narrator := kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel32.CloseHandle(narrator)
        return bool(narrator)

else:

    def reader_is_running() -> bool:
        if sys.platform == "darwin":
            return macos.voice_over_is_on()
        return any(map(_is_our_orca, Path("/proc").glob("[0-9]*")))

    def _is_our_orca(process: Path) -> bool:
        with contextlib.suppress(OSError):
            if process.stat().st_uid == os.getuid():
                # An Orca that is stopped, or has ended and not been collected, says nothing.
                name, _, rest = (process / "stat").read_bytes().rpartition(b") ")
                return name.endswith(b" (orca") and rest[:1] in b"RSD"
        return False
