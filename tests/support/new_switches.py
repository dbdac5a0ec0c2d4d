"""What the desktop and the browser share, to win a real game by sound or by holding."""

import time
from functools import cache

from games.profiles.playthrough import numbered_deal
from games.solver.simple_player import ranked
from tests.support import noises
from tests.support.deals import Known, defaults
from tests.support.sim import Sim

BY_SOUND = {
    "switches.one": ["sound"],
    "scan.stops": "moves",
    "scan.step_seconds": 10,
    "scan.confirm": "never",
}
BY_HOLDING = {
    "scan.mode": "step",
    "scan.stops": "moves",
    "switches.two": [],
    "switches.long_press": "choose",
    "switches.long_press_seconds": 0.5,
    "switches.lockout_seconds": 0,
    "switches.debounce_seconds": 0,
}


@cache
def won_by_first_stops():
    """A recording cannot watch the scan, so it needs a deal that the first stop always wins."""
    game = defaults().game("tripeaks")
    for number in range(1, 100):
        deal = numbered_deal(game, number)
        sim = Sim(game.name, deal, BY_SOUND)
        while not sim.table.state.over:
            play = sim.play
            best = ranked(game, play.position, game.moves(play.position), play.drawn_from)[0]
            sim.skip([str(best)])
        if sim.play.won:
            return Known(game, deal, {}, "winnable", sim.logged("move", "move"), None)
    raise AssertionError("the first stops win no deal")


def hum_click_and_puff():
    """Four and a half seconds of a quiet room, with one of each."""
    room = noises.quiet(4.5)
    for number, sound in enumerate((noises.hum(0.25), noises.click(), noises.puff())):
        noises.add(room, sound, 1 + 1.5 * number)
    return room


def hold_in_place_of_return(game):
    """Have the game's second switch be a hold of its first."""
    tap = game.key

    def key(name):
        presses = len(game.logged("press", "switch"))
        if name == "Return":
            game.xdotool("keydown", "space")
            game.wait_until(lambda: len(game.logged("press", "switch")) > presses)
            game.xdotool("keyup", "space")
            time.sleep(0.05)
        else:
            tap(name)

    game.key = key
