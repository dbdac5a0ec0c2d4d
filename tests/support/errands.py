"""What it costs a player who errs to pause, slow the scan or quit, starting from the table."""

from dataclasses import replace

from games.screens.call import Calling
from games.settings.definitions import STEP
from tests.support.aimless import GAMES
from tests.support.deals import known_deals
from tests.support.players import ERRING, Hand, Plan, known_model
from tests.support.sim import Sim

ERRANDS = ("pause", "slower", "quit")
_WAYS_OUT = {"back", "no", "resume"}
_MOVES_FIRST = 6


def run_errand(errand, player, seed):
    """After some play, go for it. Return the presses meant, all presses and seconds, or None."""
    known, step = _deal(seed), max(player.step(), 1.5)
    sim = Sim.of(known, {"scan.step_seconds": step, "scan.stops": "playable"})
    hand, plan, sim.slow = Hand(sim, player, seed), Plan(sim, known), True
    _work(hand, plan.wants, lambda: sim.play.reached >= _MOVES_FIRST and not sim.screen)
    start, read, step = sim.now, len(sim.log), sim.settings[STEP]
    meant = hand.meant_presses
    done = {
        "pause": lambda: sim.screens.paused,
        "slower": lambda: sim.settings[STEP] > step,
        "quit": lambda: sim.has_quit,
    }[errand]
    if not _work(hand, lambda leads_to: _leads_towards(sim, errand, leads_to), done):
        return None
    presses = sum(entry["event"] == "press" for entry in sim.log[read:])
    return hand.meant_presses - meant, presses, sim.now - start


def presses_to_menu(late_by, seed):
    """A quick player tires, and presses this share of a step after each stop has gone by.

    Return the presses that opened the menu, and the game once a slower step has been taken.
    """
    quick = replace(ERRING[0], mean=0.6, spread=0.1)
    sim = Sim(
        GAMES[seed % 4], _deal(seed).deal, {"scan.stops": "playable"}, timing=known_model(quick)
    )
    step = sim.settings[STEP]
    tired = replace(quick, mean=step * (1 + late_by), spread=0.05)
    hand, sim.slow = Hand(sim, tired, seed), True
    _work(
        hand, lambda leads_to: "menu" in leads_to, lambda: "menu" in sim.logged("command", "name")
    )
    presses = len(sim.logged("press", "switch"))
    _work(
        hand,
        lambda leads_to: _leads_towards(sim, "slower", leads_to),
        lambda: sim.profile.own_settings.chosen[STEP] > step,
    )
    return presses, sim


def _deal(seed):
    winnable = [known for known in known_deals(GAMES[seed % 4]) if known.line]
    return winnable[seed // 4 % len(winnable)]


def _leads_towards(sim, goal, leads_to):
    if any(goal in stop.value.leads_to for stop in sim.scanner.progress.level):
        return goal in leads_to
    return leads_to[0] in _WAYS_OUT


def _work(hand, wanted, done, minutes=15):
    sim = hand.sim
    end, read = sim.now + 60 * minutes, len(sim.log) - 1
    while sim.now < end and not done():
        for entry in sim.log[read:]:
            if entry["event"] == "highlight" and wanted(entry["leads_to"]):
                hand.intend(patience=sim.settings[STEP])
        read = len(sim.log)
        unwanted = (sim.waiting and not sim.counting_down) or isinstance(sim.screen, Calling)
        if (sim.scanner.resting or unwanted) and not sim.scanner.locked:
            hand.intend()
        hand.advance()
    return done()
