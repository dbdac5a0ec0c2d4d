"""What the solver knows of one deal, and the checks that it runs while the player thinks."""

from collections.abc import Callable

from games.edge.effects import RunTask
from games.profiles.playthrough import Playthrough
from games.rules.moves import Move
from games.session.requests import BadNews, DealFound, Request
from games.settings.definitions import WARN_WHEN_LOST
from games.settings.values import Settings
from games.solver.search import Solution, Verdict
from games.solver.simple_player import ranked
from games.solver.tactics.registry import tactics_for
from games.solver.tasks import Answer, CheckDeadEnd, FindDeal, FindLastWinnable, Found, Solve, Task
from games.table.routes import Routes
from games.table.state import Hint
from games.text import advice as words
from games.text.moves import move_label

_HINT_SECONDS = 4
_WARNING_SECONDS = 5
_MOVES_BEFORE_NEXT_DEAL = 10
"""The search for the next deal waits this long, in case the player is only looking at the game."""


class Hints:
    def __init__(self, play: Playthrough, next_deal: Callable[[], FindDeal | None]) -> None:
        """`next_deal` gives the search for this game's next deal, if one is needed."""
        self._play = play
        self._next_deal = next_deal
        self._routes = Routes(play.game)
        self._told_of_dead_end: int | None = None
        """The move at which the player was told. They are not told again unless they undo it."""
        self._checks: list[Callable[[Settings], Task | None]] = []
        self._running: Task | None = None
        self._news: BadNews | None = None
        self.position_changed()

    def position_changed(self) -> list[Request]:
        play = self._play
        told = self._told_of_dead_end
        if told is not None and play.reached < told:
            self._told_of_dead_end = None
        checks = [self._dead_end_check, self._warning_check, self._deal_search]
        self._checks = checks if play.game.moves(play.position) else []
        self._news = None
        return self.stop_checking()

    def stop_checking(self) -> list[Request]:
        running = self._running
        self._running = None
        return [RunTask(None)] if running else []

    def run_next_check(self, settings: Settings) -> list[Request]:
        while self._checks and not self._running:
            if task := self._checks.pop(0)(settings):
                self._running = task
                return [RunTask(task)]
        return []

    def check_done(self, task: Task, answer: Answer) -> list[Request]:
        if task is not self._running:
            return []
        self._running, play = None, self._play
        if isinstance(task, FindDeal) and isinstance(answer, Found):
            return [DealFound(task, answer.number)]
        if isinstance(task, CheckDeadEnd) and answer is True:
            self._routes.learn_hopeless(play.position)
            self._news = BadNews.DEAD_END
            self._checks = []
        elif isinstance(task, Solve):
            self.learn(answer)
            if self._routes.is_hopeless(play.position):
                was_winnable = play.reached and self._routes.next_move(play.history[-1])
                self._news = BadNews.JUST_LOST if was_winnable else BadNews.HOPELESS
        return []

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
        text = words.HINT if proven else words.GUESS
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

    def _dead_end_check(self, _: Settings) -> Task | None:
        game = self._play.game
        position = self._play.position
        if self._told_of_dead_end is not None or self._routes.next_move(position):
            return None
        tactics = tactics_for(game)
        progress = tactics.progress(position)
        results = (game.apply(position, move) for move in game.moves(position))
        stuck = not any(tactics.advances(progress, result) for result in results)
        return CheckDeadEnd(game, position) if stuck else None

    def _warning_check(self, settings: Settings) -> Task | None:
        play = self._play
        if not settings[WARN_WHEN_LOST] or self._routes.next_move(play.position):
            return None
        warned = any(map(self._routes.is_hopeless, play.history))
        return None if warned else Solve(play.game, play.position, _WARNING_SECONDS)

    def _deal_search(self, _: Settings) -> Task | None:
        return self._next_deal() if self._play.reached >= _MOVES_BEFORE_NEXT_DEAL else None
