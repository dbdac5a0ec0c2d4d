"""What aimless presses can do, and what it costs a player to do those things on purpose."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from tests.support.aimless import AIMS, PATTERNS, harm_done, pursue
from tests.support.players import ERRING

RUNS, TRIES, STEPS = 10, 20, (1.5, 0.5, 5)


def accidents(_):
    with ProcessPoolExecutor() as pool:
        for step in STEPS:
            for pattern in PATTERNS:
                runs = list(pool.map(harm_done, [pattern] * RUNS, [step] * RUNS, range(RUNS)))
                harms = dict(Counter(harm for run in runs for harm in run))
                harmed = f"{sum(map(bool, runs))} of {RUNS} runs harmed"
                print(f"Step {step} s, {pattern}: {harmed} {harms or ''}", flush=True)


def aims(_):
    print("| Aim | Player | Done | Selections, median | Mean | Minutes, median |")
    with ProcessPoolExecutor() as pool:
        for aim in AIMS:
            for player in ERRING[1:3]:
                tries = pool.map(pursue, [aim] * TRIES, [player] * TRIES, range(TRIES))
                selections, minutes = zip(*filter(None, tries), strict=True)
                print(
                    f"| {aim} | {player.name} | {len(minutes)} of {TRIES} | "
                    f"{median(selections):.0f} | {mean(selections):.1f} | {median(minutes):.1f} |",
                    flush=True,
                )
