"""Work on a whole profile: renaming, deleting, restoring, and writing its report.

The command line calls the functions. A screen asks for a `Job`, which `JobRunner` carries out.

Profiles are only ever moved as whole folders, so an interruption leaves a profile whole. A change
of case alone takes two moves, and can be left at the numbered name between them.
"""

import contextlib
import re
import shutil
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import assert_never

from games.catalogue import Template
from games.edge import jobs
from games.edge.jobs import Job, JobDone, Roster
from games.profiles.names import (
    NAME_TAKEN,
    Deleted,
    clean_name,
    free_variant,
    is_taken,
    is_valid_name,
)
from games.profiles.statistics import Statistics
from games.profiles.trends import summarise
from games.report.page import is_page, page, warnings_about
from games.report.spreadsheet import is_spreadsheet, spreadsheet
from games.report.words import CSV_SEPARATOR
from games.settings.definitions import LOCK_PIN, LOCKED
from games.storage.exports import (
    export_profile,
    free_export_file,
    import_profile,
    importable_files,
)
from games.storage.files import (
    FileError,
    MissingFileError,
    backup_of,
    check_replaceable,
    retry_if_busy,
    write_output,
    writing_to,
)
from games.storage.folders import (
    asks_at_launch,
    existing_folder,
    profile_folder,
    profile_names,
    remember_profile,
    remembered_profile,
    set_asks_at_launch,
)
from games.storage.formats import STATISTICS_FILE, read_record, read_statistics
from games.storage.safe_folder import SafeFolder
from games.storage.settings.own_file import OWN_FILE, change_own_settings, read_own_settings
from games.storage.sittings import read_history
from games.text.grammar import capital, sentences
from games.text.settings import CHANGED, on_or_off

_MOST_EXPORTS_LISTED = 12
_DELETED_PROFILES = "deleted"
_DELETED_FOLDER = re.compile(r"(?P<date>\d{4}-\d\d-\d\d) #(?P<number>\d+) (?P<name>.+)")
"""The name of a deleted profile's folder. The number gives the order, whatever the clock said."""
_PURGING = ".purging"

_RENAMED = Template("The profile is now called {name}.")
_DELETED = Template("{name} is now under Deleted profiles.")
_ADDED = Template("{name} is now among the profiles.")
_PURGED = Template("It has been removed for good.")
_ERASED = Template("The history has been erased.")
_EXPORTED = Template("The profile has been written to {file}.")
_REPORTED = Template("The report has been written to {file}, with a spreadsheet beside it.")
_EXPORT_READY = Template("The export is ready. A helper can now save the file.")
_REPORT_READY = Template("The report is ready. A helper can now open it.")
_ASK_WHO_IS_PLAYING = Template("Ask who is playing")
_IS_LOCKED = Template("{name} is locked. Change to that profile and turn off its lock first")
_NO_LONGER_KEPT = Template("that deleted profile is no longer there")
_WRONG_SUFFIX = Template("the name of a report must end in .html or .csv, and {file} does not")


