"""A child process that takes pickled requests and gives pickled replies, and cannot outlive us.

Both ends are this program, so pickle is safe. The child ends as soon as its input closes, which
the system sees to however the game ends.
"""

import contextlib
import os
import pickle
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import IO, Any

from games.processes import pipe_from_parent, pipe_to_parent, start_module


class Worker:
    """Threads do the reading and writing, so no call here waits for the child."""

    def __init__(self, module: str) -> None:
        self.process = start_module(module, quiet=True)
        self._requests: SimpleQueue[object] = SimpleQueue()
        self._replies: SimpleQueue[Any] = SimpleQueue()
        self._reader = _start(lambda: _read_all(self.process.stdout, self._replies.put))
        _start(self._write_all)

    @property
    def alive(self) -> bool:
        return self._reader.is_alive() or not self._replies.empty()

    def send(self, request: object) -> None:
        self._requests.put(request)

    def replies(self) -> list[Any]:
        return [self._replies.get() for _ in range(self._replies.qsize())]

    def close(self) -> None:
        self.process.kill()
        self._requests.put(None)

    def _write_all(self) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError), self.process.stdin as pipe:
            while (request := self._requests.get()) is not None:
                pipe.write(pickle.dumps(request))
                pipe.flush()
        self.process.wait()


def _start(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def _read_all(pipe: IO[bytes] | None, take: Callable[[Any], None]) -> None:
    assert pipe
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
        while True:
            take(pickle.load(pipe))


def connect_to_parent() -> tuple["SimpleQueue[Any]", Callable[[object], None]]:
    """A child calls this to get its queue of requests, and a function that sends a reply."""
    requests: SimpleQueue[Any] = SimpleQueue()
    incoming = pipe_from_parent()
    replies = pipe_to_parent()

    def listen() -> None:
        try:
            _read_all(incoming, requests.put)
        finally:
            os._exit(0)

    def reply(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    _start(listen)
    return requests, reply
