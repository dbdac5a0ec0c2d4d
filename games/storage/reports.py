"""Writing a profile's progress report. The profile is only read, so the game may be running."""

from datetime import date
from pathlib import Path

from games.profiles.statistics import Statistics
from games.report.page import gaps_in, is_page, page
from games.report.spreadsheet import is_spreadsheet, spreadsheet
from games.storage.atomic import backup_of
from games.storage.outputs import check_replaceable, write_output
from games.storage.records import read_record
from games.storage.sittings import read_history
from games.storage.statistics import read_statistics
from games.storage.text import FileError, MissingFileError
from games.text import report as words

_STATISTICS = "statistics.json"


def write_report(folder: Path, out: Path, force: bool = False, separator: str = ",") -> list[str]:
    """Return what is missing from it. It is in the language in force, and may raise FileError."""
    history = read_history(folder)
    today = date.today().toordinal()
    if out.suffix.lower() == ".csv":
        text = spreadsheet(folder.name, history.sittings, separator)
        is_same_kind = is_spreadsheet
    elif out.suffix.lower() in (".html", ".htm"):
        text = page(folder.name, history, _statistics(folder), today)
        is_same_kind = is_page
    else:
        raise FileError(words.WRONG_SUFFIX(file=out))
    if not force:
        check_replaceable(out, lambda file: is_same_kind(file.read(1000)))
    # Bytes keep the line ends that CSV asks for, on every system.
    write_output(out, text.encode("utf-8", errors="replace"))
    return gaps_in(history, today)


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
