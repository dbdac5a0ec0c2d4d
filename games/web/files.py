"""The players' files in a browser: the desktop's store, on a folder that is mirrored."""

import math
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from games.catalogue import Template
from games.edge.effects import FileEffect
from games.edge.inputs import Input, Problem, Saving, Trouble
from games.profiles.stored import StoredProfile
from games.settings import definitions as keys
from games.storage.store import UNRECORDED_FAULT, ProfileStore
from games.web.browser import Browser
from games.web.mirror import Mirror

if TYPE_CHECKING:
    from games.storage.jobs import JobRunner

_ABSENT = frozenset(
    setting.key
    for setting in (
        *(keys.SHOW_QUIT, keys.SHARED, keys.RECLAIM_FOCUS),
        *(keys.LISTEN, keys.STRICTNESS, keys.MICROPHONE),
        *(keys.FULLSCREEN, keys.FIT_SCREEN, keys.WIDTH, keys.HEIGHT),
    )
)
"""A page cannot close, hide or size its window, and has no recogniser of speech."""
_RETRY_SECONDS = 2.0
_REMIND_AFTER_SECONDS = 7 * 24 * 3600
_REMINDED = "reminded-of-erasing"
_CANNOT_STORE = {
    "full": Template(
        "This browser has no room left, so nothing can be saved for now. You can play on, and it "
        "will all be saved once a helper has freed some space."
    ),
    "failed": Template(
        "This browser does not let the game save for now. You can play on, but your moves may be "
        "lost when the page is closed."
    ),
}
_MAY_BE_ERASED = Template(
    "This browser may erase saved games. Installing the game, or adding it to the home screen, "
    "helps to keep them."
)


class WebStore(ProfileStore):
    """The browser's `FileDevice`. Call `store_changes` after each step of the loop."""

    def __init__(
        self, browser: Browser, data: Path, exchange: Path, config: Path | None, skips_saves: bool
    ) -> None:
        """Only `data` is kept. Exports and reports wait in `exchange` for a helper to save them."""
        super().__init__(data, config, skips_saves)
        self._browser = browser
        self._exchange = exchange
        self._mirror = Mirror(browser.database, data)
        self._has_changed = True
        """The folder may differ from what is stored, or is being stored."""
        self._store_at = -math.inf
        self._failure_told: str | None = None
        self._knows_if_lasting = False
        self._after_next: list[Callable[[], None]] = []
        self._after_this: list[Callable[[], None]] = []
        """These wait for the transaction in hand, and `_after_next` for the one after it."""

    def open(self, name: str, in_play: bool = False) -> StoredProfile:
        """Whoever wrote the site's settings is not there, so a bad file never stops the start."""
        profile = super().open(name, in_play=True)
        return replace(profile, settings=replace(profile.settings, absent=_ABSENT))

    def carry_out(self, request: FileEffect) -> list[Input]:
        self._has_changed = True
        return super().carry_out(request)

    def once_stored(self, act: Callable[[], None]) -> None:
        """Do this, in its turn, when all that has been saved so far would outlast the browser."""
        if self._failure_told:
            act()
        elif self._has_changed:
            self._after_next.append(act)
        elif self._mirror.busy:
            self._after_this.append(act)
        else:
            act()

    def store_changes(self, now: float) -> None:
        if self._has_changed and not self._mirror.busy and now >= self._store_at:
            self._has_changed = False
            self._after_this = self._after_next
            self._after_next = []
            self._mirror.begin_storing()

    def retry(self, now: float) -> list[Input]:
        return [*super().retry(now), *self._follow_mirror(now), *self._warn_of_erasing()]

    def record_fault(self, error: Exception) -> str:
        self._browser.shell.logFault("".join(traceback.format_exception(error)))
        return UNRECORDED_FAULT(error=type(error).__name__)

    def was_called(self) -> bool:
        """A second tab takes the game over, so there is no first to bring forward."""
        return False

    @cached_property
    def _jobs(self) -> "JobRunner":
        from games.storage.jobs import JobRunner  # Reports and exports would slow every launch.

        return JobRunner(self._data, self._exchange, in_browser=True)

    def _follow_mirror(self, now: float) -> list[Input]:
        outcome = self._mirror.take_outcome()
        if outcome is None:
            return []
        waiting = self._after_this
        self._after_this = []
        told = self._failure_told
        if outcome == "stored":
            self._failure_told = None
        else:
            self._failure_told = outcome
            self._has_changed = True
            self._store_at = now + _RETRY_SECONDS
            waiting += self._after_next
            self._after_next = []
        for act in waiting:
            act()
        if self._failure_told == told:
            return []
        if outcome == "stored":
            return [Saving(all_saved=True, recovered=True)]
        return [Problem(_CANNOT_STORE[outcome]()), Saving(all_saved=False, recovered=False)]

    def _warn_of_erasing(self) -> list[Input]:
        """Most browsers refuse at first, and a player can do little, so this is said weekly."""
        if self._knows_if_lasting or (lasting := self._browser.database.lasting()) == "pending":
            return []
        self._knows_if_lasting = True
        notes = self._browser.notes
        reminded = float(notes.read(_REMINDED) or 0)
        if lasting == "granted" or abs(time.time() - reminded) < _REMIND_AFTER_SECONDS:
            return []
        notes.write(_REMINDED, str(time.time()))
        return [Trouble(_MAY_BE_ERASED())]
