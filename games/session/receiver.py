"""Decides whom each input is for, and returns what that owner asks for."""

from typing import assert_never

from games.edge import inputs
from games.edge.commands import Type
from games.edge.devices import Capture
from games.edge.effects import Log
from games.edge.inputs import Input
from games.edge.jobs import JobDone
from games.screens.leaving import Countdown
from games.session.dispatcher import Dispatcher, Requests
from games.session.input.adoption import Adoption
from games.session.requests import BackToTable, LockOut, Say
from games.settings.definitions import (
    FINISH_SPEAKING,
)
from games.text.files import SAVING_AGAIN
from scanner.options import Mode
from scanner.presses import INSTANT

_FOR_THE_OTHER_PROGRAM = inputs.SwitchDown | inputs.Raw | inputs.Key | inputs.Dwelt


class Receiver:
    def __init__(self, owners: Dispatcher) -> None:
        self._owners = owners
        self._adoption = Adoption()

    @property
    def deadlines(self) -> list[float]:
        times = (self._adoption.deadline, self._owners.controls.gamepad.deadline)
        return [time for time in times if time is not None]

    def tick(self) -> None:
        """Act on inputs that are held, or that have had time to settle."""
        owners = self._owners
        gamepad = self._owners.controls.gamepad
        if gamepad.deadline is not None and gamepad.deadline <= owners.now + INSTANT:
            owners.run(gamepad.repeat(owners.controls.focus, owners.scene(), owners.boxes()))
        if self._adoption.deadline is not None:
            welcome = owners.screens.captures is Capture.UNBOUND
            free = owners.screens.is_free
            owners.run(owners.unasked(self._adoption.tick(owners.moment, welcome, free)))

    def requests_for(self, event: Input) -> Requests:
        owners = self._owners
        table = owners.games.table
        screen = owners.screens.top
        if owners.screens.is_away and isinstance(event, _FOR_THE_OTHER_PROGRAM):
            return ()
        if isinstance(event, inputs.SwitchDown) and self._must_hear_out(event.switch):
            return [Log.of("press", switch=event.switch, accepted=False, reason="speaking")]
        if isinstance(event, inputs.SwitchInput):
            return self._switch_input(event)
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
            case inputs.Summoned():
                return [BackToTable(), LockOut()] if owners.screens.is_away else ()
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

    def _switch_input(self, event: inputs.SwitchInput) -> Requests:
        owners = self._owners
        owners.dropped_presses.time(event, owners.now)
        if isinstance(event, inputs.SwitchDown):
            owners.profiles.pressed(owners.now)
        if isinstance(event, inputs.SwitchDown | inputs.SwitchUp):
            self._adoption.switch_used(owners.now)
        actions = owners.switches.handle(event, owners.now)
        # While the game is away, it is no news that the window is minimised.
        return () if owners.screens.is_away else actions

    def _former_switch(self, raw: inputs.Raw, switch: int) -> Requests:
        """It goes on working. If it cannot, pressing it shows that the change was a mistake."""
        profiles = self._owners.profiles
        if not profiles.current.own_settings.way_back or self._owners.settings.mode is Mode.OFF:
            profiles.proof.give_up()
            return ()
        profiles.proof.old_switch_used()
        return self.requests_for(
            inputs.SwitchDown(switch) if raw.closed else inputs.SwitchUp(switch)
        )

    def _raw_input(self, raw: inputs.Raw) -> Requests:
        owners = self._owners
        controls = self._owners.controls
        if (screen := owners.screens.top) and screen.captures.takes_switches:
            if controls.still_steers(raw, owners.settings):
                return controls.handle(raw, owners.scene(), owners.boxes())
            controls.gamepad.let_go()
            return screen.raw_input(raw, owners.moment)
        if switch := owners.profiles.former_switches.get(raw.name):
            return self._former_switch(raw, switch)
        if raw.closed and (opened := self._answer_to_a_known_switch(raw.name)):
            return opened
        device, _, key = raw.name.partition(":")
        if screen and device == "key" and (screen.takes_text or screen.command_for_key(key)):
            return ()
        steering: Requests = ()
        if controls.gamepad.takes(raw, owners.settings):
            steering = controls.handle(raw, owners.scene(), owners.boxes())
        if raw.pad and controls.gamepad.is_in_use(owners.settings):
            self._adoption.forget()
            return steering
        welcome = owners.screens.captures is Capture.UNBOUND
        return [*self._adoption.take(raw, owners.moment, welcome), *steering]

    def _answer_to_a_known_switch(self, name: str) -> Requests:
        """It may be the switch of a player who has come too late to be asked who is playing."""
        owners = self._owners
        clients = owners.profiles.clients.values()
        aimed = owners.controls.focus.node
        if (
            owners.screens.is_free
            and not aimed
            and any(name in each.switches() for each in clients)
        ):
            return owners.unasked(owners.ask_who(owners.moment))
        return ()

    def _must_hear_out(self, switch: int) -> bool:
        owners = self._owners
        finishing = owners.settings[FINISH_SPEAKING] and owners.speech.speaking
        if isinstance(owners.screens.top, Countdown):
            return False
        return finishing and owners.switches.would_only_move_on(switch)
