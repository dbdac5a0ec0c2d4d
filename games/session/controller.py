"""The whole game without a window: inputs and the time go in, effects and a view come out."""

import contextlib
from collections.abc import Mapping, Sequence

from games.catalogue import ENGLISH
from games.edge.devices import DeviceState
from games.edge.display import Display
from games.edge.effects import Effect
from games.edge.inputs import Input
from games.edge.nodes import Target
from games.edge.view import View
from games.profiles.dealer import Dealer
from games.profiles.playthrough import Deal
from games.profiles.stored import StoredProfile
from games.screens.leaving import Away
from games.screens.screen import Means, Open
from games.session.dispatcher import Dispatcher
from games.session.input.actions import Signal
from games.session.input.pointer import dwell_seconds
from games.session.input.voice import phrases
from games.session.players import Profiles
from games.session.presenter import Presenter
from games.session.receiver import Receiver
from games.session.requests import BackToTable, ChangeSettings, Request, Resume
from games.session.safety import Safety
from games.settings.definitions import (
    DWELL_CLICK,
    LANGUAGE,
    LISTEN,
    SHOW_TIME,
)
from games.settings.values import Settings
from games.table.waiting import Attention, Countdown
from scanner.presses import INSTANT

_HEARTBEAT = 1.0
_LONGEST_TICK = 2 * _HEARTBEAT
"""A longer gap means that the computer was asleep, which is not playing time."""


