"""Starts one of the game's own modules as a child process, joined to its parent by pipes."""

import os
import subprocess
import sys
from collections.abc import Sequence
from typing import BinaryIO

# The window cannot start until the supervisor has loaded this module, and pathlib is slow to load.
_PACKAGES = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))  # noqa: PTH120
_STANDARD_INPUT = -10


def start_module(
    module: str, words: Sequence[str] = (), quiet: bool = False
) -> "subprocess.Popen[bytes]":
    """The child's input and output are pipes. A `quiet` child's standard error is thrown away."""
    paths = os.pathsep.join(filter(None, [_PACKAGES, os.environ.get("PYTHONPATH")]))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,
        env=os.environ | {"PYTHONPATH": paths},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def pipe_to_parent() -> BinaryIO:
    """In a child, take standard output for messages. What libraries print is then thrown away."""
    return os.fdopen(_take_stream(1), "wb")


def pipe_from_parent() -> BinaryIO:
    """In a child, take standard input for messages.

    If it stayed in place, a Windows library that looks at it while loading would wait for our read.
    """
    return os.fdopen(_take_stream(0), "rb")


def _take_stream(number: int) -> int:
    taken = os.dup(number)
    os.dup2(os.open(os.devnull, os.O_RDWR), number)
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # The C library tells the system of the change only in a console program.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(number))
        ctypes.windll.kernel32.SetStdHandle(_STANDARD_INPUT - number, handle)
    return taken
