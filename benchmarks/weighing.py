"""What weighing presses and clocks are worth. The model starts from nothing in every game.

python -m benchmarks.weighing [games] [erring] [unusual] [clocks] [newcomers] [--fresh]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from benchmarks.effort import ERRING_DEALS, SHORT_GAMES, average, lines
from games.settings.definitions import STOPS
from tests.support.players import CLOCK_USERS, ERRING, NEWCOMERS, UNUSUAL, game_cost

SETTINGS = {
    "never": {"play.auto_draw": True, "scan.confirm": "never"},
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


def report_clocks(pool, users, levels):
    print("| User | Stops | Won | Minutes | Presses a choice | Unintended in 100 |")
    for user in users:
        for level in levels:
            clocks = {"scan.mode": "clocks", "scan.clock_seconds": user.turn, "scan.stops": level}
            results = measure(pool, user, clocks | SETTINGS["when_unsure"])
            presses = average(results, "presses") / average(results, "choices")
            print(
                f"| {user.name} | `{level}` | {won(results)} | {average(results, 'minutes'):.1f} "
                f"| {presses:.2f} | {unintended(results)} |",
                flush=True,
            )


def _cost_at_defaults(player, name, seed):
    settings = {"scan.step_seconds": player.step(), "scan.stops": "playable"}
    return game_cost(lines(name)[seed], settings, player, seed)


def report_games(pool):
    print("| Player | Game | Won | Minutes | Unintended in 100 | Questions | In the first minute |")
    for player in ERRING[1:3]:
        for name in SHORT_GAMES:
            seeds = range(len(lines(name)))
            results = list(pool.map(partial(_cost_at_defaults, player, name), seeds))
            questions = average(results, "questions") / average(results, "presses")
            early = average(results, "early_questions") / average(results, "early_presses")
            print(
                f"| {player.name} | {name} | {won(results)} | {average(results, 'minutes'):.1f} "
                f"| {unintended(results)} | {questions:.1%} | {early:.1%} |",
                flush=True,
            )


if __name__ == "__main__":
    parts = {"games", "erring", "unusual", "clocks", "newcomers"}
    parts = parts.intersection(sys.argv) or parts
    with ProcessPoolExecutor() as workers:
        if "games" in parts:
            report_games(workers)
        if "erring" in parts:
            report_scanning(workers, ERRING[:3], STOPS.choices, ["when_unsure"])
            report_scanning(workers, ERRING[:3], ["playable"], ["never"])
        if "unusual" in parts:
            report_scanning(workers, UNUSUAL, ["playable"], ["when_unsure"])
        if "clocks" in parts:
            report_clocks(workers, CLOCK_USERS, ["moves", "table"])
        if "newcomers" in parts:
            slow_to_find = replace(CLOCK_USERS[3], name="D, slow to find", finds_in=1.5)
            report_clocks(workers, (slow_to_find, *NEWCOMERS), ["moves"])
