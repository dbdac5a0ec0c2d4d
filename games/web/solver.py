"""Runs the solver's tasks in a Web Worker, so that no frame waits for one."""

import json

from games.edge.inputs import TaskDone
from games.solver.tasks import Task
from games.web.browser import PageWorker
from games.web.solver_worker import pack, unpack

_START_SECONDS = 30.0
_GRACE_SECONDS = 5.0


class WebSolver:
    """The browser's `SolverDevice`. Its worker starts with the first task."""

    def __init__(self, worker: PageWorker) -> None:
        self._worker = worker
        self._task: Task | None = None
        self._number = 0
        """It counts the requests, so that a late answer to an earlier one is known."""
        self._deadline = 0.0

    def run(self, task: Task | None, now: float) -> None:
        self._task = task
        self._number += 1
        if task:
            start = 0 if self._worker.state() == "ready" else _START_SECONDS
            self._deadline = now + start + task.seconds + _GRACE_SECONDS
        if task or self._worker.state() != "stopped":
            self._worker.send(pack((self._number, task)))

    def poll(self, now: float) -> list[TaskDone]:
        """A worker that has failed is taken to have answered that it does not know."""
        task = self._task
        if not task:
            return []
        answers = dict(map(unpack, json.loads(self._worker.take())))
        if self._number not in answers:
            if now < self._deadline and self._worker.state() != "stopped":
                return []
            self._worker.stop()
        self._task = None
        return [TaskDone(task, answers.get(self._number))]

    def close(self) -> None:
        self._worker.stop()
