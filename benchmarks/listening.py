"""The minutes of speech in a win by ear: `python -m benchmarks.listening`.

A player who never errs follows the first reference line of each game with one switch. Every
utterance is timed by rendering it with eSpeak NG.
"""

import io
import tempfile
import wave
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

from games.desktop.workers.synthesiser import Synthesiser
from games.rules.registry import GAMES
from tests.support.deals import winning_deal
from tests.support.sim import Sim

LEVELS = ("table", "playable", "moves")
voice = cache(Synthesiser)


@cache
def seconds(utterance):
    # The speech driver prints a line for every clip.
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
        clip = voice().render(utterance, Path(folder))
    with wave.open(io.BytesIO(clip)) as sound:
        return sound.getnframes() / sound.getframerate()


def minutes(name, level, more):
    known = winning_deal(name)
    sim = Sim.of(known, {"speech.level": "everything", "scan.stops": level} | more)
    sim.win(known.plain_line)
    return sum(map(seconds, sim.spoken)) / 60


if __name__ == "__main__":
    print("| Stops | In full | Brief | Saved |")
    for stops in LEVELS:
        full, brief = (
            sum(minutes(name, stops, more) for name in GAMES) / len(GAMES)
            for more in ({}, {"speech.brief": True})
        )
        print(f"| `{stops}` | {full:.1f} | {brief:.1f} | {1 - brief / full:.0%} |", flush=True)
