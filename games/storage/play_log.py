"""The play log: one JSON object a line, flushed at once."""

import contextlib
import json
import time
from collections.abc import Mapping
from pathlib import Path

from games.storage.text import FileError, cause

FORMAT = 1


class PlayLog:
    def __init__(self, path: Path | None, began: float, goes_on: bool) -> None:
        """`began` is by `time.perf_counter`. After a crash the log `goes_on` in the same file."""
        self._started, self._file = began, None
        self._first: Mapping[str, object] = {}
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._file = path.open("ab" if goes_on else "wb", buffering=0)
                self._first = {} if goes_on and path.stat().st_size else {"version": FORMAT}
        except OSError as error:
            if not goes_on:
                raise FileError(f"cannot write the log {path}: {cause(error)}") from error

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
