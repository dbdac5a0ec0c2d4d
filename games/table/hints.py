"""What the solver knows of one deal, and the checks that it runs while the player thinks."""

from collections.abc import Callable, Sequence
from typing import Protocol

from games.catalogue import Template
from games.edge.effects import RunTask
from games.profiles.playthrough import Playthrough
from games.rules.game import Game
from games.rules.moves import Move
from games.rules.places import Position
from games.settings.definitions import WARN_WHEN_LOST
from games.solver.search import Solution, Verdict
from games.solver.simple_player import ranked
from games.solver.tactics.registry import tactics_for
from games.solver.tasks import (
    Answer,
    CheckDeadEnd,
    FindDeal,
    FindLastWinnable,
    FindPar,
    Found,
    Solve,
    Task,
)
from games.table.context import BadNews, TableContext
from games.table.state import Hint
from games.text.moves import move_label

_GUESS = Template("Hint, but only a guess: {move}")


_HINT_SECONDS = 4
_WARNING_SECONDS = 5
_MOVES_BEFORE_NEXT_DEAL = 10
"""The search for the next deal waits this long, in case the player is only looking at the game."""


HINT_TEXT = Template("Hint: {move}")


class NextDeal(Protocol):
    """The player's next deal, which the solver looks for when it has nothing else to do."""

    def search_for_next_deal(self) -> FindDeal | None: ...

    def next_deal_found(self, search: FindDeal, number: int) -> None: ...


class _Routes:
    """What the solver has proved about the positions of one deal."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._hopeless: set[Position] = set()
        self._next: dict[Position, tuple[int, Move]] = {}
        """For each position on a winning line, the moves that are left and the first of them."""

    def learn(self, position: Position, line: Sequence[Move]) -> None:
        """A position keeps its shortest known route, so following hints can never go round."""
        for done, move in enumerate(line):
            left = len(line) - done
            if position not in self._next or left < self._next[position][0]:
                self._next[position] = (left, move)
            position = self._game.apply(position, move)

    def learn_hopeless(self, position: Position) -> None:
        self._hopeless.add(position)

    def is_hopeless(self, position: Position) -> bool:
        return position in self._hopeless

    def next_move(self, position: Position) -> Move | None:
        return self._next[position][1] if position in self._next else None


class Hints:
    """Gives hints from what the solver has proved, and keeps it checking in the background."""

    def __init__(self, play: Playthrough, context: TableContext, next_deal: NextDeal) -> None:
        self._play = play
        self._context = context
        self._next_deal = next_deal
        self._routes = _Routes(play.game)
        self._told_of_dead_end: int | None = None
        """The move at which the player was told. They are not told again unless they undo it."""
        self._checks: list[Callable[[], Task | None]] = []
        self._running: Task | None = None
        self._news: BadNews | None = None
        self._has_sought_par = play.par is not None
        self.position_changed()

    def position_changed(self) -> None:
        play = self._play
        told = self._told_of_dead_end
        if told is not None and play.reached < told:
            self._told_of_dead_end = None
        checks = [self._dead_end_check, self._warning_check, self._par_search, self._deal_search]
        self._checks = checks if play.game.moves(play.position) else []
        self._news = None
        self.stop_checking()

    def stop_checking(self) -> None:
        if self._running:
            self._running = None
            self._context.send(RunTask(None))

    def run_next_check(self) -> None:
        while self._checks and not self._running:
            check = self._checks.pop(0)
            if task := check():
                self._running = task
                self._context.send(RunTask(task))

    def check_done(self, task: Task, answer: Answer) -> None:
        if task is not self._running:
            return
        self._running = None
        play = self._play
        if isinstance(task, FindDeal) and isinstance(answer, Found):
            self._next_deal.next_deal_found(task, answer.number)
        elif isinstance(task, FindPar):
            self._has_sought_par = True
            if isinstance(answer, Solution) and answer.verdict is Verdict.WINNABLE:
                play.set_par(len(answer.line))
                self._routes.learn(task.position, answer.line)
        elif isinstance(task, CheckDeadEnd) and answer is True:
            self._routes.learn_hopeless(play.position)
            self._news = BadNews.DEAD_END
            self._checks = []
        elif isinstance(task, Solve):
            self.learn(answer)
            if self._routes.is_hopeless(play.position):
                was_winnable = play.reached and self._routes.next_move(play.history[-1])
                self._news = BadNews.JUST_LOST if was_winnable else BadNews.HOPELESS

    def take_news(self) -> BadNews | None:
        news = self._news
        self._news = None
        if news is BadNews.DEAD_END:
            self._told_of_dead_end = self._play.reached
        return news

    def search_for_hint(self) -> Solve | None:
        """The search that a hint needs, unless the answer is already known."""
        position = self._play.position
        known = self._routes.next_move(position) or self._routes.is_hopeless(position)
        return None if known else Solve(self._play.game, position, _HINT_SECONDS)

    def learn(self, answer: Answer) -> None:
        """Take in the solver's verdict on the present position."""
        if isinstance(answer, Solution) and answer.verdict is Verdict.WINNABLE:
            self._routes.learn(self._play.position, answer.line)
        elif isinstance(answer, Solution) and answer.verdict is Verdict.UNWINNABLE:
            self._routes.learn_hopeless(self._play.position)

    def hint(self) -> Hint | None:
        """The next move of a winning line, or else a guess. A hopeless position has no hint."""
        game = self._play.game
        position = self._play.position
        if self._routes.is_hopeless(position):
            return None
        proven = self._routes.next_move(position)
        move = proven or self._guess()
        text = HINT_TEXT if proven else _GUESS
        return Hint(move, text(move=move_label(game, position, move, with_source=True)))

    def search_for_way_back(self) -> FindLastWinnable:
        history = self._play.history
        known = (n for n, position in enumerate(history) if self._routes.next_move(position))
        return FindLastWinnable(self._play.game, tuple(history[max(known, default=0) :]))

    def way_back(self, search: FindLastWinnable, answer: Answer) -> int | None:
        """The number of moves after which the game could last be won, if there is one."""
        start = self._play.reached - len(search.positions)
        if isinstance(answer, Found):
            self._routes.learn(search.positions[answer.number], answer.line)
            return start + answer.number
        return start if search.positions and self._routes.next_move(search.positions[0]) else None

    def _guess(self) -> Move:
        """The likeliest move, and if possible one that leads somewhere new."""
        game = self._play.game
        position = self._play.position
        been = set(self._play.history)
        moves = ranked(game, position, game.moves(position))
        return next((move for move in moves if game.apply(position, move) not in been), moves[0])

    def _dead_end_check(self) -> Task | None:
        game = self._play.game
        position = self._play.position
        if self._told_of_dead_end is not None or self._routes.next_move(position):
            return None
        tactics = tactics_for(game)
        progress = tactics.progress(position)
        results = (game.apply(position, move) for move in game.moves(position))
        stuck = not any(tactics.advances(progress, result) for result in results)
        return CheckDeadEnd(game, position) if stuck else None

    def _warning_check(self) -> Task | None:
        play = self._play
        if not self._context.settings[WARN_WHEN_LOST] or self._routes.next_move(play.position):
            return None
        warned = any(map(self._routes.is_hopeless, play.history))
        return None if warned else Solve(play.game, play.position, _WARNING_SECONDS)

    def _par_search(self) -> Task | None:
        play = self._play
        return None if self._has_sought_par else FindPar(play.game, play.positions[0])

    def _deal_search(self) -> Task | None:
        if self._play.reached < _MOVES_BEFORE_NEXT_DEAL:
            return None
        return self._next_deal.search_for_next_deal()
