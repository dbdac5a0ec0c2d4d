"""What a win costs, against a general scanner. Writes docs/pictures/effort.svg.

python -m benchmarks.effort           on the winning lines in benchmarks/lines
python -m benchmarks.effort --fresh   on the solver's lines for new deals: tune on these
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from statistics import mean

from benchmarks.baseline import BaselineController
from benchmarks.chart import write_chart
from games.profiles.playthrough import numbered_deal
from games.rules.registry import GAMES
from games.settings.definitions import STOPS
from games.solver.tasks import FindDeal
from tests.support.deals import ROOT, Known, defaults, known_deals
from tests.support.players import ERRING, PERFECT, play_to_win
from tests.support.sim import Sim

FRESH = "--fresh" in sys.argv
SIDES = ("baseline", *STOPS.choices)
ERRING_DEALS = 16
SHORT_GAMES = ("clock", "tripeaks", "klondike", "pyramid")
"""Players who err are measured on these, since the others take several times as long."""


class BaselineSim(Sim):
    controller_kind = BaselineController


@cache
def lines(name):
    if not FRESH:
        return known_deals(name, Path(__file__).with_name("lines"))
    game = defaults().game(name)
    found = (FindDeal(game, "winnable", 1000 + seed).run(lambda: False) for seed in range(8))
    return [
        Known(game, numbered_deal(game, number), {}, "winnable", list(map(str, line)), None)
        for number, line in found
    ]


def cost_of(known, side, player, seed=0, more=None):
    # A phone's scanner believes every press, so for a like comparison the game does too.
    settings = {"scan.step_seconds": player.step(), "scan.confirm": "never"}
    if side == "baseline":
        sim = BaselineSim.of(known, settings | {"play.auto_finish": False})
    else:
        sim = Sim.of(known, settings | {"scan.stops": side} | (more or {}))
    return play_to_win(sim, known, player, seed)


def costs(job):
    name, side, player, more = job
    deals = lines(name) if player == PERFECT else lines(name)[:ERRING_DEALS]
    return [cost_of(known, side, player, seed, more) for seed, known in enumerate(deals)]


def average(results, field):
    return mean(getattr(cost, field) for cost in results if cost.won)


def report_perfect(pool):
    jobs = [(name, side, PERFECT, None) for name in GAMES for side in SIDES]
    results = {job[:2]: result for job, result in zip(jobs, pool.map(costs, jobs), strict=True)}
    shares = {}
    print("| Game | Lines | Baseline |", " | ".join(f"`{s}`" for s in STOPS.choices), "|")
    for name, game in GAMES.items():
        pairs = [
            [average(results[name, side], field) for field in ("highlights", "presses")]
            for side in SIDES
        ]
        shares[game.title()] = [pair[0] / pairs[0][0] for pair in pairs]
        cells = [f"{h / pairs[0][0]:.3f} / {p / pairs[0][1]:.2f}" for h, p in pairs[1:]]
        baseline = f"{pairs[0][0]:.0f} / {pairs[0][1]:.0f}"
        print(f"| {game.title()} | {len(lines(name))} | {baseline} |", " | ".join(cells), "|")
    return shares


def report_erring(pool):
    print("| Player | Stops | Won | Highlights | Presses | Minutes | Share | Unintended in 100 |")
    for player in ERRING:
        late = {"scan.late_press_seconds": player.late_press()}
        sides = [(side, side, None) for side in SIDES] + [
            ("playable, late window", "playable", late)
        ]
        for label, side, more in sides:
            jobs = [(name, side, player, more) for name in SHORT_GAMES]
            results = [cost for batch in pool.map(costs, jobs) for cost in batch]
            minutes = average(results, "minutes")
            if side == "baseline":
                baseline = minutes
            print(
                f"| {player.name}, {player.step()} s | {label} "
                f"| {sum(cost.won for cost in results)} of {len(results)} "
                f"| {average(results, 'highlights'):.0f} | {average(results, 'presses'):.0f} "
                f"| {minutes:.1f} | {minutes / baseline:.2f} "
                f"| {100 * average(results, 'unintended') / average(results, 'moves'):.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        highlight_shares = report_perfect(workers)
        if not FRESH:
            write_chart(ROOT / "docs" / "pictures" / "effort.svg", highlight_shares, SIDES)
        if "--perfect" not in sys.argv:
            report_erring(workers)
