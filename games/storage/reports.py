"""Writing a profile's progress report. The profile is only read, so the game may be running."""

import contextlib
import os
from datetime import date
from pathlib import Path

from games.player.statistics import Statistics
from games.report.page import page
from games.report.spreadsheet import spreadsheet
from games.storage.atomic import backup_of
from games.storage.records import read_record
from games.storage.sharing import patiently
from games.storage.sittings import read_history
from games.storage.statistics import read_statistics
from games.storage.text import FileError, MissingFileError, cause
from games.text import report as words

_STATISTICS = "statistics.json"


def write_report(folder: Path, name: str, out: Path) -> None:
    """It is in the language in force. It raises FileError, and then leaves `out` as it was."""
    suffix = out.suffix.lower()
    if suffix == ".csv":
        text = spreadsheet(name, read_history(folder))
    elif suffix in (".html", ".htm"):
        text = page(name, read_history(folder), _statistics(folder), date.today().toordinal())
    else:
        raise FileError(words.WRONG_SUFFIX(file=out))
    # Bytes keep the line ends that CSV asks for, on every system.
    draft = out.with_name(f".report-{os.getpid()}.part")
    try:
        draft.write_bytes(text.encode("utf-8", errors="replace"))
        patiently(lambda: draft.replace(out))
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise FileError(words.CANNOT_WRITE(file=out, why=cause(error))) from error


def _statistics(folder: Path) -> Statistics | None:
    """It is None if there are statistics, but neither copy of them can be read."""
    found = False
    for path in (folder / _STATISTICS, backup_of(folder / _STATISTICS)):
        try:
            return read_statistics(read_record(path))
        except MissingFileError:
            continue
        except (FileError, ValueError):
            found = True
    return None if found else Statistics()
