"""Starting one of the game's own modules as a child process."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

_PACKAGES = str(Path(__file__).resolve().parents[1])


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
    """A child takes its output for itself, so that nothing a library prints can land in it."""
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return pipe
