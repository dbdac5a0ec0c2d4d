"""Runs the solver's tasks in a process of their own, so that no frame waits for one."""

import os
import sys

from games.desktop.workers.process import Worker, connect_to_parent
from games.messages.effects import RunTask
from games.messages.inputs import TaskDone
from games.solver.deadline import after_seconds

_GRACE_SECONDS = 3.0


class SolverProcess:
    def __init__(self) -> None:
        self.worker: Worker | None = None
        self._waiting: tuple[int, float] | None = None
        """The ticket of the task in hand, and the time by which it must be answered."""

    def think(self, request: RunTask, now: float) -> None:
        """A request replaces the one before it."""
        task = request.task
        self._waiting = (request.ticket, now + task.seconds + _GRACE_SECONDS) if task else None
        if self.worker and not self.worker.alive:
            self.close()
        if task and not self.worker:
            try:
                self.worker = Worker(__name__)
            except OSError:
                return
        if self.worker:
            self.worker.send(request)

    def answers(self, now: float) -> list[TaskDone]:
        """A worker that has died or hung is taken to have answered that it does not know."""
        if not self._waiting:
            return []
        ticket, due = self._waiting
        answers = [r for r in self.worker.replies() if r.ticket == ticket] if self.worker else []
        if not answers and (now > due or not self.worker or not self.worker.alive):
            self.close()
            answers = [TaskDone(ticket, None)]
        if answers:
            self._waiting = None
        return answers

    def close(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker = None


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    requests, reply = connect_to_parent()
    while True:
        request = requests.get()
        if request.task and requests.empty():
            late = after_seconds(request.task.seconds)
            answer = request.task.run(lambda late=late: late() or not requests.empty())
            reply(TaskDone(request.ticket, answer))


if __name__ == "__main__":
    _serve()
