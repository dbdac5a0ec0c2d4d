"""The play log: one JSON object a line, flushed at once."""

import contextlib
import json
import re
import time
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

from games.storage.outputs import check_replaceable
from games.storage.text import FileError, cause

FORMAT = 1
_FIRST_LINE = re.compile(rb'\{"t": ?[\d.e-]+, ?"event":')


class PlayLog:
    def __init__(self, path: Path | None, began: float, goes_on: bool, force: bool = False) -> None:
        """`began` is by `time.perf_counter`. After a crash the log `goes_on` in the same file."""
        self._started = began
        self._goes_on = goes_on
        self._file = None
        self._first: Mapping[str, object] = {}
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
        """Call this once the game has opened, so that a failed start keeps the last log."""
        if self._file and not self._goes_on:
            self._first = {"version": FORMAT}
            with contextlib.suppress(OSError):  # A pipe or a terminal cannot be emptied.
                self._file.truncate(0)

    def write(self, event: str, fields: Mapping[str, object]) -> None:
        if self._file:
            seconds = round(time.perf_counter() - self._started, 4)
            line = json.dumps({"t": seconds, "event": event, **fields, **self._first}, default=dict)
            self._first = {}
            # A full disk must not end the game.
            with contextlib.suppress(OSError):
                self._file.write(line.encode() + b"\n")

    def close(self) -> None:
        if self._file:
            self._file.close()


def _is_play_log(file: BinaryIO) -> bool:
    return bool(_FIRST_LINE.match(file.read(100)))
