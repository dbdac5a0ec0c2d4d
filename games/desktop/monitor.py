"""The monitor that the window is on: its scaling, and the room that its taskbar leaves."""

import ctypes
import math
import warnings
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame._sdl2.video import Window as SdlWindow

from games.desktop.sdl import pygames_sdl

_MAXIMISED = 0x80
_UNSCALED_DPI = 96
_MOST_PIXELS = 2560 * 1440
"""The processor draws every pixel, so a larger window would answer a press slowly."""


class Monitor(NamedTuple):
    """A monitor, as far as it decides how large a window can be."""

    number: int
    room: Rect
    """Where the inside of the window may lie, clear of the taskbar and of its own frame."""
    scale: float

    def fitted(self, size: tuple[int, int] | None) -> tuple[int, int]:
        """The pixels for a size that is given at 100% scaling, or with none for all the room."""
        if size is None:
            share = min(math.sqrt(_MOST_PIXELS / max(self.room.width * self.room.height, 1)), 1)
            return round(self.room.width * share), round(self.room.height * share)
        width, height = (round(length * self.scale) for length in size)
        return min(width, self.room.width), min(height, self.room.height)


def monitor_of(handle: SdlWindow | None) -> Monitor:
    """The monitor that the window is on, or the main one before there is a window."""
    sdl = pygames_sdl()
    window = _pointer_to(handle) if handle else None
    number = max(sdl.SDL_GetWindowDisplayIndex(window), 0) if window else 0
    usable = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[number])
    sdl.SDL_GetDisplayUsableBounds(number, usable)
    frame = [ctypes.c_int() for _ in range(4)]
    if window:
        sdl.SDL_GetWindowBordersSize(window, *map(ctypes.byref, frame))
    top, left, bottom, right = (side.value for side in frame)
    x, y, width, height = usable
    dpi = ctypes.c_float(_UNSCALED_DPI)
    # Only on Windows is this figure the user's choice. macOS and Wayland scale the window for us.
    if pygame.display.get_driver() == "windows":
        sdl.SDL_GetDisplayDPI(number, None, ctypes.byref(dpi), None)
    room = Rect(x + left, y + top, width - left - right, height - top - bottom)
    return Monitor(number, room, dpi.value / _UNSCALED_DPI)


def move_into(handle: SdlWindow, room: Rect) -> None:
    """Move the window clear of the taskbar, since SDL centres it on the whole monitor."""
    sdl = pygames_sdl()
    window = _pointer_to(handle)
    x = ctypes.c_int()
    y = ctypes.c_int()
    sdl.SDL_GetWindowPosition(window, ctypes.byref(x), ctypes.byref(y))
    place = Rect((x.value, y.value), pygame.display.get_window_size())
    if not room.contains(place):
        sdl.SDL_SetWindowPosition(window, *place.clamp(room).topleft)


def is_maximised(handle: SdlWindow) -> bool:
    return bool(pygames_sdl().SDL_GetWindowFlags(_pointer_to(handle)) & _MAXIMISED)


def own_window() -> SdlWindow:
    """The window that pygame has open. Keep it alive, since SDL's later events point to it."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame-ce deprecates this, but pygame has no other.
        return SdlWindow.from_display_module()


def _pointer_to(window: SdlWindow) -> ctypes.c_void_p:
    find = pygames_sdl().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(find(window.id))
