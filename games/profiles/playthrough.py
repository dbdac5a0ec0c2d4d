"""One deal being played: its moves, the place reached in them, and what it has cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.profiles.goals import Challenge
from games.rules.cards import Card
from games.rules.game import Game
from games.rules.moves import DRAW, Move
from games.rules.places import Position


@dataclass(frozen=True)
class Deal:
    """The cards in the order in which they are dealt, and the deal's number if it has one."""

    cards: tuple[Card, ...]
    number: int | None = None


def numbered_deal(game: Game, number: int) -> Deal:
    return Deal(game.shuffle(number), number)


class Stars(NamedTuple):
    """The three stars that a game can earn."""

    won: bool
    no_hint: bool
    par: bool


@dataclass(frozen=True)
class SavedGame:
    """A playthrough at one moment. With only a game and a deal, it is one that has yet to begin."""

    game: Game
    deal: Deal
    moves: tuple[Move, ...] = ()
    automatic: tuple[bool, ...] = ()
    """For each move, whether the game made it."""
    reached: int = 0
    """How many of the moves stand. The rest have been undone, and can be redone."""
    won: bool = False
    seconds: float = 0.0
    presses: int = 0
    paused: bool = False
    counted: bool = False
    """Whether the statistics already hold this game."""
    counted_win: bool = False
    aimless_moves: int = 0
    """How many of the last moves were made while presses looked aimless."""
    score: int | None = None
    """That of the moves that stand, in a game that has one."""
    par: int | None = None
    """The length of the solver's win of this deal, once it has found one."""
    hinted: bool = False
    challenge: Challenge | None = None

    @property
    def stars(self) -> Stars:
        within_par = self.par is not None and self.reached <= self.par
        return Stars(self.won, self.won and not self.hinted, self.won and within_par)

    @property
    def meets_challenge(self) -> bool:
        challenge = self.challenge
        return bool(
            self.won and challenge and challenge.is_met(self.reached, self.score, self.hinted)
        )

    def afresh(self) -> "SavedGame":
        """The same deal and challenge, not yet begun."""
        return SavedGame(self.game, self.deal, par=self.par, challenge=self.challenge)

    @property
    def own_moves(self) -> int:
        """How many moves came before any aimless ones."""
        return len(self.moves) - self.aimless_moves


class Playthrough:
    """A game in progress, with every position so far. Undo and redo move `reached` among them."""

    def __init__(self, saved: SavedGame) -> None:
        self.game = saved.game
        self.deal = saved.deal
        self.moves = list(saved.moves)
        self.automatic = list(saved.automatic)
        self.reached = saved.reached
        self.seconds = saved.seconds
        self.presses = saved.presses
        self.par = saved.par
        self.hinted = saved.hinted
        self.challenge = saved.challenge
        self._counted = saved.counted
        self._counted_win = saved.counted_win
        self._aimless_moves = saved.aimless_moves
        self._left_lines: list[SavedGame] = []
        self.positions = [self.game.start(self.deal.cards)]
        for move in self.moves:
            self.positions.append(self.game.apply(self.positions[-1], move))

    def saved(self, paused: bool = False) -> SavedGame:
        return SavedGame(
            game=self.game,
            deal=self.deal,
            moves=tuple(self.moves),
            automatic=tuple(self.automatic),
            reached=self.reached,
            won=self.won,
            seconds=self.seconds,
            presses=self.presses,
            paused=paused,
            counted=self._counted,
            counted_win=self._counted_win,
            aimless_moves=self._aimless_moves,
            score=self.score,
            par=self.par,
            hinted=self.hinted,
            challenge=self.challenge,
        )

    @property
    def score(self) -> int | None:
        return self.game.score(self.positions, self.moves[: self.reached])

    @property
    def run_length(self) -> int | None:
        return self.game.run_length(self.moves[: self.reached])

    @property
    def position(self) -> Position:
        return self.positions[self.reached]

    @property
    def history(self) -> list[Position]:
        """The positions that came before this one."""
        return self.positions[: self.reached]

    @property
    def won(self) -> bool:
        return self.game.won(self.position)

    @property
    def drawn_from(self) -> Position | None:
        """The position before this one, if the player has just drawn by their own choice."""
        last = self.reached - 1
        just_drew = self.moves[last:] == [DRAW] and last >= 0 and not self.automatic[last]
        return self.positions[last] if just_drew else None

    @property
    def took_from_home(self) -> bool:
        """Whether the last move took a card back from where it had been built."""
        if not self.reached:
            return False
        move = self.moves[self.reached - 1]
        kind = self.game.kind
        return bool(kind(move.source).home and move.target and not kind(move.target).home)

    def play(self, move: Move, automatic: bool = False) -> None:
        """Play a legal move. Moves that had been undone go to `take_left_lines`."""
        if self.moves[self.reached :] not in ([], [move]):
            self._left_lines.append(self.saved())
        self._aimless_moves = 0
        del self.moves[self.reached :]
        del self.automatic[self.reached :]
        del self.positions[self.reached + 1 :]
        self.positions.append(self.game.apply(self.position, move))
        self.moves.append(move)
        self.automatic.append(automatic)
        self.reached += 1

    def undo(self) -> Sequence[Move]:
        """Take back one move, or a whole chain of automatic ones, and return them as played."""
        end = self.reached
        self.reached = max(self.reached - 1, 0)
        while self._inside_chain():
            self.reached -= 1
        return self.moves[self.reached : end]

    def redo(self) -> Sequence[Move]:
        """Play again one move or a chain of automatic ones, and return them."""
        start = self.reached
        self.reached = min(self.reached + 1, len(self.moves))
        while self._inside_chain():
            self.reached += 1
        return self.moves[start : self.reached]

    def rewind(self, reached: int) -> None:
        self.reached = reached

    def take_left_lines(self) -> list[SavedGame]:
        """The lines that a new move has branched from since the last call, to be kept."""
        left = self._left_lines
        self._left_lines = []
        return left

    def mark_aimless(self, moves: int) -> None:
        self._aimless_moves = moves

    def pass_time(self, seconds: float) -> None:
        self.seconds += seconds

    def set_par(self, par: int) -> None:
        self.par = par

    def note_hint(self) -> None:
        self.hinted = True

    def count_press(self) -> None:
        self.presses += 1

    def take_uncounted(self) -> tuple[bool, bool]:
        """Whether the statistics have yet to count this game, and its win.

        A game counts at its first move and a win counts once, however often it is undone.
        """
        began = bool(self.moves) and not self._counted
        won = self.won and not self._counted_win
        self._counted = self._counted or began
        self._counted_win = self._counted_win or won
        return began, won

    def _inside_chain(self) -> bool:
        """Whether the moves on both sides of this position are automatic."""
        if not 0 < self.reached < len(self.automatic):
            return False
        return self.automatic[self.reached - 1] and self.automatic[self.reached]
