"""The mouse and the touch screen."""

import pygame
from pygame.event import Event

from games.desktop.window import Window
from games.runtime.events import DeviceEvent, PointerButtonEvent, PointerMotionEvent
from games.runtime.pointer import LEFT_BUTTON
from games.settings.input_names import MOUSE_BUTTONS

_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
EVENT_TYPES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, *_FINGER_EVENTS)
_BUTTONS = dict(zip((1, 2, 3, 6, 7), MOUSE_BUTTONS, strict=True))
"""pygame's numbers for the buttons. Its 4 and 5 are the wheel."""


class Mouse:
    """Reads the mouse, and makes every finger a left button.

    SDL does that only for the first finger, which may be a resting hand. Other fingers count only
    while the first is down, since a Mac's trackpad reports fingers too.
    """

    def __init__(self, window: Window) -> None:
        self._window = window
        self._first_is_down = False
        self._first_comes_next = False
        """SDL sends the first finger's mouse event just ahead of that finger's own."""
        self._other_fingers: set[int] = set()

    def read(self, event: Event) -> list[DeviceEvent]:
        if event.type in _FINGER_EVENTS:
            return self._read_finger(event)
        point = self._window.on_canvas(event.pos)
        touch = getattr(event, "touch", False)
        if event.type == pygame.MOUSEMOTION:
            return [PointerMotionEvent(point, touch=touch)]
        down = event.type == pygame.MOUSEBUTTONDOWN
        if touch:
            self._first_is_down = down
            self._first_comes_next = down
        if event.button not in _BUTTONS:
            return []
        return [PointerButtonEvent(f"mouse:{_BUTTONS[event.button]}", down, point, touch=touch)]

    def _read_finger(self, event: Event) -> list[DeviceEvent]:
        finger = event.finger_id
        down = event.type == pygame.FINGERDOWN
        if down:
            if self._first_is_down and not self._first_comes_next:
                self._other_fingers.add(finger)
            self._first_comes_next = False
        if finger not in self._other_fingers:
            return []
        width, height = pygame.display.get_window_size()
        point = self._window.on_canvas((round(event.x * width), round(event.y * height)))
        if event.type == pygame.FINGERMOTION:
            return [PointerMotionEvent(point, finger, touch=True)]
        if not down:
            self._other_fingers.remove(finger)
        return [PointerButtonEvent(LEFT_BUTTON, down, point, finger, touch=True)]
