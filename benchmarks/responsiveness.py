"""Start-up, latency, step timing, CPU and memory of the real program under Xvfb.

    python -m benchmarks.responsiveness

A press is answered by a frame, then by saving, and then by a line in the log. Its time runs to the
first frame that is sent to the screen after the game has fetched the key's last event.
"""

import ctypes
import statistics
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import psutil

from benchmarks.figures import percentile
from games.rules.registry import GAMES
from tests.support.deals import winning_deal
from tests.support.real import STEPPING, RealGame, running_first, virtual_screen

KEYSYMS = {"space": 0x20, "Return": 0xFF0D}
SIZES = ((1280, 720), (1920, 1080))
NOTE_FRAMES = """
import time
import games.desktop, pygame
flip, get, frames = pygame.display.flip, pygame.event.get, open("frames.txt", "a", buffering=1)
unanswered = []
def noting_keys(*kinds, **options):
    events = get(*kinds, **options)
    unanswered.extend(each for each in events if each.type in (pygame.KEYDOWN, pygame.KEYUP))
    return events
def noting_answers():
    flip()
    if unanswered:
        print(time.perf_counter(), file=frames)
        unanswered.clear()
pygame.event.get, pygame.display.flip = noting_keys, noting_answers
"""


class KeySender:
    """Sends keys through XTEST directly, so that starting xdotool is not part of the time."""

    def __init__(self, display):
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))

    def tap(self, name):
        code = self._x11.XKeysymToKeycode(self._display, ctypes.c_ulong(KEYSYMS[name])) & 0xFF
        for down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._display, code, down, 0)
        self._x11.XFlush(self._display)


class TimedGame(RealGame):
    def __init__(self, display, folder, *args, **variables):
        self._keys = KeySender(display)
        self.latencies, self.saves = [], []
        self._frames = (folder / "frames.txt").open("w+")
        variables |= running_first(folder, NOTE_FRAMES)
        self.launched = time.perf_counter()
        super().__init__(display, folder, *args, SDL_AUDIODRIVER="dummy", **variables)

    def key(self, name):
        time.sleep(0.02 + len(self.latencies) % 13 / 1000)  # At every phase of the main loop.
        self.read()
        seen, sent = len(self.log), time.perf_counter()
        self._keys.tap(name)
        self.wait_until(lambda: any(entry["event"] == "press" for entry in self.log[seen:]))
        logged = time.perf_counter()
        frames = [frame for frame in map(float, self._frames) if sent < frame < logged]
        self.latencies.append(max(frames, default=logged) - sent)
        self.saves.append(logged - sent)

    def family(self):
        process = psutil.Process(self.process.pid)
        return [process, *process.children(recursive=True)]

    def megabytes(self):
        return sum(process.memory_info().rss for process in self.family()) / 1e6

    def share_of_a_core(self, seconds):
        def used():
            return sum(sum(process.cpu_times()[:2]) for process in self.family())

        before = used()
        time.sleep(seconds)
        return (used() - before) / seconds


@contextmanager
def running(display, name, settings, **more):
    with (
        tempfile.TemporaryDirectory() as folder,
        TimedGame(display, Path(folder), winning_deal(name), settings, **more) as game,
    ):
        game.wait_until(lambda: game.log)
        game.first_frame = time.perf_counter() - game.launched
        yield game


def win_and_deal_again(game, name):
    """Return the time from a press to each of five new deals."""
    game.win(winning_deal(name).line, two_switches=True)
    game.choose("new-game", two_switches=True)
    deals = []
    for _ in range(5):
        game.choose("new-game", two_switches=True)
        deals.append(game.latencies[-1])
    return deals


def measure_presses(display, width, height):
    launches, latencies, saves, deals, memory = [], [], [], [], []
    # Automatic moves would wait for the voice, and need no press.
    settings = STEPPING | {"play.auto_finish": False}
    settings |= {"display.width": width, "display.height": height}
    for name in GAMES:
        with running(display, name, settings) as game:
            deals += win_and_deal_again(game, name)
            launches.append(game.first_frame)
            latencies += game.latencies
            saves += game.saves
            memory.append(game.megabytes())
    print(f"At {width} by {height}")
    print(
        f"Launch to first frame, {len(launches)} launches: "
        f"median {statistics.median(launches):.2f} s, slowest {max(launches):.2f} s"
    )
    print(f"Press to a new deal on screen, slowest of {len(deals)}: {max(deals) * 1000:.0f} ms")
    print(
        f"Press to changed frame, {len(latencies)} presses: "
        f"median {statistics.median(latencies) * 1000:.0f} ms, "
        f"99th percentile {percentile(latencies, 99) * 1000:.0f} ms, "
        f"slowest {max(latencies) * 1000:.0f} ms"
    )
    print(f"Press to saved and logged, 99th percentile: {percentile(saves, 99) * 1000:.0f} ms")
    print(f"Memory of all processes after a game: {max(memory):.0f} MB")


def measure_steps(display, step=0.25, count=120):
    settings = {"scan.step_seconds": step, "scan.rest_after_loops": 0}
    with running(display, "clock", settings) as game:
        time.sleep(step * count + 2)
        times = game.logged("highlight", "t")[1:]
    worst = max(abs(b - a - step) for a, b in pairwise(times))
    drift = times[-1] - times[0] - step * (len(times) - 1)
    print(f"{len(times)} steps: worst error {worst * 1000:.1f} ms, drift {drift * 1000:.1f} ms")


def measure_cpu(display):
    resting = {"scan.step_seconds": 0.1, "scan.rest_after_loops": 1}
    scanning = {"scan.rest_after_loops": 0}
    clocks = scanning | {"scan.mode": "clocks"}
    for label, settings in (("scanning", scanning), ("with clocks", clocks), ("at rest", resting)):
        with running(display, "clock", settings) as game:
            time.sleep(4)
            print(f"CPU {label}: {game.share_of_a_core(15):.1%} of a core")


if __name__ == "__main__":
    with virtual_screen() as screen:
        for size in SIZES:
            measure_presses(screen, *size)
        measure_steps(screen)
        measure_cpu(screen)
