"""The game's way to its files. Nothing that goes wrong with a file may stop the game.

A save that fails waits in a queue and is tried again every second. A file that another program
holds is read once it comes free, and the game then merges it with what was played meanwhile.
"""

import contextlib
import traceback
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, assert_never

from games.catalogue import Template
from games.edge import effects, jobs
from games.edge.effects import FileEffect, Save
from games.edge.inputs import Input, Problem, ProfileOpened, ProfileReread, Saving
from games.edge.jobs import JobDone
from games.profiles.playthrough import SavedGame
from games.profiles.statistics import Statistics
from games.profiles.stored import Progress, StoredProfile
from games.rules.registry import GAMES
from games.settings.values import Settings
from games.storage import formats
from games.storage.files import FileError, UnreadableFileError, cause, writing_to
from games.storage.folders import (
    asks_at_launch,
    exchange_folder,
    named_folder,
    profile_folder,
    profile_names,
    remember_profile,
    remembered_profile,
)
from games.storage.formats import PROGRESS_FILE, STATISTICS_FILE, TIMING_FILE
from games.storage.logs import record_error
from games.storage.safe_folder import HeldBackError, InUseError, SafeFolder, answer_knock, knock
from games.storage.settings.layers import default_settings, with_config
from games.storage.settings.own_file import (
    change_own_settings,
    open_own_settings,
    read_own_settings,
)
from games.storage.sittings import HISTORY_FILES, SittingLog
from games.storage.timing import read_timing, timing_fields
from scanner.timing.model import PlayerModel

if TYPE_CHECKING:
    from games.storage.jobs import JobRunner

_RETRY_SECONDS = 1.0
_RETRIES_BEFORE_NOTICE = 3
"""A file that another program holds is often free again this soon, with no need for a notice."""

_STATISTICS = Template("statistics")
_PROGRESS = Template("list of games played")
_TIMING = Template("press timing")
_GAME = Template("saved game of {game}")
_CANNOT_SAVE = Template(
    "Nothing can be saved in {folder} for now: {why}. You can play on, and it will all be saved "
    "as soon as it can be."
)
_FAULT = Template("Something went wrong, but your game is safe. The details are in {file}.")
UNRECORDED_FAULT = Template("Something went wrong ({error}), but you can play on.")
_NOT_ALL_SAVED = Template("that must wait until everything has been saved")


