"""Whose profile is in use, and the saving of their settings."""

from collections.abc import Collection, Mapping
from typing import Any, assert_never

from games.messages.effects import RememberProfile, SaveProgress, SaveSettings, SaveSitting
from games.messages.jobs import Delete, EraseHistory, JobDone, Rename
from games.play.requests import (
    ChangeSettings,
    EndProfileTrial,
    EndSettingsTrial,
    FirstUse,
    ProfileRequest,
    Request,
    Say,
)
from games.player.names import DEFAULT_PROFILE
from games.player.profile import Profile
from games.player.sittings import Activity
from games.player.stored import StoredProfile
from games.settings.definitions import PULSE_ONLY, SETTINGS
from games.settings.values import Settings
from games.text.profiles import PUT_OFF
from games.text.settings import KEPT, PUT_BACK
from scanner.events import Dropped, Experience

_TRIED_TOGETHER = {PULSE_ONLY.key, *(key for key, setting in SETTINGS.items() if setting.risky)}
_CHANCES = 3
"""A trial may be missed because it was opened by accident, so it comes at this many launches."""


class Profiles:
    def __init__(self, stored: StoredProfile) -> None:
        self.current = Profile(stored)
        self._opened = {stored.name: self.current}
        """A profile is kept once it is open, since its files may be behind it."""
        self.names = stored.all_names
        self.all_saved = True
        self.clients: Mapping[str, Settings] = {}
        """The players that the launch asks among, until one of them has begun."""
        self._confirmed = self.current
        """The profile to return to, if the current one is on trial and is not kept."""

    @property
    def confirmed_name(self) -> str:
        return self._confirmed.name

    @property
    def confirmed_settings(self) -> Settings:
        return self._confirmed.confirmed_settings

    @property
    def shown_name(self) -> str:
        """Someone who has the game to themselves, and has given no name, is not shown one."""
        name = self.current.name
        return "" if name == DEFAULT_PROFILE and len(self.names) < 2 else name

    @property
    def former_switches(self) -> tuple[str, ...]:
        """The inputs that are switches, except under the settings that are on trial."""
        return tuple(self.confirmed_settings.switches().keys() - self.current.settings.switches())

    def opened(self, name: str) -> Profile | None:
        return self._opened.get(name)

    def abandon_trials(self) -> None:
        self.current = self._confirmed
        self.current.restore_settings()

    def set_all_saved(self, all_saved: bool) -> None:
        self.all_saved = all_saved

    def ask_among(self, clients: Mapping[str, Settings]) -> None:
        self.clients = clients

    def job_done(self, done: JobDone) -> None:
        self.names = done.roster.names
        match None if done.failed else done.job:
            case Rename(old, new):
                self._opened[new] = self._opened.pop(old)
                self._opened[new].rename(new)
            case Delete(name):
                self._opened.pop(name, None)
            case EraseHistory(name):
                self._opened[name].recorder.forget()

    def record(self, what: Activity | Dropped | Experience[Any], now: float) -> None:
        profile = self.current
        profile.recorder.note(what, now, profile.settings, profile.timing.model)

    def save_sittings(self) -> list[Request]:
        return [
            SaveSitting(profile.name, sitting)
            for profile in self._opened.values()
            for sitting in iter(profile.recorder.take_unsaved, None)
        ]

    def try_profile(self, stored: StoredProfile, afresh: bool) -> None:
        if afresh:
            self._opened[stored.name] = self._confirmed = Profile(stored)
        self.current = self._opened.setdefault(stored.name, Profile(stored))
        self.names = stored.all_names

    def carry_out(self, request: ProfileRequest) -> list[Request]:
        profile = self.current
        match request:
            case ChangeSettings(changes, on_trial):
                profile.try_settings(changes)
                return [] if on_trial else self._save_settings()
            case FirstUse():
                return self._end_first_use(request)
            case EndSettingsTrial(keep, untried):
                if keep:
                    return self._save_settings(_TRIED_TOGETHER if untried else ())
                profile.restore_settings()
                return []
            case EndProfileTrial(keep):
                self.current = self._confirmed = profile if keep else self._confirmed
                self.clients = {} if keep else self.clients
                return [RememberProfile(profile.name)] if keep else []
            case _:
                assert_never(request)

    def _end_first_use(self, ending: FirstUse) -> list[Request]:
        profile = self.current
        untried, missed = profile.progress.untried, profile.progress.missed_trials + 1
        if ending is not FirstUse.KEPT and profile.fallback:
            profile.try_settings(untried)
        if ending is FirstUse.MISSED and missed < _CHANCES:
            profile.confirm_settings()  # The file goes on holding the helper's values.
            profile.set_untried(untried, missed)
            return [*self._save_progress(), Say(PUT_OFF())]
        profile.set_untried({})
        changes, told = profile.confirm_settings(), KEPT if ending is FirstUse.KEPT else PUT_BACK
        return [
            *[SaveSettings(profile.name, changes)] * bool(changes),
            *self._save_progress(),
            Say(told()),
        ]

    def _save_settings(self, untried: Collection[str] = ()) -> list[Request]:
        # The way back is stored first, so that a crash cannot leave untried settings without one.
        self.current.note_changed(untried)
        return [
            *self._save_progress(),
            SaveSettings(self.current.name, self.current.confirm_settings()),
        ]

    def _save_progress(self) -> list[Request]:
        progress = self.current.take_unsaved_progress()
        return [SaveProgress(self.current.name, progress)] if progress else []
