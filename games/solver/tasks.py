"""The questions that the game puts to the solver. Each is a value that a worker can run."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from games.rules.game import Game
from games.rules.moves import Move
from games.rules.places import Position
from games.solver.first_stops import assists_that_matter, first_stops_win
from games.solver.search import ShouldStop, Solution, Verdict, Work, finish, solving
from games.solver.simple_player import simple_player_wins
from games.solver.tactics.registry import tactics_for

T = TypeVar("T")

LAST_RANDOM_DEAL = 999_999_999
QUICK_PROOF = 1500
"""A deal is used only if the solver wins it within this many positions, so hints come at once."""
_GENTLE_TRIES, _GENTLE_LOSSES = 10, 2
_PROBE = 8000
_MOST_IN_PLAY = 20_000
"""This keeps the solver's process small, however fast the computer is."""
_LARGEST_DEAD_END = 5000


class Found(NamedTuple):
    number: int
    """The number of the deal, or the index of the position in the game's history."""
    line: tuple[Move, ...]


class _Question(ABC, Generic[T]):
    @abstractmethod
    def work(self) -> Work[T]: ...

    def run(self, should_stop: ShouldStop) -> T:
        return finish(self.work(), should_stop)


@dataclass(frozen=True)
class Solve(_Question[Solution]):
    game: Game
    position: Position
    seconds: float

    def work(self) -> Work[Solution]:
        return solving(self.game, self.position, _MOST_IN_PLAY)


@dataclass(frozen=True)
class FindPar(_Question[Solution]):
    """A short win for the player to measure their own against, the same on every computer.

    It is seldom the shortest, but searches that charge more for a move gain only about 1%.
    """

    game: Game
    position: Position
    seconds: float = 10

    def work(self) -> Work[Solution]:
        return solving(self.game, self.position, _PROBE)


@dataclass(frozen=True)
class CheckDeadEnd(_Question[bool]):
    """Whether only pointless moves remain. That is also a proof that the game is lost."""

    game: Game
    position: Position
    seconds: float = 3

    def work(self) -> Work[bool]:
        tactics = tactics_for(self.game)
        progress = tactics.progress(self.position)
        open_positions, seen = [self.position], {tactics.key(self.position)}
        while open_positions:
            if len(seen) > _LARGEST_DEAD_END or (yield):
                return False
            position = open_positions.pop()
            for step, _ in tactics.steps(position):
                result = tactics.after(position, step)
                if tactics.advances(progress, result):
                    return False
                if (key := tactics.key(result)) not in seen:
                    seen.add(key)
                    open_positions.append(result)
        return not self.game.won(self.position)


@dataclass(frozen=True)
class FindLastWinnable(_Question[Found | None]):
    """The latest of a game's positions that can be proved winnable."""

    game: Game
    positions: tuple[Position, ...]
    seconds: float = 20

    def work(self) -> Work[Found | None]:
        # Whatever came before a winnable position was winnable too, so halving finds the last.
        found, low, high = None, 0, len(self.positions)
        while low < high:
            middle = (low + high) // 2
            solution = yield from solving(self.game, self.positions[middle], _PROBE)
            if solution.verdict is Verdict.WINNABLE:
                found, low = Found(middle, solution.line), middle + 1
            else:
                high = middle
        return found


@dataclass(frozen=True)
class FindDeal(_Question[Found | None]):
    """A random deal that the solver wins quickly.

    A gentle one is also won by always pressing the first stop, and usually by the simple player.
    A hard one is lost by both.
    """

    game: Game
    quality: str
    """One of "gentle", "winnable" and "hard"."""
    seed: int
    seconds: float = 60

    def work(self) -> Work[Found | None]:
        chance = Random(self.seed)
        while not (yield):
            number = chance.randint(1, LAST_RANDOM_DEAL)
            if line := (yield from self.line_for(number, chance)):
                return Found(number, line)
        return None

    def line_for(self, number: int, chance: Random) -> Work[tuple[Move, ...]]:
        """A win of the numbered deal, if it is one of those sought."""
        position = self.game.start(self.game.shuffle(number))
        if not (yield from self.plays_as_sought(position, chance)):
            return ()
        solution = yield from solving(self.game, position, QUICK_PROOF)
        return solution.line

    def plays_as_sought(self, position: Position, chance: Random) -> Work[bool]:
        """Whether play without lookahead goes as this quality requires. It proves no win."""
        if self.quality == "gentle":
            return self._usually_won(position, chance) and first_stops_win(self.game, position)
        if self.quality == "hard":
            return (yield from self._needs_judgement(position, chance))
        return True

    def _needs_judgement(self, position: Position, chance: Random) -> Work[bool]:
        # The simple player never repeats a position. That rules out most deals which the first
        # stops lose only by going round in a circle, and it is the quicker test.
        if simple_player_wins(self.game, position, chance):
            return False
        for assists in assists_that_matter(self.game):
            if (yield) or first_stops_win(self.game, position, assists):
                return False
        return True

    def _usually_won(self, position: Position, chance: Random) -> bool:
        losses = 0
        for tries in range(_GENTLE_TRIES):
            losses += not simple_player_wins(self.game, position, chance)
            if losses > min(tries, _GENTLE_LOSSES):
                return False
        return True


Task = Solve | CheckDeadEnd | FindLastWinnable | FindDeal | FindPar
Answer = Solution | Found | bool | None
