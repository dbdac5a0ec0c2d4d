"""Carries out the work on whole profiles that is asked for on screen."""

from datetime import date
from pathlib import Path
from typing import assert_never

from games.edge import jobs
from games.edge.commands import ProfileList
from games.edge.jobs import Job, JobDone, Roster
from games.profiles.trends import summarise
from games.report.page import gaps_in
from games.storage import profile_files
from games.storage.folders import profile_folder, profile_names, writing_to
from games.storage.last_profile import asks_at_launch, set_asks_at_launch
from games.storage.profile_archive import (
    exchange_folder,
    export_profile,
    free_export_file,
    import_profile,
    importable_files,
)
from games.storage.reports import write_report
from games.storage.sittings import read_history
from games.storage.text import FileError
from games.text import profiles as words
from games.text.commands import label
from games.text.grammar import capital, sentences
from games.text.report import CSV_SEPARATOR
from games.text.settings import CHANGED, on_or_off

_MOST_LISTED = 12


class Jobs:
    def __init__(self, data: Path, data_was_chosen: bool) -> None:
        self._data = data
        self._exchange = exchange_folder(data, data_was_chosen)

    def run(self, job: Job) -> JobDone:
        try:
            if isinstance(job, jobs.Summarise):
                return self._summarise(job)
            if isinstance(job, jobs.WriteReport):
                return self._write_report(job)
            text = self._run(job)
        except FileError as error:
            return self.failure(job, error)
        return JobDone(job, self._roster(), text)

    def failure(self, job: Job, error: FileError) -> JobDone:
        return JobDone(job, self._roster(), capital(str(error)), failed=True)

    def _run(self, job: Job) -> str:
        data = self._data
        match job:
            case jobs.Rename(old, new):
                profile_files.rename_profile(data, old, new)
                return words.RENAMED(name=new)
            case jobs.Delete(name):
                profile_files.check_unlocked(data, name)
                profile_files.delete_profile(data, name)
                return words.DELETED(name=name)
            case jobs.Restore(key):
                return words.ADDED(name=profile_files.restore_profile(data, key))
            case jobs.Purge(key):
                profile_files.purge_profile(data, key)
                return words.PURGED()
            case jobs.Export(name):
                export = free_export_file(name, self._made_exchange())
                return sentences(words.EXPORTED(file=export), *export_profile(data, name, export))
            case jobs.Import(file):
                return words.ADDED(name=import_profile(data, Path(file), free_name=True))
            case jobs.EraseHistory():
                return words.ERASED()  # The store has done it, since it owns the open sitting.
            case jobs.AskAtLaunch(asks):
                with writing_to(data):
                    set_asks_at_launch(data, asks)
                return CHANGED(label=label(ProfileList.ASK), value=on_or_off(asks))
            case jobs.Survey() | jobs.Summarise() | jobs.WriteReport():
                return ""
            case _:
                assert_never(job)

    def _summarise(self, job: jobs.Summarise) -> JobDone:
        history = read_history(profile_folder(self._data, job.name))
        today = date.today().toordinal()
        gaps = sentences(*gaps_in(history, today))
        return JobDone(job, self._roster(), gaps, summary=summarise(history.sittings, today))

    def _write_report(self, job: jobs.WriteReport) -> JobDone:
        """It replaces only the same day's report, so stray presses cannot fill the folder."""
        profile = profile_folder(self._data, job.name)
        stem = f"{job.name} {date.today()}"
        report = self._made_exchange() / f"{stem}.html"
        gaps = write_report(profile, report)
        write_report(profile, report.with_suffix(".csv"), separator=CSV_SEPARATOR())
        text = sentences(words.REPORTED(file=report), *gaps)
        return JobDone(job, self._roster(), text, file=str(report))

    def _made_exchange(self) -> Path:
        with writing_to(self._exchange):
            self._exchange.mkdir(parents=True, exist_ok=True)
        return self._exchange

    def _roster(self) -> Roster:
        files = importable_files([self._exchange])[:_MOST_LISTED]
        return Roster(
            profile_names(self._data),
            asks_at_launch(self._data),
            profile_files.deleted_profiles(self._data),
            tuple((file.stem, str(file)) for file in files),
            str(self._exchange),
        )
