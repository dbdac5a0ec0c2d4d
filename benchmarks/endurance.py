"""Kills, the monkey, long play and awkward files.

python -m benchmarks.endurance [kills] [comeback] [monkey] [hours] [long] [files]
"""

import os
import signal
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random

import psutil

from benchmarks.effort import lines
from games.edge.effects import SaveGame
from games.profiles.playthrough import Playthrough
from games.rules.registry import GAMES
from games.storage.settings.own_file import read_own_settings
from games.storage.store import ProfileStore
from tests.support.deals import defaults, random_play, winning_deal
from tests.support.desktop import DesktopSim, VirtualGamepad
from tests.support.killer import kill_repeatedly
from tests.support.monkey import Monkey
from tests.support.players import ERRING, play_to_win
from tests.support.real import STEPPING, RealGame, virtual_screen

MONKEYS, EVENTS, EVENTS_BETWEEN_CHECKS = 40, 25_000, 5000


def kills(folder):
    logged, mid_write = kill_repeatedly(folder, 200, Random())
    print(f"200 kills, {mid_write} during a write: none of {logged} logged moves was lost")


def comeback(_):
    with virtual_screen() as display:
        for number in (signal.SIGSEGV, signal.SIGKILL, signal.SIGSTOP):
            times = [_seconds_to_come_back(display, name, number) for name in GAMES]
            print(f"{number.name}: the game was on screen again in {max(times):.1f} s at worst")


def _seconds_to_come_back(display, name, number):
    known = winning_deal(name)
    with (
        tempfile.TemporaryDirectory() as folder,
        RealGame(display, Path(folder), known, STEPPING) as game,
    ):
        game.play(known.line[:5], two_switches=True)
        game.window_process.send_signal(number)
        began = time.perf_counter()
        game.wait_until(lambda: "resumed" in game.logged("game", "status"))
        return time.perf_counter() - began


def _one_monkey(seed):
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(seed, VirtualGamepad(), ProfileStore(Path(folder), None), share_drawn=0.04)
        for number in range(1, EVENTS + 1):
            monkey.act()
            if number % EVENTS_BETWEEN_CHECKS == 0:
                monkey.find_a_game()
        monkey.app.close()
    return monkey.helper_changes


def monkey(_):
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        changes = sum(pool.map(_one_monkey, range(MONKEYS)))
    checks = MONKEYS * EVENTS // EVENTS_BETWEEN_CHECKS
    print(f"{MONKEYS * EVENTS:,} events, no error; back to a game {checks} times out of {checks},")
    print(f"{changes} of them after undoing a change that its clicks had confirmed as a helper")


def hours(folder):
    sim = DesktopSim("clock", settings={"scan.stops": "playable"}, store=ProfileStore(folder, None))
    deals = (known for row in zip(*map(lines, GAMES), strict=False) for known in row)
    sizes = []
    for known in cycle(deals):
        sim.start(known.game.name, known.deal)
        sim.log.clear()
        sim.wait(0.01)
        play_to_win(sim, known, ERRING[1], seed=len(sizes))
        if sim.now > 3600 * (len(sizes) + 1):
            sizes.append(round(psutil.Process().memory_info().rss / 1e6))
        if len(sizes) == 8:
            break
    sim.app.close()
    print("MB after each hour:", *sizes)


def long(folder):
    plays = (random_play(defaults().game("klondike"), seed, 1300) for seed in range(99))
    play, store = next(play for play in plays if play.reached == 1300), ProfileStore(folder, None)
    times = []
    for work in (
        lambda: store.carry_out(SaveGame("default", play.saved())),
        lambda: Playthrough(store.open("default").games[0]),
    ):
        work()
        began = time.perf_counter()
        work()
        times.append((time.perf_counter() - began) * 1000)
    print(f"1,300 moves of Klondike: saved in {times[0]:.0f} ms, resumed in {times[1]:.0f} ms")


def files(folder):
    awkward = [
        "[" + " " * 2000 + "a",
        "a" + " " * 3900 + "b",
        "a = " + '"x\\' * 1300,
        "version = 1",
    ]
    texts = [(line + "\n") * (999_000 // (len(line) + 1)) for line in awkward]
    slowest = 0
    for text in (*texts, ("a = [\n" + "1,\n" * 1300) * 250):
        (folder / "settings.toml").write_text(text)
        began = time.perf_counter()
        read_own_settings(folder)
        slowest = max(slowest, time.perf_counter() - began)
    print(f"The slowest of five awkward settings files of 1 MB was read in {slowest:.1f} s")


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    for part in (kills, comeback, monkey, hours, long, files):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(scratch))
