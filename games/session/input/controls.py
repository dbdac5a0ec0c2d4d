"""Shares input out among the ways of playing that aim for themselves, and so need no scan."""

from collections.abc import Callable, Iterator, Mapping

from games.edge import inputs
from games.edge.commands import Command, Typing
from games.edge.display import Box
from games.edge.keys import DIRECTIONS
from games.edge.nodes import Target
from games.screens.screen import Means
from games.session.input.actions import Actions, InputRequest, Scene, Signal, directly
from games.session.input.focus import Focus
from games.session.input.gamepad import Gamepad
from games.session.input.keyboard import key_pressed
from games.session.input.pointer import Pointer
from games.session.input.voice import Voice
from games.session.requests import Request
from games.settings.definitions import PAD_BACK, PAD_CHOOSE
from games.settings.values import Settings
from games.table.waiting import Celebration
from scanner.options import Mode

Aimed = inputs.PointerInput | inputs.Key | inputs.Heard | inputs.Raw


class Controls:
    def __init__(self) -> None:
        self.focus = Focus()
        self.gamepad = Gamepad()
        self.pointer = Pointer()
        self.voice = Voice()

    def handle(self, event: Aimed, scene: Scene, boxes: Mapping[Target, Box]) -> Actions:
        if scene.table and isinstance(scene.table.waiting, Celebration):
            self.gamepad.let_go()
            return [Signal.STOP_WAITING] * _is_a_fresh_press(event)
        match event:
            case inputs.Key(key):
                return key_pressed(key, self.focus, scene)
            case inputs.Heard(phrase):
                return self.voice.hear(phrase, scene.tree, scene.table)
            case inputs.Raw():
                return self.gamepad.handle(event, self.focus, scene, boxes)
            case _:
                return self.pointer.handle(event, scene)

    def type(
        self, command: Command, scene: Callable[[], Scene]
    ) -> Iterator[Request | InputRequest]:
        """Typing takes the keyboard from the scan, and leaves Return ready to finish."""
        yield from directly(command, Means.HELPER)
        after = scene()
        self.focus.keep_awake(after.moment.now)
        if any(node.target is Typing.DONE for node in after.tree.children):
            self.focus.rest_on(Typing.DONE, after)

    def still_steers(self, raw: inputs.Raw, settings: Settings) -> bool:
        """Whoever steered to a screen that listens for switches must be able to steer away."""
        bound = settings.mode is not Mode.OFF and raw.name in settings.switches()
        ways_out = (*DIRECTIONS, settings[PAD_CHOOSE], settings[PAD_BACK])
        return self.focus.moved_by is Means.GAMEPAD and raw.pad in ways_out and not bound

    def switch_woke(self, scene: Scene) -> Actions:
        """A switch chooses what the d-pad has highlighted, and then the scan has its turn again."""
        self.pointer.give_way()
        self.gamepad.let_go()
        if self.focus.moved_by is not Means.GAMEPAD or (scene.table and scene.table.waiting):
            return [Signal.HIDE_FOCUS]
        chosen = self.focus.choose(scene, Means.SWITCH)
        return [Signal.HIDE_FOCUS, *(each for each in chosen if each is not Signal.COUNT_PRESS)]


def _is_a_fresh_press(event: Aimed) -> bool:
    if isinstance(event, inputs.Raw):
        return event.closed
    return not (isinstance(event, inputs.Click) and event.again)
