"""How a turn unfolds: a move, its preview, automatic moves, and waiting for the solver."""

from dataclasses import replace
from typing import Protocol

from games.catalogue import Plural, Template
from games.edge.effects import Log, RunTask
from games.profiles.playthrough import Playthrough
from games.profiles.sittings import Activity
from games.rules.moves import DRAW, Move
from games.rules.places import Grip
from games.settings import definitions as keys
from games.settings.values import Settings
from games.solver.automatic import draws_to_a_play, finish, spare_cards_home
from games.solver.tasks import Answer, FindLastWinnable, Solve, Task
from games.table.coach import Coach
from games.table.commands import HINT, UNDO
from games.table.context import BadNews, TableContext
from games.table.hints import Hints, NextDeal
from games.table.state import GLIDE_SECONDS, Hint, TableState
from games.table.waiting import (
    Attention,
    AutomaticMoves,
    Celebration,
    PendingMove,
    Preview,
    Search,
    Thinking,
    Waiting,
    prompt,
)
from games.text import moves as words
from games.text import names
from games.text.achievements import RUN_OF, on_winning
from games.text.answers import available_moves
from games.text.devices import how_to_choose
from games.text.grammar import capital, sentences
from games.text.lessons import Lesson
from games.text.refusals import reason
from games.text.screens import LOST, NO_MOVES
from scanner.options import Mode
from scanner.presses import INSTANT

_NO_HINT = Template("The game is over, so there is no hint")
_WENT_BACK = Plural(
    "Went back {count} move. The game can be won from here",
    "Went back {count} moves. The game can be won from here",
)
_WOULD_HAVE_WON = Template("You played {played} here, but {better} would have won")
_NOTHING_NEW = Template("The stock has gone round with nothing new")
_HOW_TO_MOVE = Template("Choose the card, and then where it goes.")


_SHORTEST_RUN_TOLD = 3
_CELEBRATION_SECONDS = 4.5
_STILL_CELEBRATION_SECONDS = 2.5


class Keeper(NextDeal, Protocol):
    """Whoever keeps the player's games."""

    def game_changed(self) -> None: ...

    def count_and_keep(self) -> None: ...


