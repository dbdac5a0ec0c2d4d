"""The whole game without a window: inputs and the time go in, effects and a view come out."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import assert_never

from games.catalogue import ENGLISH
from games.messages import inputs
from games.messages.devices import Capture, DeviceState
from games.messages.effects import Effect, Log
from games.messages.inputs import Input
from games.messages.view import View
from games.play.dispatcher import Dispatcher, Requests
from games.play.input.actions import Signal, directly
from games.play.input.adoption import Adoption
from games.play.input.keyboard import shortcut
from games.play.input.pointer import point
from games.play.input.voice import Voice, phrases
from games.play.narration import Narration
from games.play.profiles import Profiles
from games.play.requests import BackToTable, ChangeSettings, Request, Say
from games.play.screens import menus
from games.play.screens.screen import Means, Open
from games.play.screens.setup.welcome import Welcome
from games.play.stops import button_stop
from games.play.table.state import TableState
from games.play.table.stops import Scan, table_scan
from games.play.table.turn import Turn
from games.play.table.waiting import Attention, Countdown
from games.play.view_builder import ViewBuilder
from games.player.dealer import Dealer
from games.player.playthrough import Deal
from games.player.stored import StoredProfile
from games.rules.registry import GAMES
from games.settings.definitions import FINISH_SPEAKING, LANGUAGE, LISTEN, STOPS
from games.text.files import SAVING_AGAIN

_HEARTBEAT = 1.0
_LONGEST_TICK = 2 * _HEARTBEAT
"""A longer gap means that the computer was asleep, which is not playing time."""


class Controller:
    def __init__(
        self, profile: StoredProfile, dealer: Dealer, descriptions: Mapping[str, str]
    ) -> None:
        """`descriptions` says what each setting does, by its key."""
        self._dealer, self._descriptions = dealer, descriptions
        self._owners = Dispatcher(Profiles(profile), dealer, descriptions)
        self._owners.screens.add_problems(profile.problems)
        self._voice = Voice()
        self._adoption = Adoption()
        self._narration = Narration()
        self._clock: float | None = None

    def begin(
        self,
        game: str | None,
        deal: Deal | None,
        may_resume: bool = True,
        languages: Sequence[str] = (),
    ) -> None:
        """Open the first screen. `languages` are the system's, with the most wanted first."""
        owners = self._owners
        profile = owners.profiles.current
        if (game := game or (profile.progress.last_game if may_resume else "")) in GAMES:
            owners.run(owners.games.play(game, deal))
        elif profile.is_new:
            ours = next((code for code in languages if code in LANGUAGE.choices), ENGLISH)
            if profile.settings[LANGUAGE] == ENGLISH != ours:
                owners.run([ChangeSettings({LANGUAGE.key: ours})])
            owners.run([Open(Welcome())])
        else:
            owners.run([BackToTable()])
        self._scan_again()

    def leave(self) -> list[Effect]:
        """Return what must be saved before the program ends."""
        owners = self._owners
        owners.run(owners.games.leave(owners.screens.paused))
        return owners.take_effects()

    def restart(self, notice: str, at_the_table: bool) -> None:
        """After a fault, make every owner afresh except those of the players' profiles."""
        old, table = self._owners, self._owners.games.table
        unsaved: list[Request] = []
        with contextlib.suppress(Exception):
            # The fault may have come between a move and its saving.
            unsaved = old.games.game_changed() + old.games.save_changes(old.screens.paused)
        old.profiles.abandon_trials()
        owners = self._owners = Dispatcher(old.profiles, self._dealer, self._descriptions, old.now)
        owners.switches.scanner.pass_time(owners.now)
        self._adoption, self._narration, self._clock = Adoption(), Narration(), None
        owners.screens.add_problems([notice])
        if not old.speech.has_voice:
            owners.speech.lose_voice("", owners.settings)
        owners.run(unsaved)
        name = table.state.game.name if table and at_the_table else None
        owners.run(owners.games.play(name) if name else [BackToTable()])
        self._scan_again()

    def view(self, with_tree: bool = True) -> View:
        return self._builder().view(self._owners.speech.caption, self._voice.status, with_tree)

    def devices(self) -> DeviceState:
        owners, settings = self._owners, self._owners.settings
        return DeviceState(
            profile=owners.profiles.confirmed_name,
            settings=settings,
            capture=owners.screens.captures,
            former_switches=tuple(
                owners.profiles.confirmed_settings.switches().keys() - settings.switches()
            ),
            stuck=tuple(owners.switches.scanner.stuck),
            keyboard_in_use=owners.keyboard.focus is not None,
            resting=owners.switches.scanner.resting,
            phrases=tuple(phrases(self._builder().tree())) if settings[LISTEN] else (),
        )

    def seconds_to_wait(self) -> float:
        """How long `tick` can wait, if there is no input."""
        owners = self._owners
        table, screen = owners.games.table, owners.screens.top
        deadlines = (owners.switches.scanner.deadline, self._adoption.deadline)
        waits = (
            _HEARTBEAT,
            *(deadline - owners.now for deadline in deadlines if deadline is not None),
            table.seconds_left(self._attention()) if table and table.waiting else None,
            screen.wait if screen and not owners.speech.speaking else None,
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
        if self._adoption.deadline is not None:
            welcome, free = owners.screens.captures is Capture.UNBOUND, owners.screens.is_free
            owners.run(owners.unasked(self._adoption.tick(owners.moment, welcome, free)))
        return self._finish()

    def handle(self, event: Input, clock: float) -> list[Effect]:
        self._set_time(clock)
        self._owners.run(self._requests_for(event))
        return self._finish()

    def _requests_for(self, event: Input) -> Requests:
        owners, in_view = self._owners, self._table_in_view
        table, screen = owners.games.table, owners.screens.top
        if isinstance(event, inputs.SwitchDown) and self._must_hear_out(event.switch):
            return [Log.of("press", switch=event.switch, accepted=False, reason="speaking")]
        if isinstance(event, inputs.SwitchInput):
            owners.dropped_presses.time(event, owners.now)
            if isinstance(event, inputs.SwitchDown | inputs.SwitchUp):
                self._adoption.switch_used(owners.now)
            return owners.switches.handle(event, owners.now)
        if isinstance(event, inputs.PointerInput):
            if event != inputs.Click(None):
                self._adoption.pointer_used()
            return point(event, self._builder().tree(), in_view)
        match event:
            case inputs.Key(key) if screen and (typed := screen.command_for_key(key)):
                return directly(typed, Means.HELPER)
            case inputs.Key(key):
                focusing = owners.keyboard.key(key, self._builder().tree(), in_view, owners.moment)
                allowed, free = owners.screens.allows_shortcuts, owners.screens.is_free
                return focusing or shortcut(key, bool(table), bool(in_view), allowed, free)
            case inputs.Heard(phrase):
                return self._voice.hear(phrase, self._builder().tree(), in_view)
            case inputs.Raw():
                if screen and screen.captures.takes_switches:
                    return screen.raw_input(event, owners.moment)
                welcome = owners.screens.captures is Capture.UNBOUND
                return self._adoption.take(event, owners.moment, welcome)
            case inputs.TaskDone(task, answer):
                return table.task_done(task, answer, owners.settings) if table else ()
            case inputs.ProfileOpened(profile):
                return owners.open_profile(profile)
            case inputs.ProfileReread():
                return owners.merge_profile(event)
            case inputs.Saving(all_saved, recovered):
                owners.profiles.set_all_saved(all_saved)
                return [Say(SAVING_AGAIN())] * recovered
            case inputs.Trouble(text):
                return [Say(text)]
            case inputs.NoVoice(advice):
                return owners.speech.lose_voice(advice, owners.settings)
            case inputs.VoiceBack():
                return owners.speech.regain_voice()
            case inputs.Spoken(ticket):
                owners.speech.finished(ticket)
            case inputs.Listening(listening):
                self._voice.set_listening(listening)
            case inputs.Choices():
                if screen:
                    screen.take_choices(event)
            case inputs.Problem(text):
                owners.screens.add_problems([text])
            case _:
                assert_never(event)
        return ()

    def _set_time(self, clock: float) -> None:
        owners = self._owners
        passed = 0 if self._clock is None else max(clock - self._clock, 0)
        self._clock = clock
        if table := owners.games.table:
            table.pass_time(passed, self._attention())
        if owners.screens.top and not owners.speech.speaking:
            owners.screens.top.pass_time(min(passed, _LONGEST_TICK))
        owners.pass_time(passed)
        owners.switches.scanner.pass_time(owners.now)
        if owners.playing and not owners.switches.outage:
            owners.games.pass_time(min(passed, _LONGEST_TICK))

    def _finish(self) -> list[Effect]:
        """Open whatever was waiting for its turn, scan, speak and save, in that order."""
        owners, table = self._owners, self._owners.games.table
        if table and not owners.screens.top:
            owners.run(table.begin(owners.settings))
        if owners.screens.notice_due and not (table and isinstance(table.waiting, Countdown)):
            owners.run([Signal.STOP_WAITING, *owners.screens.open_notice()])
        if table:
            owners.run(table.advise(owners.settings, in_view=not owners.screens.top))
        owners.run(owners.keyboard.lapse(owners.moment, owners.speech.speaking))
        self._scan_again()
        self._narrate()
        owners.run(owners.games.save_changes(owners.screens.paused))
        return owners.take_effects()

    def _scan_again(self) -> None:
        owners = self._owners
        if not (rescan := owners.take_rescan()):
            return
        stops, start, closable = self._scan()
        at = start if rescan.at is None else rescan.at
        owners.switches.scanner.show(stops, at=at, closable=closable)
        if owners.keyboard.focus:
            owners.keyboard.follow(self._builder().tree(), self._table_in_view)

    def _scan(self) -> Scan:
        table, screen = self._owners.games.table, self._owners.screens.top
        if table and table.waiting:
            return Scan(())
        if screen:
            buttons = screen.panel(self._owners.settings).buttons
            return Scan([button_stop(each) for each in buttons], closable=screen.times_out)
        assert table
        return self._table_scan(table.state)

    def _table_scan(self, state: TableState) -> Scan:
        settings = self._owners.settings
        questions, menu = menus.question_buttons(settings), menus.menu_button(settings)
        return table_scan(state, settings[STOPS], questions, menu)

    def _narrate(self) -> None:
        owners, narration, settings = self._owners, self._narration, self._owners.settings
        speech, scanner, keyboard = owners.speech, owners.switches.scanner, owners.keyboard
        new_focus = None if speech.has_news else keyboard.take_new_focus()
        owners.run(narration.pauses(scanner, speech.telling, settings))
        owners.run(speech.speak_results(settings))
        captured = owners.screens.captures.takes_switches
        scanner.set_aside(captured or bool(keyboard.focus) or speech.hearing_out(settings))
        # A screen that names its stops keeps the first one lit until its prompt has been heard.
        prompting = speech.telling and owners.screens.names_stops
        owners.run(narration.highlight(scanner, new_focus, settings, prompting))
        scanner.hold_timer(speech.naming or prompting)
        if speech.names_stops(settings) and (names := narration.coming_names(scanner, settings)):
            owners.run(speech.prepare(names, settings))

    def _must_hear_out(self, switch: int) -> bool:
        owners = self._owners
        finishing = owners.settings[FINISH_SPEAKING] and owners.speech.speaking
        return finishing and owners.switches.would_only_move_on(switch)

    @property
    def _table_in_view(self) -> Turn | None:
        return None if self._owners.screens.top else self._owners.games.table

    def _attention(self) -> Attention:
        owners, scanner = self._owners, self._owners.switches.scanner
        can_stop = not (scanner.suspended or scanner.pressing)
        hindered = scanner.locked or owners.speech.hearing_out(owners.settings)
        return Attention(can_stop, can_stop and not hindered, owners.speech.telling)

    def _builder(self) -> ViewBuilder:
        owners, screen = self._owners, self._owners.screens.top
        return ViewBuilder(
            owners.settings,
            owners.games.table,
            screen.panel(owners.settings) if screen else None,
            owners.screens.top_id,
            owners.switches,
            owners.keyboard.focus,
        )
