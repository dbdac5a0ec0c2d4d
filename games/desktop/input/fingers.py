"""Makes every finger a mouse. SDL does so only for the first, which may be a resting hand."""

import pygame
from pygame.event import Event

_AS_MOUSE = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}


def finger_of(event: Event) -> int | None:
    """Which finger a mouse event stands for. It is None for the first, as for a real mouse."""
    return getattr(event, "finger", None)


class OtherFingers:
    """Fingers count only while SDL's own is down, since a Mac's trackpad reports fingers too."""

    def __init__(self) -> None:
        self._first_is_down = False
        self._first_comes_next = False
        """SDL sends the first finger's mouse event just ahead of that finger's own."""
        self._others: set[int] = set()

    def as_mouse(self, event: Event) -> Event:
        """Any event but another finger's is returned as it is."""
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if getattr(event, "touch", False):
                self._first_is_down = self._first_comes_next = event.type == pygame.MOUSEBUTTONDOWN
        elif event.type == pygame.FINGERDOWN:
            if self._first_is_down and not self._first_comes_next:
                self._others.add(event.finger_id)
            self._first_comes_next = False
        if event.type not in _AS_MOUSE or event.finger_id not in self._others:
            return event
        if event.type == pygame.FINGERUP:
            self._others.remove(event.finger_id)
        width, height = pygame.display.get_window_size()
        return Event(
            _AS_MOUSE[event.type],
            pos=(round(event.x * width), round(event.y * height)),
            button=pygame.BUTTON_LEFT,
            touch=True,
            finger=event.finger_id,
        )
