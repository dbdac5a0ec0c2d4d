"""The solver's end of its Web Worker.

A worker hears no message while it computes. So it works in slices, and a new task takes the place
of the old between two of them.
"""

import pickle
from base64 import b64decode, b64encode
from typing import Any

from games.solver.deadline import after_seconds
from games.solver.search import ShouldStop, Work
from games.solver.tasks import Answer

_SLICE_SECONDS = 0.05


def pack(message: object) -> str:
    return b64encode(pickle.dumps(message)).decode()


def unpack(text: str) -> Any:
    """Only the game's own two threads send these."""
    return pickle.loads(b64decode(text))


class SlicedSolver:
    """A request is a number and a task, and its reply is that number and the answer."""

    def __init__(self) -> None:
        self._number = 0
        self._work: Work[Answer] | None = None
        self._has_begun = False
        self._is_late: ShouldStop = after_seconds(0)

    @property
    def busy(self) -> bool:
        return self._work is not None

    def take(self, request: str) -> None:
        self._number, task = unpack(request)
        self._work = task.work() if task else None
        self._has_begun = False
        if task:
            self._is_late = after_seconds(task.seconds)

    def work_a_slice(self) -> str | None:
        """Return the reply, if the task has been finished."""
        assert self._work
        slice_is_over = after_seconds(_SLICE_SECONDS)
        try:
            if not self._has_begun:
                self._has_begun = True
                next(self._work)
            while not slice_is_over():
                self._work.send(self._is_late())
        except StopIteration as end:
            self._work = None
            return pack((self._number, end.value))
        return None
