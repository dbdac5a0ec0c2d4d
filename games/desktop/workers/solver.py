"""Runs the solver's tasks in a process of their own, so that no frame waits for one."""

import os
import sys
from itertools import count
from typing import NamedTuple

from games.desktop.workers.process import Worker, connect_to_parent
from games.edge.inputs import TaskDone
from games.solver.deadline import after_seconds
from games.solver.tasks import Task

_GRACE_SECONDS = 3.0


class _Job(NamedTuple):
    number: int
    task: Task
    due: float


class SolverProcess:
    def __init__(self) -> None:
        self.worker: Worker | None = None
        self._numbers = count()
        self._job: _Job | None = None

    def run(self, task: Task | None, now: float) -> None:
        """A task replaces the one before it, and no task only stops that one."""
        number = next(self._numbers)
        self._job = _Job(number, task, now + task.seconds + _GRACE_SECONDS) if task else None
        if self.worker and not self.worker.alive:
            self.close()
        if task and not self.worker:
            try:
                self.worker = Worker(__name__)
            except OSError:
                return
        if self.worker:
            self.worker.send((number, task))

    def answers(self, now: float) -> list[TaskDone]:
        """A worker that has died or hung is taken to have answered that it does not know."""
        if not (job := self._job):
            return []
        replies = dict(self.worker.replies()) if self.worker else {}
        if job.number not in replies:
            if now <= job.due and self.worker and self.worker.alive:
                return []
            self.close()
        self._job = None
        return [TaskDone(job.task, replies.get(job.number))]

    def close(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker = None


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    requests, reply = connect_to_parent()
    while True:
        number, task = requests.get()
        if task and requests.empty():
            late = after_seconds(task.seconds)
            reply((number, task.run(lambda late=late: late() or not requests.empty())))


if __name__ == "__main__":
    _serve()
