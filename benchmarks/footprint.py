"""Only the launch and the memory of `benchmarks.responsiveness`, process by process.

    python -m benchmarks.footprint [GAME ...]

Each game is played at 1920 by 1080 just as that benchmark plays it. The default is Tri Peaks.
"""

import sys

from benchmarks.responsiveness import running, win_and_deal_again
from tests.support.real import STEPPING, virtual_screen

SETTINGS = STEPPING | {"display.width": 1920, "display.height": 1080}


def measure(display, name):
    with running(display, name, SETTINGS) as game:
        used = sum(sum(process.cpu_times()[:2]) for process in game.family())
        print(f"{name}: first frame after {game.first_frame:.2f} s, and {used:.2f} s of CPU")
        win_and_deal_again(game, name)
        for process in game.family():
            module = [word for word in process.cmdline() if not word.startswith("[")][-1]
            module = "supervisor" if process.pid == game.process.pid else module
            print(f"  {process.memory_info().rss / 1e6:4.0f} MB  {module}")
        print(f"  {game.megabytes():4.0f} MB  in all")


if __name__ == "__main__":
    with virtual_screen() as screen:
        for game_name in sys.argv[1:] or ["tripeaks"]:
            measure(screen, game_name)
