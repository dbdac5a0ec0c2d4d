"""What aimless presses can do, and what the everyday errands cost a player who means them.

python -m benchmarks.accidents [errands] [late] [misjudged] [onsets] [hours]
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from benchmarks.effort import SHORT_GAMES, lines
from benchmarks.figures import percentile
from games.settings.definitions import STEP
from tests.support.aimless import MODES, Spell, harm_done
from tests.support.errands import ERRANDS, presses_to_menu, run_errand
from tests.support.players import ERRING, NEWCOMERS, UNUSUAL, ClockUser, play_to_win
from tests.support.sim import Sim

TRIES, ONSETS, LONG_RUNS = 100, 600, 105


def errands(pool):
    print("| Errand | Player | Done | Meant | All presses | Seconds | Meant, 90th percentile |")
    for errand in ERRANDS:
        for player in ERRING[1:3]:
            tries = pool.map(partial(run_errand, errand, player), range(TRIES))
            meant, presses, seconds = zip(*filter(None, tries), strict=True)
            print(
                f"| {errand} | {player.name} | {len(presses)} of {TRIES} | {median(meant):g} "
                f"| {median(presses):g} | {median(seconds):.0f} | {percentile(meant, 90)} |"
            )


def _late_try(late_by, seed):
    presses, sim = presses_to_menu(late_by, seed)
    return presses, sim.profile.own_settings.chosen[STEP] > 1.5


def late(pool):
    for late_by in (0.05, 0.17, 0.33, 0.5):
        presses, slowed = zip(*pool.map(partial(_late_try, late_by), range(40)), strict=True)
        print(f"Late by {late_by} steps: presses {Counter(presses)}, {sum(slowed)} of 40 slowed")


class _Judged(Sim):
    was_misjudged = False

    def take(self, effects):
        super().take(effects)
        self.was_misjudged = self.was_misjudged or self.players.judge.aimless


def _misjudged(player, level, job):
    seed, name = job
    known = lines(name)[seed]
    scan = (
        {"scan.mode": "clocks", "scan.clock_seconds": player.turn}
        if isinstance(player, ClockUser)
        else {"scan.step_seconds": player.step()}
    )
    sim = _Judged.of(known, scan | {"scan.stops": level})
    play_to_win(sim, known, player, seed)
    return sim.was_misjudged


def misjudged(pool):
    jobs = [(seed, name) for seed in range(3) for name in SHORT_GAMES]
    for player in (*ERRING, *UNUSUAL, NEWCOMERS[3]):
        for level in ("playable", "moves"):
            count = sum(pool.map(partial(_misjudged, player, level), jobs))
            print(f"{player.name}, {level}: taken for aimless in {count} of {len(jobs)} games")


def _report(pool, spells):
    results = list(pool.map(harm_done, spells))
    for mode in MODES:
        ours = [result for spell, result in zip(spells, results, strict=True) if spell.mode == mode]
        harms = Counter(harm for harms, _ in ours for harm in harms)
        back = [selections for _, selections in ours if selections is not None]
        print(f"{mode}: {len(ours)} runs, {dict(harms)}, back in {median(back):g} selections")
    for spell, (harms, selections) in zip(spells, results, strict=True):
        if harms:
            print(spell, sorted(harms), selections)


def onsets(pool):
    """Most of the risk is in the minutes before the judge is sure, so these runs are short."""
    _report(pool, [Spell.drawn(seed, hours=1 / 6) for seed in range(ONSETS)])


def hours(pool):
    _report(pool, [Spell.drawn(seed) for seed in range(ONSETS, ONSETS + LONG_RUNS)])


if __name__ == "__main__":
    parts = (errands, late, misjudged, onsets, hours)
    with ProcessPoolExecutor() as workers:
        for part in [each for each in parts if each.__name__ in sys.argv] or parts:
            part(workers)
