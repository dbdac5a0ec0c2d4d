"""One profile's folder. Each file has a last good copy, and a damaged one is never overwritten."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import filelock

from games.storage.atomic import backup_of, set_aside, write_atomically
from games.storage.records import NewerFileError, read_record, record_text
from games.storage.text import FileError, MissingFileError, UnreadableFileError, read_bytes
from games.text import files as words
from games.text.profile_files import IN_USE

T = TypeVar("T")


class HeldBackError(FileError):
    """The file must not be written, for a reason that the player has already been told."""


class InUseError(FileError):
    """Another copy of the game has the profile open."""


class SafeFolder:
    def __init__(self, path: Path) -> None:
        """It holds the folder's lock until it is closed, and raises InUseError if it cannot."""
        self.path = path
        self._lock = filelock.FileLock(path / "in-use.lock", timeout=0)
        try:
            path.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except filelock.Timeout as error:
            raise InUseError(IN_USE(name=path.name)) from error
        except (OSError, NotImplementedError):
            pass  # A folder with no lock may still take saves, and any that fail are reported.
        self._problems: list[str] = []
        self._unread: set[str] = set()
        """These files could not be read, so writing them would destroy what they hold."""
        self._untouchable: set[str] = set()

    def close(self) -> None:
        self._lock.release()

    def add_problems(self, *problems: str) -> None:
        self._problems += problems

    def take_problems(self) -> tuple[str, ...]:
        problems = tuple(self._problems)
        self._problems = []
        return problems

    def read(self, name: str, what: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """`what` names the file's contents to the player. `parse` raises ValueError."""
        path = self.path / name
        self._unread.discard(name)
        try:
            return parse(read_record(path))
        except NewerFileError:
            self.leave_alone(name)
            self.add_problems(words.NEWER(what=what))
            return None
        except UnreadableFileError:
            self.note_unread(name)
            value = self._good_copy(name, parse)
            self.add_problems(*[words.UNREADABLE(what=what)] * (value is None))
            return value
        except MissingFileError:
            value = self._good_copy(name, parse)
            self.add_problems(*[words.MISSING(what=what, file=path.name)] * (value is not None))
        except (FileError, ValueError):
            kept = self.put_aside(name)
            value = self._good_copy(name, parse)
            self.add_problems(
                (words.LOST if value is None else words.RESTORED)(what=what, kept=kept)
            )
            if value is None:
                self.put_aside(backup_of(Path(name)).as_posix())
        if value is not None:
            with contextlib.suppress(OSError, FileError):
                self.write(name, read_record(backup_of(path)))
        return value

    def write(self, name: str, fields: dict[str, Any]) -> None:
        self.check_writable(name)
        text = record_text(fields)
        write_atomically(self.path / name, text)
        with contextlib.suppress(OSError):  # The file itself is saved, which is what counts.
            write_atomically(backup_of(self.path / name), text, durable=False)

    def may_write(self, name: str) -> bool:
        return name not in self._untouchable and name not in self._unread

    def check_writable(self, name: str) -> None:
        if name in self._unread:
            raise UnreadableFileError(words.STILL_UNREADABLE(file=name))
        if not self.may_write(name):
            raise HeldBackError(name)

    def leave_alone(self, name: str) -> None:
        self._untouchable.add(name)

    def note_unread(self, name: str) -> None:
        self._unread.add(name)

    def has_come_free(self) -> bool:
        """Whether another program has let go of a file that could not be read."""
        unread = {name for name in self._unread if not _readable(self.path / name)}
        freed = unread != self._unread
        self._unread = unread
        return freed

    def put_aside(self, name: str) -> str:
        """Rename a damaged file if possible, and return the name that it now has."""
        path = self.path / name
        try:
            return set_aside(path).name
        except FileNotFoundError:
            pass
        except OSError:
            self.leave_alone(name)
        return path.name

    def _good_copy(self, name: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        try:
            return parse(read_record(backup_of(self.path / name)))
        except (FileError, ValueError):
            return None


def _readable(path: Path) -> bool:
    try:
        read_bytes(path)
    except FileError as error:
        return not isinstance(error, UnreadableFileError)
    return True
