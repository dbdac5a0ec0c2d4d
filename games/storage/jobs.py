"""Carries out the work on whole profiles that is asked for on screen."""

from datetime import date
from pathlib import Path
from typing import assert_never

from games.messages import jobs
from games.messages.commands import ProfileList
from games.messages.jobs import Job, JobDone, Roster
from games.player.trends import summarise
from games.storage import profile_files
from games.storage.folders import profile_folder, profile_names, writing_to
from games.storage.last_profile import asks_at_launch, set_asks_at_launch
from games.storage.profile_archive import (
    exchange_folder,
    export_to_folder,
    import_profile,
    importable_files,
)
from games.storage.reports import write_report
from games.storage.sittings import read_history
from games.storage.text import FileError
from games.text import profiles as words
from games.text.commands import label
from games.text.grammar import capital
from games.text.settings import CHANGED, on_or_off

_MOST_LISTED = 12


class Jobs:
    def __init__(self, data: Path, data_was_chosen: bool) -> None:
        self._data, self._exchange = data, exchange_folder(data, data_was_chosen)

    def run(self, job: Job) -> JobDone:
        try:
            if isinstance(job, jobs.Summarise):
                history = read_history(profile_folder(self._data, job.name))
                return JobDone(
                    job, self._roster(), summary=summarise(history, date.today().toordinal())
                )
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
                return words.EXPORTED(file=export_to_folder(data, name, self._made_exchange()))
            case jobs.Import(file):
                return words.ADDED(name=import_profile(data, Path(file), free_name=True))
            case jobs.WriteReport(name):
                return words.REPORTED(file=self._write_report(name))
            case jobs.EraseHistory():
                return words.ERASED()  # The store has done it, since it owns the open sitting.
            case jobs.AskAtLaunch(asks):
                with writing_to(data):
                    set_asks_at_launch(data, asks)
                return CHANGED(label=label(ProfileList.ASK), value=on_or_off(asks))
            case jobs.Survey() | jobs.Summarise():
                return ""
            case _:
                assert_never(job)

    def _write_report(self, name: str) -> Path:
        """It replaces only the same day's report, so stray presses cannot fill the folder."""
        stem, folder = f"{name} {date.today()}", self._made_exchange()
        for suffix in (".html", ".csv"):
            write_report(profile_folder(self._data, name), name, folder / f"{stem}{suffix}")
        return folder / f"{stem}.html"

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
