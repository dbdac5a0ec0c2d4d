"""Simulated switch players. They are assumptions within published timings, not people."""

import heapq
import math
from dataclasses import dataclass, replace
from random import Random
from unittest.mock import patch

from games.rules.moves import DRAW
from games.rules.notation import read_move
from games.rules.places import Grip
from games.screens.choose_game import play_game
from games.screens.leaving import Countdown
from games.screens.setup.guide import Guide
from games.settings.definitions import LATE_PRESS, LOCKOUT, STEP, STOPS
from games.solver.automatic import finish
from games.solver.simple_player import ranked
from games.solver.tactics.base import distinct_moves
from scanner.calibration import late_press_window, step_time
from scanner.timing.distribution import Sample
from scanner.timing.model import FadingCount, PlayerModel
from tests.support.deals import shape
from tests.support.sim import Sim

_TIME_TO_FIND_IT_AGAIN = 0.5
"""For a later press of the same choice, the player is already looking at the right clock."""
_DOUBLE_HIT = (0.1, 0.7)
"""Seconds after the release. Some fall outside the default lock-out."""


@dataclass(frozen=True)
class Player:
    name: str
    mean: float
    spread: float
    hold: float
    gap: float
    passes: float = 0
    doubles: float = 0
    strays_a_minute: float = 0
    tired_mean: float | None = None
    tired_after: float = 20 * 60
    two_speeds: bool = False
    """Presses are evenly spread about two times, as if some needed a second try."""
    strays_in_a_burst: int = 1
    whims: float = 0
    """The share of choices at which the player wants a move that is not the likeliest."""

    def press_time(self, chance, elapsed=0):
        if self.two_speeds:
            middle = self.mean + self.spread * (-0.55 if chance.random() < 0.75 else 1.65)
            return middle + chance.uniform(-0.5, 0.5) * self.spread
        tiredness = min(elapsed / self.tired_after, 1)
        mean = self.mean + tiredness * ((self.tired_mean or self.mean) - self.mean)
        sigma = math.sqrt(math.log(1 + (self.spread / mean) ** 2))
        return chance.lognormvariate(math.log(mean) - sigma**2 / 2, sigma)

    def step(self):
        return round(step_time(self.mean, self.spread), 2)

    def late_press(self):
        chance = Random(0)
        return round(late_press_window([self.press_time(chance) for _ in range(50)]), 2)


PERFECT = Player("Perfect", 0.5, 0, 0.1, 0)
ERRING = (
    Player("Quick", 0.4, 0.08, 0.12, 0.25, 0.01),
    Player("Typical", 0.8, 0.25, 0.4, 1.1, 0.05, 0.02, 0.2),
    Player("Erratic", 1.1, 0.8, 0.6, 3, 0.1, 0.15, 2),
    Player("Tiring", 1.0, 0.35, 0.5, 1.5, 0.05, tired_mean=1.5),
)


_TYPICAL = ERRING[1]
UNUSUAL = (
    replace(_TYPICAL, name="Two speeds", mean=0.9, spread=0.45, two_speeds=True),
    replace(_TYPICAL, name="Bursts", strays_a_minute=2, strays_in_a_burst=4),
    replace(ERRING[3], name="Tiring fast", tired_after=3 * 60),
    replace(_TYPICAL, name="Own plans", whims=1 / 3),
)
"""Players who break the assumptions of the game's model."""


@dataclass(frozen=True)
class ClockUser:
    """The figures are those of seven switch users in the data published with Nomon."""

    name: str
    turn: float
    late: float
    spread: float
    wild: float
    """The share of presses that are more than three spreads out."""
    gap: float
    finds_in: float = 0.5
    """The median time to find the clock for a new choice."""
    finding_varies: float = 0
    """The spread of that time, on a log scale."""
    wanders: float = 0
    """How far the usual lateness drifts, from end to end, every five minutes."""
    hold = 0.15
    strays_a_minute = whims = 0

    def time_to_find(self, chance):
        return chance.lognormvariate(math.log(self.finds_in), self.finding_varies)

    def miss(self, chance, elapsed=0):
        late = self.late + self.wanders / 2 * math.sin(2 * math.pi * elapsed / 300)
        if chance.random() >= self.wild:
            return chance.gauss(late, self.spread)
        return late + chance.choice((-1, 1)) * chance.uniform(3 * self.spread, self.turn / 2)


