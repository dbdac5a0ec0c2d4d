"""From a highlight to the start of its spoken name: `python -m benchmarks.speech`.

Both moments are read from the play log of the real program, with eSpeak NG.
"""

import tempfile
import time
from pathlib import Path

from benchmarks.figures import percentile
from benchmarks.responsiveness import STEPPING, running
from tests.support.deals import winning_deal
from tests.support.real import running_first, virtual_screen

BY_EAR = {"speech.level": "everything", "speech.rate": 450}
"""The scan waits for results, so they are hurried. Stop names keep their usual rate."""
UNPREPARED = """
from games.desktop.audio import speaker
speaker.Speaker.prepare = lambda *_: None
speaker.RECENT_BYTES = 0
"""


def delays(display, name, **more):
    with running(display, name, STEPPING | BY_EAR, **more) as game:
        line = winning_deal(name).line[:10]
        for stop in game.highlights():
            if (goal := game.follower(line).goal) is None:
                break
            time.sleep(0.3)
            game.key("Return" if goal in stop["leads_to"] else "space")
    shown = {}
    for entry in game.log:
        if entry["event"] == "highlight":
            shown = {entry["label"]: entry["t"]}
        elif entry.get("name") == "speech" and entry["text"] in shown:
            yield entry["t"] - shown.pop(entry["text"])


if __name__ == "__main__":
    with virtual_screen() as screen, tempfile.TemporaryDirectory() as scratch:
        unprepared = running_first(Path(scratch), UNPREPARED)
        for label, more in (("Prepared", {}), ("Not prepared", unprepared)):
            times = [
                delay for name in ("clock", "tripeaks") for delay in delays(screen, name, **more)
            ]
            slow = percentile(times, 95) * 1000
            print(f"{label}: {len(times)} names, 95th percentile {slow:.0f} ms")
