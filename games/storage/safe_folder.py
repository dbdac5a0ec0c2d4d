"""One profile's folder, while a copy of the game has it open.

A lock keeps other copies out. A second copy that finds the lock taken knocks: it leaves a file in
the folder, and the open copy deletes that and comes forward. This works alike on every system, and
opens no port.
"""

import contextlib
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from games.catalogue import Template
from games.storage.files import (
    FileError,
    MissingFileError,
    NewerFileError,
    UnreadableFileError,
    backup_of,
    read_bytes,
    set_aside,
    write_atomically,
)
from games.storage.formats import read_record, record_text

T = TypeVar("T")

_KNOCK_FILE = "come-forward"
_SECONDS_BETWEEN_LOOKS = 0.05
_LOOKS_FOR_AN_ANSWER = 200
"""This allows for a first copy that is still starting, after a double click that counted twice."""

RESTORED = Template(
    "The file of your {what} was damaged, so the last good copy is in use. "
    "The damaged one is kept as {kept}."
)
LOST = Template(
    "The file of your {what} was damaged, and there is no good copy. It is kept as {kept}."
)
MISSING = Template(
    "The file of your {what} was missing, so the last good copy is in use. To start afresh, delete "
    "both {file} and its last-good copy."
)
UNREADABLE = Template(
    "The file of your {what} cannot be read for now, perhaps because another program has it open. "
    "It will be taken up as soon as it can be."
)
STILL_UNREADABLE = Template("{file} cannot be read, perhaps because another program has it open")
_NEWER = Template(
    "The file of your {what} is from a newer version of the game. It is left as it is, "
    "so nothing will be saved in it."
)
_IN_USE = Template("{name} is open in another copy of the game, which must be closed first")


class HeldBackError(FileError):
    """The file must not be written, for a reason that the player has already been told."""


class InUseError(FileError):
    """Another copy of the game has the profile open."""


class SafeFolder:
    """Reads and writes a profile's records so that none is ever lost.

    Each file has a last good copy. A damaged file is set aside, and one that is unreadable or from
    a newer release is never written. What the player should be told is gathered as problems.
    """

    def __init__(self, path: Path) -> None:
        """Take the folder's lock until `close`, or raise InUseError."""
        self.path = path
        self._held = contextlib.ExitStack()
        # A folder with no lock may still take saves, and any that fail are reported.
        with contextlib.suppress(OSError, NotImplementedError):
            path.mkdir(parents=True, exist_ok=True)
            if sys.platform != "emscripten":  # In a browser, only one tab plays at a time.
                self._take_lock()
        self._problems: list[str] = []
        self._unread: set[str] = set()
        """These files could not be read, so writing them would destroy what they hold."""
        self._left_alone: set[str] = set()
        """These files are never written while the folder is open."""

    def close(self) -> None:
        self._held.close()

    def _take_lock(self) -> None:
        import filelock

        lock = filelock.FileLock(self.path / "in-use.lock", timeout=0)
        try:
            lock.acquire()
        except filelock.Timeout as error:
            raise InUseError(_IN_USE(name=self.path.name)) from error
        self._held.callback(lock.release)

    def add_problems(self, *problems: str) -> None:
        self._problems += problems

    def take_problems(self) -> tuple[str, ...]:
        problems = tuple(self._problems)
        self._problems = []
        return problems

    def read(self, name: str, what: str, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Read a record, or else its last good copy. Return None if there is neither.

        `what` names the contents to the player, and `parse` raises ValueError if they are damaged.
        """
        path = self.path / name
        self._unread.discard(name)
        try:
            return parse(read_record(path))
        except NewerFileError:
            self.leave_alone(name)
            self.add_problems(_NEWER(what=what))
            return None
        except UnreadableFileError:
            self.note_unread(name)
            value = self._good_copy(name, parse)
            if value is None:
                self.add_problems(UNREADABLE(what=what))
            return value
        except MissingFileError:
            value = self._good_copy(name, parse)
            if value is not None:
                self.add_problems(MISSING(what=what, file=path.name))
        except (FileError, ValueError):
            kept = self.set_aside(name)
            value = self._good_copy(name, parse)
            if value is None:
                self.add_problems(LOST(what=what, kept=kept))
                self.set_aside(backup_of(Path(name)).as_posix())
            else:
                self.add_problems(RESTORED(what=what, kept=kept))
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
        return name not in self._left_alone and name not in self._unread

    def check_writable(self, name: str) -> None:
        if name in self._unread:
            raise UnreadableFileError(STILL_UNREADABLE(file=name))
        if not self.may_write(name):
            raise HeldBackError(name)

    def leave_alone(self, name: str) -> None:
        self._left_alone.add(name)

    def note_unread(self, name: str) -> None:
        self._unread.add(name)

    def has_come_free(self) -> bool:
        """Whether another program has let go of a file that could not be read."""
        unread = {name for name in self._unread if not _readable(self.path / name)}
        freed = unread != self._unread
        self._unread = unread
        return freed

    def set_aside(self, name: str) -> str:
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


def knock(folder: Path, has_left: Callable[[], bool]) -> bool:
    """Ask the copy that has this folder open to come forward, and return whether it answered."""
    path = folder / _KNOCK_FILE
    try:
        path.touch()
    except OSError:
        return False
    for _ in range(_LOOKS_FOR_AN_ANSWER):
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        if not path.exists():
            return True
        if has_left():
            break
    answer_knock(folder)
    return False


def answer_knock(folder: Path) -> bool:
    """Take away any knock that was left in this folder, and return whether there was one."""
    with contextlib.suppress(OSError):
        (folder / _KNOCK_FILE).unlink()
        return True
    return False
