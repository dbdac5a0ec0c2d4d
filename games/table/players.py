"""Whose profile is in use, what is made of their presses, and the saving of their settings."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.edge import jobs
from games.edge.effects import (
    Effect,
    RememberProfile,
    Save,
    SaveProgress,
    SaveSettings,
    SaveSitting,
)
from games.edge.inputs import Arrival, ProfileOpened
from games.profiles.judge import Judge, Sign, weight_of
from games.profiles.names import DEFAULT_PROFILE
from games.profiles.profile import Profile
from games.profiles.proof import Proof
from games.profiles.sittings import Activity
from games.profiles.stored import StoredProfile
from games.settings.values import Settings
from scanner.events import Dropped, Experience, Timed


class Players:
    """The profiles that are open, and which of them is in use.

    A profile that was chosen by switch is only visited, until play shows that it was meant.

    Nothing is written to it meanwhile, so presses that wander into it leave no trace there.
    """

    def __init__(self, stored: StoredProfile) -> None:
        self.current = Profile(stored)
        self.settled = self.current
        """The profile to go back to, if the current one is only being visited."""
        self.names = stored.all_names
        self.all_saved = True
        self.clients: Mapping[str, Settings] = {}
        """The players that the launch asks among, until one of them has begun."""
        self.judge = Judge()
        self.proof = Proof()
        self._opened = {stored.name: self.current}
        """A profile is kept once it is open, since its files may be behind it."""
        self._held_back: dict[str, list[Save]] = {}
        self._released: list[Save] = []

    @property
    def settings(self) -> Settings:
        return self.current.settings

    @property
    def is_visit(self) -> bool:
        return self.current is not self.settled

    @property
    def shown_name(self) -> str:
        """Someone who has the game to themselves, and has given no name, is not shown one."""
        name = self.current.name
        return "" if name == DEFAULT_PROFILE and len(self.names) < 2 else name

    @property
    def way_back(self) -> Settings | None:
        """What comes back if the player gets nowhere."""
        own = self.current.own_settings.way_back
        return self.settled.settings if self.is_visit and not own else own

    @property
    def former_switches(self) -> dict[str, int]:
        """The inputs that were switches before a change that has yet to prove itself."""
        if not self.way_back:
            return {}
        present = self.current.settings.switches()
        return {name: n for name, n in self.way_back.switches().items() if name not in present}

    def opened(self, name: str) -> Profile | None:
        return self._opened.get(name)

    def set_all_saved(self, all_saved: bool) -> None:
        self.all_saved = all_saved

    def ask_among(self, clients: Mapping[str, Settings]) -> None:
        self.clients = clients

    def job_done(self, done: jobs.JobDone) -> None:
        self.names = done.roster.names
        match None if done.failed else done.job:
            case jobs.Rename(old, new):
                self._held_back.pop(new, None)
                self._opened[new] = self._opened.pop(old)
                self._opened[new].rename(new)
            case jobs.Delete(name):
                self._opened.pop(name, None)
            case jobs.EraseHistory(name):
                self._opened[name].recorder.forget()

    def weigh(self, seen: Sign | Timed, now: float) -> None:
        """Add a sign of whether the presses are meant, and of whether the settings suit."""
        weight = weight_of(seen)
        self.judge.weigh(weight, now)
        if self._tries_own_settings:
            self.proof.weigh(weight)

    def pressed(self, now: float) -> None:
        """A switch has gone down, whatever comes of that."""
        if self._tries_own_settings:
            self.proof.pressed(now)

    def chose(self) -> None:
        """The scan has chosen a stop."""
        if self._tries_own_settings:
            self.proof.chose()

    def believe(self) -> None:
        """Something was done by other means than the switch, so somebody is in charge."""
        self.judge.clear()
        if self.is_visit:
            self.settle()

    def record(self, what: Activity | Dropped | Experience[Any], now: float) -> None:
        profile = self.current
        if not profile.in_aimless_spell:
            profile.recorder.note(what, now, profile.settings, profile.timing.model)

    def visit(self, opened: ProfileOpened) -> None:
        stored = opened.profile
        self.settle_if_likely()
        self._forget_visit()
        if opened.afresh:
            self.settled = Profile(stored)
            self._opened[stored.name] = self.settled
        self.current = self._opened.setdefault(stored.name, Profile(stored))
        self.names = stored.all_names
        self.proof = Proof()
        self._held_back.pop(stored.name, None)
        # A profile that has only just been made has nothing of anybody's to spoil.
        if self.is_visit and opened.arrival in (Arrival.CHOSEN, Arrival.AT_LAUNCH):
            self._held_back[stored.name] = []

    def settle_if_likely(self) -> None:
        """Judge the visit on what has been seen so far."""
        if self.is_visit and self.proof.looks_likely and not self.judge.doubts_leaving:
            self.settle()

    def prove(self) -> None:
        """Play has shown that the profile and its settings are the right ones."""
        if self.is_visit:
            self.settle()
        self.current.own_settings.prove()
        self.proof = Proof()

    def go_back(self) -> None:
        """To the settings that were last played with, or else to the player before."""
        if earlier := self.current.own_settings.way_back:
            self.current.take_back_settings(earlier)
        elif self.is_visit:
            self._forget_visit()
        self.proof = Proof()

    def change_settings(self, changes: Mapping[str, object]) -> None:
        """New settings have to prove themselves from the start."""
        self.current.own_settings.change(changes)
        self.proof = Proof()

    def settle(self) -> None:
        """The profile in use is the right one. It is saved, and opened at the next launch."""
        name = self.current.name
        self.settled = self.current
        self.clients = {}
        self._released += [*self._held_back.pop(name, ()), RememberProfile(name)]

    def before_job(self, job: jobs.Job) -> None:
        """Whoever works on a profile's files means to be here, so a visit is settled first."""
        if self.is_visit and not isinstance(job, jobs.Survey | jobs.Summarise):
            self.settle()

    def hold_back(self, effects: list[Effect]) -> list[Effect]:
        """Take out the saves of a mere visit. Those of a visit that has settled are put back."""
        allowed: list[Effect] = [*self._released]
        self._released = []
        for effect in effects:
            if (
                isinstance(effect, Save)
                and not isinstance(effect, RememberProfile)
                and effect.profile in self._held_back
            ):
                self._held_back[effect.profile].append(effect)
            else:
                allowed.append(effect)
        return allowed

    @property
    def _tries_own_settings(self) -> bool:
        return not self.current.own_settings.are_lent

    def _forget_visit(self) -> None:
        self.current.own_settings.lend({})
        if self.is_visit:
            del self._opened[self.current.name]
            self.current = self.settled

    def take_unsaved(self) -> Iterable[Save]:
        """The saves for whatever has changed in the profiles, apart from their games."""
        for profile in self._opened.values():
            # The snapshot is stored first, so that a crash cannot leave new settings without one.
            if progress := profile.take_unsaved_progress():
                yield SaveProgress(profile.name, progress)
            if changes := profile.take_unsaved_settings():
                yield SaveSettings(profile.name, changes)
            for sitting in iter(profile.recorder.take_unsaved, None):
                yield SaveSitting(profile.name, sitting)
