"""The time to the first frame of the Linux folder, beside that of an installation by pip.

python -m benchmarks.first_frame PATH-TO-THE-COMMAND-THAT-PIP-INSTALLED
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.responsiveness import running
from tests.downloads.linux import unpack
from tests.support.real import virtual_screen

LAUNCHES = 11


def first_frame(display, program):
    with running(display, "clock", {}, command=[program], PYTHONPATH="") as game:
        return game.first_frame


if __name__ == "__main__":
    with virtual_screen() as screen, tempfile.TemporaryDirectory() as scratch:
        programs = (Path(sys.argv[1]).resolve(), unpack(Path(scratch)))
        turns = [[first_frame(screen, each) for each in programs] for _ in range(LAUNCHES)]
    by_pip, folder = map(median, zip(*turns, strict=True))
    print(f"Median of {LAUNCHES}: pip {by_pip:.2f} s, folder {folder:.2f} s: {folder / by_pip:.2f}")
