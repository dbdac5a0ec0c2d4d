"""The way in to a session: inputs and the time go in, and effects and a view come out."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, assert_never

from games.catalogue import ENGLISH, Template, in_language
from games.edge import inputs
from games.edge.devices import DeviceState
from games.edge.effects import Effect
from games.edge.inputs import Input, PlayerInput
from games.edge.jobs import Job, JobDone
from games.edge.nodes import Node, Target
from games.edge.view import Box, Display, View
from games.profiles.dealer import Dealer
from games.profiles.playthrough import Deal
from games.profiles.stored import StoredProfile
from games.screens.arrivals import WhoIsPlaying, arrive
from games.screens.context import Means
from games.screens.leaving import Away
from games.screens.notices import notice
from games.session.context import SessionContext
from games.session.focus import Focus
from games.session.input.pointer import dwell_seconds
from games.session.input.router import InputRouter
from games.session.input.voice import phrases
from games.session.observer import Observer
from games.session.outbox import GameTime, Outbox
from games.session.pager import Pager
from games.session.presenter import Presenter
from games.session.safety import Safety
from games.session.scan import Scan
from games.session.speech import Speech
from games.session.stack import ScreenStack
from games.session.view import ViewBuilder
from games.settings import definitions as keys
from games.settings.input_names import SOUND
from games.settings.values import Settings
from games.table.games import Games
from games.table.players import Players
from games.table.waiting import Attention, PendingMove
from scanner.presses import INSTANT

_SAVING_AGAIN = Template("Everything is saved again")
_LONGEST_WAIT = 1.0
_LONGEST_TICK = 2 * _LONGEST_WAIT
"""A longer gap means that the computer was asleep, which is not playing time."""

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _in_own_language(
    method: Callable[Concatenate["Controller", _Arguments], _Result],
) -> Callable[Concatenate["Controller", _Arguments], _Result]:
    """Fill in words in the player's language for the length of the call, and no longer."""

    @wraps(method)
    def wrapped(
        self: "Controller", /, *args: _Arguments.args, **more: _Arguments.kwargs
    ) -> _Result:
        with in_language(self._players.settings[keys.LANGUAGE]):
            return method(self, *args, **more)

    return wrapped


