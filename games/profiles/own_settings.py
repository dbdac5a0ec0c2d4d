"""One player's settings, and the snapshot that comes back if a change gets them nowhere."""

from collections.abc import Mapping
from types import MappingProxyType

from games.settings import definitions as keys
from games.settings.definitions import SETTINGS, SWITCHES
from games.settings.kinds import SettingError
from games.settings.values import Settings
from scanner.options import Mode

_RISKY = tuple(key for key, setting in SETTINGS.items() if setting.risky)
_HOW_TO_CHOOSE = tuple(key for key in _RISKY if key.startswith(("scan.", "switches.", "pointer.")))
"""The only keys in a newcomer's snapshot. They would not want the default voice back."""


class OwnSettings:
    """A player's settings, with a way back from a change that might lock them out.

    `chosen` is what the player has set, and `in_force` adds whatever a screen has lent. A change is
    in force at once. `played_with` is a snapshot of the risky settings as they were when the player
    last really played. While that differs from `chosen`, `way_back` holds the settings to go back
    to.
    """

    def __init__(self, stored: Settings, played_with: Mapping[str, object], is_new: bool) -> None:
        self.chosen = stored
        self._saved = stored
        self._lent: Mapping[str, object] = {}
        known = {} if is_new else risky_values(stored)
        self.played_with: Mapping[str, object] = MappingProxyType({**known, **played_with})
        self._update_derived()

    @property
    def are_lent(self) -> bool:
        return bool(self._lent)

    def change(self, changes: Mapping[str, object]) -> None:
        if not self.played_with:
            self.played_with = _values(self.chosen, _HOW_TO_CHOOSE)
        self.chosen = self.chosen.changed(changes)
        self._update_derived()

    def replace(self, settings: Settings) -> None:
        self.chosen = settings
        self._update_derived()

    def lend(self, changes: Mapping[str, object]) -> None:
        """Put settings in force for one screen, in place of any lent before. None is saved."""
        self._lent = changes
        self._update_derived()

    def prove(self) -> None:
        """Move the snapshot on, since play has shown that the present settings work."""
        self.played_with = risky_values(self.chosen)
        self._update_derived()

    def take_unsaved(self, settings: Settings) -> Mapping[str, object]:
        """What must be written for the player's file to hold these settings."""
        before = self._saved
        self._saved = settings
        if before is settings:
            return {}
        newly_chosen = _values(settings, tuple(sorted(settings.given - before.given)))
        return MappingProxyType({**newly_chosen, **settings.differences_from(before)})

    def merge(self, files: Settings, as_read: Settings) -> None:
        """Take in what the files hold now, and keep what has been changed here since `as_read`."""
        try:
            saved = files.changed(self._saved.differences_from(as_read))
            chosen = files.changed(self.chosen.differences_from(as_read))
        except SettingError:
            return
        self._saved = saved
        self.replace(chosen)

    def _update_derived(self) -> None:
        self.in_force = self.chosen.changed(self._lent) if self._lent else self.chosen
        self.way_back = _way_back(self.chosen, self.played_with)


def risky_values(settings: Settings) -> Mapping[str, object]:
    return _values(settings, _RISKY)


def _values(settings: Settings, wanted: tuple[str, ...]) -> Mapping[str, object]:
    return MappingProxyType({key: settings.values[key] for key in wanted})


def _way_back(now: Settings, played_with: Mapping[str, object]) -> Settings | None:
    """The settings to go back to, or None if there is nothing to take back.

    Going back never hurries the player, silences their voice or turns scanning off.
    """
    if now.mode is Mode.OFF and not now[keys.DWELL_CLICK]:
        return None  # Only someone with a keyboard, a pointer or a gamepad can have chosen this.
    try:
        before = now.changed(played_with)
        stays: dict[str, object] = {
            time.key: now[time] for time in (keys.STEP, keys.TURN) if now[time] > before[time]
        }
        if now.by_ear:
            stays[keys.SPEECH_LEVEL.key] = now[keys.SPEECH_LEVEL]
        if before.mode is Mode.OFF:
            stays[keys.MODE.key] = now[keys.MODE]
        if now[keys.LOCKED]:
            stays |= _with_added_inputs(before, now)
        back = before.changed(stays)
    except SettingError:
        return None
    return back if back != now else None


def _with_added_inputs(before: Settings, now: Settings) -> dict[str, object]:
    """The earlier switches, with any inputs that have been added since.

    Under locked settings, a player could not take up a new switch again by pressing it.
    """
    known = {name for switch in SWITCHES.values() for name in before[switch]}
    return {
        switch.key: (*before[switch], *(name for name in now[switch] if name not in known))
        for switch in SWITCHES.values()
    }
