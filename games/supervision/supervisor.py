"""Starts the game, and starts it again after a crash or a hang, since the player cannot."""

import contextlib
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from games.supervision.child import Child
from games.supervision.launches import Launch

_DELAYS = (0, 0.5, 1, 2, 4, 8, 15, 30)
"""The seconds to wait after the first failure in a row, the second, and so on."""
_BEATS_OF_A_GOOD_LAUNCH = 40


class _Terminated(BaseException):
    pass


def supervise(words: Sequence[str], data_dir: Path | None, complain: Callable[[str], None]) -> int:
    """Return the game's exit status, once it has ended on purpose."""
    launch = Launch(time.perf_counter())
    with contextlib.suppress(_Terminated), _ending_in_order():
        while True:
            child = Child(words, launch)
            try:
                cause = child.watch()
            finally:
                child.stop(ask_first=True)
            if (status := child.report.status) is not None:
                if child.report.complaint:
                    complain(child.report.complaint)
                return status
            complain(f"reopening the window after a {cause}")
            _record(data_dir, cause, "".join(child.last_words))
            failures = 1 if child.beats >= _BEATS_OF_A_GOOD_LAUNCH else launch.failures + 1
            launch = Launch(launch.began, cause, child.report.profile or launch.profile, failures)
            time.sleep(_DELAYS[min(failures, len(_DELAYS)) - 1])
    return 0


def _record(data_dir: Path | None, cause: str, last_words: str) -> None:
    # These are imported only now, to keep the launch quick and this process small.
    from games.storage.error_log import record_error
    from games.storage.folders import data_folder

    record_error(data_folder(data_dir), f"The window was reopened after a {cause}\n{last_words}")


@contextlib.contextmanager
def _ending_in_order() -> Iterator[None]:
    """Turn a request to terminate into an exception, so that the game is asked to save first."""

    def terminated(*_: object) -> None:
        raise _Terminated

    with contextlib.ExitStack() as undo:
        with contextlib.suppress(ValueError):  # Only the main thread may handle signals.
            before = signal.signal(signal.SIGTERM, terminated)
            undo.callback(signal.signal, signal.SIGTERM, before or signal.SIG_DFL)
        yield