class Controller:
    """The whole game without a window.

    A front end calls `begin` once. From then on it calls `handle` for each input and `tick` as time
    passes, carries out the effects that they return, and draws the `view`.
    """

    presenter_kind = Presenter
    """The benchmarks put another here, to scan the table as a phone would."""

    def __init__(self, profile: StoredProfile, dealer: Dealer) -> None:
        self._players = Players(profile)
        self._dealer = dealer
        self._time = GameTime()
        self._outbox = Outbox()
        self._make_parts()
        self._screens.add_problems(profile.problems)

    def _make_parts(self) -> None:
        """Everything that is made here is thrown away after a fault."""
        players = self._players
        speech = Speech(players, self._outbox)
        scan = Scan(players.settings)
        screens = ScreenStack()
        focus = Focus()
        pager = Pager()
        observer = Observer(players, screens, scan, self._time)
        observer.share_model()
        context = SessionContext(
            players, self._dealer, self._time, self._outbox, speech, scan, screens, focus, observer
        )
        router = InputRouter(
            context, scan, screens, speech, focus, observer, self._tree, self._boxes
        )
        self._views = ViewBuilder(context, scan, screens, focus, pager, router)
        self._presenter = self.presenter_kind(
            context, scan, screens, speech, focus, pager, router.pointing, self._views
        )
        self._safety = Safety(context, screens, observer, router.switches)
        self._speech = speech
        self._scan = scan
        self._screens = screens
        self._focus = focus
        self._context = context
        self._games = context.games
        self._router = router
        self._clock: float | None = None
        self._display: Display | None = None

    def show_on(self, display: Display) -> None:
        """Until this is called, every screen is taken to fit on one page."""
        self._display = display

    @_in_own_language
    def begin(
        self,
        game: str | None,
        deal: Deal | None,
        may_resume: bool = True,
        languages: Sequence[str] = (),
        clients: Mapping[str, Settings] | None = None,
    ) -> None:
        """Open the first screen.

        `languages` are the system's, with the most wanted first. `clients` are the players to ask
        among, if the launch is to ask who is playing.
        """
        context = self._context
        is_new = context.profile.is_new
        if is_new and not game:
            self._take_up_language(languages)
        if game:
            self._games.play(game, deal)
        elif clients:
            self._players.ask_among(clients)
            context.open(WhoIsPlaying(self._players))
        elif may_resume or is_new:
            context.resume()
        else:
            context.back_to_table()
        self._presenter.build_stops()

    @_in_own_language
    def handle(self, event: Input, clock: float) -> list[Effect]:
        self._set_time(clock)
        if isinstance(event, PlayerInput):
            self._router.handle(event)
        else:
            self._take_news(event)
        return self._finish()

    @_in_own_language
    def tick(self, clock: float) -> list[Effect]:
        self._set_time(clock)
        self._router.switches.tick()
        if (table := self._games.table) and table.waiting:
            table.tick(self._attention())
        if screen := self._screens.top:
            screen.tick(self._context)
        self._safety.lock_again()
        self._router.tick()
        return self._finish()

    def seconds_to_wait(self) -> float:
        """How long `tick` can wait, if there is no input."""
        table = self._games.table
        screen = self._screens.top
        deadlines = (self._scan.scanner.deadline, *self._router.deadlines)
        waits = [_LONGEST_WAIT, *(each - self._time.now for each in deadlines if each is not None)]
        if table and table.waiting and (left := table.seconds_left(self._attention())) is not None:
            waits.append(left)
        # Seconds that are shown must be drawn again as each one passes.
        if screen and screen.wait is not None and not self._screen_waits():
            waits.append(_to_next_second(screen.wait))
        if table and self._players.settings[keys.SHOW_TIME] and self._game_time_runs():
            waits.append(1 - table.state.play.seconds % 1)
        return max(min(waits), 0)

    @_in_own_language
    def view(self, with_tree: bool = True) -> View:
        return self._views.view(self._speech.caption, with_tree)

    @_in_own_language
    def devices(self) -> DeviceState:
        settings = self._players.settings
        screens = self._screens
        listening = settings[keys.LISTEN] and not screens.is_away
        former_switches = tuple(self._players.former_switches)
        measures_sound = bool(screens.top and screens.top.measures_sound)
        has_sound_switch = settings.has_sound_switch or SOUND in former_switches
        return DeviceState(
            profile=self._players.settled.name,
            settings=settings,
            capture=screens.captures,
            former_switches=former_switches,
            stuck=tuple(self._scan.scanner.stuck),
            keyboard_in_use=self._focus.moved_by is Means.HELPER,
            resting=self._scan.scanner.resting,
            away=screens.is_away,
            paused=screens.paused,
            phrases=tuple(phrases(self._tree())) if listening else (),
            listens_for_sound=measures_sound or (has_sound_switch and not screens.is_away),
            measures_sound=measures_sound,
            dwell_targets=self._dwell_targets(),
            dwell_seconds=dwell_seconds(settings),
            typing=bool(screens.top and screens.top.takes_text),
        )

    @_in_own_language
    def save(self) -> list[Effect]:
        """Return what must be saved in case the program is ended with no warning."""
        self._games.save_now(self._screens.paused)
        return self._take_effects()

    @_in_own_language
    def leave(self) -> list[Effect]:
        """Return what must be saved before the program ends."""
        self._games.leave(self._screens.paused)
        self._players.settle_if_likely()
        return self._take_effects()

    @_in_own_language
    def restart(self, problem: str, at_the_table: bool) -> None:
        """After a fault, make everything afresh except the players' profiles."""
        table = self._games.table
        had_voice = self._speech.has_voice
        was_away = self._screens.is_away
        self._outbox.drop_all_but_saves()
        with contextlib.suppress(Exception):
            # The fault may have come between a move and its saving.
            self._games.count_and_keep()
            self._games.save_changes(self._screens.paused)
        self._players.current.own_settings.lend({})
        self._make_parts()
        self._scan.scanner.pass_time(self._time.now)
        self._screens.add_problems([problem])
        if not had_voice:
            self._speech.lose_voice("")
        if table and at_the_table:
            self._games.play(table.state.game.name)
        else:
            self._context.back_to_table()
        if was_away:
            self._context.open(Away())
        self._presenter.build_stops()

    # What the outside world reports.

    def _take_news(self, event: inputs.News) -> None:
        context = self._context
        screen = self._screens.top
        match event:
            case inputs.TaskDone(task, answer):
                if self._games.table:
                    self._games.table.task_done(task, answer)
            case inputs.Spoken(ticket):
                self._speech.finished(ticket)
            case inputs.NoVoice(advice):
                self._speech.lose_voice(advice)
            case inputs.VoiceBack():
                self._speech.regain_voice()
            case inputs.Listening(listening):
                self._router.voice.set_listening(listening)
            case inputs.HearingSound(listening):
                self._router.voice.set_hearing_sound(listening)
            case inputs.SoundMeasured():
                if screen:
                    screen.sound_measured(event, context)
            case inputs.Trouble(text):
                context.say(text)
            case inputs.Problem(text):
                self._screens.add_problems([text])
            case inputs.Saving(all_saved, recovered):
                self._players.set_all_saved(all_saved)
                if recovered:
                    context.say(_SAVING_AGAIN())
            case inputs.ProfileOpened():
                self._open_profile(event)
            case inputs.ProfileReread():
                self._merge_profile(event)
            case JobDone():
                self._job_done(event)
            case inputs.Choices():
                if screen:
                    screen.take_choices(event)
            case inputs.FileDropped(path):
                if screen:
                    screen.file_dropped(path, context)
            case inputs.Slept():
                context.profile.recorder.end()
            case inputs.Summoned():
                if self._screens.is_away:
                    context.back_to_table()
                    context.lock_out()
            case _:
                assert_never(event)

    def _take_up_language(self, languages: Sequence[str]) -> None:
        """A first run is in the system's language, unless another has been chosen."""
        known = next((code for code in languages if code in keys.LANGUAGE.choices), ENGLISH)
        if known != ENGLISH and self._players.settings[keys.LANGUAGE] == ENGLISH:
            self._context.set_settings({keys.LANGUAGE.key: known})

    def _open_profile(self, opened: inputs.ProfileOpened) -> None:
        self._players.visit(opened)
        self._screens.add_problems(opened.profile.problems)
        self._context.follow_profile(saving=not opened.afresh)
        if self._context.means is not Means.SWITCH:
            self._players.judge.clear()
        arrive(self._context, opened.arrival)

    def _merge_profile(self, reread: inputs.ProfileReread) -> None:
        profile = self._players.opened(reread.profile.name)
        if profile is not self._players.current:
            if profile:
                Games(profile, self._dealer, self._context).merge(reread, paused=False)
            return
        before = self._players.settings
        self._games.merge(reread, self._screens.paused)
        self._screens.add_problems(reread.profile.problems)
        self._context.follow_profile()
        if self._players.settings != before:
            self._context.rescan()

    def _job_done(self, done: JobDone) -> None:
        self._players.job_done(done)
        for screen in self._screens:
            screen.job_done(done, self._context)
        if done.failed:
            self._context.refuse(done.text)
        elif done.text:
            self._context.say(done.text)

    # Before and after each input.

    def _set_time(self, clock: float) -> None:
        passed = 0 if self._clock is None else max(clock - self._clock, 0)
        self._clock = clock
        if table := self._games.table:
            table.pass_time(passed, self._attention())
        if self._screens.top and not self._screen_waits():
            self._screens.top.pass_time(min(passed, _LONGEST_TICK))
        self._time.advance(passed)
        self._scan.scanner.pass_time(self._time.now)
        if self._game_time_runs():
            self._games.pass_time(min(passed, _LONGEST_TICK))

    def _finish(self) -> list[Effect]:
        """Open whatever was waiting for its turn, scan, speak and save, in that order."""
        self._safety.review()
        table = self._games.table
        if table and not self._screens.top:
            table.begin()
        if self._screens.notice_due and not (table and isinstance(table.waiting, PendingMove)):
            self._context.stop_waiting()
            self._context.open(notice(self._screens.take_problems()))
            self._context.lock_out()
        if table:
            table.advise(in_view=not self._screens.top)
        self._presenter.present(self._display)
        self._games.save_changes(self._screens.paused)
        self._safety.note_if_undoubted()
        return self._take_effects()

    def _take_effects(self) -> list[Effect]:
        effects, profile_work = self._outbox.take()
        for work in profile_work:
            if isinstance(work, Job):
                self._players.before_job(work)
        effects += self._players.take_unsaved()
        return [*self._players.hold_back(effects), *profile_work]

    def _game_time_runs(self) -> bool:
        return self._context.in_play and not self._scan.outage

    def _screen_waits(self) -> bool:
        """A screen's time does not run out in the middle of speech or of a press."""
        return self._speech.speaking or self._scan.scanner.pressing

    def _attention(self) -> Attention:
        scanner = self._scan.scanner
        can_stop = not (scanner.suspended or scanner.pressing)
        hindered = scanner.locked or self._speech.hearing_out
        return Attention(can_stop, can_stop and not hindered, self._speech.telling)

    def _tree(self) -> Node:
        return self._views.tree()

    def _boxes(self) -> Mapping[Target, Box]:
        return self._display.boxes() if self._display else {}

    def _dwell_targets(self) -> tuple[Target, ...]:
        """With gaze turned off, only the first run's few buttons answer to a resting pointer."""
        settings = self._players.settings
        if settings[keys.DWELL_CLICK]:
            return self._router.pointing.dwell_targets()
        panel = self._screens.panel(settings) if self._screens.names_stops else None
        return tuple(each.command for each in panel.buttons if each.dwells) if panel else ()


def _to_next_second(left: float) -> float:
    return left if left <= INSTANT else (left - INSTANT) % 1 + INSTANT
