"""Each simulated player goes through set-up, and then plays with what it proposed.

python -m benchmarks.guided_setup
"""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from benchmarks.effort import SHORT_GAMES, average, lines
from games.settings.definitions import STEP
from tests.support.players import ERRING, after_set_up, play_to_win
from tests.support.sim import Sim

DEALS_OF_EACH_GAME = 5
LEVEL = "playable"


def compare(job):
    name, number, player = job
    known = lines(name)[number]
    usual = play_to_win(Sim.of(known, {"scan.stops": LEVEL}), known, player, number)
    return usual, *after_set_up(known, player, number + 100 * SHORT_GAMES.index(name))


def _cells(costs):
    slips = 100 * average(costs, "unintended") / average(costs, "moves")
    return f"{sum(cost.won for cost in costs)} | {average(costs, 'minutes'):.1f} | {slips:.1f}"


if __name__ == "__main__":
    print("| Player | Timing | Step | Set-up minutes | Won | Minutes a win | Unintended in 100 |")
    with ProcessPoolExecutor() as pool:
        for each in ERRING:
            jobs = [(name, n, each) for name in SHORT_GAMES for n in range(DEALS_OF_EACH_GAME)]
            usual, minutes, timings, proposed = zip(*pool.map(compare, jobs), strict=True)
            step = mean(timing[STEP.key] for timing in timings)
            print(f"| {each.name} | Default | 1.5 s | | {_cells(usual)} |")
            print(
                f"| | Proposed | {step:.1f} s | {mean(minutes):.1f} | {_cells(proposed)} |",
                flush=True,
            )
