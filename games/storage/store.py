"""Reads and writes the players' files. Nothing that goes wrong with one may stop the game."""

import contextlib
import traceback
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, assert_never

from games.edge import effects, jobs
from games.edge.effects import FileEffect, Save
from games.edge.inputs import Input, Problem, ProfileOpened, ProfileReread, Saving
from games.edge.jobs import JobDone
from games.profiles.playthrough import SavedGame
from games.profiles.statistics import Statistics
from games.profiles.stored import Progress, StoredProfile
from games.rules.registry import GAMES
from games.settings.values import Settings
from games.storage import saves, statistics, timing
from games.storage.error_log import record_error
from games.storage.folders import named_folder, profile_folder, profile_names, writing_to
from games.storage.knocking import answer_knock, knock
from games.storage.last_profile import asks_at_launch, remember_profile, remembered_profile
from games.storage.safe_files import HeldBackError, InUseError, SafeFolder
from games.storage.settings.layers import default_settings, with_config
from games.storage.settings.own_file import (
    change_own_settings,
    open_own_settings,
    read_own_settings,
)
from games.storage.sittings import HISTORY_FILES, SittingLog
from games.storage.text import FileError, UnreadableFileError, cause
from games.storage.unsaved import Unsaved
from games.text import files as words
from games.text.profiles import NOT_ALL_SAVED
from scanner.player.model import PlayerModel

if TYPE_CHECKING:
    from games.storage.jobs import Jobs

_STATISTICS = "statistics.json"
_PROGRESS = "progress.json"
_TIMING = "timing.json"
_RETRY_SECONDS = 1.0
_RETRIES_BEFORE_NOTICE = 3
"""A file that another program holds is often free again this soon, with no need for a notice."""


