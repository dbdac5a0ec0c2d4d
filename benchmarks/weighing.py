"""What weighing presses and clocks are worth. The model starts from nothing in every game.

python -m benchmarks.weighing [erring] [unusual] [clocks] [--fresh]
"""

import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks.effort import ERRING_DEALS, SHORT_GAMES, average, lines
from games.settings.definitions import STOPS
from tests.support.players import CLOCK_USERS, ERRING, UNUSUAL, game_cost

SETTINGS = {
    "never": {"play.auto_draw": True},
    "when_unsure": {"play.auto_draw": True, "scan.confirm": "when_unsure"},
}


def costs(job):
    name, settings, player = job
    deals = lines(name)[:ERRING_DEALS]
    return [game_cost(known, settings, player, seed) for seed, known in enumerate(deals)]


def measure(pool, player, settings):
    jobs = [(name, settings, player) for name in SHORT_GAMES]
    return [cost for batch in pool.map(costs, jobs) for cost in batch]


def unintended(results):
    return f"{100 * average(results, 'unintended') / average(results, 'moves'):.1f}"


def won(results):
    return f"{sum(cost.won for cost in results)} of {len(results)}"


def report_scanning(pool, players, levels, variants):
    print("| Player | Stops | Settings | Won | Minutes | Presses | Unintended in 100 |")
    for player in players:
        for level in levels:
            for variant in variants:
                scan = {"scan.step_seconds": player.step(), "scan.stops": level}
                results = measure(pool, player, scan | SETTINGS[variant])
                print(
                    f"| {player.name}, {player.step()} s | `{level}` | {variant} | {won(results)} "
                    f"| {average(results, 'minutes'):.1f} | {average(results, 'presses'):.0f} "
                    f"| {unintended(results)} |",
                    flush=True,
                )


def report_clocks(pool, users=CLOCK_USERS):
    print("| User | Stops | Won | Minutes | Presses a choice | Unintended in 100 |")
    for user in users:
        for level in ("moves", "table"):
            clocks = {"scan.mode": "clocks", "scan.clock_seconds": user.turn, "scan.stops": level}
            results = measure(pool, user, clocks | SETTINGS["when_unsure"])
            presses = average(results, "presses") / average(results, "choices")
            print(
                f"| {user.name} | `{level}` | {won(results)} | {average(results, 'minutes'):.1f} "
                f"| {presses:.2f} | {unintended(results)} |",
                flush=True,
            )


if __name__ == "__main__":
    parts = {"erring", "unusual", "clocks"}
    parts = parts.intersection(sys.argv) or parts
    with ProcessPoolExecutor() as workers:
        if "erring" in parts:
            report_scanning(workers, ERRING[:3], STOPS.choices, SETTINGS)
        if "unusual" in parts:
            report_scanning(workers, UNUSUAL, ("playable", "moves"), ("never", "when_unsure"))
        if "clocks" in parts:
            report_clocks(workers)