class ProfileStore:
    """Opens profiles, carries out the game's effects on files, and answers with inputs."""

    def __init__(
        self,
        data: Path,
        config: Path | None,
        skips_saves: bool = False,
        data_was_chosen: bool = True,
    ) -> None:
        """Keep profiles in the folder `data`, and lay the file `config` over their settings.

        With `skips_saves`, saved games are neither read nor written. `data_was_chosen` says that
        `--data-dir` was given, so that exports and reports go there too.
        """
        self._data = data
        self._config = config
        self._skips_saves = skips_saves
        self._folders: dict[str, SafeFolder] = {}
        self._data_was_chosen = data_was_chosen
        self._sittings: dict[str, SittingLog] = {}
        self._unsaved = _SaveQueue()
        self._retry_at = 0.0
        self._failed_retries = 0
        self._all_saved = True
        self._causes_told: set[str] = set()

    def close(self) -> None:
        self._unsaved.write_all(self._write)
        for folder in self._folders.values():
            folder.close()

    def remembered_profile(self) -> str:
        return remembered_profile(self._data)

    def clients_to_ask(self) -> dict[str, Settings]:
        """Each profile's settings, if a launch is to ask who is playing."""
        names = profile_names(self._data)
        if len(names) < 2 or not asks_at_launch(self._data):
            return {}
        return {name: read_own_settings(profile_folder(self._data, name))[0] for name in names}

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
        """Lock a profile and read it. Raise FileError if another copy has it open.

        A bad `--config` file raises FileError at launch. Once the game is `in_play`, it is only
        listed among the problems.
        """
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
        results = folder.read(STATISTICS_FILE, _STATISTICS(), formats.read_statistics)
        progress = folder.read(PROGRESS_FILE, _PROGRESS(), formats.read_progress)
        model = folder.read(TIMING_FILE, _TIMING(), read_timing)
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
        """Carry out one effect, and return what the game must be told."""
        if isinstance(request, effects.OpenProfile):
            return self._open_on_request(request)
        if isinstance(request, jobs.Job):
            return [self._run(request)]
        self._unsaved.add(request)
        return self._save()

    def retry(self, now: float) -> list[Input]:
        """Once a second, read files that have come free and try failed saves again."""
        if now < self._retry_at:
            return []
        self._retry_at = now + _RETRY_SECONDS
        for name, folder in self._folders.items():
            statistics_held = not folder.may_write(STATISTICS_FILE)
            if folder.has_come_free():
                self._unsaved.forget_games(name)
                return [ProfileReread(self.open(name, in_play=True), statistics_held)]
        if self._unsaved:
            self._failed_retries += 1
        return self._save()

    def record_fault(self, error: Exception) -> str:
        """Write the fault down, and return what to tell the player."""
        path = record_error(self._data, "".join(traceback.format_exception(error)))
        return _FAULT(file=path) if path else UNRECORDED_FAULT(error=type(error).__name__)

    @cached_property
    def _jobs(self) -> "JobRunner":
        from games.storage.jobs import JobRunner  # Reports and exports would slow every launch.

        return JobRunner(self._data, exchange_folder(self._data, self._data_was_chosen))

    def _open_on_request(self, request: effects.OpenProfile) -> list[Input]:
        name = request.name
        replies = []
        try:
            if request.afresh:
                from games.storage.jobs import reset_profile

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
        """Unlock a profile for the block to move, and open it again if it is still there."""
        self._check_all_saved()
        if folder := self._folders.pop(name, None):
            folder.close()
        try:
            yield
        finally:
            if folder and name in profile_names(self._data):
                self.open(name, in_play=True)

    def _check_all_saved(self) -> None:
        """Refuse to go on while a save waits, since it would bring back what is moved or erased."""
        if self._unsaved:
            raise FileError(_NOT_ALL_SAVED())

    def _sitting_log(self, name: str) -> SittingLog:
        folder = self._folder(name)
        folder.check_writable(HISTORY_FILES[0])
        return self._sittings.setdefault(name, SittingLog(folder.path))

    def _save(self) -> list[Input]:
        """Write all that waits. Each cause of failure is told once, until all is saved again."""
        replies: list[Input] = []
        for error in self._unsaved.write_all(self._write):
            may_pass = isinstance(error, PermissionError | UnreadableFileError)
            too_soon = may_pass and self._failed_retries < _RETRIES_BEFORE_NOTICE
            why = cause(error) if isinstance(error, OSError) else str(error)
            if not (too_soon or why in self._causes_told):
                self._causes_told.add(why)
                if not isinstance(error, HeldBackError):
                    replies.append(Problem(_CANNOT_SAVE(folder=self._data, why=why)))
        all_saved = not self._unsaved
        if all_saved != self._all_saved:
            self._all_saved = all_saved
            replies.append(Saving(all_saved, recovered=all_saved and bool(self._causes_told)))
        if all_saved:
            self._causes_told = set()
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
        """The latest game of each kind, and all the kept lines."""
        games: list[SavedGame] = []
        kept: list[SavedGame] = []
        for name, game in GAMES.items():
            latest = formats.save_file(name)
            earlier = formats.kept_file(name)
            if self._skips_saves:
                folder.leave_alone(latest)
                folder.leave_alone(earlier)
                continue
            what = _GAME(game=game.title())
            if saved := folder.read(latest, what, partial(formats.read_save, name)):
                games.append(saved)
            kept += folder.read(earlier, what, partial(formats.read_kept, name)) or ()
        return tuple(games), tuple(kept)

    def _write(self, save: Save) -> None:
        match save:
            case effects.SaveGame(name, play):
                self._folder(name).write(
                    formats.save_file(play.game.name), formats.save_fields(play)
                )
            case effects.SaveKept(name, game, plays):
                file = formats.kept_file(game)
                self._folder(name).write(file, formats.kept_fields(plays))
            case effects.SaveSettings(name, changes):
                change_own_settings(self._folder(name), changes)
            case effects.SaveStatistics(name, results):
                self._folder(name).write(STATISTICS_FILE, formats.statistics_fields(results))
            case effects.SaveTiming(name, model):
                self._folder(name).write(TIMING_FILE, timing_fields(model))
            case effects.SaveProgress(name, progress):
                self._folder(name).write(PROGRESS_FILE, formats.progress_fields(progress))
            case effects.RememberProfile(name):
                remember_profile(self._data, name)
            case effects.SaveSitting(name, sitting):
                self._sitting_log(name).save(sitting)
            case _:
                assert_never(save)


def _without(fixed: Collection[str], progress: Progress) -> Progress:
    """Leave out of `played_with` the settings that `--config` fixes, which are not on trial."""
    rest = {key: value for key, value in progress.played_with.items() if key not in fixed}
    return replace(progress, played_with=MappingProxyType(rest))


class _SaveQueue:
    """The saves that have not been written yet. It is true while there are any."""

    def __init__(self) -> None:
        self._saves: dict[tuple[object, ...], Save] = {}

    def __bool__(self) -> bool:
        return bool(self._saves)

    def add(self, save: Save) -> None:
        """Queue a save in place of any for the same file. Changes of settings add up instead."""
        key = _file_of(save)
        earlier = self._saves.pop(key, None)
        if isinstance(earlier, effects.SaveSettings) and isinstance(save, effects.SaveSettings):
            save = effects.SaveSettings(
                save.profile, MappingProxyType({**earlier.changes, **save.changes})
            )
        self._saves[key] = save

    def forget_games(self, profile: str) -> None:
        """Drop a profile's saves, except settings and sittings, which add to what is stored."""
        self._saves = {
            key: save
            for key, save in self._saves.items()
            if isinstance(
                save, effects.RememberProfile | effects.SaveSettings | effects.SaveSitting
            )
            or save.profile != profile
        }

    def write_all(self, write: Callable[[Save], None]) -> list[OSError | FileError]:
        """Try every save. Keep those that fail, and return their errors."""
        errors: list[OSError | FileError] = []
        for key, save in list(self._saves.items()):
            try:
                write(save)
            except (OSError, FileError) as error:
                errors.append(error)
            else:
                del self._saves[key]
        return errors


def _file_of(save: Save) -> tuple[object, ...]:
    """A key that two saves share if the later one makes the earlier needless."""
    match save:
        case effects.RememberProfile():
            return (type(save),)
        case effects.SaveSitting(profile, sitting):
            return type(save), profile, sitting.key
        case effects.SaveGame(profile, play):
            return type(save), profile, play.game.name
        case effects.SaveKept(profile, game):
            return type(save), profile, game
        case _:
            return type(save), save.profile
