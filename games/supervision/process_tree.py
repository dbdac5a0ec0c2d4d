"""Has Windows end a process, and all that it starts, when their supervisor lets go or dies.

They cannot be relied on to end themselves. A process that exits while its other threads are busy
can deadlock, and one whose parent dies while starting it stays suspended for good.
"""

import contextlib
import sys


class ProcessTree:
    """On other systems this does nothing."""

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
