"""The game's end of a worker."""

import contextlib
import math
import pickle
import subprocess
import threading
from queue import SimpleQueue
from typing import Any

from games.desktop.workers.messages import read_messages
from games.processes import start_module


class Worker:
    """Starts, watches and stops one kind of worker, as often as is needed. No call here waits.

    A worker has failed if it could not be started, has died, or has let its `deadline` pass. Its
    owner then stops it, says when it may start again, and tells the player what they need to know.
    """

    def __init__(self, name: str) -> None:
        """`name` is that of the module in this package that serves."""
        self.running = False
        """It has been started and not stopped, although it may have failed since."""
        self.deadline: float | None = None
        """While its owner waits for a reply, the time after which it counts as hung."""
        self._name = name
        self._child: _ChildProcess | None = None
        self._start_after = -math.inf

    def may_start(self, now: float) -> bool:
        return not self.running and now >= self._start_after

    def start(self) -> None:
        self.running = True
        with contextlib.suppress(OSError):
            self._child = _ChildProcess(self._name)

    def send(self, request: object) -> None:
        if self._child:
            self._child.requests.put(request)

    def replies(self) -> list[Any]:
        """All that have come since the last call."""
        if not self._child:
            return []
        replies = self._child.replies
        return [replies.get() for _ in range(replies.qsize())]

    def has_failed(self, now: float) -> bool:
        if not self.running:
            return False
        hung = self.deadline is not None and now > self.deadline
        return hung or not (self._child and self._child.alive)

    def stop(self, until: float = -math.inf) -> None:
        """Kill it if it is running, and let it start again only from the time given."""
        if self._child:
            self._child.kill()
        self._child = None
        self._start_after = until
        self.running = False
        self.deadline = None


class _ChildProcess:
    """One run of a worker, with a thread for each pipe so that neither can block the game."""

    def __init__(self, name: str) -> None:
        self.process: subprocess.Popen[bytes] = start_module(
            "games.desktop.workers", [name], quiet=True
        )
        self.requests: SimpleQueue[object] = SimpleQueue()
        self.replies: SimpleQueue[Any] = SimpleQueue()
        self.reader = threading.Thread(
            target=read_messages, args=[self.process.stdout, self.replies.put], daemon=True
        )
        self.reader.start()
        threading.Thread(target=self._write_requests, daemon=True).start()

    @property
    def alive(self) -> bool:
        """It counts as alive until its last reply has been taken."""
        return self.reader.is_alive() or not self.replies.empty()

    def kill(self) -> None:
        self.process.kill()
        self.requests.put(None)

    def _write_requests(self) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError), self.process.stdin as pipe:
            while (request := self.requests.get()) is not None:
                pipe.write(pickle.dumps(request))
                pipe.flush()
        self.process.wait()
