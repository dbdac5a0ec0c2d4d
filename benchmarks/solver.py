"""How much the solver decides, and how gentle the gentle deals are.

    python -m benchmarks.solver [DEALS] [FOLDER]

The deals are fresh and random on every run. FOLDER holds `GAME.jsonl` files of deals with known
verdicts, like those in tests/deals, which are checked too.
"""

import resource
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.figures import percentile
from games.profiles.playthrough import numbered_deal
from games.rules.registry import GAMES
from games.solver.deadline import after_seconds
from games.solver.search import solve
from games.solver.simple_player import simple_player_wins
from games.solver.tasks import LAST_RANDOM_DEAL, FindDeal
from tests.support.deals import DEALS, defaults, known_deals, position_after

SECONDS = 2
GENTLE_DEALS = 20
CHANCE = Random()
VARIATIONS = {game.title(): defaults().game(name) for name, game in GAMES.items()}
VARIATIONS["Klondike, draw 3"] = defaults().changed({"klondike.draw": 3}).game("klondike")
HARDER = {
    "Spider, two suits": GAMES["spider"]({"suits": 2}),
    "Spider, four suits": GAMES["spider"]({"suits": 4}),
    "Royal Parade, same suit": GAMES["royalparade"]({"same_suit": True}),
}
"""Most of these take the whole time, so fewer are dealt."""


def start(game, number=None):
    return game.start(numbered_deal(game, number or CHANCE.randint(1, LAST_RANDOM_DEAL)).cards)


def decide(title, game, count):
    verdicts, times, lengths = Counter(), [], []
    for _ in range(count):
        began = time.perf_counter()
        solution = solve(game, start(game), after_seconds(SECONDS))
        times.append(time.perf_counter() - began)
        verdicts[solution.verdict] += 1
        lengths += [len(solution.line)] if solution.line else []
    counts = " | ".join(str(verdicts[name]) for name in ("winnable", "unwinnable", "unknown"))
    print(
        f"| {title} | {counts} | {1 - verdicts['unknown'] / count:.1%} "
        f"| {percentile(times, 95) * 1000:.0f} ms | {statistics.mean(lengths or [0]):.0f} |"
    )


def gentleness(title, game, count):
    searches = (FindDeal(game, "gentle", CHANCE.getrandbits(64)) for _ in range(GENTLE_DEALS))
    gentle = [start(game, search.run(lambda: False).number) for search in searches] * 3
    shares = [
        statistics.mean(simple_player_wins(game, position, CHANCE) for position in positions)
        for positions in (gentle, [start(game) for _ in range(count)])
    ]
    print(f"| {title} | {shares[0]:.0%} | {shares[1]:.0%} |")


def check_known(folder):
    for name in GAMES:
        results = Counter()
        for known in known_deals(name, folder):
            verdict = solve(known.game, position_after(known, 0), after_seconds(SECONDS)).verdict
            results["agrees" if verdict == known.verdict else verdict.value] += 1
        print(name, dict(results))
        assert set(results) <= {"agrees", "unknown"}


if __name__ == "__main__":
    deals = int(sys.argv[1]) if sys.argv[1:] else 200
    print("| Game | Winnable | Unwinnable | Unknown | Decided | 95th percentile | Mean line |")
    for variation in VARIATIONS.items():
        decide(*variation, deals)
    for variation in HARDER.items():
        decide(*variation, deals // 10)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
    print("| Game | gentle | any |")
    for variation in VARIATIONS.items():
        gentleness(*variation, deals)
    check_known(Path(sys.argv[2]) if sys.argv[2:] else DEALS)