class JobRunner:
    """Carries out the jobs that are asked for on screen, and words the result of each."""

    def __init__(self, data: Path, exchange: Path, in_browser: bool = False) -> None:
        """Exports and reports go to `exchange`, which is not named to anyone `in_browser`."""
        self._data = data
        self._exchange = exchange
        self._in_browser = in_browser

    def run(self, job: Job) -> JobDone:
        try:
            if isinstance(job, jobs.Summarise):
                return self._summarise(job)
            if isinstance(job, jobs.WriteReport):
                return self._write_report(job)
            if isinstance(job, jobs.Export):
                return self._export(job)
            text = self._run(job)
        except FileError as error:
            return self.failure(job, error)
        return JobDone(job, self._roster(), text)

    def failure(self, job: Job, error: FileError) -> JobDone:
        return JobDone(job, self._roster(), capital(str(error)), failed=True)

    def _run(self, job: Job) -> str:
        """Do the work, and return what to tell the player."""
        data = self._data
        match job:
            case jobs.Rename(old, new):
                rename_profile(data, old, new)
                return _RENAMED(name=new)
            case jobs.Delete(name):
                _check_unlocked(data, name)
                delete_profile(data, name)
                return _DELETED(name=name)
            case jobs.Restore(key):
                return _ADDED(name=restore_profile(data, key))
            case jobs.Purge(key):
                purge_profile(data, key)
                return _PURGED()
            case jobs.Import(file):
                return _ADDED(name=import_profile(data, Path(file), free_name=True))
            case jobs.EraseHistory():
                return _ERASED()  # The store has done it, since it owns the open sitting.
            case jobs.AskAtLaunch(asks):
                with writing_to(data):
                    set_asks_at_launch(data, asks)
                return CHANGED(label=_ASK_WHO_IS_PLAYING(), value=on_or_off(asks))
            case jobs.Survey() | jobs.Summarise() | jobs.WriteReport() | jobs.Export():
                return ""
            case _:
                assert_never(job)

    def _export(self, job: jobs.Export) -> JobDone:
        export = free_export_file(job.name, self._made_exchange())
        notes = export_profile(self._data, job.name, export)
        written = _EXPORT_READY() if self._in_browser else _EXPORTED(file=export)
        return JobDone(job, self._roster(), sentences(written, *notes), file=str(export))

    def _summarise(self, job: jobs.Summarise) -> JobDone:
        history = read_history(profile_folder(self._data, job.name))
        today = date.today().toordinal()
        warnings = sentences(*warnings_about(history, today))
        return JobDone(job, self._roster(), warnings, summary=summarise(history.sittings, today))

    def _write_report(self, job: jobs.WriteReport) -> JobDone:
        """Write both reports. A day's reports share a name, so stray presses fill no folder."""
        profile = profile_folder(self._data, job.name)
        stem = f"{job.name} {date.today()}"
        report = self._made_exchange() / f"{stem}.html"
        warnings = write_report(profile, report)
        write_report(profile, report.with_suffix(".csv"), separator=CSV_SEPARATOR())
        written = _REPORT_READY() if self._in_browser else _REPORTED(file=report)
        return JobDone(job, self._roster(), sentences(written, *warnings), file=str(report))

    def _made_exchange(self) -> Path:
        with writing_to(self._exchange):
            self._exchange.mkdir(parents=True, exist_ok=True)
        return self._exchange

    def _roster(self) -> Roster:
        files = importable_files([self._exchange])[:_MOST_EXPORTS_LISTED]
        return Roster(
            profile_names(self._data),
            asks_at_launch(self._data),
            deleted_profiles(self._data),
            tuple((file.stem, str(file)) for file in files),
            str(self._exchange),
            self._in_browser,
        )


def write_report(folder: Path, out: Path, force: bool = False, separator: str = ",") -> list[str]:
    """Write a report in the language in force, and return notes on what is missing from it.

    The suffix of `out` chooses the page or the spreadsheet. The profile is only read, so the game
    may be running.
    """
    history = read_history(folder)
    today = date.today().toordinal()
    if out.suffix.lower() == ".csv":
        text = spreadsheet(folder.name, history.sittings, separator)
        is_same_kind = is_spreadsheet
    elif out.suffix.lower() in (".html", ".htm"):
        text = page(folder.name, history, _statistics(folder), today)
        is_same_kind = is_page
    else:
        raise FileError(_WRONG_SUFFIX(file=out))
    if not force:
        check_replaceable(out, lambda file: is_same_kind(file.read(1000)))
    # Bytes keep the line ends that CSV asks for, on every system.
    write_output(out, text.encode("utf-8", errors="replace"))
    return warnings_about(history, today)


def _statistics(folder: Path) -> Statistics | None:
    """The profile's statistics, or None if it has some but neither copy can be read."""
    found = False
    for path in (folder / STATISTICS_FILE, backup_of(folder / STATISTICS_FILE)):
        try:
            return read_statistics(read_record(path))
        except MissingFileError:
            continue
        except (FileError, ValueError):
            found = True
    return None if found else Statistics()