CLOCK_USERS = (
    ClockUser("A", 2.4, 0.08, 0.04, 0.04, 0.6),
    ClockUser("B", 1.5, 0.09, 0.07, 0.07, 0.8),
    ClockUser("C", 4.4, 0.14, 0.11, 0.02, 1.1),
    ClockUser("D", 3.0, 0.06, 0.09, 0.07, 0.8),
    ClockUser("E", 2.4, 0.12, 0.07, 0.03, 0.8),
    ClockUser("F", 3.0, 0.11, 0.12, 0.01, 1.3),
    ClockUser("G", 5.4, 0.05, 0.20, 0.10, 0.7),
)
NEWCOMERS = tuple(
    replace(user, spread=spread, finds_in=finds_in, finding_varies=0.3, wanders=wanders)
    for user, spread, finds_in, wanders in zip(
        CLOCK_USERS,
        (0.14, 0.07, 0.20, 0.24, 0.20, 0.13, 0.23),
        (1.5, 1.2, 2.0, 2.5, 2.0, 1.5, 3.0),
        (0.1, 0.1, 0.2, 0.3, 0.2, 0.2, 0.3),
        strict=True,
    )
)
"""The spreads are those of the same users' first sittings. The rest is assumed."""


@dataclass
class Cost:
    won: bool = False
    highlights: int = 0
    presses: int = 0
    minutes: float = 0
    moves: int = 0
    unintended: int = 0
    choices: int = 0
    questions: int = 0
    early_presses: int = 0
    early_questions: int = 0
    """These two count only the first minute."""


class Hand:
    """Works the switch of a `Sim` in auto mode, as a player would who wants `goal()`."""

    def __init__(self, sim, player, seed):
        self.sim, self.player, self.chance = sim, player, Random(seed)
        self._edges = []
        self._last_press = self._free_at = -math.inf
        self._aiming = False
        self.meant_presses = 0
        self._next_stray = self._after_stray()

    def _after_stray(self):
        if not (rate := self.player.strays_a_minute / 60):
            return math.inf
        burst = self.player.strays_in_a_burst
        if burst > 1 and self.chance.random() > 1 / burst:
            return self.sim.now + self.player.hold + self.chance.uniform(0.1, 1.5)
        return self.sim.now + self.chance.expovariate(rate / burst)

    def aim_at(self, noon, period, again=True):
        """Press for a clock whose hand is at the top at this time, and every period after."""
        finding = _TIME_TO_FIND_IT_AGAIN if again else self.player.time_to_find(self.chance)
        ready = max(self.sim.now + finding, self._last_press + self.player.gap)
        noon += math.ceil((ready - noon) / period) * period
        at = noon + self.player.miss(self.chance, self.sim.now)
        self._edges = [edge for edge in self._edges if not edge[1] and not self._aiming]
        self._aiming = True
        self._press(at if at > self.sim.now else at + period, meant=True)

    def intend(self, patience=math.inf):
        """Press for what has just appeared. Once begun, a press cannot be called back."""
        player, now = self.player, self.sim.now
        ready = self._last_press + player.gap
        if (
            self._aiming
            or self.sim.mode == "clocks"
            or ready > now + patience
            or self.chance.random() < player.passes
        ):
            return
        at = max(now + player.press_time(self.chance, now), ready, self._free_at + 0.06)
        self._aiming = True
        self._press(at, meant=True)
        if self.chance.random() < player.doubles:
            self._press(at + player.hold + self.chance.uniform(*_DOUBLE_HIT), meant=False)

    def _press(self, at, meant):
        heapq.heappush(self._edges, (at, True, meant))
        heapq.heappush(self._edges, (at + self.player.hold, False, meant))

    @property
    def busy(self):
        return bool(self._edges)

    def rest(self):
        """Finish the presses that have begun."""
        self._next_stray = math.inf
        while self._edges:
            self.advance()

    def advance(self):
        sim = self.sim
        if self._next_stray <= sim.now + 1e-9:
            self._press(sim.now, meant=False)
            self._next_stray = self._after_stray()
        if self._edges and self._edges[0][0] <= sim.now + 1e-9:
            _, closed, meant = heapq.heappop(self._edges)
            if closed and meant:
                self.meant_presses += 1
                self._aiming, self._last_press = False, sim.now
                self._free_at = sim.now + self.player.hold
            sim.set_switch(1, closed)
        else:
            sim.advance(min([self._next_stray, *(edge[0] for edge in self._edges[:1])]) - sim.now)


