"""Runs the solver's tasks in a worker, so that no frame waits for one."""

from games.desktop.workers.process import Worker
from games.edge.inputs import TaskDone
from games.solver.tasks import Task

_GRACE_SECONDS = 3.0


class SolverProcess:
    """The desktop's `SolverDevice`. Its worker starts with the first task."""

    def __init__(self) -> None:
        self._worker = Worker("solver")
        self._task: Task | None = None
        self._number = 0
        """It counts the requests, so that a late answer to an earlier one is known."""

    def run(self, task: Task | None, now: float) -> None:
        worker = self._worker
        self._task = task
        self._number += 1
        if worker.has_failed(now):
            worker.stop()
        if task and worker.may_start(now):
            worker.start()
        worker.send((self._number, task))
        worker.deadline = now + task.seconds + _GRACE_SECONDS if task else None

    def poll(self, now: float) -> list[TaskDone]:
        """A worker that has failed is taken to have answered that it does not know."""
        task = self._task
        if not task:
            return []
        answers = dict(self._worker.replies())
        if self._number not in answers:
            if not self._worker.has_failed(now):
                return []
            self._worker.stop()
        self._task = None
        self._worker.deadline = None
        return [TaskDone(task, answers.get(self._number))]

    def close(self) -> None:
        self._worker.stop()
