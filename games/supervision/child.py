"""One launch of the game, as its supervisor sees it."""

import json
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from queue import Empty, SimpleQueue

from games.processes import start_module
from games.supervision.launches import MARK, Launch, Report
from games.supervision.process_tree import ProcessTree
from games.supervision.system import is_held_by_the_system

LOOK_SECONDS = 0.5
HUNG_AFTER = 12
_TIME_TO_START = 15
_LONGEST_HOLD = 300
_TIME_TO_END = 3


class Child:
    def __init__(self, words: Sequence[str], launch: Launch) -> None:
        self.report = Report()
        """The last report that it sent."""
        self.beats = 0
        self.last_words: deque[str] = deque(maxlen=200)
        """What it has written since that report, which is a traceback if anything."""
        self._time_to_start = _TIME_TO_START * (1 + launch.failures)
        self._process = start_module("games.launch", [json.dumps([launch, list(words)])])
        self._tree = ProcessTree(self._process.pid)
        self._reports: SimpleQueue[Report | None] = SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def watch(self) -> str:
        """Wait until it ends or hangs, and return what happened."""
        # Looks are counted and no clock is read, so that a suspend is not taken for silence.
        silence = 0.0
        while not self._hung(silence):
            try:
                report = self._reports.get(timeout=LOOK_SECONDS)
            except Empty:
                silence += LOOK_SECONDS
                if self._process.poll() is None:
                    continue
                report = None
            if report is None:
                return f"crash: {_describe(self.stop())}"
            self.report, self.beats, silence = report, self.beats + 1, 0
        if sys.platform != "win32" and not self.last_words:
            self._process.send_signal(signal.SIGUSR1)  # This asks for its traceback.
            time.sleep(LOOK_SECONDS)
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
        return not is_held_by_the_system(self.report.window, self._process.pid)

    def _read(self) -> None:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.close()
        with self._process.stdout as lines:
            for line in lines:
                if line.startswith(MARK) and line.endswith(b"]\n"):
                    self.last_words.clear()
                    self._reports.put(Report(*json.loads(line[1:])))
                elif line.strip():
                    self.last_words.append(line.decode(errors="replace"))
        self._reports.put(None)


def _describe(status: int) -> str:
    if status < 0 and -status in set(signal.Signals):
        return signal.Signals(-status).name
    # Windows gives a fault's code, such as 0xC0000005, as the status.
    return (
        f"exit status {status:#X}".replace("0X", "0x") if status > 255 else f"exit status {status}"
    )
