"""What the supervisor and the game tell each other."""

from typing import NamedTuple

MARK = b"@"
"""A beat is a line of JSON that starts with this. Any other line is part of a traceback."""


class Launch(NamedTuple):
    """How to start the game this time."""

    began: float
    """When the first launch was, by `time.perf_counter`, which all processes share."""
    cause: str = ""
    """Why the last one ended, if this is not the first."""
    profile: str | None = None
    """Who was playing, once a window has been open. Their last game is then resumed."""
    failures: int = 0
    """How many launches in a row have soon died."""


class Beat(NamedTuple):
    """The game sends one of these twice a second for as long as it is working."""

    profile: str | None = None
    window: int = 0
    """The system's handle for the window."""
    status: int | None = None
    """The exit status, once the game is ending on purpose."""
    complaint: str = ""
