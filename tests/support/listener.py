"""A player who cannot see, and finds each card and button by what is spoken."""

from games.edge.inputs import Key
from games.rules.moves import DRAW, Kind
from games.rules.places import Grip
from games.screens.finding import free_end, pile_for_key
from games.solver.automatic import finish
from games.solver.search import solve
from games.table.pointing import best_moves
from games.text.finding import piles_and_rows
from games.text.moves import move_stop_label, short_move_label
from games.text.names import card_name, spot_label
from tests.support.sim import Sim

_SECONDS_TO_A_KEY = 0.4
_JUMPS = [f"{shift}{digit}" for shift in ("", "shift+") for digit in range(10)]


class Talking(Sim):
    seconds_a_letter = 0.06

    @property
    def said(self):
        return [utterance.text for utterance in self.spoken]


class _Listener:
    """The position stands for what the player remembers. The screen and the log are never read."""

    def __init__(self, sim):
        self.sim = sim
        self.presses = 0

    def next_words(self):
        """Wait for the voice to say something new, and hear it out."""
        sim, count = self.sim, len(self.sim.spoken)
        sim.wait_until(lambda: len(sim.spoken) > count, 200)
        return self.hear_out()

    def hear_out(self):
        self.sim.wait_until(lambda: not self.sim.speaking, 200)
        return self.sim.said[-1]

    def win(self):
        """Follow a winning line."""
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
                self.presses += 1
                sim.press()
                sim.wait_until(lambda count=count: len(sim.spoken) > count, 200)
                heard = self.hear_out()
                if name in names and not heard.startswith("Did you mean"):
                    return
            else:
                heard = self.next_words()
        raise AssertionError(f"{names} was not heard: {sim.said[-12:]}")

    def ask_game_state(self):
        self.choose("Ask")
        count = len(self.sim.spoken)
        self.choose("Game state")
        answer = max(self.sim.said[count:], key=len)
        self.choose("Back")
        return answer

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
    _at = None
    """The place that the focus was last taken to."""

    def key(self, name, listens=True):
        """With nothing to learn from the answer, the next key cuts it off."""
        self.presses += 1
        self.sim.send(Key(name))
        self.sim.wait(0.05)
        heard = self.hear_out() if listens else ""
        self.sim.wait(_SECONDS_TO_A_KEY)
        return heard

    def ask_game_state(self):
        count = len(self.sim.spoken)
        self.key("s")
        answer = self.sim.said[count]
        self.key("escape")
        return answer

    def choose(self, name):
        for _ in range(20):
            if self.key("tab") == name:
                return self.key("return")
        raise AssertionError(f"{name} was not heard: {self.sim.said[-12:]}")

    def begin(self, title):
        for name in ("Play now", "Keyboard, by ear", title):
            self.choose(name)

    def make(self, game, position, move):
        """The hint key would be too easy, so each card is found with the digits and arrows."""
        if move == DRAW:
            return self.key("d")
        grip = Grip(move.source, move.size)
        self._find(game, position, grip)
        if best_moves(game, position, grip)[:1] == [move]:
            return self.key("b")
        if "selected" in self.key("return"):
            self._find(game, position, Grip(move.target))
            self.key("return")
        return None

    def _find(self, game, position, grip):
        place = game.place(grip.place)
        if place.kind.fanned or place.kind.in_row:
            self._jump(game, position, place)
        if not (place.kind.fanned or place.kind.in_row) or self._at != place.name:
            self._go_along(game, position, place)
        for size in range(2, grip.size + 1):
            assert card_name(game.cards(position, grip.place)[-size]) in self.key("up")

    def _jump(self, game, position, place):
        places = next(each for each in piles_and_rows(game) if place in each)
        self.key(next(k for k in _JUMPS if pile_for_key(game, k) == places[0]), listens=False)
        self._at = free_end(game, position, places).place

    def _go_along(self, game, position, place):
        name = spot_label(game, position, game.top(position, place.name))
        is_behind = self._at and game.index[place.name] < game.index[self._at]
        self._at = place.name
        for _ in range(60):
            if self.key("left" if is_behind else "right") == name:
                return
        raise AssertionError(f"{name} was not heard: {self.sim.said[-12:]}")
