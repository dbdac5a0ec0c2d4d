"""How a second start asks the copy that is already open to come forward.

It leaves a file in the profile's folder, and the open copy answers by deleting it. That works
alike on every system, and opens no port.
"""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path

_NAME = "come-forward"
_LOOK_SECONDS = 0.05
_LOOKS = 200
"""The first copy may still be starting, after a double click that counted twice."""


def knock(folder: Path, has_left: Callable[[], bool]) -> bool:
    """Return whether the other copy answered."""
    path = folder / _NAME
    try:
        path.touch()
    except OSError:
        return False
    for _ in range(_LOOKS):
        time.sleep(_LOOK_SECONDS)
        if not path.exists():
            return True
        if has_left():
            break
    answer_knock(folder)
    return False


def answer_knock(folder: Path) -> bool:
    """Return whether there was one."""
    with contextlib.suppress(OSError):
        (folder / _NAME).unlink()
        return True
    return False
