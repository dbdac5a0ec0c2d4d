"""A Wine prefix of our own, with the game installed in a folder whose name is not ASCII."""

import contextlib
import subprocess
import time

import psutil

from tests.support.deals import ROOT
from tests.support.real import RealGame, ended, environment

SETUP = ROOT / "dist" / "SwitchSolitaire-setup.exe"
FOLDER = "C:\\Zoë\\Game"
ENTRY = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\SwitchSolitaire"
_LEFT_OUT = (
    # These would ask to be downloaded, write menu entries, or wait for a click.
    *("mscoree", "mshtml", "winemenubuilder.exe", "winedbg.exe"),
    # Wine 8 can crash when these are unloaded, which the suite does after every test.
    *("xinput1_3", "xinput1_4", "xinput9_1_0", "windows.gaming.input"),
)


def _output_at_exit(process, end):
    while True:
        had_ended = process.poll() is not None
        try:
            return process.communicate(timeout=5)
        except subprocess.TimeoutExpired as so_far:
            if had_ended:
                return so_far.stdout or b"", so_far.stderr or b""
            if time.monotonic() > end:
                process.kill()
                print(so_far.stdout, so_far.stderr)
                raise


class Wine:
    def __init__(self, prefix, display):
        self.prefix, self.display = prefix, display
        self.variables = {
            "WINEPREFIX": str(prefix),
            # Wine links the user's desktop to the one in this folder.
            "HOME": str(prefix.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ",".join(_LEFT_OUT) + "=",
            "SDL_AUDIODRIVER": "dummy",
            "LC_ALL": "C.UTF-8",
            "PYTHONPATH": "",
        }
        self.environment = environment(DISPLAY=display, **self.variables)
        self.folder = prefix / "drive_c" / "Zoë" / "Game"
        self.program = self.folder / "Switch Solitaire.exe"
        self.console = self.folder / "switch-solitaire.exe"
        prefix.mkdir()
        (prefix.parent / "Desktop").mkdir()
        # Wine's own services must not inherit a pipe that a test waits on.
        self.quietly("wineserver", "--persistent")
        self.quietly("wine", "wineboot", "--init")
        self.quietly("wine", "winecfg", "-v", "win10")

    def quietly(self, *words):
        nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.run(words, env=self.environment, timeout=200, **nothing).returncode

    def run(self, *words, timeout=400, **more):
        """It waits for the program and not for its pipes, which Wine's desktop may keep open."""
        options = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        options |= {"env": self.environment, **more}
        end = time.monotonic() + timeout
        with subprocess.Popen(["wine", *words], **options) as process:
            output = _output_at_exit(process, end)
        stdout, stderr = (each.decode(errors="replace").replace("\r\n", "\n") for each in output)
        return subprocess.CompletedProcess(words, process.returncode, stdout, stderr)

    def python(self, code):
        """What the code prints. It can use `time` and `user32`."""
        start = "import ctypes, time; user32 = ctypes.CDLL('user32')"
        return self.run(self.console, "-P", "-c", f"{start}; {code}").stdout.strip()

    def install(self, *options):
        assert self.quietly("wine", SETUP, "/S", *options, f"/D={FOLDER}") == 0

    def game(self, folder, known=None, settings=None, **variables):
        folder.mkdir(exist_ok=True)
        # Under Wine, no Python starts if its output is a Linux file, as pytest's is.
        command = ["sh", "-c", 'exec wine "$@" </dev/null >/dev/null 2>&1', "sh", self.program]
        return RealGame(
            self.display, folder, known, settings, command, **self.variables, **variables
        )

    def users(self, pattern):
        return list(self.prefix.glob(f"drive_c/users/*/{pattern}"))

    def shortcuts(self):
        links = self.prefix.parent.rglob("Switch Solitaire.lnk")
        return {path.parent.name.lower() for path in links}

    def processes(self, word="Solitaire.exe"):
        """The Windows processes of this prefix alone, that have the word in their command line.

        One that is ended while it is being started can leave Wine's loader asleep, under its own
        name. That has run no Windows code, and holds none of the game's files.
        """
        return [each for each, name in self._on_linux(word) if not name.startswith("wine")]

    def _on_linux(self, word):
        found = []
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error):
                named = word in " ".join(process.cmdline()) and not ended(process)
                if named and process.environ().get("WINEPREFIX") == str(self.prefix):
                    found.append((process, process.name()))
        return found

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--name", "^Switch Solitaire$").split()

    def close(self):
        self.quietly("wineserver", "--kill")
        for process, _ in self._on_linux(".exe"):
            with contextlib.suppress(psutil.Error):
                process.kill()
