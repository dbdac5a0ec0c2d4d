"""Shares the window's events out among the switches, the keyboard and the pointer."""

from collections.abc import Collection, Iterator, Sequence

import pygame
from pygame.event import Event

from games.desktop.drawing.renderer import Renderer
from games.desktop.input.pointer import Pointer
from games.desktop.input.switches import SwitchReader, window_input
from games.desktop.window import Window
from games.messages.devices import Capture, DeviceState
from games.messages.inputs import Input, Key, Outage
from games.messages.keys import MOVING_KEYS, SELECT_KEYS
from games.settings.definitions import RECLAIM_FOCUS
from games.settings.values import Settings

_RECLAIM_SECONDS = 5.0
_HELPERS_KEYS = {f"key:{key}" for key in ("tab", "left", "right", "up", "down", "f11")}
_POINTER_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)


def _key_name(event: Event) -> str:
    """The key's name, such as `shift+tab` or `ctrl+z`. Command on a Mac counts as Control."""
    name = (window_input(event) or "").removeprefix("key:")
    modifiers = getattr(event, "mod", 0)
    if modifiers & pygame.KMOD_ALT:
        return f"alt+{name}"
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    return f"shift+{name}" if modifiers & pygame.KMOD_SHIFT else name


def _moves_focus(event: Event, capturing: bool) -> bool:
    """A letter could be a switch box's, so it is left for a screen that is listening for one."""
    name = _key_name(event)
    return name in MOVING_KEYS and not (capturing and name.split("+")[-1] == "h")


class EventRouter:
    def __init__(self, window: Window, renderer: Renderer) -> None:
        self._window = window
        self._switches = SwitchReader()
        self._reclaim_at: float | None = None
        self.start_afresh(renderer)

    def start_afresh(self, renderer: Renderer) -> None:
        """Serve a new controller, which has yet to be told of any outage."""
        self._renderer, self.pointer = renderer, Pointer(renderer)
        self._switches.report_outage_again()

    def take_events(self) -> list[Event]:
        return self._switches.take_events()

    def read(self, events: Sequence[Event], state: DeviceState) -> Iterator[Input]:
        lent, capture = self._lent_inputs(events, state), state.capture
        switches = state.settings.switches()
        yield from self._switches.read(events, state, lent)
        for event in events:
            name = window_input(event)
            taken = name and name not in lent and (name in switches or capture != Capture.NOTHING)
            if not taken and (other := self._read_other(event)):
                yield other

    def keep_switches_working(self, settings: Settings, now: float) -> None:
        self._window.confine_pointer(any(name.startswith("mouse:") for name in settings.switches()))
        if self._switches.outage is not Outage.NO_FOCUS or not settings[RECLAIM_FOCUS]:
            self._reclaim_at = None
        elif self._reclaim_at is None:
            self._reclaim_at = now + _RECLAIM_SECONDS
        elif now >= self._reclaim_at:
            self._reclaim_at = now + _RECLAIM_SECONDS
            self._window.ask_for_focus()

    def _lent_inputs(self, events: Sequence[Event], state: DeviceState) -> Collection[str]:
        """The inputs that a helper is using, which are then neither switches nor learnt as one."""
        switches, capturing = state.settings.switches(), state.capture is not Capture.NOTHING
        keys = (e for e in events if e.type == pygame.KEYDOWN and window_input(e) not in switches)
        moving = state.keyboard_in_use or any(_moves_focus(event, capturing) for event in keys)
        lent = {f"key:{key}" for key in SELECT_KEYS} if moving else set()
        if capturing:
            clicks = (e for e in events if e.type == pygame.MOUSEBUTTONDOWN and e.button == 1)
            on_button = any(self._renderer.target_at(self._window.on_canvas(e.pos)) for e in clicks)
            helping = {*_HELPERS_KEYS, *["mouse:left"] * (on_button or self.pointer.on_button)}
            lent |= helping.difference(switches)
        return lent

    def _read_other(self, event: Event) -> Input | None:
        if event.type == pygame.WINDOWEXPOSED:
            self._window.stale = True
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self._window.toggle_fullscreen()
        elif event.type == pygame.KEYDOWN:
            return Key(_key_name(event))
        elif event.type in _POINTER_EVENTS:
            event.pos = self._window.on_canvas(event.pos)
        return self.pointer.read(event)
