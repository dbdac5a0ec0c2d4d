"""Files that are written where a helper says: play logs, reports and exports."""

import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from games.storage.folders import writing_to
from games.storage.sharing import patiently
from games.storage.text import FileError
from games.text import profile_files as words


def check_replaceable(path: Path, is_same_kind: Callable[[BinaryIO], bool]) -> None:
    """A slip in typing a name must not destroy a file, so only one of the same kind may go."""
    with writing_to(path):
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if not is_same_kind(file):
                    raise FileError(words.WOULD_REPLACE(file=path))


def write_output(path: Path, content: bytes) -> None:
    """It raises FileError, and then leaves the file as it was."""
    with writing_to(path):
        if path.exists() and not path.is_file():
            raise FileError(words.NOT_A_FILE(file=path))
        draft = path.with_name(f".{uuid.uuid4().hex}.part")
        try:
            write_durably(draft, content)
            patiently(lambda: draft.replace(path))
        finally:
            draft.unlink(missing_ok=True)


def write_durably(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
