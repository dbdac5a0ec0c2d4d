"""What five years of daily sittings cost: `python -m benchmarks.history [FOLDER]`.

The history and its reports are left in FOLDER, if one is given.
"""

import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.figures import percentile
from games.profiles.sittings import Activity, Recorder
from games.profiles.trends import summarise
from games.settings.definitions import STEP
from games.storage.sittings import HISTORY_FILES, SittingLog, read_history
from tests.support.deals import defaults
from tests.support.histories import IMPROVING, history, store

_WEEKS = 261
_CHANGES = {day: {STEP.key: round(2.3 - day / 2000, 2)} for day in range(100, 7 * _WEEKS, 150)}
_REPORT = (
    "import sys; from pathlib import Path; from games.storage.jobs import write_report; "
    "write_report(Path(sys.argv[1]), Path(sys.argv[2]))"
)


def timed(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - start)


def saves(folder):
    """The milliseconds to note and save each press of a 40-minute sitting."""
    log, recorder, settings = SittingLog(folder), Recorder(defaults()), defaults()

    def press(now):
        recorder.note(Activity.PRESS, now, settings)
        log.save(recorder.take_unsaved())

    first, *rest = (timed(press, now) for now in range(0, 2400, 2))
    return f"first {first:.2f} ms, median {median(rest):.2f}, 99% {percentile(rest, 99):.2f}"


def report(folder, name):
    subprocess.run([sys.executable, "-c", _REPORT, folder, folder / name], check=True)


def main(folder):
    sittings = history(replace(IMPROVING, changes=_CHANGES), 0, _WEEKS, range(7))
    store(sittings, folder)
    size = sum((folder / name).stat().st_size for name in HISTORY_FILES)
    print(f"{len(sittings)} sittings in {size / 1e6:.1f} MB")
    today = sittings[-1].day
    reads = [timed(lambda: summarise(read_history(folder).sittings, today)) for _ in range(5)]
    print(f"Read and summarise: {median(reads):.0f} ms")
    for name in ("report.html", "report.csv"):
        runs = [timed(report, folder, name) for _ in range(5)]
        print(f"{name}, as a whole process: {median(runs):.0f} ms")
    print("Saves with no history:", saves(folder / "empty"))
    print("Saves after five years:", saves(folder))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
