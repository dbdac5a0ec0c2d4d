"""Whose profile is in use, and the saving of their settings."""

from typing import assert_never

from games.messages.effects import RememberProfile, SaveSettings
from games.play.requests import (
    ChangeSettings,
    EndProfileTrial,
    EndSettingsTrial,
    ProfileRequest,
    Request,
)
from games.player.profile import Profile
from games.player.stored import StoredProfile
from games.settings.values import Settings


class Profiles:
    def __init__(self, stored: StoredProfile) -> None:
        self.current = Profile(stored)
        self._opened = {stored.name: self.current}
        """A profile is kept once it is open, since its files may be behind it."""
        self.names = stored.all_names
        self.all_saved = True
        self._confirmed = self.current
        """The profile to return to, if the current one is on trial and is not kept."""

    @property
    def confirmed_name(self) -> str:
        return self._confirmed.name

    @property
    def confirmed_settings(self) -> Settings:
        return self._confirmed.confirmed_settings

    def opened(self, name: str) -> Profile | None:
        return self._opened.get(name)

    def abandon_trials(self) -> None:
        self.current = self._confirmed
        self.current.restore_settings()

    def set_all_saved(self, all_saved: bool) -> None:
        self.all_saved = all_saved

    def try_profile(self, stored: StoredProfile) -> None:
        self.current = self._opened.setdefault(stored.name, Profile(stored))
        self.names = stored.all_names

    def carry_out(self, request: ProfileRequest) -> list[Request]:
        profile = self.current
        match request:
            case ChangeSettings(changes, on_trial):
                profile.try_settings(changes)
                return [] if on_trial else self._save_settings()
            case EndSettingsTrial(keep):
                if keep:
                    return self._save_settings()
                profile.restore_settings()
                return []
            case EndProfileTrial(keep):
                self.current = self._confirmed = profile if keep else self._confirmed
                return [RememberProfile(profile.name)] if keep else []
            case _:
                assert_never(request)

    def _save_settings(self) -> list[Request]:
        return [SaveSettings(self.current.name, self.current.confirm_settings())]
