"""The play log: one JSON object a line, flushed at once."""

import contextlib
import json
import time
from collections.abc import Mapping
from pathlib import Path

from games.storage.text import FileError, cause

FORMAT = 1


class PlayLog:
    def __init__(self, path: Path | None) -> None:
        self._started = time.perf_counter()
        self._first: Mapping[str, object] = {"version": FORMAT}
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("wb", buffering=0) if path else None
        except OSError as error:
            raise FileError(f"cannot write the log {path}: {cause(error)}") from error

    def write(self, event: str, fields: Mapping[str, object]) -> None:
        if self._file:
            seconds = round(time.perf_counter() - self._started, 4)
            line = json.dumps({"t": seconds, "event": event, **fields, **self._first})
            self._first = {}
            # A full disk must not end the game.
            with contextlib.suppress(OSError):
                self._file.write(line.encode() + b"\n")

    def close(self) -> None:
        if self._file:
            self._file.close()
