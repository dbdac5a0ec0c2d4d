"""The solver's worker: runs the latest task, at a low priority."""

import os
import sys
from queue import SimpleQueue

from games.desktop.workers.messages import Reply
from games.solver.deadline import after_seconds
from games.solver.tasks import Answer, Task

_Requests = SimpleQueue[tuple[int, Task | None]]


def serve(requests: _Requests, reply: Reply) -> None:
    """A request is a number and a task, and its reply is that number and the answer."""
    if sys.platform != "win32":
        os.nice(10)
    while True:
        number, task = requests.get()
        if task and requests.empty():
            reply((number, _run(task, requests)))


def _run(task: Task, requests: _Requests) -> Answer:
    """The task stops when its time is up, or when another request comes."""
    late = after_seconds(task.seconds)
    return task.run(lambda: late() or not requests.empty())