class Turn:
    """Plays one game: it makes each move, tells of it, and decides what play then waits for."""

    def __init__(
        self, play: Playthrough, context: TableContext, keeper: Keeper, lesson: Lesson | None = None
    ) -> None:
        self.state = TableState(play)
        self.waiting: Waiting | None = None
        self._context = context
        self._keeper = keeper
        self._hints = Hints(play, context, keeper)
        self._coach = Coach(play, lesson) if lesson else None
        self._begun = False

    @property
    def lesson(self) -> str:
        """What a guided game is teaching now."""
        if not self._coach:
            return ""
        hint = self._coach.hint()
        explanation = self._coach.explanation()
        return sentences(explanation, hint.label) if hint else explanation

    @property
    def _settings(self) -> Settings:
        return self._context.settings

    def _tell(self, text: str, brief: str = "", news: str = "") -> None:
        """Say what a sighted player can see on the table, and may prefer not to have captioned."""
        on_screen = not self._settings[keys.CAPTION_MOVES]
        self._context.say(text, brief=brief, news=news, on_screen=on_screen)

    def begin(self) -> None:
        """Make any opening draws, or start the lesson, the first time that the table is in view."""
        if self._begun:
            return
        self._begun = True
        if self.state.play.moves:
            return
        if self._settings[keys.MOTION]:
            self.state.start_dealing()
        if not self._coach:
            self._start_automatic_moves(may_finish=False)
            return
        self._teach()
        how = _HOW_TO_MOVE if self._settings.mode is Mode.OFF else how_to_choose(self._settings)
        self._context.say(how())
        self._context.rescan()

    def close(self) -> None:
        """The game is leaving the table."""
        if not isinstance(self.waiting, Celebration):
            self.stop_waiting()
        self._hints.stop_checking()

    # What the player does.

    def pick_up(self, grip: Grip, by_switch: bool) -> None:
        game = self.state.game
        position = self.state.position
        if refusal := game.why_not_grip(position, grip):
            self._context.refuse(capital(reason(game, refusal)))
        else:
            self.state.hold(grip, by_switch)
            spot = game.spot(position, grip)
            news = names.HELD_BRIEFLY(card=names.card_at(game, position, spot))
            self._tell(names.spot_label(game, position, spot, held=True), news=news)
        self._context.rescan()

    def put_down(self) -> None:
        """Put any held card back and say so. The scan returns to that card."""
        state = self.state
        grip = state.held
        if spot := state.held_spot:
            state.let_go()
            self._tell(words.PUT_DOWN(card=names.card_at(state.game, state.position, spot)))
        self._context.rescan(grip)

    def choose(self, move: Move) -> None:
        """Take a move that was chosen by switch. It may have been a slip, so it is previewed."""
        state = self.state
        seconds = self._settings[keys.PREVIEW_SECONDS]
        harmless = move == DRAW and state.game.redeals
        if not seconds or harmless or state.why_not(move):
            self.attempt(move)
            return
        state.let_go()
        self.waiting = Preview(move, seconds, seconds)
        self._context.say(words.PREVIEW(move=words.move_label(state.game, state.position, move)))
        self._context.back_to_table()

    def attempt(self, move: Move) -> None:
        """Play the player's move, or say why it cannot be played."""
        state = self.state
        if why_not := state.why_not(move):
            state.let_go()
            self._context.refuse(why_not)
            self._context.rescan()
            return
        was_hinted = isinstance(state.offered, Hint) and state.offered.move == move
        self.play(move)
        if was_hinted:
            state.offer(HINT)
        self._show_position()
        if not self._start_automatic_moves():
            self._hand_over()

    def play(self, move: Move, automatic: bool = False, hurried: bool = False) -> None:
        """Play a legal move. A `hurried` one has another close behind it, so is spoken briefly."""
        game = self.state.game
        before = self.state.position
        change = self.state.move(move, automatic)
        after = self.state.position
        self._keeper.game_changed()
        self._context.send(Log.of("move", move=str(move), auto=automatic))
        self._context.record(Activity.AUTOMATIC_MOVE if automatic else Activity.MOVE)
        self._context.play_sound("draw" if change.drawn or change.turned_over else "success")
        facts = (game, before, after, move, change)
        if hurried:
            self._tell(words.result(*facts), brief=words.hurried_result(*facts))
        else:
            self._tell(words.result(*facts), news=words.brief_result(*facts))
        run = self.state.play.run_length or 0
        if run >= _SHORTEST_RUN_TOLD and self._settings[keys.SHOW_SCORE]:
            self._tell(RUN_OF(count=run))
        if change.turned_over and after in self.state.play.history:
            self._context.say(_NOTHING_NEW())

    def undo(self) -> None:
        state = self.state
        if not state.play.reached:
            self._refuse_command(words.NOTHING_TO_UNDO())
            return
        self._context.regret_move()
        moves = state.undo()
        self._keeper.game_changed()
        self._context.record(Activity.UNDO)
        self._context.play_sound("undo")
        self._tell(words.undone(state.game, state.position, moves))
        self._show_position()

    def redo(self) -> None:
        state = self.state
        if state.play.reached == len(state.play.moves):
            self._refuse_command(words.NOTHING_TO_REDO())
            return
        before = state.position
        moves, change = state.redo()
        self._keeper.game_changed()
        self._context.play_sound("success")
        self._tell(words.redone(state.game, before, state.position, moves, change))
        self._show_position()

    def hint(self) -> None:
        self.state.let_go()
        if self.state.over:
            self._refuse_command(_NO_HINT())
        elif self._coach and self._coach.is_teaching:
            self._teach()
            self._context.back_to_table()
        elif search := self._hints.search_for_hint():
            self._wait_for(search)
        else:
            self._give_hint()

    def go_back(self) -> None:
        """Go back to the last position from which the game could be won."""
        self.state.let_go()
        self._wait_for(self._hints.search_for_way_back())

    def _refuse_command(self, why: str) -> None:
        self.state.let_go()
        self._context.refuse(why)
        self._context.back_to_table()

    # The solver.

    def task_done(self, task: Task, answer: Answer) -> None:
        if not (isinstance(self.waiting, Search) and self.waiting.task is task):
            self._hints.check_done(task, answer)
            return
        self.waiting = None
        if not isinstance(task, FindLastWinnable):
            self._hints.learn(answer)
            self._give_hint()
        elif (reached := self._hints.way_back(task, answer)) is None:
            self._break_news(BadNews.NO_WAY_BACK)
        else:
            self._rewind(reached)
        self._context.lock_out()

    def advise(self, in_view: bool) -> None:
        """Break any bad news once the player is free to hear it, and keep the solver busy."""
        if isinstance(self.waiting, PendingMove | Search):
            return
        if in_view and not self.waiting and (news := self._hints.take_news()):
            if news is BadNews.DEAD_END:
                self._log_result("lost")
            self._context.play_sound("lost")
            self._break_news(news)
        self._hints.run_next_check()

    def _wait_for(self, task: Solve | FindLastWinnable) -> None:
        self.waiting = Search(task)
        self._hints.stop_checking()
        self._context.back_to_table()
        self._context.say(prompt(self.waiting), on_screen=True)
        self._context.send(RunTask(task))

    def _give_hint(self) -> None:
        if hint := self._hints.hint():
            self._offer_hint(hint)
            self._context.say(hint.label)
            self._context.back_to_table()
        else:
            self._break_news(BadNews.HOPELESS)

    def _rewind(self, reached: int) -> None:
        moves_back = self.state.play.reached - reached
        self.state.rewind(reached)
        self._keeper.game_changed()
        self._context.play_sound("undo")
        self._context.say(_WENT_BACK(moves_back))
        self._show_what_would_have_won()
        self._show_position()

    def _show_what_would_have_won(self) -> None:
        state = self.state
        if not (hint := self._hints.hint()):
            return
        self._offer_hint(hint)
        played, better = (
            words.move_label(state.game, state.position, move, with_source=True)
            for move in (state.play.moves[state.play.reached], hint.move)
        )
        # The solver may only have failed to prove the next position, and then names the same move.
        if played != better:
            self._context.say(_WOULD_HAVE_WON(played=played, better=better))

    def _offer_hint(self, hint: Hint) -> None:
        self.state.offer(hint)
        self.state.play.note_hint()
        self._keeper.count_and_keep()

    def _break_news(self, news: BadNews) -> None:
        self.state.let_go()
        self._context.back_to_table()
        self._context.show_bad_news(news)
        self._context.lock_out()

    # Waiting.

    def interrupt(self) -> None:
        """Call off a preview or automatic moves, and say so."""
        if isinstance(self.waiting, PendingMove):
            previewing = isinstance(self.waiting, Preview)
            self._context.say(words.CANCELLED() if previewing else words.STOPPED())
            self.stop_waiting()

    def stop_waiting(self) -> None:
        waiting = self.waiting
        self.waiting = None
        if isinstance(waiting, Search):
            self._context.send(RunTask(None))
        if isinstance(waiting, Celebration):
            self._context.back_to_table()
            self._context.lock_out()
        elif waiting:
            self._context.rescan()

    def seconds_left(self, attention: Attention) -> float | None:
        """The time until the wait ends by itself, if it is running and free to end."""
        waiting = self._running_wait(attention)
        # Automatic moves go no faster than they are announced, or a backlog would build.
        held_up = isinstance(waiting, AutomaticMoves) and attention.being_told
        return waiting.left if waiting and not held_up else None

    def pass_time(self, seconds: float, attention: Attention) -> None:
        self.state.advance_glide(seconds)
        if waiting := self._running_wait(attention):
            self.waiting = replace(waiting, left=waiting.left - seconds)

    def tick(self, attention: Attention) -> None:
        """End a wait whose time is up."""
        left = self.seconds_left(attention)
        if left is None or left > INSTANT:
            return
        match self.waiting:
            case Celebration():
                self.stop_waiting()
            case Preview(move):
                self.waiting = None
                self.attempt(move)
            case AutomaticMoves(moves, seconds):
                self._play_automatically(moves[0], moves[1:], seconds)

    def _running_wait(self, attention: Attention) -> PendingMove | Celebration | None:
        """The time before a move runs only while a press could stop it."""
        if isinstance(self.waiting, Preview):
            return self.waiting if attention.can_cancel else None
        if isinstance(self.waiting, AutomaticMoves):
            return self.waiting if attention.can_stop else None
        return self.waiting if isinstance(self.waiting, Celebration) else None

    # After a move.

    def _show_position(self) -> None:
        """Show a new position, and tell of a win or a loss."""
        state = self.state
        motion = self._settings[keys.MOTION]
        self._hints.position_changed()
        if motion:
            state.start_glide()
            self._context.stand_still(GLIDE_SECONDS)
        if state.play.won:
            score = state.play.score
            self._log_result("won", **({} if score is None else {"score": score}))
            self._context.play_sound("win")
            shows_score = self._settings[keys.SHOW_SCORE]
            self._context.say(on_winning(state.play.saved(), state.feats, shows_score))
            seconds = _CELEBRATION_SECONDS if motion else _STILL_CELEBRATION_SECONDS
            self.waiting = Celebration(seconds, seconds)
        elif state.lost:
            self._log_result("lost")
            self._context.play_sound("lost")
            self._context.say(sentences(LOST(), NO_MOVES()))
        self._teach()
        self._context.back_to_table()

    def _log_result(self, status: str, **more: int) -> None:
        self._context.send(Log.of("game", game=self.state.game.name, status=status, **more))

    def _teach(self) -> None:
        if not (self._coach and (explanation := self._coach.explanation())):
            return
        self._context.say(explanation, on_screen=True)
        if hint := self._coach.hint():
            self._offer_hint(hint)
            self._context.say(hint.label, on_screen=True)
        elif self._coach.has_strayed:
            self.state.offer(UNDO)

    def _start_automatic_moves(self, may_finish: bool = True) -> bool:
        """Return whether there are any to make."""
        if self._coach and (self._coach.is_teaching or self._coach.has_strayed):
            return False
        settings = self._settings
        play = self.state.play
        moves: tuple[Move, ...] = ()
        if may_finish and settings[keys.AUTO_FINISH]:
            moves = finish(play.game, play.position)
        if not moves and settings[keys.AUTO_HOME] and not play.took_from_home:
            moves = spare_cards_home(play.game, play.position)
        if not moves and settings[keys.AUTO_DRAW] and not play.won:
            moves = draws_to_a_play(play.game, play.position)
        if not moves:
            return False
        seconds = settings[keys.AUTO_MOVE_SECONDS]
        self.waiting = AutomaticMoves(moves, seconds, seconds)
        self._context.say(prompt(self.waiting), on_screen=True)
        self._context.rescan()
        return True

    def _play_automatically(self, move: Move, rest: tuple[Move, ...], seconds: float) -> None:
        self.waiting = AutomaticMoves(rest, seconds, seconds) if rest else None
        self.play(move, automatic=True, hurried=bool(rest))
        self._show_position()
        if rest:
            return
        self._context.lock_out()  # A press that was meant to stop the moves must choose nothing.
        # Cards that were sent home may leave nothing to decide, and a draw may bring up more.
        game = self.state.game
        has_spare = self._settings[keys.AUTO_HOME] and spare_cards_home(game, self.state.position)
        may_go_on = has_spare or move != DRAW
        if not (may_go_on and self._start_automatic_moves()):
            self._hand_over()

    def _hand_over(self) -> None:
        """Leave the next decision to the player."""
        state = self.state
        if state.over:
            return
        if self._settings[keys.WAIT_FOR_PRESS] and self._settings.mode is Mode.AUTO:
            self.waiting = Thinking()
        if self._settings[keys.SAY_AVAILABLE_MOVES]:
            state.mark_moves()
            self._context.say(
                sentences(*available_moves(state.game, state.position, state.choices))
            )
