"""Every way to play, each as a function that makes one move through the real controller."""

import re
from collections.abc import Callable
from typing import NamedTuple

from games.edge.inputs import Heard, Key
from games.rules.moves import DRAW
from games.rules.notation import read_move
from games.rules.places import Spot
from games.text.names import card_name, place_name
from tests.support.aiming import AIMING, PadSim, ends_of
from tests.support.desktop import DesktopSim
from tests.support.listener import Talking
from tests.support.sim import Sim

_SMALL_WINDOW = {"display.width": 800, "display.height": 600}


def by_switch(sim, move):
    sim.choose(move)


def by_keyboard(sim, move):
    """Right goes from place to place, and Up through the cards of a pile."""
    done = sim.play.reached
    for _ in range(600):
        if sim.play.reached > done:
            return
        before = sim.focus and sim.focus.target
        if before and move in sim.focus.leads_to:
            _key(sim, "space")
            continue
        if isinstance(before, Spot) and before.place[0] == "p" and before.depth:
            _key(sim, "up")
        if not before or sim.focus.target == before:
            _key(sim, "right")
    raise AssertionError(f"the arrows do not lead to {move}")


def _key(sim, name):
    sim.send(Key(name))
    sim.wait(0.01)


def by_clicks(sim, move):
    for spot in ends_of(sim, move):
        sim.click(spot)


def by_dragging(sim, move):
    ends = ends_of(sim, move)
    if len(ends) == 2:
        sim.drag(*map(sim.point_on, ends))
    else:
        by_clicks(sim, move)


def by_gamepad(sim, move):
    if move == "draw":
        sim.tap("x")
        return
    for spot in ends_of(sim, move):
        sim.steer_to(spot)
        sim.tap("a")


def by_voice(sim, move):
    for spot in ends_of(sim, move):
        phrases = [phrase for phrase, target in sim.phrases.items() if target == spot]
        sim.send(Heard(min(phrases, key=len)))


def by_ear(sim, move):
    game = sim.play.game
    _Listener(sim).make(game, sim.play.position, read_move(game, move))


class _Listener:
    """Knows each move by the names of its cards and places, and finds the stops by ear alone."""

    def __init__(self, sim):
        self.sim = sim

    def find(self, wanted, clues):
        """Enters each group whose name holds a clue, and backs out if the stop is not there."""
        tried, depth = set(), 0
        for _ in range(200):
            self.sim.look()
            heard = self.sim.said[-1]
            if re.match(wanted, heard):
                return self.sim.select()
            is_group = ":" in heard and not heard.startswith("Foundations")
            opens = is_group and heard not in tried and any(clue in heard for clue in clues)
            leaves = heard == "Back" and depth > 0
            tried.add(heard)
            depth += opens - leaves
            self.sim.select() if opens or leaves else self.sim.pass_by()
        raise AssertionError(f"{wanted} was not heard: {self.sim.said[-12:]}")

    def cards(self, game, position, place, size=1):
        where, cards = game.place(place), game.cards(position, place)
        name = f"{card_name(cards[-size])}, {place_name(where)}" if cards else place_name(where)
        among = f".*, {where.column} of" if where.kind.tags_need else ""
        clues = [*map(card_name, cards[-size:]), *["Inside"] * (len(cards) > 1)] or ["empty"]
        self.find(rf"(?i){name}\b(?!:){among}", clues)

    def make(self, game, position, move):
        if move == DRAW:
            return self.find("Next card|Turn the", [])
        self.cards(game, position, move.source, move.size)
        if "selected" not in self.sim.said[-1]:
            return None
        if game.place(move.target).suit:
            return self.find("Foundations", [])
        return self.cards(game, position, move.target)


class Way(NamedTuple):
    kind: type[Sim]
    settings: dict
    make: Callable

    def start(self, known):
        return self.kind.of(known, self.settings | {"play.auto_finish": False})


WAYS = {
    "switch": Way(Sim, {}, by_switch),
    "clocks": Way(Sim, {"scan.mode": "clocks"}, by_switch),
    "two presses": Way(Sim, {"scan.confirm": "always"}, by_switch),
    "ear": Way(Talking, {"speech.level": "everything"}, by_ear),
    "keyboard": Way(Sim, AIMING, by_keyboard),
    "clicks": Way(DesktopSim, AIMING | _SMALL_WINDOW, by_clicks),
    "dragging": Way(DesktopSim, AIMING | _SMALL_WINDOW, by_dragging),
    "gamepad": Way(PadSim, AIMING | _SMALL_WINDOW, by_gamepad),
    "voice": Way(Sim, AIMING, by_voice),
}
