"""What the supervisor asks of Windows and macOS, which end and hold up programs in their own ways.

Libraries are imported only when they are needed, since the supervisor should stay small.
"""

import contextlib
import sys

_SHUTTING_DOWN = 0x2000
_MENU_LAYER = 101
_PROMPTERS = ("UserNotificationCenter", "CoreServicesUIAgent", "SecurityAgent")
"""These processes show macOS's prompts."""


def is_logging_off(platform: str = sys.platform) -> bool:
    """Whether Windows is logging off, when it ends processes unannounced and can start no more."""
    if platform != "win32":
        return False
    import ctypes

    return bool(ctypes.CDLL("user32").GetSystemMetrics(_SHUTTING_DOWN))


def is_held_by_the_system(window: int, process: int, platform: str = sys.platform) -> bool:
    """Whether a silent window is only waiting for a drag, an open menu or a prompt to end."""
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


class ProcessTree:
    """Has Windows end a process, and all that it starts, when the supervisor lets go or dies.

    They cannot be relied on to end themselves. A process that exits while its other threads are
    busy can deadlock, and one whose parent dies while starting it stays suspended for good. On
    other systems this does nothing.
    """

    def __init__(self, process_id: int) -> None:
        self._held = contextlib.ExitStack()
        if sys.platform == "win32":
            # The process may have ended already, and a game without a job is better than none.
            with contextlib.suppress(Exception):
                import win32api
                import win32con
                import win32job

                job = win32job.CreateJobObject(None, "")
                self._held.callback(job.Close)
                kind = win32job.JobObjectExtendedLimitInformation
                limits = win32job.QueryInformationJobObject(job, kind)
                kill_on_close = win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                limits["BasicLimitInformation"]["LimitFlags"] = kill_on_close
                win32job.SetInformationJobObject(job, kind, limits)
                rights = win32con.PROCESS_SET_QUOTA | win32con.PROCESS_TERMINATE
                process = win32api.OpenProcess(rights, False, process_id)
                win32job.AssignProcessToJobObject(job, process)

    def end(self) -> None:
        self._held.close()
