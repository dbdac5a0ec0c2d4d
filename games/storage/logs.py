"""The two logs: `errors.log`, for a bug report, and the play log that `--log` asks for."""

import contextlib
import json
import os
import re
import time
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

from games.catalogue import Template
from games.storage.files import FileError, cause, check_replaceable

SEE_ERROR_LOG = Template("The details are in errors.log.")

_LARGEST_ERROR_LOG = 1_000_000
FIRST_LINE_FIELDS: Mapping[str, object] = {"version": 1}
_PLAY_LOG_START = re.compile(rb'\{"t": ?[\d.e-]+, ?"event":')


def record_error(data: Path, text: str) -> Path | None:
    """Add a fault, crash or hang to `errors.log`. Return its path, or None if that failed."""
    path = data / "errors.log"
    with contextlib.suppress(OSError):
        data.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_ERROR_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(time.strftime("%Y-%m-%d %H:%M:%S\n") + text)
        return path
    return None


def log_line(seconds: float, event: str, fields: Mapping[str, object]) -> str:
    return json.dumps({"t": round(seconds, 4), "event": event, **fields}, default=dict)


class PlayLog:
    """Writes each event as one line of JSON, at once. With no path it writes nothing."""

    def __init__(self, path: Path | None, began: float, goes_on: bool, force: bool = False) -> None:
        """Open the log, and leave what it holds until `begin`.

        Times count from `began`, a reading of `time.perf_counter`. If `goes_on`, the game has been
        reopened after a crash, and adds to the same log.
        """
        self._started = began
        self._goes_on = goes_on
        self._file = None
        self._first_line_fields: Mapping[str, object] = {}
        if path and not (goes_on or force):
            check_replaceable(path, _is_play_log)
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._file = path.open("ab", buffering=0)
        except OSError as error:
            if not goes_on:
                raise FileError(f"cannot write the log {path}: {cause(error)}") from error

    def begin(self) -> None:
        """Empty the log. This waits until the game has opened, so a failed start loses nothing."""
        if not self._file:
            return
        has_lines = os.fstat(self._file.fileno()).st_size > 0
        if has_lines and self._goes_on:
            return
        if has_lines:
            with contextlib.suppress(OSError):  # A file that cannot be emptied is added to.
                self._file.truncate(0)
        self._first_line_fields = FIRST_LINE_FIELDS

    def write(self, event: str, fields: Mapping[str, object]) -> None:
        if self._file:
            seconds = time.perf_counter() - self._started
            line = log_line(seconds, event, {**fields, **self._first_line_fields})
            self._first_line_fields = {}
            # A full disk must not end the game.
            with contextlib.suppress(OSError):
                self._file.write(line.encode() + b"\n")

    def close(self) -> None:
        if self._file:
            self._file.close()


def _is_play_log(file: BinaryIO) -> bool:
    return bool(_PLAY_LOG_START.match(file.read(100)))
