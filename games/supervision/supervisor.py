"""Starts the game, and starts it again after a crash or a hang, since the player cannot."""

import contextlib
import signal
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from games.complaints import complain, complain_and_go_on, mention
from games.supervision.child import Child
from games.supervision.launches import Launch
from games.supervision.system import is_logging_off

_DELAYS = (0, 0.5, 1, 2, 4, 8, 15, 30)
"""The seconds to wait after the first failure in a row, the second, and so on."""
_BEATS_OF_A_GOOD_LAUNCH = 40
_FAILURES_BEFORE_COMPLAINT = 8
"""By then every part that the game can do without has been left out."""


class _Terminated(BaseException):
    pass


def supervise(words: Sequence[str], data_dir: Path | None) -> int:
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
            if _waited_for_log_off():
                launch = Launch(launch.began, "cancelled log-off", child.report.profile)
                continue
            mention(f"reopening the window after a {cause}")
            details = _record(data_dir, cause, "".join(child.last_words))
            failures = 1 if child.beats >= _BEATS_OF_A_GOOD_LAUNCH else launch.failures + 1
            launch = Launch(launch.began, cause, child.report.profile or launch.profile, failures)
            if failures == _FAILURES_BEFORE_COMPLAINT and launch.profile is None:
                # No window has ever opened, so whoever started the game has seen nothing.
                last = child.last_words[-1].strip() if child.last_words else cause
                complain_and_go_on(f"the game cannot start, and keeps trying: {last}{details}")
            time.sleep(_DELAYS[min(failures, len(_DELAYS)) - 1])
    return 0


def _waited_for_log_off() -> bool:
    """A log-off ends this process too, so this returns from one only if it is called off."""
    waited = False
    while is_logging_off():
        time.sleep(1)
        waited = True
    return waited


def _record(data_dir: Path | None, cause: str, last_words: str) -> str:
    """Return a sentence that says where it is recorded, if it could be."""
    # These are imported only now, to keep the launch quick and this process small.
    from games.storage.error_log import record_error
    from games.storage.folders import data_folder

    text = f"The window was reopened after a {cause}\n{last_words}"
    path = record_error(data_folder(data_dir), text)
    return f"\n\nThe details are in {path}" if path else ""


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
