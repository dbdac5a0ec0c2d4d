"""The whole game without a window: inputs and the time go in, effects and a view come out."""

import contextlib
from collections.abc import Sequence

from games.messages import inputs
from games.messages.effects import Effect
from games.messages.inputs import Input, Outage
from games.messages.view import Action, Command, View
from games.play import commands, flow, panels, starting
from games.play.adviser import Adviser
from games.play.autosave import Autosave
from games.play.hands import Hands
from games.play.narration import Narration
from games.play.scene import compose
from games.play.screen import Capture, Means
from games.play.screens.profiles import open_profile
from games.play.screens.trial import Trial
from games.play.screens.welcome import Welcome
from games.play.session import Session
from games.play.stops import Choice, GameStop
from games.play.table import Table
from games.play.tiredness import Tiredness
from games.player.playthrough import Deal
from games.rules.moves import Move
from games.rules.registry import GAMES
from games.text import screens as words
from scanner.events import Accepted, Chosen, Closed, Dropped, Event, Woke
from scanner.presses import INSTANT

_HEARTBEAT = 1.0
_LONGEST_TICK = 2 * _HEARTBEAT
"""A longer gap means that the computer was asleep, which is not playing time."""


class Controller:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._adviser = Adviser(session)
        self._hands = Hands(session, self._act)
        self._narration = Narration(session)
        self._autosave = Autosave(session)
        self._tiredness = Tiredness(session)
        self._clock: float | None = None
        self._table: Table | None = None

    def begin(self, game: str | None, deal: Deal | None) -> None:
        """Open the first screen."""
        session = self.session
        game = game or session.profile.last_game
        if game in GAMES:
            starting.play_game(session, game, deal)
        elif session.profile.is_new:
            session.show(Welcome(session))
        else:
            session.open(panels.picker(session.settings, can_go_back=False))

    def leave(self) -> list[Effect]:
        """What must be kept before the program ends."""
        self._autosave.keep_up(leaving=True)
        return self.session.outbox.take()

    def restarted(self, notice: str, at_the_table: bool) -> "Controller":
        """A fresh controller for the same player and games, after a fault in this one."""
        old = self.session
        paused = bool(old.table and old.table.play.paused)
        with contextlib.suppress(Exception):
            old.close_all()  # Which puts back any setting that is on trial.
        session = Session(old.profile, old.dealer, old.descriptions)
        session.announcer.has_voice = old.announcer.has_voice
        session.listening = old.listening
        if old.table and at_the_table:
            old.table.play.paused = paused
            starting.play_game(session, old.table.game.name)
        else:
            session.open(panels.picker(session.settings, can_go_back=False))
        session.profile.problems[:] = [notice]
        return Controller(session)

    def view(self) -> View:
        return compose(self.session)

    def seconds_to_wait(self) -> float:
        """How long `tick` can wait, if there is no input."""
        session, waits = self.session, [_HEARTBEAT]
        if (deadline := session.scanner.deadline) is not None:
            waits.append(deadline - session.now)
        pending = session.pending
        if pending and flow.is_counting(session) and not flow.waits_for_voice(session):
            waits.append(pending.left)
        if session.screen and session.screen.wait is not None and not session.announcer.speaking:
            waits.append(session.screen.wait)
        return max(min(waits), 0)

    def tick(self, clock: float) -> list[Effect]:
        self._set_time(clock)
        self._scanned(self.session.scanner.tick(self.session.now))
        flow.tick(self.session)
        if (screen := self.session.screen) and screen.wait is not None and screen.wait <= INSTANT:
            screen.wait = None
            screen.time_up()
        return self._finish()

    def handle(self, event: Input, clock: float) -> list[Effect]:
        self._set_time(clock)
        session, scanner = self.session, self.session.scanner
        match event:
            case inputs.SwitchDown(switch):
                self._tiredness.switch_down()
                self._scanned(scanner.down(switch, session.now))
            case inputs.SwitchUp(switch):
                self._scanned(scanner.up(switch, session.now))
            case inputs.SwitchGone(switch):
                self._scanned(scanner.cancel(switch))
            case inputs.SwitchesChanged(outage):
                self._set_outage(outage)
            case inputs.Click(target):
                self._hands.click(target)
            case inputs.Drag(spot):
                self._hands.drag(spot)
            case inputs.Drop(target):
                self._hands.drop(target)
            case inputs.Key(key):
                self._hands.key(key)
            case inputs.Heard(phrase):
                self._hands.hear(phrase)
            case inputs.Listening(listening):
                session.listening = listening
            case inputs.TaskDone(ticket, answer):
                self._adviser.answered(ticket, answer)
            case inputs.Spoken(ticket):
                session.announcer.finished(ticket)
            case inputs.NoVoice(advice):
                session.announcer.hush()
                session.announcer.has_voice = False
                if advice:
                    session.outbox.say(advice)
            case inputs.Raw(name, closed) if session.screen:
                session.screen.raw_input(name, closed)
            case inputs.Choices(key, names):
                session.choices[key] = names
            case inputs.ProfileOpened(profile):
                open_profile(session, profile)
            case inputs.Problem(text):
                session.profile.problems.append(text)
            case inputs.Trouble(text):
                session.outbox.say(text)
        return self._finish()

    def _set_time(self, clock: float) -> None:
        """The session keeps a time of its own, which never runs backwards."""
        session = self.session
        passed = 0 if self._clock is None else max(clock - self._clock, 0)
        self._clock = clock
        if session.pending and flow.is_counting(session):
            session.pending.left -= passed
        if (screen := session.screen) and screen.wait is not None:
            screen.wait -= 0 if session.announcer.speaking else min(passed, _LONGEST_TICK)
        session.now += passed
        session.scanner.pass_time(session.now)
        if session.table and session.clock_runs and not session.outage:
            session.table.play.seconds += min(passed, _LONGEST_TICK)

    def _finish(self) -> list[Effect]:
        session = self.session
        if session.table is not self._table and session.table and not session.panel:
            self._table = session.table
            if not session.table.play.moves:
                flow.start_automatic_moves(session, session.table, finishing=False)
        problems = session.profile.problems
        busy = (
            session.pending or session.captures is Capture.ALL or isinstance(session.screen, Trial)
        )
        if problems and not busy:
            session.open(panels.notice(problems))
            problems.clear()
            session.scanner.lock_out()
        self._adviser.keep_up()
        self._hands.keyboard.keep_up()
        self._narration.keep_up(self._hands.keyboard.newly_focused())
        self._autosave.keep_up()
        return session.outbox.take()

    def _scanned(self, events: Sequence[Event[Choice]]) -> None:
        session, answer = self.session, ""
        for event in events:
            match event:
                case Accepted(switch):
                    session.outbox.log("press", switch=switch, accepted=True)
                    session.announcer.hush()
                    session.count_press()
                    self._tell_screen(switch, "")
                    answer = "tick"
                case Dropped(switch, reason):
                    session.outbox.log("press", switch=switch, accepted=False, reason=reason.value)
                    self._tell_screen(switch, reason.value)
                case Chosen(stop):
                    session.announcer.hush()
                    self._chosen(stop)
                    answer = "select"
                case Closed():
                    commands.run(session, self._adviser, Command("back"))
                case Woke():
                    session.outage, answer = None, "select"
                    self._hands.keyboard.leave()
                    flow.interrupt(session)
                    if session.waiting:
                        session.rescan()
        if answer:
            session.outbox.sound_if_silent(answer)

    def _tell_screen(self, switch: int, dropped: str) -> None:
        if self.session.screen:
            self.session.screen.pressed(switch, dropped)

    def _chosen(self, stop: GameStop) -> None:
        session, action = self.session, stop.value.action
        session.last_chosen, session.means = str(stop.key), Means.SWITCH
        self._tiredness.selected(going_back=stop.back)
        if stop.back:
            session.outbox.log("command", name="back")
        elif isinstance(action, Move) and session.table:
            flow.choose(session, session.table, action)
            self._tiredness.after_move()
        elif action:
            self._act(action)

    def _act(self, action: Action) -> None:
        session = self.session
        if isinstance(action, Command):
            session.outbox.log("command", name=action.name)
            commands.run(session, self._adviser, action)
        elif session.table and isinstance(action, Move):
            flow.attempt(session, session.table, action)
        elif session.table and not isinstance(action, Move):
            session.pick_up(session.table, action)

    def _set_outage(self, outage: Outage | None) -> None:
        session = self.session
        if outage:
            flow.interrupt(session)  # The player could not stop the moves now.
            session.scanner.suspend()
            session.outbox.say(words.OUTAGES[outage])
        elif session.scanner.suspended:
            session.scanner.resume()
            if session.waiting:
                session.rescan()
            session.announcer.hush()
            session.outbox.say(words.SWITCH_BACK)
        session.outage = outage
