"""The whole game without a window: inputs and the time go in, effects and a view come out."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import assert_never

from games.catalogue import ENGLISH
from games.messages import inputs
from games.messages.commands import Type
from games.messages.devices import Capture, DeviceState
from games.messages.display import Box, Display
from games.messages.effects import Effect, Log
from games.messages.inputs import Input
from games.messages.jobs import JobDone
from games.messages.nodes import Target
from games.messages.view import Pages, View
from games.play.dispatcher import Dispatcher, Requests
from games.play.input.actions import Signal
from games.play.input.adoption import Adoption
from games.play.input.pointer import dwell_seconds
from games.play.input.voice import phrases
from games.play.narration import Narration
from games.play.profiles import Profiles
from games.play.requests import BackToTable, ChangeSettings, Request, Resume, Say
from games.play.screens import menus
from games.play.screens.screen import Means, Open
from games.play.screens.trial import FirstUseTrial
from games.play.stops import button_stop
from games.play.table.state import TableState
from games.play.table.stops import Scan, table_scan
from games.play.table.waiting import Attention, Celebration, Countdown
from games.player.dealer import Dealer
from games.player.playthrough import Deal
from games.player.stored import StoredProfile
from games.settings.definitions import (
    DWELL_CLICK,
    FINISH_SPEAKING,
    LANGUAGE,
    LISTEN,
    SHOW_TIME,
    STOPS,
)
from games.settings.values import Settings
from games.text.files import SAVING_AGAIN
from scanner.presses import INSTANT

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
        self._display: Display | None = None
        self._adoption = Adoption()
        self._narration = Narration()
        self._clock: float | None = None

    def show_on(self, display: Display) -> None:
        """Until this is called, every screen is taken to fit on one page."""
        self._display = display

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
        return self._owners.builder().view(self._owners.speech.caption, with_tree)

    def devices(self) -> DeviceState:
        owners, settings = self._owners, self._owners.settings
        return DeviceState(
            profile=owners.profiles.confirmed_name,
            settings=settings,
            capture=owners.screens.captures,
            former_switches=self._former_switches(),
            stuck=tuple(owners.switches.scanner.stuck),
            keyboard_in_use=owners.controls.focus.moved_by is Means.HELPER,
            resting=owners.switches.scanner.resting,
            phrases=tuple(phrases(owners.builder().tree())) if settings[LISTEN] else (),
            dwell_targets=self._dwell_targets(),
            dwell_seconds=dwell_seconds(settings),
            typing=bool(owners.screens.top and owners.screens.top.takes_text),
        )

    def seconds_to_wait(self) -> float:
        """How long `tick` can wait, if there is no input."""
        owners = self._owners
        table, screen = owners.games.table, owners.screens.top
        deadlines = (
            owners.switches.scanner.deadline,
            self._adoption.deadline,
            owners.controls.gamepad.deadline,
        )
        waits = (
            _HEARTBEAT,
            *(deadline - owners.now for deadline in deadlines if deadline is not None),
            table.seconds_left(self._attention()) if table and table.waiting else None,
            _to_next_second(screen.wait) if screen and not owners.speech.speaking else None,
            1 - table.state.play.seconds % 1
            if table
            and owners.settings[SHOW_TIME]
            and owners.playing
            and not owners.switches.outage
            else None,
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
        gamepad = owners.controls.gamepad
        if gamepad.deadline is not None and gamepad.deadline <= owners.now + INSTANT:
            owners.run(gamepad.repeat(owners.controls.focus, owners.scene(), self._boxes()))
        if self._adoption.deadline is not None:
            welcome, free = owners.screens.captures is Capture.UNBOUND, owners.screens.is_free
            owners.run(owners.unasked(self._adoption.tick(owners.moment, welcome, free)))
        return self._finish()

    def handle(self, event: Input, clock: float) -> list[Effect]:
        self._set_time(clock)
        self._owners.run(self._requests_for(event))
        return self._finish()

    def _requests_for(self, event: Input) -> Requests:
        owners = self._owners
        table, screen = owners.games.table, owners.screens.top
        if isinstance(event, inputs.SwitchDown) and self._must_hear_out(event.switch):
            return [Log.of("press", switch=event.switch, accepted=False, reason="speaking")]
        if isinstance(event, inputs.SwitchDown) and (trial := self._first_use()):
            return [Log.of("press", switch=event.switch, accepted=False, reason="trial"), *trial]
        if isinstance(event, inputs.SwitchInput):
            owners.dropped_presses.time(event, owners.now)
            if isinstance(event, inputs.SwitchDown | inputs.SwitchUp):
                self._adoption.switch_used(owners.now)
            return owners.switches.handle(event, owners.now)
        if isinstance(event, inputs.PointerInput):
            if event != inputs.Click(None):
                self._adoption.pointer_used()
            return owners.controls.handle(event, owners.scene(), {})
        match event:
            case inputs.Key(key) if screen and (typed := screen.command_for_key(key)):
                return owners.controls.type(typed, owners.scene)
            case inputs.Key(key) if (
                screen and screen.takes_text and len(key.removeprefix("shift+")) == 1
            ):
                pass  # Its text comes separately, and it is no shortcut here.
            case inputs.Typed(text):
                if screen and screen.takes_text:
                    return owners.controls.type(Type(text), owners.scene)
            case inputs.FileDropped(path):
                return screen.file_dropped(path) if screen else ()
            case inputs.Slept():
                owners.profiles.current.recorder.end()
            case JobDone():
                owners.profiles.job_done(event)
                return owners.screens.job_done(event)
            case inputs.Key() | inputs.Heard():
                return owners.controls.handle(event, owners.scene(), {})
            case inputs.Raw():
                return self._raw_input(event)
            case inputs.TaskDone(task, answer):
                return table.task_done(task, answer, owners.settings) if table else ()
            case inputs.ProfileOpened():
                return owners.open_profile(event)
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
                owners.controls.voice.set_listening(listening)
            case inputs.Choices():
                if screen:
                    screen.take_choices(event)
            case inputs.Problem(text):
                owners.screens.add_problems([text])
            case _:
                assert_never(event)
        return ()

    def _raw_input(self, raw: inputs.Raw) -> Requests:
        owners, controls = self._owners, self._owners.controls
        if (screen := owners.screens.top) and screen.captures.takes_switches:
            controls.gamepad.let_go()
            return screen.raw_input(raw, owners.moment)
        if raw.closed and (opened := self._answer_to_a_known_switch(raw.name)):
            return opened
        device, _, key = raw.name.partition(":")
        if screen and device == "key" and (screen.takes_text or screen.command_for_key(key)):
            return ()
        steering: Requests = ()
        if controls.is_for_gamepad(raw, owners.settings, self._former_switches()):
            steering = controls.handle(raw, owners.scene(), self._boxes())
        if raw.pad and controls.gamepad.is_in_use(owners.settings):
            self._adoption.forget()
            return steering
        welcome = owners.screens.captures is Capture.UNBOUND
        return [*self._adoption.take(raw, owners.moment, welcome), *steering]

    def _first_use(self) -> Requests:
        """The trial of whatever a helper has prepared, if that is due and may open now."""
        owners = self._owners
        fallback = owners.profiles.current.fallback
        if not fallback or not owners.screens.is_free:
            return ()
        return owners.unasked([Open(FirstUseTrial(owners.settings, fallback))])

    def _answer_to_a_known_switch(self, name: str) -> Requests:
        """It may be the switch that this player had before, or that of one who has come late."""
        owners = self._owners
        if (fallback := owners.profiles.current.fallback) and name in fallback.switches():
            return self._first_use()
        clients, aimed = owners.profiles.clients.values(), owners.controls.focus.node
        if (
            owners.screens.is_free
            and not aimed
            and any(name in each.switches() for each in clients)
        ):
            return owners.unasked(owners.ask_who(owners.moment))
        return ()

    def _former_switches(self) -> tuple[str, ...]:
        before = self._owners.profiles.confirmed_settings
        return tuple(before.switches().keys() - self._owners.settings.switches())

    def _boxes(self) -> Mapping[Target, Box]:
        return self._display.boxes() if self._display else {}

    def _dwell_targets(self) -> tuple[Target, ...]:
        owners = self._owners
        if owners.settings[DWELL_CLICK]:
            return owners.controls.pointer.dwell_targets(owners.scene())
        panel = owners.screens.panel(owners.settings) if owners.screens.names_stops else None
        return tuple(each.command for each in panel.buttons if each.dwells) if panel else ()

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
        owners.run(owners.controls.focus.lapse(owners.moment, owners.speech.speaking))
        self._measure_pages()
        self._scan_again()
        self._narrate()
        self._follow_highlight()
        owners.run(owners.games.save_changes(owners.screens.paused))
        return owners.take_effects()

    def _measure_pages(self) -> None:
        owners = self._owners
        if not self._display:
            return
        view = self.view(with_tree=False) if owners.screens.top else None
        pages = self._display.pages(view, owners.settings) if view else Pages()
        if owners.pager.measure(owners.screens.top_id, view.panel if view else None, pages):
            owners.ask_for_rescan()

    def _follow_highlight(self) -> None:
        owners = self._owners
        if node := owners.controls.focus.node:
            owners.pager.follow(node.target)
        elif owners.pager.pages.buttons and len(lit := owners.switches.scanner.lit) == 1:
            owners.pager.follow(lit[0].stop.value.targets[0])

    def _scan_again(self) -> None:
        owners = self._owners
        if not (rescan := owners.take_rescan()):
            return
        stops, start, closable = self._scan()
        at = start if rescan.at is None else rescan.at
        owners.switches.scanner.show(stops, at=at, closable=closable)
        table = owners.table_in_view
        if owners.controls.focus.node and not (table and isinstance(table.waiting, Celebration)):
            owners.controls.focus.follow(owners.builder().tree(), table)

    def _scan(self) -> Scan:
        table, screen = self._owners.games.table, self._owners.screens.top
        if table and table.waiting:
            return Scan(())
        if screen:
            settings = self._owners.settings
            buttons = self._owners.pager.scanned(screen.panel(settings), settings)
            return Scan([button_stop(each) for each in buttons], closable=screen.times_out)
        assert table
        return self._table_scan(table.state)

    def _table_scan(self, state: TableState) -> Scan:
        settings = self._owners.settings
        questions, menu = menus.question_buttons(settings), menus.menu_button(settings)
        return table_scan(state, settings[STOPS], questions, menu)

    def _narrate(self) -> None:
        owners, narration, settings = self._owners, self._narration, self._owners.settings
        speech, scanner, focus = owners.speech, owners.switches.scanner, owners.controls.focus
        new_focus = None if speech.has_news else focus.take_new()
        owners.run(
            narration.pauses(scanner, speech.telling, settings, owners.screens.resting_prompt)
        )
        owners.run(speech.speak_results(settings))
        captured = owners.screens.captures.takes_switches
        pointer = owners.controls.pointer
        # The scan would turn the pages from under someone who is aiming at a button.
        aiming = pointer.dragging or (
            bool(owners.pager.pages.buttons) and pointer.is_aiming(owners.now)
        )
        scanner.set_aside(captured or aiming or bool(focus.node) or speech.hearing_out(settings))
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

    def _attention(self) -> Attention:
        owners, scanner = self._owners, self._owners.switches.scanner
        can_stop = not (scanner.suspended or scanner.pressing)
        hindered = scanner.locked or owners.speech.hearing_out(owners.settings)
        return Attention(can_stop, can_stop and not hindered, owners.speech.telling)


def _to_next_second(left: float | None) -> float | None:
    """Seconds that are shown must be drawn again as each one passes."""
    return left if left is None or left <= INSTANT else (left - INSTANT) % 1 + INSTANT