class Plan:
    """What a player who knows a winning line wants next, wherever their slips have taken them."""

    def __init__(self, sim, known):
        self._sim, self._game, self._level = sim, known.game, sim.settings[STOPS]
        self._deal, self._next, self._wanted = known.deal, {}, {}
        position = known.game.start(known.deal.cards)
        for text in known.line:
            move = read_move(known.game, text)
            after = known.game.apply(position, move)
            self._next[shape(known.game, position)] = (move, shape(known.game, after))
            position = after

    @property
    def spoilt(self):
        profile, name = self._sim.profile, self._game.name
        kept = (profile.latest_game(name), *profile.kept_lines(name))
        return self._sim.has_quit or not any(play and play.deal == self._deal for play in kept)

    def goal(self):
        play = self._sim.play
        if play.game.name != self._game.name:
            return play_game(self._game.name).word
        if play.deal != self._deal:
            earlier = self._sim.table.state.earlier_positions
            return next(f"restore-{each.reached}" for each in earlier if each.deal == self._deal)
        if self._sim.settings[STOPS] != self._level:
            return f"stops-{self._level}"
        return self.move_from(play.position)

    def move_from(self, position):
        if position not in self._wanted:
            self._wanted[position] = str(self._find_move(position))
        return self._wanted[position]

    def _find_move(self, position):
        game = self._game
        if known := self._next.get(shape(game, position)):
            move, after = known
            moves = distinct_moves(game, position)
            if self._level == "table":
                moves = sorted(game.moves(position), key=lambda other: other != move)
            return next(m for m in moves if shape(game, game.apply(position, m)) == after)
        return next(iter(finish(game, position)), "undo")

    def choices_for(self, move, position):
        """At `table`, a move is one choice if picking up its card plays it, and otherwise two."""
        move = read_move(self._game, move)
        direct = move == DRAW or self._game.direct(position, Grip(move.source, move.size))
        return 1 if direct or self._level == "moves" else 2

    def wants(self, leads_to):
        goal, level = self.goal(), self._sim.scanner.progress.level
        if any(goal in stop.value.leads_to for stop in level):
            return goal in leads_to
        return bool({"back", "no", "resume", "leave-set-up", "done"} & {*leads_to[:1]})


def play_to_win(sim, known, player, seed, hours=12):
    hand, plan, cost = Hand(sim, player, seed), Plan(sim, known), Cost()
    start, read = sim.now, len(sim.log) - 1
    sim.slow = True  # A player who knows the line needs no solver.
    while not plan.spoilt and sim.now < start + hours * 3600:
        for entry in sim.log[read:]:
            match entry:
                case {"event": "highlight", "leads_to": leads_to}:
                    cost.highlights += 1
                    if not sim.play.won and plan.wants(leads_to):
                        hand.intend(patience=sim.settings[STEP])
                case {"event": "clocks", "stops": stops, "period": period}:
                    wanted = next((s for s in stops if plan.wants(s["leads_to"])), stops[0])
                    again = any(lit.asked for lit in sim.scanner.lit)
                    hand.aim_at(entry["t"] + wanted["noon"], period, again)
                case {"event": "press"}:
                    cost.presses += 1
                    cost.early_presses += entry["t"] < start + 60
                case {"event": "sound", "name": "ask"}:
                    cost.questions += 1
                    cost.early_questions += entry["t"] < start + 60
                case {"event": "move", "auto": False, "move": move}:
                    cost.moves += 1
                    before = sim.play.positions[sim.play.reached - 1]
                    ours = sim.play.deal == known.deal
                    cost.choices += plan.choices_for(move, before) if ours else 1
                    cost.unintended += not ours or move != plan.move_from(before)
                case {"event": "game", "status": "won"}:
                    cost.won, cost.minutes = True, (sim.now - start) / 60
                    return cost
        read = len(sim.log)
        scanner = sim.scanner
        unwanted = (sim.waiting and not sim.counting_down) or isinstance(sim.screen, Countdown)
        if (scanner.resting or unwanted) and not scanner.locked:
            hand.aim_at(sim.now, 1) if sim.mode == "clocks" and not hand.busy else hand.intend()
        hand.advance()
    return cost


def game_cost(known, settings, player, seed):
    sim = Sim.of(known, settings)
    plan = Plan(sim, known)

    def misjudged(game, position, moves, before):
        """For a share of positions, the move that the player wants is rated the least likely."""
        order = ranked(game, position, moves, before)
        if sim.play.deal != known.deal or Random(str(position)).random() >= player.whims:
            return order
        return sorted(order, key=lambda move: str(move) == plan.move_from(position))

    with patch("games.table.levels.ranked", misjudged if player.whims else ranked):
        return play_to_win(sim, known, player, seed)


def set_up(sim, player, seed):
    """From the first step to the end, erring as the player does. Returns the minutes taken."""
    hand, start, read = Hand(sim, player, seed), sim.now, len(sim.log)
    labels = ("Automatic", "Playable cards", "Moves", "Carry on", "No")
    while any(isinstance(screen, Guide) for screen in sim.screens):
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
    # These are set again in case of a slip.
    sim.change_settings({"scan.stops": "playable", "scan.mode": "auto"})
    timing = {setting.key: sim.settings[setting] for setting in (STEP, LATE_PRESS, LOCKOUT)}
    return minutes, timing, play_to_win(sim, known, player, seed)


def known_model(player, presses=60):
    """What the game has learnt of a player after some minutes of play."""
    chance = Random(0)
    return PlayerModel(
        reactions=tuple(Sample(((player.press_time(chance), 1.0),)) for _ in range(presses)),
        aims=tuple(Sample(((chance.gauss(0.1, player.spread / 4), 1.0),)) for _ in range(presses)),
        gaps=(player.gap + 0.5,) * 10,
        passes=FadingCount(presses * player.passes, presses),
        strays=FadingCount(5 * player.strays_a_minute, 5 * 60),
        doubles=FadingCount(presses * player.doubles / 3, presses),
    )
