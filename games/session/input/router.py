"""Decides which way of playing each of the player's inputs belongs to."""

from collections.abc import Callable, Mapping

from games.edge import inputs
from games.edge.effects import Log
from games.edge.inputs import PlayerInput
from games.edge.nodes import Node, Target
from games.edge.view import Box
from games.screens.arrivals import WhoIsPlaying
from games.screens.context import Means
from games.screens.screen import Screen
from games.session.context import SessionContext
from games.session.focus import Focus
from games.session.input.actions import Actions
from games.session.input.adoption import Adoption
from games.session.input.gamepad import Gamepad
from games.session.input.keyboard import Keyboard
from games.session.input.pointer import PointerPlay
from games.session.input.switches import Switches
from games.session.input.voice import VoiceCommands
from games.session.observer import Observer
from games.session.scan import Scan
from games.session.speech import Speech
from games.session.stack import ScreenStack
from games.settings import definitions as keys
from games.table.waiting import Celebration, PendingMove
from scanner.options import Mode

_FOR_THE_OTHER_PROGRAM = (
    inputs.SwitchDown | inputs.Raw | inputs.Key | inputs.Dwelt | inputs.PointedAndPressed
)
"""These are ignored while the game has stepped away."""


class InputRouter:
    """Makes each way of playing, and hands it the inputs that are meant for it."""

    def __init__(
        self,
        context: SessionContext,
        scan: Scan,
        screens: ScreenStack,
        speech: Speech,
        focus: Focus,
        observer: Observer,
        tree: Callable[[], Node],
        boxes: Callable[[], Mapping[Target, Box]],
    ) -> None:
        """`tree` names what is on screen now, and `boxes` tells where it was drawn."""
        self._context = context
        self._screens = screens
        self._speech = speech
        self._focus = focus
        self._tree = tree
        actions = Actions(context, scan, screens, speech, focus, observer)
        self.actions = actions
        self.switches = Switches(
            context, scan, screens, speech, observer, actions, self._switch_takes_over
        )
        self.pointing = PointerPlay(context, focus, actions, tree)
        self.gamepad = Gamepad(context, focus, actions, tree, boxes)
        self.voice = VoiceCommands(context, actions, tree)
        self._keyboard = Keyboard(context, screens, focus, actions, tree)
        self._adoption = Adoption(context, screens)

    @property
    def deadlines(self) -> list[float]:
        times = (self._adoption.deadline, self.gamepad.deadline)
        return [time for time in times if time is not None]

    def tick(self) -> None:
        """Act on inputs that are held, or that have had time to settle."""
        self.gamepad.tick()
        self._adoption.tick()

    def handle(self, event: PlayerInput) -> None:
        if self._screens.is_away and isinstance(event, _FOR_THE_OTHER_PROGRAM):
            return
        match event:
            case inputs.Key(key):
                self._key(key)
            case inputs.Typed(text):
                if self._screens.top and (command := self._screens.top.command_for_text(text)):
                    self._keyboard.type(command)
            case inputs.Heard(phrase):
                if not self._ends_celebration():
                    self.voice.hear(phrase)
            case inputs.Raw():
                self._raw(event)
            case _ if isinstance(event, inputs.SwitchInput):
                self._switch(event)
            case _:
                self._pointer(event)

    def _ends_celebration(self, is_a_fresh_press: bool = True) -> bool:
        """While a win is celebrated an input can only end that. Return whether it is."""
        table = self._context.table_in_view
        if not (table and isinstance(table.waiting, Celebration)):
            return False
        self.gamepad.let_go()
        if is_a_fresh_press:
            table.stop_waiting()
        return True

    def _switch(self, event: inputs.SwitchInput) -> None:
        if isinstance(event, inputs.SwitchDown) and self._must_hear_out():
            self._context.send(
                Log.of("press", switch=event.switch, accepted=False, reason="speaking")
            )
            return
        if isinstance(event, inputs.SwitchDown | inputs.SwitchUp):
            self._adoption.switch_used()
        if self._screens.is_away:
            self.switches.handle_while_away(event)
        else:
            self.switches.handle(event)

    def _must_hear_out(self) -> bool:
        """A press that would stop a countdown, a call or a move that is on its way never waits."""
        table = self._context.table_in_view
        if table and isinstance(table.waiting, PendingMove):
            return False
        if self._screens.top and self._screens.top.takes_any_press:
            return False
        return self._context.settings[keys.FINISH_SPEAKING] and self._speech.speaking

    def _switch_takes_over(self) -> None:
        """A switch chooses what the d-pad has highlighted, and then the scan has its turn again."""
        self.pointing.give_way()
        self.gamepad.let_go()
        table = self._context.table_in_view
        if self._focus.moved_by is Means.GAMEPAD and not (table and table.waiting):
            self.actions.choose_focus(self._tree(), Means.SWITCH)
        else:
            self._focus.hide()

    def _pointer(self, event: inputs.PointerInput) -> None:
        if event != inputs.Click(None):
            self._adoption.pointer_used()
        is_second_click = isinstance(event, inputs.Click) and event.again
        if not self._ends_celebration(not is_second_click):
            self.pointing.handle(event)

    def _key(self, key: str) -> None:
        screen = self._screens.top
        if screen and (command := screen.command_for_key(key)):
            self._keyboard.type(command)
        elif screen and screen.takes_text and len(key.removeprefix("shift+")) == 1:
            pass  # Its text comes separately, and it is no shortcut here.
        elif not self._ends_celebration():
            self._keyboard.press(key)

    def _raw(self, raw: inputs.Raw) -> None:
        """An input that is not a switch may be a gamepad's, an earlier switch or a new one."""
        screen = self._screens.top
        device, _, key = raw.name.partition(":")
        if screen and screen.captures.takes_switches:
            self._captured(raw, screen)
        elif switch := self._context.players.former_switches.get(raw.name):
            self._former_switch(raw, switch)
        elif raw.closed and self._may_be_a_late_player(raw.name):
            self._context.open_unasked(WhoIsPlaying(self._context.players))
        elif not (device == "key" and self._is_being_typed(key)):
            self._steer_or_adopt(raw)

    def _is_being_typed(self, key: str) -> bool:
        screen = self._screens.top
        if screen and (screen.takes_text or screen.command_for_key(key)):
            return True
        return key.isdecimal() and self._focus.moved_by is Means.HELPER

    def _captured(self, raw: inputs.Raw, screen: Screen) -> None:
        if self.gamepad.still_steers(raw):
            self.gamepad.handle(raw)
        else:
            self.gamepad.let_go()
            screen.raw_input(raw, self._context)

    def _former_switch(self, raw: inputs.Raw, switch: int) -> None:
        """It goes on working. If it cannot, pressing it shows that the change was a mistake."""
        context = self._context
        if not context.profile.own_settings.way_back or context.settings.mode is Mode.OFF:
            context.players.proof.give_up()
            return
        context.players.proof.old_switch_used()
        self._switch(inputs.SwitchDown(switch) if raw.closed else inputs.SwitchUp(switch))

    def _may_be_a_late_player(self, name: str) -> bool:
        """Whether it is the switch of someone who came too late to be asked who is playing."""
        clients = self._context.players.clients.values()
        is_known = any(name in each.switches() for each in clients)
        return is_known and self._screens.is_free and not self._focus.node

    def _steer_or_adopt(self, raw: inputs.Raw) -> None:
        if self.gamepad.takes(raw) and not self._ends_celebration(raw.closed):
            self.gamepad.handle(raw)
        if raw.pad and self.gamepad.is_in_use:
            self._adoption.forget()
        else:
            self._adoption.take(raw)
