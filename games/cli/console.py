"""Gets a message to whoever started the program, who on Windows may have no console to see it."""

import sys
import threading
from typing import TextIO

PROGRAM = "switch-solitaire"
_TITLE = "Switch Solitaire"
_PARENT_PROCESS = -1
_ERROR_ICON = 0x10
_IN_FRONT = 0x10000


def borrow_console() -> None:
    """On Windows, print to the prompt that started the program, which has no console itself."""
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS):
            sys.stdout = sys.stdout or _console()
            sys.stderr = sys.stderr or _console()


def mention(message: str) -> None:
    """Write a line if there is somewhere to write it. A dialog would strand a player."""
    if sys.stderr:
        print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def complain(message: str) -> None:
    """Tell why the program is ending."""
    borrow_console()
    mention(message)
    _show_dialog(message)


def complain_and_go_on(message: str) -> None:
    """Tell of trouble without waiting for anyone to close the dialog."""
    mention(message)
    threading.Thread(target=_show_dialog, args=[message], daemon=True).start()


def _console() -> TextIO:
    return open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: PTH123


def _show_dialog(message: str) -> None:
    if sys.platform == "win32" and not sys.stderr:
        import ctypes

        text = message[:1].upper() + message[1:]
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON | _IN_FRONT)
