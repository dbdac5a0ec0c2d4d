"""The solver against what is known of FreeCell's classic deals, and beside Freecell Solver.

python -m benchmarks.freecell     needs Debian's freecell-solver-bin
"""

import resource
import subprocess
import time
from statistics import mean, median

from games.rules.deal_text import write_deal
from games.solver.search import Verdict, solve
from tests.support.deals import defaults

UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
GAME = defaults().game("freecell")


def ours(number):
    solution = solve(GAME, GAME.start(GAME.shuffle(number)), lambda: False)
    return solution.verdict, len(solution.line)


def theirs(number):
    """Its default search may leave out moves, so a loss is put to it with every move allowed."""
    board = write_deal(GAME, GAME.shuffle(number)).replace("10", "T") + "\n"
    complete = ["-to", "01ABCDE"] if number in UNWINNABLE else ["-l", "looking-glass"]
    said = subprocess.run(
        ["fc-solve", "-m", *complete], input=board, capture_output=True, text=True
    ).stdout
    lost = Verdict.UNWINNABLE if "could not solve" in said else Verdict.UNKNOWN
    return Verdict.WINNABLE if "is solveable" in said else lost, said.count("Move ")


def compare(title, numbers, expected):
    runs = {ours: [], theirs: []}
    for number in numbers:
        for solver, results in runs.items():
            began = time.perf_counter()
            results.append((*solver(number), time.perf_counter() - began))
    for name, results in zip(("Ours", "`fc-solve`"), runs.values(), strict=True):
        verdicts, lengths, times = zip(*results, strict=True)
        print(
            f"| {title} | {name} | {verdicts.count(expected)} of {len(numbers)} "
            f"| {median(times):.3f} s | {max(times):.1f} s | {mean(lengths):.0f} |",
            flush=True,
        )
    assert {verdict for verdict, *_ in runs[ours]} == {expected}


if __name__ == "__main__":
    print("| Deals | Solver | Right | Median | Slowest | Mean line |")
    compare("1 to 1,000", range(1, 1001), Verdict.WINNABLE)
    compare("The eight", UNWINNABLE, Verdict.UNWINNABLE)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
