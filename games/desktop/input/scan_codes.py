"""On Windows, lets SDL hear keys that software sends with no scan code.

Remappers, switch drivers and the touch keyboard may name only the key, and SDL 2 drops those.
"""

import ctypes
from ctypes import c_int64, c_size_t, c_ssize_t, c_uint, c_uint64, c_void_p

from games.desktop.sdl import pygames_sdl

_KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)
"""A key goes down or up, without Alt and with it."""
_SCAN_CODE_SHIFT = 16
_EXTENDED = 1 << 24
_TWINS_OF_THE_KEYPAD = (*range(0x21, 0x29), 0x2D, 0x2E)
"""Only the extended bit tells the arrows and the six keys above them from the keypad's."""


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


def supply_scan_codes() -> None:
    pygames_sdl().SDL_SetWindowsMessageHook(_HOOK, None)
