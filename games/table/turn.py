"""How a turn unfolds: a move, its preview, automatic moves, and waiting for the solver."""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from games.edge.commands import Play
from games.edge.effects import Log, RunTask, Sound
from games.profiles.playthrough import Playthrough
from games.rules.moves import DRAW, Move
from games.session.requests import (
    BackToTable,
    BadNews,
    LockOut,
    Request,
    Rescan,
    Say,
    StandStill,
    refuse,
)
from games.settings import definitions as keys
from games.settings.values import Settings
from games.solver.automatic import draws_to_a_play, finish, spare_cards_home
from games.solver.tasks import Answer, FindDeal, FindLastWinnable, Solve, Task
from games.table.coach import Coach
from games.table.hints import Hints
from games.table.state import GLIDE_SECONDS, Hint, TableState
from games.table.waiting import (
    Attention,
    AutomaticMoves,
    Celebration,
    Countdown,
    Preview,
    Search,
    Thinking,
    Waiting,
    prompt,
)
from games.text import advice, screens
from games.text import moves as words
from games.text.answers import available_moves
from games.text.controls import HOW_TO_CHOOSE
from games.text.grammar import sentences
from games.text.learning import HOW_TO_MOVE
from games.text.lessons import Lesson
from scanner.options import Mode
from scanner.presses import INSTANT

_CELEBRATION = 4.5
_STILL_CELEBRATION = 2.5


