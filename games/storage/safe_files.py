"""One profile's folder. Each file has a last good copy, and a damaged one is never overwritten."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from games.storage.atomic import backup_of, set_aside, write_atomically
from games.storage.records import NewerFileError, read_record, record_text
from games.storage.text import FileError
from games.text import files as words

T = TypeVar("T")


class SafeFolder:
    def __init__(self, path: Path, writable: bool, problems: Sequence[str] = ()) -> None:
        self.path = path
        self._writable = writable
        self._problems = list(problems)
        self._untouchable: set[str] = set()

    def add_problems(self, *problems: str) -> None:
        self._problems += problems

    def take_problems(self) -> tuple[str, ...]:
        problems, self._problems = tuple(self._problems), []
        return problems

    def read(self, name: str, what: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """`what` names the file's contents to the player. `parse` raises ValueError."""
        path = self.path / name
        if not _exists(path):
            return None
        try:
            return parse(read_record(path))
        except NewerFileError:
            self._untouchable.add(name)
            self._problems.append(words.NEWER(what=what))
            return None
        except (FileError, ValueError):
            kept = self.put_aside(name)
        try:
            record = read_record(backup_of(path))
            value = parse(record)
        except (FileError, ValueError):
            self._problems.append(words.LOST(what=what, kept=kept))
            self.put_aside(backup_of(Path(name)).as_posix())
            return None
        self._problems.append(words.RESTORED(what=what, kept=kept))
        with contextlib.suppress(OSError):
            self.write(name, record)
        return value

    def write(self, name: str, fields: dict[str, Any]) -> None:
        if self.may_write(name):
            text = record_text(fields)
            write_atomically(self.path / name, text)
            write_atomically(backup_of(self.path / name), text, durable=False)

    def may_write(self, name: str) -> bool:
        return self._writable and name not in self._untouchable

    def put_aside(self, name: str) -> str:
        """Rename a damaged file if possible, and return the name that it now has."""
        path = self.path / name
        if self._writable and _exists(path):
            try:
                return set_aside(path).name
            except OSError:
                self._untouchable.add(name)
        return path.name


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
