"""The recovery ladder: what the game does without when faults or crashes keep coming.

A fault is an exception that the loop catches and carries on from. A crash or a hang ends the
process, and the front end starts another and tells it how many have come in a row.
"""

from collections import deque
from typing import NamedTuple

from games.catalogue import Template

REOPENED = Template("The game stopped, and has been opened again")
KEEPS_CRASHING = Template(
    "The game has stopped several times, so some of its display, sound and saved games may be "
    "left out until it is next started."
)


class _Rung(NamedTuple):
    """It is reached after so many crashes in a row, or so many faults within so many seconds."""

    crashes: int
    faults: int | None = None
    seconds: float = 0


_PLAIN_LOOK = _Rung(crashes=4, faults=4, seconds=2)
_SILENCE = _Rung(crashes=5, faults=7, seconds=5)
_LIST_OF_GAMES = _Rung(crashes=6, faults=3, seconds=300)
_NO_SAVES = _Rung(crashes=7)
CRASHES_TO_LAST_RUNG = _NO_SAVES.crashes
_FAULTS_REMEMBERED = 10


class Recovery:
    """Which rungs of the ladder have been reached. Each gives up one possible cause."""

    def __init__(self, crashes: int = 0) -> None:
        self.plain_look = crashes >= _PLAIN_LOOK.crashes
        """The display settings are ignored."""
        self.silent = crashes >= _SILENCE.crashes
        """There is no sound, speech or microphone."""
        self.leaves_table = crashes >= _LIST_OF_GAMES.crashes
        """The list of games opens, because the game in hand may keep the menu out of reach."""
        self.skips_saves = crashes >= _NO_SAVES.crashes
        """Saved games are neither read nor written."""
        self._fault_times: deque[float] = deque(maxlen=_FAULTS_REMEMBERED)

    def note_fault(self, now: float) -> None:
        """The plain look and silence last until the next start. The table is judged each time."""
        self._fault_times.append(now)
        self.plain_look = self.plain_look or self._faults_reach(_PLAIN_LOOK, now)
        self.silent = self.silent or self._faults_reach(_SILENCE, now)
        self.leaves_table = self._faults_reach(_LIST_OF_GAMES, now)

    def _faults_reach(self, rung: _Rung, now: float) -> bool:
        recent = sum(now - time < rung.seconds for time in self._fault_times)
        return rung.faults is not None and recent >= rung.faults
