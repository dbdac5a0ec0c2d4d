"""Play by ear with no knowledge of the deal: `python -m benchmarks.planning [DEALS]`.

The listener's picture of the table is checked after every move, and a wrong one stops the run.
"""

import sys
from statistics import median

from games.rules.registry import GAMES
from tests.support.planner import play_by_ear, wins_by_sight

FIRST_DEAL = 1001
DEALS = 20


def cells(outcomes):
    """How many were won, and the median minutes and presses of a win."""
    wins = [each for each in outcomes if each.won]
    if not wins:
        return "0 | "
    minutes = median(each.minutes for each in wins)
    return f"{len(wins)} | {minutes:.1f} / {median(each.presses for each in wins):.0f}"


if __name__ == "__main__":
    numbers = range(FIRST_DEAL, FIRST_DEAL + int(sys.argv[1] if sys.argv[1:] else DEALS))
    print("| Game | Won by sight | By switch | Minutes / presses | By keyboard | Minutes / keys |")
    for kind in GAMES.values():
        game = kind.usual()
        by_sight = sum(wins_by_sight(game, number) for number in numbers)
        by_switch = [play_by_ear(game, number, by_switch=True) for number in numbers]
        by_keys = [play_by_ear(game, number, by_switch=False) for number in numbers]
        print(
            f"| {game.title()} | {by_sight} | {cells(by_switch)} | {cells(by_keys)} |", flush=True
        )
