"""Shares the window's events out among the switches, the keyboard and the pointer."""

from collections.abc import Collection, Iterator, Sequence

import pygame
from pygame.event import Event

from games.desktop.input.fingers import OtherFingers
from games.desktop.input.focus_taking import FirstFocus, FocusTaking
from games.desktop.input.gamepads import rumble
from games.desktop.input.key_names import window_input
from games.desktop.input.pointer import Pointer
from games.desktop.input.switches import SwitchReader
from games.desktop.window import Window
from games.drawing.renderer import Renderer
from games.edge.devices import Capture, DeviceState
from games.edge.inputs import FileDropped, Input, Key, Outage, Summoned, Typed
from games.edge.keys import HELPERS_KEYS, MOVING_KEYS, SELECT_KEYS
from games.rules.places import Spot
from games.settings.definitions import RECLAIM_FOCUS
from games.settings.input_names import input_name

_POINTER_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)


def _with_modifiers(event: Event, name: str) -> str:
    """The key's name, such as `shift+tab` or `ctrl+z`. Command on a Mac counts as Control."""
    key = name.removeprefix("key:")
    modifiers = getattr(event, "mod", 0)
    if modifiers & pygame.KMOD_ALT:
        return f"alt+{key}"
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{key}"
    return f"shift+{key}" if modifiers & pygame.KMOD_SHIFT else key


def _is_captured(name: str, capture: Capture) -> bool:
    """Whether a screen that listens for switches takes this input away from its usual job."""
    return capture is Capture.ALL or (capture is not Capture.NOTHING and name not in HELPERS_KEYS)


def _is_typed(event: Event, state: DeviceState) -> bool:
    """A switch box types as well: a space, its own key, or a sign that comes ahead of that."""
    key = input_name(f"key:{event.text}")
    from_switch = not event.text.strip() or key == "key:`" or key in state.settings.switches()
    return state.typing and not from_switch


class EventRouter:
    def __init__(self, window: Window, renderer: Renderer) -> None:
        self._window = window
        self._switches = SwitchReader()
        self._focus_taking = FocusTaking()
        self._first_focus = FirstFocus(window)
        self._other_fingers = OtherFingers()
        self.start_afresh(renderer)

    def start_afresh(self, renderer: Renderer) -> None:
        """Serve a new controller, which has yet to be told of any outage."""
        self._renderer = renderer
        self.pointer = Pointer(renderer)
        self._switches.report_outage_again()

    def take_events(self, now: float) -> list[Event]:
        self._first_focus.look(now)
        return [self._other_fingers.as_mouse(event) for event in self._switches.take_events()]

    def read(self, events: Sequence[Event], state: DeviceState, now: float) -> Iterator[Input]:
        switches = {*state.settings.switches(), *state.former_switches}
        names = [window_input(event, switches) for event in events]
        lent = self._lent_inputs(events, names, state)
        yield from self._switches.read(events, state, lent)
        for event, name in zip(events, names, strict=True):
            if event.type == pygame.TEXTINPUT:
                yield from [Typed(event.text)] * _is_typed(event, state)
            elif (
                name is None
                or name in lent
                or (name not in switches and not _is_captured(name, state.capture))
            ):
                yield from self._read_other(event, name, now)
        yield from self.pointer.rest(state, now)

    def rumble(self, sound: str) -> None:
        if joystick := self._switches.joystick_in_hand:
            rumble(joystick, sound)

    def keep_switches_working(self, state: DeviceState, now: float) -> None:
        settings = state.settings
        clicks = any(name.startswith("mouse:") for name in settings.switches())
        self._window.confine_pointer(clicks and not state.away)
        lost = self._switches.outage in (Outage.NO_FOCUS, Outage.MINIMISED)
        allowed = settings[RECLAIM_FOCUS] and not state.paused
        due = self._focus_taking.should_ask(lost, allowed, now)
        if (self._switches.take_press_while_minimised() and not state.paused) or due:
            self._window.ask_for_focus()

    def _lent_inputs(
        self, events: Sequence[Event], names: Sequence[str | None], state: DeviceState
    ) -> Collection[str]:
        """The inputs that a helper is using, which are then neither switches nor learnt as one."""
        switches = {*state.settings.switches(), *state.former_switches}
        moving = state.keyboard_in_use
        aimed = {"mouse:left"} if self.pointer.on_target else set()
        for event, name in zip(events, names, strict=True):
            moving = moving or (event.type == pygame.TEXTINPUT and _is_typed(event, state))
            if name is None or name in switches:
                continue
            if event.type == pygame.KEYDOWN and not _is_captured(name, state.capture):
                moving = moving or _with_modifiers(event, name) in MOVING_KEYS
            elif event.type == pygame.MOUSEBUTTONDOWN:
                target = self._renderer.target_at(self._window.on_canvas(event.pos))
                if (
                    target
                    if name == "mouse:left"
                    else name == "mouse:right" and isinstance(target, Spot)
                ):
                    aimed.add(name)
        lent = {f"key:{key}" for key in SELECT_KEYS} if moving else set()
        return lent | (aimed - switches)

    def _read_other(self, event: Event, name: str | None, now: float) -> list[Input]:
        if event.type == pygame.WINDOWEXPOSED:
            self._window.stale = True
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED):
            return [Summoned()]
        elif event.type == pygame.DROPFILE:
            return [FileDropped(event.file)]
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self._window.toggle_fullscreen()
        elif event.type == pygame.KEYDOWN and name:
            return [Key(_with_modifiers(event, name))]
        elif event.type in _POINTER_EVENTS:
            event.pos = self._window.on_canvas(event.pos)
        return [pointed] if (pointed := self.pointer.read(event, now)) else []
