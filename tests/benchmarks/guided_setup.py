"""Each simulated player goes through set-up, and then plays with what it proposed.

python -m tests.benchmarks.guided_setup
"""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from games.play.screens.setup.guide import SetUp
from games.settings.definitions import LATE_PRESS, LOCKOUT, STEP
from tests.benchmarks.effort import SHORT_GAMES, average, lines
from tests.benchmarks.players import ERRING, Hand, play_to_win
from tests.support.sim import Sim

DEALS_OF_EACH_GAME = 5
LEVEL = "playable"


def set_up(sim, player, seed):
    """From the first step to the end, erring as the player does. Returns the minutes taken."""
    hand, start, read = Hand(sim, player, seed), sim.now, len(sim.log)
    labels = ("Keep", "Try again", "Automatic", "Playable cards", "Moves", "Carry on")
    while any(isinstance(layer.screen, SetUp) for layer in sim.owners.screens._layers):
        assert sim.now < start + 3600
        for entry in sim.log[read:]:
            if entry["event"] == "highlight" and entry["label"] in labels:
                hand.intend(patience=sim.settings[STEP])
            elif entry.get("text") == "Ace!":
                hand.intend()
        read = len(sim.log)
        learning = sim.captures.takes_switches and not sim.view.panel.cards
        if learning or (sim.scanner.resting and not sim.scanner.locked):
            hand.intend()
        hand.advance()
    minutes = (sim.now - start) / 60
    hand.rest()
    return minutes


def after_set_up(known, player, seed):
    sim = Sim.of(known)
    sim.choose("set-up")
    minutes = set_up(sim, player, seed)
    # These are set again in case of a slip, and weighing is left as set-up chose it.
    sim.change_settings({"scan.stops": LEVEL, "scan.mode": "auto"})
    timing = {setting.key: sim.settings[setting] for setting in (STEP, LATE_PRESS, LOCKOUT)}
    return minutes, timing, play_to_win(sim, known, player, seed)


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
