"""A player who cannot see. They know a winning line, and act only on what is spoken."""

import re

from games.edge.inputs import Key
from games.rules.moves import DRAW, Kind
from games.rules.places import Grip
from games.solver.automatic import finish
from games.solver.search import solve
from games.text.moves import move_stop_label, short_move_label
from games.text.names import card_name, short_label, spot_label
from tests.support.sim import Sim


class Talking(Sim):
    seconds_a_letter = 0.06

    @property
    def said(self):
        return [utterance.text for utterance in self.spoken]


class _Listener:
    """The position stands for what the player remembers. The screen and the log are never read."""

    def __init__(self, sim):
        self.sim = sim

    def next_words(self):
        """Wait for the voice to say something new, and hear it out."""
        sim, count = self.sim, len(self.sim.spoken)
        sim.wait_until(lambda: len(sim.spoken) > count, 200)
        return self.hear_out()

    def hear_out(self):
        self.sim.wait_until(lambda: not self.sim.speaking, 200)
        return self.sim.said[-1]

    def win(self):
        sim, plan = self.sim, {}
        while not any("You won" in text for text in sim.said[-3:]):
            if sim.counting_down or sim.play.won:
                self.next_words()
                continue
            game, position = sim.play.game, sim.play.position
            if position not in plan:
                plan = _plan(game, position)
            self.make(game, position, plan[position])


def _plan(game, position):
    plan = {}
    for move in finish(game, position) or solve(game, position, lambda: False).line:
        plan[position], position = move, game.apply(position, move)
    return plan


class BySwitch(_Listener):
    def choose(self, *names):
        """Press on hearing one of the names, and again if asked whether it was meant."""
        sim, heard = self.sim, self.hear_out()
        for _ in range(300):
            name = heard.removeprefix("Did you mean ").removesuffix("? Press for yes.")
            if name in names or "Resting" in heard:
                sim.wait(0.5)
                count = len(sim.spoken)
                sim.press()
                sim.wait_until(lambda count=count: len(sim.spoken) > count, 200)
                heard = self.hear_out()
                if name in names and not heard.startswith("Did you mean"):
                    return
            else:
                heard = self.next_words()
        raise AssertionError(f"{names} was not heard: {sim.said[-12:]}")

    def begin(self, title):
        for name in ("Play now", "Switch, by ear", "Whole moves", title):
            self.choose(name)

    def make(self, game, position, move):
        # Like places are one stop, which may not be the one that the line uses.
        like = move.kind is Kind.SHIFT and game.likeness(position, move.target)
        moves = [
            other
            for other in game.moves(position)
            if other == move
            or (
                like
                and other._replace(target=move.target) == move
                and game.likeness(position, other.target) == like
            )
        ]
        names = (short_move_label, move_stop_label)
        self.choose(*(name(game, position, each) for name in names for each in moves))


class ByKeyboard(_Listener):
    def key(self, name):
        self.sim.send(Key(name))
        self.sim.wait(0.05)
        return self.hear_out()

    def choose(self, name):
        for _ in range(20):
            if self.key("tab") == name:
                return self.key("return")
        raise AssertionError(f"{name} was not heard: {self.sim.said[-12:]}")

    def begin(self, title):
        for name in ("Play now", "Keyboard, by ear", title):
            self.choose(name)

    def make(self, game, position, move):
        """The hint key would be too easy, so each card is found with the arrows."""
        if move == DRAW:
            return self.key("d")
        self._find(game, position, Grip(move.source, move.size))
        if re.search("selected", self.key("return")):
            self._find(game, position, Grip(move.target))
            self.key("return")
        return None

    def _find(self, game, position, grip):
        top = game.top(position, grip.place)
        names = {name(game, position, top) for name in (spot_label, short_label)}
        for _ in range(60):
            if self.key("right") in names:
                for size in range(2, grip.size + 1):
                    assert card_name(game.cards(position, grip.place)[-size]) in self.key("up")
                return
        raise AssertionError(f"{names} was not heard: {self.sim.said[-12:]}")
