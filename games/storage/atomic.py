"""Writing files so that a crash at any moment leaves either the old one or the new."""

import os
from itertools import count
from pathlib import Path

from games.storage.sharing import patiently


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.stem}.last-good{path.suffix}")


def write_atomically(path: Path, text: str, durable: bool = True) -> None:
    """A `durable` file is on the disk itself by the time it has its name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that nothing will overwrite."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
