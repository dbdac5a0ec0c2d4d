"""A desktop session of the test's own, with an accessibility bus, a client and Orca."""

import contextlib
import json
import os
import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.real import missing_programs, virtual_screen

_SYSTEM_PYTHON = "/usr/bin/python3"
_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
_ORCA_SETTINGS = """\
import orca.debug
orca.debug.debugFile.reconfigure(line_buffering=True)
"""


def missing_for_atspi():
    programs = ("Xvfb", "xdotool", "espeak-ng", "dbus-daemon", "dbus-send", "orca", _LAUNCHER)
    return missing_programs(*programs)


def eventually(condition, seconds=30):
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return result


class Session(contextlib.ExitStack):
    def __init__(self):
        super().__init__()
        # The path of a socket must be short, which pytest's folders are not.
        self._home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.display = self.enter_context(virtual_screen())
        self.variables = {
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self._home}/bus",
            "XDG_RUNTIME_DIR": str(self._home),
            "SDL_VIDEODRIVER": "x11",
        }
        self._environment = self.variables | {
            "PATH": os.defpath,
            "HOME": str(self._home),
            "DISPLAY": self.display,
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            # Orca logs what it would say, and has no speech server to say it with.
            "SPEECHD_CMD": "/bin/false",
        }
        address = self.variables["DBUS_SESSION_BUS_ADDRESS"]
        self._bus = self._start(
            "dbus-daemon", "--session", f"--address={address}", "--print-address"
        )
        self._bus.stdout.readline()
        self._client = None

    def enable(self, enabled=True):
        """Do as any client does when it wants the trees of all programs."""
        where = ("--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus")
        what = ("string:org.a11y.Status", "string:IsEnabled")
        value = f"variant:boolean:{json.dumps(enabled)}"
        command = ["dbus-send", *where, "org.freedesktop.DBus.Properties.Set", *what, value]
        subprocess.run(command, env=self._environment, check=True, capture_output=True)

    def end_buses(self):
        _end_group(self._bus)

    def tree(self):
        return self._ask("") or []

    def click(self, name):
        eventually(lambda: self._ask(name))

    def start_orca(self):
        (self._home / "orca").mkdir()
        (self._home / "orca" / "orca-customizations.py").write_text(_ORCA_SETTINGS)
        (log := self._home / "orca.log").touch()
        options = ("--user-prefs", self._home / "orca", "--debug-file", log, "--disable", "braille")
        self.orca = self._start("orca", *options)
        eventually(self.orca_said, 60)

    def orca_said(self):
        log = (self._home / "orca.log").read_text(errors="replace")
        return [text.strip() for text in re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)", log)]

    def _ask(self, line):
        script = Path(__file__).with_name("atspi_client.py")
        self._client = self._client or self._start(_SYSTEM_PYTHON, "-I", script)
        print(line, file=self._client.stdin, flush=True)
        return json.loads(self._client.stdout.readline())

    def _start(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        process = subprocess.Popen(command, env=self._environment, start_new_session=True, **pipes)
        self.enter_context(process)
        self.callback(_end_group, process)
        return process


def _end_group(process):
    """The bus starts services of its own, which are in its group."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
