"""SDL's event queue, which carries the events of the window, keyboard, mouse and joysticks."""

from collections.abc import Callable, Collection, Sequence

import pygame
from pygame.event import Event

from games.desktop.input import joystick, keyboard, mouse
from games.desktop.window import Window
from games.edge.inputs import FileDropped
from games.runtime.events import DeviceEvent, WindowEvent

_WINDOW_EVENTS = {
    pygame.WINDOWFOCUSGAINED: WindowEvent.FOCUSED,
    pygame.WINDOWFOCUSLOST: WindowEvent.UNFOCUSED,
    pygame.WINDOWMINIMIZED: WindowEvent.MINIMISED,
    pygame.WINDOWRESTORED: WindowEvent.RESTORED,
    pygame.WINDOWMAXIMIZED: WindowEvent.MAXIMISED,
    pygame.WINDOWMOVED: WindowEvent.MOVED_OR_RESIZED,
    pygame.WINDOWSIZECHANGED: WindowEvent.MOVED_OR_RESIZED,
    pygame.WINDOWRESIZED: WindowEvent.MOVED_OR_RESIZED,
    pygame.WINDOWEXPOSED: WindowEvent.EXPOSED,
    pygame.WINDOWLEAVE: WindowEvent.POINTER_LEFT,
    pygame.QUIT: WindowEvent.CLOSED,
}
_PRESSES = (
    pygame.KEYDOWN,
    pygame.KEYUP,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYHATMOTION,
)
_SETTLING_SECONDS = 0.5


class EventQueue:
    """The desktop's `InputDevice`. It gives each of SDL's events to the device that it is from."""

    def __init__(self, window: Window, speakers_removed: Callable[[], None]) -> None:
        keyboard.supply_missing_scan_codes()
        self._mouse = mouse.Mouse(window)
        self._joysticks = joystick.Joysticks()
        self._first_focus = FirstFocus(window)
        self._speakers_removed = speakers_removed

    def poll(self, switches: Collection[str], now: float) -> list[DeviceEvent]:
        self._first_focus.look(now)
        batch = [*self._joysticks.take_removals(), *pygame.event.get(pump=False)]
        events: list[DeviceEvent] = []
        for number, event in enumerate(batch):
            if event.type in keyboard.EVENT_TYPES:
                events.append(keyboard.read(event, switches))
            elif event.type in mouse.EVENT_TYPES:
                events += self._mouse.read(event)
            elif event.type in joystick.EVENT_TYPES:
                events += self._joysticks.read(event, later=batch[number + 1 :])
            else:
                events += self._read_other(event)
        return events

    def has_press(self) -> bool:
        """Whether a press or a release is waiting."""
        # If the window has failed, the next step finds that out and recovers.
        return pygame.display.get_init() and bool(pygame.event.peek(_PRESSES))

    def rumble(self, device: int, sound: str) -> None:
        self._joysticks.rumble(device, sound)

    def _read_other(self, event: Event) -> Sequence[DeviceEvent]:
        if event.type in _WINDOW_EVENTS:
            return [_WINDOW_EVENTS[event.type]]
        if event.type == pygame.DROPFILE:
            return [FileDropped(event.file)]
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self._speakers_removed()
        return []


class FirstFocus:
    """Notices a window that opened without the focus, of which SDL sends no event."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._looks_left = 2
        self._look_at: float | None = None

    def look(self, now: float) -> None:
        """Ask for the focus at the first look. If it is missing at the second, report that."""
        if self._look_at is None:
            self._look_at = now + _SETTLING_SECONDS
        if not self._looks_left or now < self._look_at:
            return
        self._looks_left = self._looks_left - 1 if self._window.lacks_focus else 0
        self._look_at = now + _SETTLING_SECONDS
        if self._looks_left:
            self._window.ask_for_focus()
        elif self._window.lacks_focus:
            pygame.event.post(Event(pygame.WINDOWFOCUSLOST))
