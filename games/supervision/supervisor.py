"""Starts the game, and starts it again after a crash or a hang, since the player cannot."""

import contextlib
import json
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from queue import Empty, SimpleQueue

from games.processes import start_module
from games.supervision.launches import MARK, Beat, Launch
from games.supervision.system import ProcessTree, is_held_by_the_system, is_logging_off

HUNG_AFTER = 12
"""A game that sends no beat for this many seconds has hung."""
_WAIT_SECONDS = 0.5
_TIME_TO_START = 15
_LONGEST_HOLD = 300
_TIME_TO_END = 3
_DELAYS = (0, 0.5, 1, 2, 4, 8, 15, 30)
"""The seconds to wait after the first failure in a row, the second, and so on."""
_BEATS_OF_A_GOOD_LAUNCH = 40


class _Terminated(BaseException):
    """The supervisor has been asked to terminate."""


def supervise(
    words: Sequence[str],
    record_crash: Callable[[str, str], str | None],
    complain: Callable[[str], None],
) -> Beat:
    """Run the game until it ends on purpose, and return its last beat.

    `record_crash` takes a cause and a traceback, and returns the file that it wrote them to, if
    any. `complain` is called once if the game cannot start at all.
    """
    launch = Launch(time.perf_counter())
    with contextlib.suppress(_Terminated), _ending_in_order():
        while True:
            child = Child(words, launch)
            try:
                cause = child.watch()
            finally:
                child.stop(ask_first=True)
            beat = child.last_beat
            if beat.status is not None:
                return beat
            if _waited_for_log_off():
                launch = Launch(launch.began, "cancelled log-off", beat.profile)
                continue
            path = record_crash(cause, "".join(child.last_words))
            failures = 1 if child.beats >= _BEATS_OF_A_GOOD_LAUNCH else launch.failures + 1
            launch = Launch(launch.began, cause, beat.profile or launch.profile, failures)
            if launch.profile is None and _last_rung_just_failed(failures):
                # No window has ever opened, so whoever started the game has seen nothing.
                last = child.last_words[-1].strip() if child.last_words else cause
                details = f"\n\nThe details are in {path}" if path else ""
                complain(f"the game cannot start, and keeps trying: {last}{details}")
            time.sleep(_DELAYS[min(failures, len(_DELAYS)) - 1])
    return Beat(status=0)


class Child:
    """One launch of the game, as the supervisor sees it."""

    def __init__(self, words: Sequence[str], launch: Launch) -> None:
        self.last_beat = Beat()
        self.beats = 0
        self.last_words: deque[str] = deque(maxlen=200)
        """What it has written since its last beat, which is a traceback if anything."""
        self._time_to_start = _TIME_TO_START * (1 + launch.failures)
        self._process = start_module("games.launch", [json.dumps([launch, list(words)])])
        self._tree = ProcessTree(self._process.pid)
        self._arriving: SimpleQueue[Beat | None] = SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def watch(self) -> str:
        """Wait until it ends or hangs, and return what happened."""
        # Waits are added up and no clock is read, so that a suspend is not taken for silence.
        silence = 0.0
        while not self._hung(silence):
            try:
                beat = self._arriving.get(timeout=_WAIT_SECONDS)
            except Empty:
                silence += _WAIT_SECONDS
                if self._process.poll() is None:
                    continue
                beat = None
            if beat is None:
                return f"crash: {_describe(self.stop())}"
            self.last_beat = beat
            self.beats += 1
            silence = 0
        if sys.platform != "win32" and not self.last_words:
            self._process.send_signal(signal.SIGUSR1)  # This asks for its traceback.
            time.sleep(_WAIT_SECONDS)
        self._process.kill()
        return f"hang: no sign of life for {silence:.0f} s"

    def stop(self, ask_first: bool = False) -> int:
        """End it, after giving it a moment to save, and return its exit status."""
        if ask_first:
            self._process.terminate()
        try:
            return self._process.wait(_TIME_TO_END)
        except subprocess.TimeoutExpired:
            self._process.kill()
            return self._process.wait()
        finally:
            self._tree.end()

    def _hung(self, silence: float) -> bool:
        if silence < (HUNG_AFTER if self.beats else self._time_to_start):
            return False
        if silence > _LONGEST_HOLD:
            return True
        return not is_held_by_the_system(self.last_beat.window, self._process.pid)

    def _read(self) -> None:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.close()
        with self._process.stdout as lines:
            for line in lines:
                if line.startswith(MARK) and line.endswith(b"]\n"):
                    self.last_words.clear()
                    self._arriving.put(Beat(*json.loads(line[1:])))
                elif line.strip():
                    self.last_words.append(line.decode(errors="replace"))
        self._arriving.put(None)


def _describe(status: int) -> str:
    if status < 0 and -status in set(signal.Signals):
        return signal.Signals(-status).name
    if status > 255:
        return f"exit status 0x{status:X}"  # Windows gives a fault's code, such as 0xC0000005.
    return f"exit status {status}"


def _last_rung_just_failed(failures: int) -> bool:
    """Whether this is the first failure with every part left out that the game can do without."""
    # The ladder loads the catalogue, which a launch that goes well should not wait for.
    from games.runtime.recovery import CRASHES_TO_LAST_RUNG

    return failures == CRASHES_TO_LAST_RUNG + 1


def _waited_for_log_off() -> bool:
    """Wait out a log-off, and return whether there was one. It ends us unless it is cancelled."""
    waited = False
    while is_logging_off():
        time.sleep(1)
        waited = True
    return waited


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