class ProfileStore:
    def __init__(
        self,
        data: Path,
        config: Path | None,
        skips_saves: bool = False,
        data_was_chosen: bool = True,
    ) -> None:
        """With `skips_saves`, saved games are neither read nor written."""
        self._data = data
        self._config = config
        self._skips_saves = skips_saves
        self._folders: dict[str, SafeFolder] = {}
        self._data_was_chosen = data_was_chosen
        self._sittings: dict[str, SittingLog] = {}
        self._unsaved = Unsaved()
        self._retry_at = 0.0
        self._failed_retries = 0
        self._all_saved = True
        self._told: set[str] = set()

    def close(self) -> None:
        self._unsaved.write_all(self._write)
        for folder in self._folders.values():
            folder.close()

    def remembered_profile(self) -> str:
        return remembered_profile(self._data)

    def clients_to_ask(self) -> dict[str, Settings]:
        """Each profile's settings, if a launch is to ask who is playing."""
        names = profile_names(self._data) if asks_at_launch(self._data) else ()
        folders = (profile_folder(self._data, name) for name in names if len(names) > 1)
        return {folder.name: read_own_settings(folder)[0] for folder in folders}

    def call_other_copy(self, name: str) -> bool:
        """Ask any copy that has this profile open to come forward, and return whether it has."""

        def is_ours() -> bool:
            with contextlib.suppress(InUseError):
                return bool(self._folder(name))
            return False

        return not is_ours() and knock(named_folder(self._data, name), is_ours)

    def was_called(self) -> bool:
        """Whether the game has been started again, for a profile that this copy has open."""
        return any(answer_knock(folder.path) for folder in self._folders.values())

    def open(self, name: str, in_play: bool = False) -> StoredProfile:
        """Once the game is `in_play`, a `--config` file that has gone bad is only a problem."""
        folder = self._folder(name)
        settings = open_own_settings(folder)
        fixed: frozenset[str] = frozenset()
        try:
            configured = with_config(Settings(settings.values), self._config)
            fixed = configured.given
            settings = Settings(configured.values, settings.given | fixed)
        except FileError as error:
            if not in_play:
                raise
            folder.add_problems(str(error))
        results = folder.read(_STATISTICS, words.STATISTICS(), statistics.read_statistics)
        progress = folder.read(_PROGRESS, words.PROGRESS(), statistics.read_progress)
        model = folder.read(_TIMING, words.TIMING(), timing.read_timing)
        games, kept = self._read_saves(folder)
        return StoredProfile(
            name=folder.path.name,
            settings=settings,
            statistics=results or Statistics(),
            progress=_without(fixed, progress or Progress()),
            games=games,
            kept=kept,
            timing=model or PlayerModel(),
            all_names=profile_names(self._data),
            problems=folder.take_problems(),
        )

    def carry_out(self, request: FileEffect) -> list[Input]:
        if isinstance(request, effects.OpenProfile):
            return self._open_on_request(request)
        if isinstance(request, jobs.Job):
            return [self._run(request)]
        self._unsaved.add(request)
        return self._save()

    def retry(self, now: float) -> list[Input]:
        """Call this often. It takes up files that have come free, and saves what is unsaved."""
        if now < self._retry_at:
            return []
        self._retry_at = now + _RETRY_SECONDS
        for name, folder in self._folders.items():
            statistics_held = not folder.may_write(_STATISTICS)
            if folder.has_come_free():
                self._unsaved.forget_games(name)
                return [ProfileReread(self.open(name, in_play=True), statistics_held)]
        self._failed_retries += bool(self._unsaved)
        return self._save()

    def record_fault(self, error: Exception) -> str:
        """Write the fault down, and return what to tell the player."""
        path = record_error(self._data, "".join(traceback.format_exception(error)))
        return (
            words.FAULT(file=path) if path else words.UNRECORDED_FAULT(error=type(error).__name__)
        )

    @cached_property
    def _jobs(self) -> "Jobs":
        from games.storage.jobs import Jobs  # Reports and archives would slow every launch.

        return Jobs(self._data, self._data_was_chosen)

    def _open_on_request(self, request: effects.OpenProfile) -> list[Input]:
        name = request.name
        replies = []
        try:
            if request.afresh:
                from games.storage.profile_files import reset_profile

                with self._let_go_of(name):
                    reset_profile(self._data, name)
                self._sittings.pop(name, None)
            self._folder(name)
        except FileError as error:
            return [self._jobs.failure(jobs.Survey(), error)]
        if request.settings:
            usual = default_settings()
            own = usual.changed(request.settings).differences_from(usual)
            replies = self.carry_out(effects.SaveSettings(name, own))
        return [
            *replies,
            ProfileOpened(self.open(name, in_play=True), request.arrival, request.afresh),
        ]

    def _run(self, job: jobs.Job) -> JobDone:
        try:
            match job:
                case jobs.Rename(name) | jobs.Delete(name):
                    with self._let_go_of(name):
                        done = self._jobs.run(job)
                    if not done.failed:
                        self._sittings.pop(name, None)
                    if isinstance(job, jobs.Rename) and not done.failed:
                        self.open(job.new, in_play=True)
                    return done
                case jobs.EraseHistory(name):
                    self._check_all_saved()
                    with writing_to(self._folder(name).path):
                        self._sitting_log(name).erase()
        except FileError as error:
            return self._jobs.failure(job, error)
        return self._jobs.run(job)

    @contextlib.contextmanager
    def _let_go_of(self, name: str) -> Iterator[None]:
        """A folder cannot be moved while it is locked. If it stays, it is taken up again."""
        self._check_all_saved()
        if folder := self._folders.pop(name, None):
            folder.close()
        try:
            yield
        finally:
            if folder and name in profile_names(self._data):
                self.open(name, in_play=True)

    def _check_all_saved(self) -> None:
        """A save that is still waiting would bring back what is about to be moved or erased."""
        if self._unsaved:
            raise FileError(NOT_ALL_SAVED())

    def _sitting_log(self, name: str) -> SittingLog:
        folder = self._folder(name)
        folder.check_writable(HISTORY_FILES[0])
        return self._sittings.setdefault(name, SittingLog(folder.path))

    def _save(self) -> list[Input]:
        """Each cause of failure is told once, until everything has been saved again."""
        replies: list[Input] = []
        for error in self._unsaved.write_all(self._write):
            may_pass = isinstance(error, PermissionError | UnreadableFileError)
            too_soon = may_pass and self._failed_retries < _RETRIES_BEFORE_NOTICE
            why = cause(error) if isinstance(error, OSError) else str(error)
            if not (too_soon or why in self._told):
                self._told.add(why)
                if not isinstance(error, HeldBackError):
                    replies.append(Problem(words.CANNOT_SAVE(folder=self._data, why=why)))
        if self._all_saved == bool(self._unsaved):
            self._all_saved = not self._unsaved
            replies.append(Saving(self._all_saved, recovered=self._all_saved and bool(self._told)))
        if self._all_saved:
            self._told = set()
            self._failed_retries = 0
        return replies

    def _folder(self, name: str) -> SafeFolder:
        if name in self._folders:
            return self._folders[name]
        path = named_folder(self._data, name)
        if path.name not in self._folders:
            self._folders[path.name] = SafeFolder(path)
        return self._folders[path.name]

    def _read_saves(
        self, folder: SafeFolder
    ) -> tuple[tuple[SavedGame, ...], tuple[SavedGame, ...]]:
        games: list[SavedGame] = []
        kept: list[SavedGame] = []
        for name, game in GAMES.items():
            latest = saves.file_name(name)
            earlier = saves.kept_file_name(name)
            if self._skips_saves:
                folder.leave_alone(latest)
                folder.leave_alone(earlier)
                continue
            what = words.GAME(game=game.title())
            games += filter(None, [folder.read(latest, what, partial(saves.read_save, name))])
            kept += folder.read(earlier, what, partial(saves.read_kept, name)) or ()
        return tuple(games), tuple(kept)

    def _write(self, save: Save) -> None:
        match save:
            case effects.SaveGame(name, play):
                self._folder(name).write(saves.file_name(play.game.name), saves.save_fields(play))
            case effects.SaveKept(name, game, plays):
                file = saves.kept_file_name(game)
                self._folder(name).write(file, saves.kept_fields(plays))
            case effects.SaveSettings(name, changes):
                change_own_settings(self._folder(name), changes)
            case effects.SaveStatistics(name, results):
                self._folder(name).write(_STATISTICS, statistics.statistics_fields(results))
            case effects.SaveTiming(name, model):
                self._folder(name).write(_TIMING, timing.timing_fields(model))
            case effects.SaveProgress(name, progress):
                self._folder(name).write(_PROGRESS, statistics.progress_fields(progress))
            case effects.RememberProfile(name):
                remember_profile(self._data, name)
            case effects.SaveSitting(name, sitting):
                self._sitting_log(name).save(sitting)
            case _:
                assert_never(save)


def _without(fixed: Collection[str], progress: Progress) -> Progress:
    """What `--config` has fixed is no change that the player must prove."""
    rest = {key: value for key, value in progress.played_with.items() if key not in fixed}
    return replace(progress, played_with=MappingProxyType(rest))
