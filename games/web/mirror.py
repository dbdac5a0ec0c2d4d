"""Keeps a folder of Pyodide's, which is only in memory, in the browser's database too."""

import json
import os
from base64 import b64decode, b64encode
from collections.abc import Iterator
from pathlib import Path

from games.web.browser import Database

_Stamp = tuple[int, ...]
"""It differs whenever a file does, since each is either replaced whole or added to."""


class Mirror:
    """Stores all that has changed as one transaction, so the database is never half saved."""

    def __init__(self, database: Database, folder: Path) -> None:
        """Fill the folder from the database."""
        self._database = database
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in sorted(json.loads(database.stored()).items()):
            if name.endswith("/"):
                (folder / name).mkdir(parents=True, exist_ok=True)
            else:
                (folder / name).write_bytes(b64decode(content))
        self._stored = dict(_stamps(folder))
        self._being_stored: dict[str, _Stamp] | None = None

    @property
    def busy(self) -> bool:
        return self._being_stored is not None

    def begin_storing(self) -> None:
        stamps = dict(_stamps(self._folder))
        changes: dict[str, str | None] = dict.fromkeys(self._stored.keys() - stamps.keys())
        for name, stamp in stamps.items():
            if self._stored.get(name) != stamp:
                content = b"" if name.endswith("/") else (self._folder / name).read_bytes()
                changes[name] = b64encode(content).decode()
        self._being_stored = stamps
        self._database.commit(json.dumps(changes))

    def take_outcome(self) -> str | None:
        """Once the transaction has ended, say so: `stored`, `full` or `failed`."""
        if self._being_stored is None or (outcome := self._database.outcome()) == "pending":
            return None
        if outcome == "stored":
            self._stored = self._being_stored
        self._being_stored = None
        return outcome


def _stamps(folder: Path | str, prefix: str = "") -> Iterator[tuple[str, _Stamp]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield f"{prefix}{entry.name}/", ()
                yield from _stamps(entry.path, f"{prefix}{entry.name}/")
            else:
                found = entry.stat()
                yield prefix + entry.name, (found.st_ino, found.st_size, found.st_mtime_ns)
