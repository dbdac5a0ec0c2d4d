"""The keyboard, and the switch boxes that act as one."""

import ctypes
from collections.abc import Collection
from ctypes import c_int64, c_size_t, c_ssize_t, c_uint, c_uint64, c_void_p
from string import ascii_lowercase

import pygame
from pygame.event import Event

from games.desktop.sdl import pygames_sdl
from games.runtime.controls import chord, key_name
from games.runtime.events import KeyEvent, TextEvent

EVENT_TYPES = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
# SDL's scancodes are those of the USB standard, which numbers the keys of a US keyboard.
_US_KEYS = dict(enumerate(ascii_lowercase + "1234567890", 4))
_US_KEYS |= dict(enumerate("-=[]\\", 45)) | dict(enumerate(";'`,./", 51))
_KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)
"""Windows' messages for a key that goes down or up, without Alt and with it."""
_SCAN_CODE_SHIFT = 16
_EXTENDED = 1 << 24
_TWINS_OF_THE_KEYPAD = (*range(0x21, 0x29), 0x2D, 0x2E)
"""Only the extended bit tells the arrows and the six keys above them from the keypad's."""


def read(event: Event, switches: Collection[str]) -> KeyEvent | TextEvent:
    if event.type == pygame.TEXTINPUT:
        return TextEvent(event.text)
    key = _key_name(event, switches)
    return KeyEvent(f"key:{key}", event.type == pygame.KEYDOWN, _with_modifier(event, key))


def _key_name(event: Event, switches: Collection[str]) -> str:
    key = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
    typed = (pygame.key.name(key) or pygame.key.name(key, use_compat=False)).lower()
    return key_name(typed, _US_KEYS.get(getattr(event, "scancode", 0)), switches)


def _with_modifier(event: Event, key: str) -> str:
    modifiers = getattr(event, "mod", 0)
    return chord(
        key,
        alt=bool(modifiers & pygame.KMOD_ALT),
        control=bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        shift=bool(modifiers & pygame.KMOD_SHIFT),
    )


def supply_missing_scan_codes() -> None:
    """On Windows, let SDL hear keys that software sends with no scan code.

    Remappers, switch drivers and the touch keyboard may name only the key, and SDL 2 drops those.
    """
    if pygame.display.get_driver() == "windows":
        pygames_sdl().SDL_SetWindowsMessageHook(_HOOK, None)


def _send_again_with_scan_code(_: int, window: int, message: int, key: int, details: int) -> None:
    if message not in _KEY_MESSAGES or details >> _SCAN_CODE_SHIFT & 0xFF:
        return
    user32 = ctypes.CDLL("user32")
    if scan_code := user32.MapVirtualKeyW(key, 0):
        details |= scan_code << _SCAN_CODE_SHIFT
        if key in _TWINS_OF_THE_KEYPAD:
            details |= _EXTENDED
        # Unlike a posted message, a sent one does not type its letter a second time.
        user32.SendMessageW(c_void_p(window), message, c_size_t(key), c_ssize_t(details))


_HOOK = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_uint, c_uint64, c_int64)(
    _send_again_with_scan_code
)
"""SDL keeps only its address, so it must live as long as the process."""
