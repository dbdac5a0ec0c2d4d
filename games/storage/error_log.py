"""`errors.log`, where faults, crashes and hangs are written down for a bug report."""

import contextlib
import time
from pathlib import Path

_LARGEST_LOG = 1_000_000


def record_error(data: Path, text: str) -> Path | None:
    """Return the log's path, or None if it could not be written."""
    path = data / "errors.log"
    with contextlib.suppress(OSError):
        data.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(time.strftime("%Y-%m-%d %H:%M:%S\n") + text)
        return path
    return None
