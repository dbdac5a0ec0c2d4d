"""Tells what the system does to a window from a hang or a crash.

Libraries are imported only when they are needed, since the supervisor should stay small.
"""

import sys

_SHUTTING_DOWN = 0x2000
_MENU_LAYER = 101
_PROMPTERS = ("UserNotificationCenter", "CoreServicesUIAgent", "SecurityAgent")
"""These processes show macOS's prompts."""


def is_logging_off(platform: str = sys.platform) -> bool:
    """Windows then ends the window's process with no word to it, and cannot start another."""
    if platform != "win32":
        return False
    import ctypes

    return bool(ctypes.CDLL("user32").GetSystemMetrics(_SHUTTING_DOWN))


def is_held_by_the_system(window: int, process: int, platform: str = sys.platform) -> bool:
    """Windows and macOS keep a program waiting during a drag, an open menu or a prompt."""
    if platform == "win32" and window:
        import ctypes

        # The system's loop goes on taking messages meanwhile, so it does not call that a hang.
        user32 = ctypes.CDLL("user32")
        handle = ctypes.c_void_p(window)
        return bool(user32.IsWindow(handle) and not user32.IsHungAppWindow(handle))
    return platform == "darwin" and _is_held_by_macos(process)


def _is_held_by_macos(process: int) -> bool:
    import Quartz

    if Quartz.CGEventSourceButtonState(0, Quartz.kCGMouseButtonLeft):
        return True
    # A window's owner and layer can be read without leave to record the screen.
    showing = Quartz.CGWindowListCopyWindowInfo(Quartz.kCGWindowListOptionOnScreenOnly, 0)
    return any(
        each.get("kCGWindowOwnerName") in _PROMPTERS
        or (each["kCGWindowOwnerPID"], each["kCGWindowLayer"]) == (process, _MENU_LAYER)
        for each in showing or ()
    )