def rename_profile(data: Path, old: str, new: str) -> None:
    source = existing_folder(data, old)
    target = profile_folder(data, new)
    if source.name == target.name:
        return
    if is_taken(target.name, {*profile_names(data)} - {source.name}):
        raise FileError(NAME_TAKEN(name=target.name))
    if is_taken(target.name, {source.name}):
        # A disk that ignores case may take the two names for one, and then renames nothing.
        between = free_variant(target.name, profile_names(data))
        rename_profile(data, source.name, between)
        source = profile_folder(data, between)
    was_remembered = remembered_profile(data) == source.name
    _move_profile(source, target)
    if was_remembered:
        # The profile has its new name whatever happens here, so this must not look like failure.
        with contextlib.suppress(OSError, FileError):
            remember_profile(data, target.name)


def delete_profile(data: Path, name: str) -> None:
    """Move a profile among the deleted ones, from where it can be restored."""
    source = existing_folder(data, name)
    number = max((number for number, _ in _numbered_deleted(data)), default=0) + 1
    _move_profile(source, data / _DELETED_PROFILES / f"{date.today()} #{number} {source.name}")


def _check_unlocked(data: Path, name: str) -> None:
    if read_own_settings(existing_folder(data, name))[0][LOCKED]:
        raise FileError(_IS_LOCKED(name=name))


def reset_profile(data: Path, name: str) -> None:
    """Empty a profile. What it held goes among the deleted profiles, and can be restored."""
    folder = existing_folder(data, name)
    delete_profile(data, name)
    with writing_to(folder):
        folder.mkdir(exist_ok=True)


def deleted_profiles(data: Path) -> tuple[Deleted, ...]:
    """The profiles that can be restored, with the newest first."""
    numbered = sorted(_numbered_deleted(data), key=lambda each: each[0], reverse=True)
    return tuple(deleted for _, deleted in numbered)


def restore_profile(data: Path, key: str) -> str:
    """Bring back a deleted profile and return its name, which is a new one if the old is taken."""
    name = free_variant(_find_deleted(data, key).name, profile_names(data))
    _move(data / _DELETED_PROFILES / key, profile_folder(data, name))
    return name


def purge_profile(data: Path, key: str) -> None:
    """Remove a deleted profile for good."""
    source = data / _DELETED_PROFILES / _find_deleted(data, key).key
    doomed = data / _DELETED_PROFILES / _PURGING
    with writing_to(source):
        _remove(doomed)
        # It is moved first, so that half a profile is never offered for restoring.
        _move(source, doomed)
        _remove(doomed)


def reset_pin(data: Path, name: str) -> None:
    path = existing_folder(data, name)
    with writing_to(path / OWN_FILE), contextlib.closing(SafeFolder(path)) as folder:
        change_own_settings(folder, {LOCK_PIN.key: ""})


def _numbered_deleted(data: Path) -> Iterator[tuple[int, Deleted]]:
    with contextlib.suppress(OSError):
        for folder in (data / _DELETED_PROFILES).iterdir():
            parts = _DELETED_FOLDER.fullmatch(folder.name)
            if parts and is_valid_name(name := clean_name(parts["name"])) and folder.is_dir():
                yield int(parts["number"]), Deleted(folder.name, name, parts["date"])


def _find_deleted(data: Path, key: str) -> Deleted:
    for _, deleted in _numbered_deleted(data):
        if deleted.key == key:
            return deleted
    raise FileError(_NO_LONGER_KEPT())


def _move_profile(source: Path, target: Path) -> None:
    """Move a profile's folder, or raise InUseError if another copy has it open."""
    with contextlib.closing(SafeFolder(source)) as locked:
        if sys.platform == "win32":
            # Windows will not rename a folder that holds an open file, ours or another copy's.
            locked.close()
        _move(source, target)


def _move(source: Path, target: Path) -> None:
    with writing_to(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        retry_if_busy(lambda: source.rename(target))


def _remove(folder: Path) -> None:
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():
        retry_if_busy(lambda: shutil.rmtree(folder))
