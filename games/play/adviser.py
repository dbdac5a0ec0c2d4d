"""Hints, dead ends and warnings: asks the solver, and acts on its answers when they come."""

from collections.abc import Callable
from dataclasses import dataclass

from games.messages.effects import RunTask
from games.messages.view import Panel
from games.play import flow, panels
from games.play.session import Session
from games.play.stops import move_stop
from games.play.table import Table
from games.player.dealer import kind_of_deal
from games.rules.moves import Move
from games.rules.places import Position
from games.settings.definitions import DEALS, WARN_WHEN_LOST
from games.solver.search import Solution, Verdict
from games.solver.simple_player import ranked
from games.solver.tactics.registry import tactics_for
from games.solver.tasks import Answer, CheckDeadEnd, FindLastWinnable, Found, Solve, Task
from games.text import advice as words
from games.text.moves import move_label

_HINT_SECONDS = 4
_WARNING_SECONDS = 5
_MOVES_BEFORE_NEXT_DEAL = 10
"""Someone who only looks at a game costs no search for the next."""


@dataclass(frozen=True)
class _Job:
    ticket: int
    then: Callable[[Answer], None]
    awaited: bool
    """The player asked for it, and the scan waits."""


class Adviser:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._job: _Job | None = None
        self._tickets = 0
        self._watched: tuple[Table, Position] | None = None
        self._checks: list[Callable[[Table], None]] = []
        self._news: Callable[[], None] | None = None
        """Bad news that waits until no menu is open."""

    def keep_up(self) -> None:
        """Called after every input and tick."""
        session, table = self._session, self._session.table
        if table is None:
            return
        if session.pending:
            return
        if self._watched != (table, table.position):
            self._watched, self._news = (table, table.position), None
            self._cancel()
            playing = not (table.play.won or table.lost)
            self._checks = [self._check_dead_end, self._warn, self._find_deal] if playing else []
        if self._job and self._job.awaited and not session.waiting:
            self._cancel()  # A press, or a click elsewhere, called it off.
        if self._news and not session.panel and not session.waiting:
            news, self._news = self._news, None
            news()
        while self._checks and not self._job:
            self._checks.pop(0)(table)

    def answered(self, ticket: int, answer: Answer) -> None:
        if self._job and self._job.ticket == ticket:
            job, self._job = self._job, None
            job.then(answer)

    def hint(self, table: Table) -> None:
        def then(answer: Answer) -> None:
            self._learn(table, answer)
            self._give_hint(table)
            self._session.scanner.lock_out()

        table.held = None
        if table.play.won or table.lost:
            self._session.outbox.refuse(words.NO_HINT)
            self._session.back_to_table()
        elif table.routes.next_move(table.position) or table.position in table.routes.hopeless:
            self._give_hint(table)
        else:
            self._await(Solve(table.game, table.position, _HINT_SECONDS), then, words.SEEKING_HINT)

    def go_back(self, table: Table) -> None:
        """To the last position that could be won."""
        history = table.play.positions[: table.play.reached]
        known = (n for n, position in enumerate(history) if table.routes.next_move(position))
        start = max(known, default=0)

        def then(answer: Answer) -> None:
            session = self._session
            if isinstance(answer, Found):
                table.routes.learn(history[start + answer.number], answer.line)
                table.rewind(start + answer.number)
            elif history and table.routes.next_move(history[start]):
                table.rewind(start)
            else:
                self._tell(table, panels.no_way_back())
                return
            flow.after_change(session, table)
            session.scanner.lock_out()

        self._await(FindLastWinnable(table.game, tuple(history[start:])), then, words.SEEKING_BACK)

    def _ask(self, task: Task, then: Callable[[Answer], None], awaited: bool = False) -> None:
        self._tickets += 1
        self._job = _Job(self._tickets, then, awaited)
        self._session.outbox.add(RunTask(self._tickets, task))

    def _await(self, task: Task, then: Callable[[Answer], None], prompt: str) -> None:
        self._session.back_to_table(wait=prompt)
        self._session.outbox.say_what_is_shown(prompt)
        self._ask(task, then, awaited=True)

    def _cancel(self) -> None:
        if self._job:
            self._session.outbox.add(RunTask(self._job.ticket, None))
        self._job = None

    def _learn(self, table: Table, answer: Answer) -> None:
        if isinstance(answer, Solution) and answer.verdict is Verdict.WINNABLE:
            table.routes.learn(table.position, answer.line)
        elif isinstance(answer, Solution) and answer.verdict is Verdict.UNWINNABLE:
            table.routes.hopeless.add(table.position)

    def _give_hint(self, table: Table) -> None:
        if table.position in table.routes.hopeless:
            self._tell(table, panels.hopeless(words.HOPELESS))
            return
        proven = table.routes.next_move(table.position)
        move = proven or _guess(table)
        text = words.HINT if proven else words.GUESS
        label = text.format(move=move_label(table.game, table.position, move))
        table.offer = move_stop(table.game, table.position, move, label, key="hint")
        self._session.outbox.say(label)
        self._session.back_to_table()

    def _tell(self, table: Table, panel: Panel) -> None:
        table.held = None
        self._session.back_to_table()
        self._session.open(panel)
        self._session.scanner.lock_out()

    def _check_dead_end(self, table: Table) -> None:
        def tell() -> None:
            table.told_over = table.play.reached
            flow.report_loss(self._session, table)
            self._tell(table, panels.dead_end(table.play))

        def then(answer: Answer) -> None:
            if answer is True:
                table.routes.hopeless.add(table.position)
                self._news, self._checks = tell, []

        game, position, tactics = table.game, table.position, tactics_for(table.game)
        if table.told_over is not None or table.routes.next_move(position):
            return
        progress = tactics.progress(position)
        if not any(
            tactics.advances(progress, game.apply(position, m)) for m in game.moves(position)
        ):
            self._ask(CheckDeadEnd(game, position), then)

    def _warn(self, table: Table) -> None:
        def tell() -> None:
            self._session.outbox.sound("lost")
            self._tell(table, panels.hopeless(words.JUST_LOST if earlier else words.HOPELESS))

        def then(answer: Answer) -> None:
            self._learn(table, answer)
            if table.position in table.routes.hopeless:
                self._news = tell

        history = table.play.positions[: table.play.reached]
        warned = not table.routes.hopeless.isdisjoint(history)
        earlier = bool(history and table.routes.next_move(history[-1]))
        winnable = table.routes.next_move(table.position)
        if self._session.settings[WARN_WHEN_LOST] and not warned and not winnable:
            self._ask(Solve(table.game, table.position, _WARNING_SECONDS), then)

    def _find_deal(self, table: Table) -> None:
        session = self._session
        if table.play.reached < _MOVES_BEFORE_NEXT_DEAL:
            return
        game = session.settings.game(table.game.name)
        quality, fresh = session.settings[DEALS], session.profile.next_deals
        if search := session.dealer.search_for(game, quality, fresh):

            def then(answer: Answer) -> None:
                if isinstance(answer, Found):
                    fresh[kind_of_deal(game, quality)] = answer.number

            self._ask(search, then)


def _guess(table: Table) -> Move:
    """The likeliest move, and if possible one that leads somewhere new."""
    game, position = table.game, table.position
    moves = ranked(game, position, game.moves(position))
    been = set(table.play.positions[: table.play.reached])
    return next((move for move in moves if game.apply(position, move) not in been), moves[0])
