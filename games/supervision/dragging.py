"""Tells a window that is being dragged or resized from one that has hung.

Windows and macOS both keep the program inside their own event loop until the mouse lets go.
"""

import sys

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"


def is_being_dragged(window: int, platform: str = sys.platform) -> bool:
    import ctypes  # The supervisor seldom needs this, and should stay small.

    if platform == "win32" and window:
        # The system's loop goes on taking messages during a drag, so it does not call that a hang.
        user32 = ctypes.CDLL("user32")
        handle = ctypes.c_void_p(window)
        return bool(user32.IsWindow(handle) and not user32.IsHungAppWindow(handle))
    if platform == "darwin":
        left_button_is_down = ctypes.CDLL(_CORE_GRAPHICS).CGEventSourceButtonState
        left_button_is_down.restype = ctypes.c_bool
        return bool(left_button_is_down(0, 0))
    return False