class Turn:
    def __init__(
        self,
        play: Playthrough,
        next_deal: Callable[[], FindDeal | None],
        lesson: Lesson | None = None,
    ) -> None:
        self.state = TableState(play)
        self.waiting: Waiting | None = None
        self._hints = Hints(play, next_deal)
        self._coach = lesson and Coach(play, lesson)
        self._begun = False

    @property
    def lesson(self) -> str:
        if not self._coach:
            return ""
        hint = self._coach.hint()
        explanation = self._coach.explanation()
        return sentences(explanation, hint.label) if hint else explanation

    def begin(self, settings: Settings) -> list[Request]:
        """Make any opening draws, the first time that the table is in view."""
        begun = self._begun
        self._begun = True
        if begun or self.state.play.moves:
            return []
        if not self._coach:
            return self._automatic_moves(settings, False)
        how = HOW_TO_MOVE if settings.mode is Mode.OFF else HOW_TO_CHOOSE[settings.mode]
        return [*self._teach(), Say(how()), Rescan()]

    def close(self) -> list[Request]:
        stopped = [] if isinstance(self.waiting, Celebration) else self.stop_waiting()
        return [*stopped, *self._hints.stop_checking()]

    def choose(self, move: Move, settings: Settings) -> list[Request]:
        """Take a move that was chosen by switch, and so may have been a slip."""
        state = self.state
        seconds = settings[keys.PREVIEW_SECONDS]
        harmless = move == DRAW and state.game.redeals
        if not seconds or harmless or state.why_not(move):
            return self.attempt(move, settings)
        state.let_go()
        self.waiting = Preview(move, seconds, seconds)
        label = words.move_label(state.game, state.position, move)
        return [Say(words.PREVIEW(move=label)), BackToTable()]

    def attempt(self, move: Move, settings: Settings) -> list[Request]:
        state = self.state
        if reason := state.why_not(move):
            state.let_go()
            return [*refuse(reason), Rescan()]
        hinted = isinstance(state.offered, Hint) and state.offered.move == move
        played = state.move(move)
        if hinted:
            state.offer(Play.HINT)
        requests = [*played, *self._go_on(settings)]
        return requests + (self._automatic_moves(settings) or self._hand_over(settings))

    def obey(self, command: Play, settings: Settings) -> list[Request]:
        state = self.state
        play = self.state.play
        state.let_go()
        match command:
            case Play.UNDO if play.reached:
                return [*state.undo(), *self._go_on(settings)]
            case Play.UNDO:
                return [*refuse(words.NOTHING_TO_UNDO()), BackToTable()]
            case Play.REDO if play.reached < len(play.moves):
                return [*state.redo(), *self._go_on(settings)]
            case Play.REDO:
                return [*refuse(words.NOTHING_TO_REDO()), BackToTable()]
            case Play.HINT if state.over:
                return [*refuse(advice.NO_HINT()), BackToTable()]
            case Play.HINT if self._teaching:
                return [*self._teach(), BackToTable()]
            case Play.HINT:
                search = self._hints.search_for_hint()
                return self._await(search) if search else self._give_hint()
            case Play.GO_BACK:
                return self._await(self._hints.search_for_way_back())
            case _:
                assert_never(command)

    def task_done(self, task: Task, answer: Answer, settings: Settings) -> list[Request]:
        if not (isinstance(self.waiting, Search) and self.waiting.task is task):
            return self._hints.check_done(task, answer)
        self.waiting = None
        if not isinstance(task, FindLastWinnable):
            self._hints.learn(answer)
            return [*self._give_hint(), LockOut()]
        if (reached := self._hints.way_back(task, answer)) is None:
            return self._tell(BadNews.NO_WAY_BACK)
        return [*self.state.rewind(reached), *self._go_on(settings), LockOut()]

    def advise(self, settings: Settings, in_view: bool) -> list[Request]:
        """Break any bad news once the player is free to hear it, and keep the solver busy."""
        if isinstance(self.waiting, Countdown | Search):
            return []
        requests: list[Request] = []
        if in_view and not self.waiting and (news := self._hints.take_news()):
            loss = self._loss() if news is BadNews.DEAD_END else [Sound("lost")]
            requests = [*loss, *self._tell(news)]
        return requests + self._hints.run_next_check(settings)

    def interrupt(self) -> list[Request]:
        """Call off a preview or automatic moves, and say so."""
        if not isinstance(self.waiting, Countdown):
            return []
        text = words.CANCELLED() if isinstance(self.waiting, Preview) else words.STOPPED()
        return [Say(text), *self.stop_waiting()]

    def stop_waiting(self) -> list[Request]:
        waiting = self.waiting
        self.waiting = None
        if isinstance(waiting, Search):
            return [RunTask(None), Rescan()]
        if isinstance(waiting, Celebration):
            return [BackToTable(), LockOut()]
        return [Rescan()] if waiting else []

    def seconds_left(self, attention: Attention) -> float | None:
        """The time until the next move of a countdown, if that is running and free to act."""
        waiting = self._counting(attention)
        # Automatic moves go no faster than they are announced, or a backlog would build.
        held_up = isinstance(waiting, AutomaticMoves) and attention.being_told
        return waiting.left if waiting and not held_up else None

    def pass_time(self, seconds: float, attention: Attention) -> None:
        self.state.advance_glide(seconds)
        if waiting := self._counting(attention):
            self.waiting = replace(waiting, left=waiting.left - seconds)

    def tick(self, attention: Attention, settings: Settings) -> list[Request]:
        waiting = self._counting(attention)
        left = self.seconds_left(attention)
        if waiting is None or left is None or left > INSTANT:
            return []
        if isinstance(waiting, Celebration):
            return self.stop_waiting()
        self.waiting = None
        if isinstance(waiting, Preview):
            return self.attempt(waiting.move, settings)
        move, *rest = waiting.moves
        played = self.state.move(move, automatic=True, hurried=bool(rest))
        if rest:
            self.waiting = AutomaticMoves(tuple(rest), waiting.seconds, waiting.seconds)
            return [*played, *self._go_on(settings)]
        # A press that was meant to stop the moves must choose nothing.
        requests = [*played, *self._go_on(settings), LockOut()]
        return requests + (self._more_automatic_moves(move, settings) or self._hand_over(settings))

    def _counting(self, attention: Attention) -> Countdown | Celebration | None:
        """A countdown runs only while a press could stop it."""
        if isinstance(self.waiting, Preview):
            return self.waiting if attention.can_cancel else None
        if isinstance(self.waiting, AutomaticMoves):
            return self.waiting if attention.can_stop else None
        return self.waiting if isinstance(self.waiting, Celebration) else None

    def _go_on(self, settings: Settings) -> list[Request]:
        """Show a new position, and tell of a win or a loss."""
        state = self.state
        requests = self._hints.position_changed()
        if settings[keys.MOTION]:
            state.start_glide()
            requests.append(StandStill(GLIDE_SECONDS))
        if state.play.won:
            requests.append(Log.of("game", game=state.game.name, status="won"))
            requests += [Sound("win"), Say(screens.won(state.play.saved()))]
            seconds = _CELEBRATION if settings[keys.MOTION] else _STILL_CELEBRATION
            self.waiting = Celebration(seconds, seconds)
        elif state.lost:
            requests += [*self._loss(), Say(sentences(screens.LOST(), screens.NO_MOVES()))]
        return [*requests, *self._teach(), BackToTable()]

    @property
    def _teaching(self) -> bool:
        return bool(self._coach and self._coach.is_teaching)

    def _teach(self) -> list[Request]:
        if not (self._coach and (explanation := self._coach.explanation())):
            return []
        if hint := self._coach.hint():
            self.state.offer(hint)
        elif self._coach.has_strayed:
            self.state.offer(Play.UNDO)
        return [Say(text, on_screen=True) for text in (explanation, hint and hint.label) if text]

    def _loss(self) -> list[Request]:
        return [Log.of("game", game=self.state.game.name, status="lost"), Sound("lost")]

    def _automatic_moves(self, settings: Settings, may_finish: bool = True) -> list[Request]:
        if self._teaching or (self._coach and self._coach.has_strayed):
            return []
        game = self.state.game
        position = self.state.position
        moves = finish(game, position) if may_finish and settings[keys.AUTO_FINISH] else ()
        if not moves and settings[keys.AUTO_HOME] and not self.state.play.took_from_home:
            moves = spare_cards_home(game, position)
        if not moves and settings[keys.AUTO_DRAW] and not self.state.play.won:
            moves = draws_to_a_play(game, position)
        if not moves:
            return []
        seconds = settings[keys.AUTO_MOVE_SECONDS]
        self.waiting = AutomaticMoves(moves, seconds, seconds)
        return [Say(prompt(self.waiting), on_screen=True), Rescan()]

    def _more_automatic_moves(self, last: Move, settings: Settings) -> list[Request]:
        """Cards that were sent home may leave nothing to decide, and a draw may bring up more."""
        spare = settings[keys.AUTO_HOME] and spare_cards_home(self.state.game, self.state.position)
        return self._automatic_moves(settings) if spare or last != DRAW else []

    def _hand_over(self, settings: Settings) -> list[Request]:
        """Leave the next decision to the player."""
        state = self.state
        if state.over:
            return []
        if settings[keys.WAIT_FOR_PRESS] and settings.mode is Mode.AUTO:
            self.waiting = Thinking()
        if not settings[keys.SAY_AVAILABLE_MOVES]:
            return []
        state.mark_moves()
        return [Say(sentences(*available_moves(state.game, state.position)))]

    def _await(self, task: Solve | FindLastWinnable) -> list[Request]:
        self.waiting = Search(task)
        told = Say(prompt(self.waiting), on_screen=True)
        return [*self._hints.stop_checking(), BackToTable(), told, RunTask(task)]

    def _give_hint(self) -> list[Request]:
        if not (hint := self._hints.hint()):
            return self._tell(BadNews.HOPELESS)
        self.state.offer(hint)
        return [Say(hint.label), BackToTable()]

    def _tell(self, news: BadNews) -> list[Request]:
        self.state.let_go()
        return [BackToTable(), news, LockOut()]
