"""Waiting a moment for a file that another program has open.

On Windows such a file cannot be replaced, and may not be readable. Virus scanners and backup
programs hold files in this way all the time, but seldom for long.
"""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_WAITS = (0.005, 0.015, 0.04)


def patiently(use_file: Callable[[], T]) -> T:
    for wait in _WAITS:
        try:
            return use_file()
        except PermissionError:
            time.sleep(wait)
    return use_file()