class Controller:
    def __init__(
        self, profile: StoredProfile, dealer: Dealer, descriptions: Mapping[str, str]
    ) -> None:
        """`descriptions` says what each setting does, by its key."""
        self._dealer = dealer
        self._descriptions = descriptions
        self._owners = Dispatcher(Profiles(profile), dealer, descriptions)
        self._owners.screens.add_problems(profile.problems)
        self._receiver = Receiver(self._owners)
        self._presenter = Presenter(self._owners)
        self._safety = Safety(self._owners)
        self._clock: float | None = None

    def show_on(self, display: Display) -> None:
        """Until this is called, every screen is taken to fit on one page."""
        self._owners.show_on(display)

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
        owners = self._owners
        profile = owners.profiles.current
        ours = next((code for code in languages if code in LANGUAGE.choices), ENGLISH)
        if not game and profile.is_new and profile.settings[LANGUAGE] == ENGLISH != ours:
            owners.run([ChangeSettings({LANGUAGE.key: ours})])
        if game:
            owners.run(owners.games.play(game, deal))
        elif clients:
            owners.profiles.ask_among(clients)
            owners.run(owners.ask_who(owners.moment))
        else:
            owners.run([Resume() if may_resume or profile.is_new else BackToTable()])
        self._presenter.scan_again()

    def leave(self) -> list[Effect]:
        """Return what must be saved before the program ends."""
        owners = self._owners
        owners.run(owners.games.leave(owners.screens.paused))
        owners.profiles.settle_if_likely()
        return owners.take_effects()

    def restart(self, notice: str, at_the_table: bool) -> None:
        """After a fault, make every owner afresh except those of the players' profiles."""
        old = self._owners
        table = self._owners.games.table
        unsaved: list[Request] = []
        with contextlib.suppress(Exception):
            # The fault may have come between a move and its saving.
            unsaved = old.games.game_changed() + old.games.save_changes(old.screens.paused)
        old.profiles.current.own_settings.lend({})
        owners = self._owners = Dispatcher(old.profiles, self._dealer, self._descriptions, old.now)
        owners.switches.scanner.pass_time(owners.now)
        self._receiver = Receiver(owners)
        self._presenter = Presenter(owners)
        self._clock = None
        self._safety = Safety(owners)
        owners.screens.add_problems([notice])
        if not old.speech.has_voice:
            owners.speech.lose_voice("", owners.settings)
        owners.run(unsaved)
        name = table.state.game.name if table and at_the_table else None
        owners.run(owners.games.play(name) if name else [BackToTable()])
        if old.screens.is_away:
            owners.run([Open(Away())])
        self._presenter.scan_again()

    def view(self, with_tree: bool = True) -> View:
        return self._owners.builder().view(self._owners.speech.caption, with_tree)

    def devices(self) -> DeviceState:
        owners = self._owners
        settings = self._owners.settings
        listening = settings[LISTEN] and not owners.screens.is_away
        return DeviceState(
            profile=owners.profiles.settled.name,
            settings=settings,
            capture=owners.screens.captures,
            former_switches=tuple(owners.profiles.former_switches),
            stuck=tuple(owners.switches.scanner.stuck),
            keyboard_in_use=owners.controls.focus.moved_by is Means.HELPER,
            resting=owners.switches.scanner.resting,
            away=owners.screens.is_away,
            paused=owners.screens.paused,
            phrases=tuple(phrases(owners.builder().tree())) if listening else (),
            dwell_targets=self._dwell_targets(),
            dwell_seconds=dwell_seconds(settings),
            typing=bool(owners.screens.top and owners.screens.top.takes_text),
        )

    def seconds_to_wait(self) -> float:
        """How long `tick` can wait, if there is no input."""
        owners = self._owners
        table = owners.games.table
        screen = owners.screens.top
        deadlines = (owners.switches.scanner.deadline, *self._receiver.deadlines)
        timed = owners.settings[SHOW_TIME] and owners.playing and not owners.switches.outage
        waits = (
            _HEARTBEAT,
            *(deadline - owners.now for deadline in deadlines if deadline is not None),
            table.seconds_left(self._attention()) if table and table.waiting else None,
            _to_next_second(screen.wait) if screen and not self._screen_waits() else None,
            1 - table.state.play.seconds % 1 if table and timed else None,
        )
        return max(min(wait for wait in waits if wait is not None), 0)

    def tick(self, clock: float) -> list[Effect]:
        self._set_time(clock)
        owners = self._owners
        owners.run(owners.switches.tick(owners.now))
        if (table := owners.games.table) and table.waiting:
            owners.run(table.tick(self._attention(), owners.settings))
        if screen := owners.screens.top:
            owners.run(screen.tick(owners.moment))
        owners.run(owners.lock_again())
        self._receiver.tick()
        return self._finish()

    def handle(self, event: Input, clock: float) -> list[Effect]:
        self._set_time(clock)
        self._owners.run(self._receiver.requests_for(event))
        return self._finish()

    def _dwell_targets(self) -> tuple[Target, ...]:
        owners = self._owners
        if owners.settings[DWELL_CLICK]:
            return owners.controls.pointer.dwell_targets(owners.scene())
        panel = owners.screens.panel(owners.settings) if owners.screens.names_stops else None
        return tuple(each.command for each in panel.buttons if each.dwells) if panel else ()

    def _screen_waits(self) -> bool:
        return self._owners.speech.speaking or self._owners.switches.scanner.pressing

    def _set_time(self, clock: float) -> None:
        owners = self._owners
        passed = 0 if self._clock is None else max(clock - self._clock, 0)
        self._clock = clock
        if table := owners.games.table:
            table.pass_time(passed, self._attention())
        if owners.screens.top and not self._screen_waits():
            owners.screens.top.pass_time(min(passed, _LONGEST_TICK))
        owners.pass_time(passed)
        owners.switches.scanner.pass_time(owners.now)
        if owners.playing and not owners.switches.outage:
            owners.games.pass_time(min(passed, _LONGEST_TICK))

    def _finish(self) -> list[Effect]:
        """Open whatever was waiting for its turn, scan, speak and save, in that order."""
        self._safety.review()
        owners = self._owners
        table = self._owners.games.table
        if table and not owners.screens.top:
            owners.run(table.begin(owners.settings))
        if owners.screens.notice_due and not (table and isinstance(table.waiting, Countdown)):
            owners.run([Signal.STOP_WAITING, *owners.screens.open_notice()])
        if table:
            owners.run(table.advise(owners.settings, in_view=not owners.screens.top))
        owners.run(owners.controls.focus.lapse(owners.moment, owners.speech.speaking))
        self._presenter.present()
        owners.run(owners.games.save_changes(owners.screens.paused))
        self._safety.note_if_undoubted()
        return owners.take_effects()

    def _attention(self) -> Attention:
        owners = self._owners
        scanner = self._owners.switches.scanner
        can_stop = not (scanner.suspended or scanner.pressing)
        hindered = scanner.locked or owners.speech.hearing_out(owners.settings)
        return Attention(can_stop, can_stop and not hindered, owners.speech.telling)


def _to_next_second(left: float | None) -> float | None:
    """Seconds that are shown must be drawn again as each one passes."""
    return left if left is None or left <= INSTANT else (left - INSTANT) % 1 + INSTANT
