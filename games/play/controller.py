"""The whole game without a window: inputs and the time go in, effects and a view come out."""

from collections.abc import Sequence

from games.play import commands, flow, panels
from games.play.adviser import Adviser
from games.play.messages import (
    Click,
    Drag,
    Drop,
    Effect,
    Input,
    Outage,
    SwitchDown,
    SwitchesChanged,
    SwitchGone,
    SwitchUp,
    Thought,
)
from games.play.playthrough import Deal
from games.play.scene import compose
from games.play.session import Session
from games.play.settings import SCAN_TICK
from games.play.stops import Choice
from games.play.table import Table
from games.play.view import Action, Button, Command, Spot, Target, View
from games.play.wording import screens as words
from games.rules.moves import Move
from scanner.events import Accepted, Chosen, Closed, Dropped, Event, Woke
from scanner.machine import State

_HEARTBEAT = 1.0
_LONGEST_TICK = 2 * _HEARTBEAT
"""A longer gap means that the computer was asleep, which is not playing time."""


class Controller:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._table: Table | None = None
        self._adviser = Adviser(self.session)
        self._outage: Outage | None = None
        self._clock: float | None = None
        self._turn_logged = 0
        self._was_stuck: list[int] = []

    def begin(self, game: str | None, deal: Deal | None, problems: Sequence[str] = ()) -> None:
        """Open the first screen. `problems` are those found in the player's settings."""
        session = self.session
        if game:
            session.play_game(game, deal)
        else:
            commands.run(session, self._adviser, Command("choose-game"))
        if problems:
            session.open(panels.notice(words.SETTINGS_TROUBLE, tuple(problems)))

    def view(self) -> View:
        return compose(self.session, self._outage)

    def seconds_to_wait(self) -> float:
        """How long `tick` can wait, if there is no input."""
        session = self.session
        waits = [_HEARTBEAT]
        if (deadline := session.scanner.deadline) is not None:
            waits.append(deadline - session.now)
        if session.pending and flow.is_counting(session):
            waits.append(session.pending.left)
        return max(min(waits), 0)

    def tick(self, clock: float) -> list[Effect]:
        self._set_time(clock)
        self._scanned(self.session.scanner.tick(self.session.now))
        flow.tick(self.session)
        return self._finish()

    def handle(self, event: Input, clock: float) -> list[Effect]:
        self._set_time(clock)
        scanner, now = self.session.scanner, self.session.now
        match event:
            case SwitchDown(switch):
                self._scanned(scanner.down(switch, now))
            case SwitchUp(switch):
                self._scanned(scanner.up(switch, now))
            case SwitchGone(switch):
                self._scanned(scanner.cancel(switch))
            case SwitchesChanged(outage):
                self._set_outage(outage)
            case Thought(ticket, answer):
                self._adviser.answered(ticket, answer)
            case Click(target):
                self._click(target)
            case Drag(spot):
                self._drag(spot)
            case Drop(target):
                self._drop(target)
        return self._finish()

    def _set_time(self, clock: float) -> None:
        """The session keeps a time of its own, which never runs backwards."""
        session = self.session
        passed = 0 if self._clock is None else max(clock - self._clock, 0)
        self._clock = clock
        if session.pending and flow.is_counting(session):
            session.pending.left -= passed
        session.now += passed
        session.scanner.pass_time(session.now)
        if session.table and session.clock_runs and not self._outage:
            session.table.play.seconds += min(passed, _LONGEST_TICK)

    def _finish(self) -> list[Effect]:
        session, scanner, outbox = self.session, self.session.scanner, self.session.outbox
        if scanner.state not in (State.WAITING, State.SUSPENDED):
            session.waiting, session.pending = "", None
        if session.table is not self._table and session.table and not session.panel:
            self._table = session.table
            if not session.table.play.moves:
                flow.start_automatic_moves(session, session.table, finishing=False)
        self._adviser.keep_up()
        for switch in scanner.stuck:
            if switch not in self._was_stuck:
                outbox.say(words.STUCK.format(switch=switch))
        self._was_stuck = scanner.stuck
        if scanner.stop and scanner.live and scanner.turn != self._turn_logged:
            self._turn_logged = scanner.turn
            choice = scanner.stop.value
            outbox.log("highlight", label=choice.label, leads_to=list(choice.leads_to))
            if self.session.settings[SCAN_TICK]:
                outbox.sound_if_silent("tick")
        return outbox.take()

    def _scanned(self, events: Sequence[Event[Choice]]) -> None:
        session, answer = self.session, ""
        for event in events:
            match event:
                case Accepted(switch):
                    session.outbox.log("press", switch=switch, accepted=True)
                    self._count_press()
                    answer = "tick"
                case Dropped(switch, reason):
                    session.outbox.log("press", switch=switch, accepted=False, reason=reason.value)
                case Chosen(stop):
                    session.last_chosen, answer = stop.key, "select"
                    if stop.back:
                        session.outbox.log("command", name="back")
                    elif isinstance(stop.value.action, Move) and session.table:
                        flow.choose(session, session.table, stop.value.action)
                    elif stop.value.action:
                        self._act(stop.value.action)
                case Closed():
                    session.go_back()
                case Woke():
                    self._outage, answer = None, "select"
                    flow.interrupt(session)
        if answer:
            session.outbox.sound_if_silent(answer)

    def _count_press(self) -> None:
        if self.session.table and self.session.clock_runs:
            self.session.table.play.presses += 1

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
        elif session.scanner.state is State.SUSPENDED:
            session.scanner.resume()
            session.outbox.say(words.SWITCH_BACK)
        self._outage = outage

    def _click(self, target: Target | None) -> None:
        session, table = self.session, self.session.table
        if isinstance(target, Button):
            self._count_press()
            session.last_chosen = target.key
            self._act(target.command)
        elif table is None or session.panel:
            return
        elif session.pending:
            flow.interrupt(session)
        elif table.held and (target is None or target.place == table.held.place):
            session.go_back()
        elif target:
            self._count_press()
            self._act(table.meaning(target))
        else:
            return
        session.outbox.sound_if_silent("select")

    def _drag(self, spot: Spot) -> None:
        session, table = self.session, self.session.table
        if table is None or session.panel or (table.held and table.held.place != spot.place):
            return  # With a card in hand, this is a shaky click on its destination.
        if table.grip_at(spot) in table.game.grips(table.position):
            session.pick_up(table, table.grip_at(spot))

    def _drop(self, target: Target | None) -> None:
        session, table = self.session, self.session.table
        if table is None or table.held is None or session.panel:
            return
        direct = table.game.direct(table.position, table.held)
        if not isinstance(target, Spot):
            session.go_back()
        elif direct or target.place != table.held.place:
            self._count_press()
            self._act(direct or table.game.aim(table.position, table.held, target.place))
            session.glide_ends = session.now  # The hand has already carried the card there.
        # A card dropped where it was is a shaky click, so it stays picked up.
