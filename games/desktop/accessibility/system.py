"""Asks the system whether a screen reader is running, and on macOS how dense its screen is.

Voice control and touch keyboards read the tree too, and say nothing. The flags that Windows and
Linux keep for screen readers are set by such programs as well, and can outlast a reader. A wrong
yes would leave a blind player in silence, so this looks for the readers themselves.
"""

import contextlib
import ctypes
import os
import sys
from pathlib import Path
from typing import Any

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
            return bool(
                _ask_appkit(
                    b"NSWorkspace", b"sharedWorkspace", b"isVoiceOverEnabled", ctypes.c_bool
                )
            )
        return any(map(_is_our_orca, Path("/proc").glob("[0-9]*")))

    def _is_our_orca(process: Path) -> bool:
        with contextlib.suppress(OSError):
            if process.stat().st_uid == os.getuid():
                # An Orca that is stopped, or has ended and not been collected, says nothing.
                name, _, rest = (process / "stat").read_bytes().rpartition(b") ")
                return name.endswith(b" (orca") and rest[:1] in b"RSD"
        return False


def pixels_to_a_point() -> float:
    """On macOS the game draws in points, and AccessKit takes pixels."""
    # The "main" screen is the one that has the window with the keyboard.
    return float(
        _ask_appkit(b"NSScreen", b"mainScreen", b"backingScaleFactor", ctypes.c_double) or 1
    )


def _ask_appkit(class_name: bytes, instance: bytes, question: bytes, answer: Any) -> Any:
    """Read a property of a class's shared instance. SDL has already loaded AppKit."""
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    pointer = ctypes.c_void_p
    by_name = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)
    find = by_name(("objc_getClass", runtime))
    selector = by_name(("sel_registerName", runtime))

    def send(receiver: int, message: bytes, result: Any) -> Any:
        call = ctypes.CFUNCTYPE(result, pointer, pointer)(("objc_msgSend", runtime))
        return call(receiver, selector(message))

    return send(send(find(class_name), instance, pointer), question, answer)
