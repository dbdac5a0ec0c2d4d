"""The game as a process in a real window, watched through its log and worked by real keys."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager

import psutil

from games.rules.deal_text import write_deal
from tests.support.deals import ROOT
from tests.support.follower import Follower

COMMAND = [sys.executable, "-P", "-m", "games"]
STEPPING = {"scan.mode": "step", "switches.lockout_seconds": 0, "switches.debounce_seconds": 0}
"""Two switches with no filters, so that a script never waits."""


def missing_programs(*names):
    return [name for name in names if not shutil.which(name)]


@contextmanager
def virtual_screen(size="1920x1280"):
    """Yields the name of a new display."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{size}x24", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL)
    os.close(writing)
    try:
        with os.fdopen(reading) as pipe:
            yield ":" + pipe.readline().strip()
    finally:
        server.terminate()
        server.wait()


def running_first(folder, code):
    """The variables that make the window's process run some code before it starts."""
    (folder / "hook").mkdir(exist_ok=True)
    guarded = "import sys\nif 'games.launch' in sys.orig_argv:\n" + textwrap.indent(code, "    ")
    (folder / "hook" / "sitecustomize.py").write_text(guarded)
    return {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, folder / "hook")))}


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def as_toml(settings):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())


def environment(**more):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    return kept | {"PYTHONPATH": str(ROOT)} | more


_COUNT_DOWN = ("quit", "step-away")
"""No highlight comes after these."""


class Watched:
    """Plays by the log and real keys. A subclass adds new lines to `log` in `read`."""

    def logged(self, event, field):
        self.read()
        return [entry[field] for entry in self.log if entry["event"] == event]

    def wait_until(self, condition, seconds=60):
        end = time.monotonic() + seconds
        while not (self.read() or condition()):
            assert time.monotonic() < end, f"nothing happened after {self.log[-4:]}"
            time.sleep(0.002)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def key(self, name):
        self.xdotool("key", name)

    def highlights(self, start=None):
        """Each highlight as it comes, or the newest if the test has fallen behind."""
        seen = len(self.log) - 1 if start is None else start
        while True:
            self.wait_until(lambda seen=seen: self._news(seen))
            news = self._news(seen)
            seen = len(self.log)
            yield news[-1]

    def _news(self, seen):
        return [entry for entry in self.log[max(seen, 0) :] if entry["event"] == "highlight"]

    def scan_for(self, goal, done, two_switches):
        """Choose every stop that leads to `goal()`, until `done()`."""
        seen = set()
        for stop in self.highlights(start=0):
            if done():
                return
            lapped = stop["label"] in seen and stop["leads_to"] == ["back"]
            seen.add(stop["label"])
            if goal() in stop["leads_to"] or lapped:
                seen.clear()
                before = len(self.log)
                self.key("Return" if two_switches else "space")
                if goal() in _COUNT_DOWN and self._chose(goal(), before):
                    return
            elif two_switches:
                self.key("space")

    def _chose(self, command, before):
        self.wait_until(lambda: any(entry["event"] == "command" for entry in self.log[before:]))
        return self.logged("command", "name")[-1] == command

    def choose(self, command, two_switches):
        before = self.logged("command", "name").count(command)

        def done():
            return self.logged("command", "name").count(command) > before

        self.scan_for(lambda: command, done, two_switches)

    def follower(self, line):
        follower = Follower(line)
        for entry in self.log:
            follower.read(entry)
        return follower

    def play(self, line, two_switches):
        def done():
            follower = self.follower(line)
            return follower.won or follower.played == follower.line

        self.scan_for(lambda: self.follower(line).goal, done, two_switches)

    def win_on_clocks(self, line):
        """Press as the hand of whichever clock leads on reaches the top."""
        answered = None
        while not (follower := self.follower(line)).won:
            shown = [entry for entry in self.log if entry["event"] == "clocks"]
            if not shown or shown[-1] is answered:
                seen = len(self.log)
                self.wait_until(lambda seen=seen: len(self.log) > seen)
                continue
            answered = shown[-1]
            stops = answered["stops"]
            ways = [stop for stop in stops if follower.goal in stop["leads_to"]]
            ways += [stop for stop in stops if stop["leads_to"] == ["back"]]
            time.sleep(ways[0]["noon"])
            self.key("space")

    def win(self, line, two_switches):
        self.play(line, two_switches)
        assert self.follower(line).won


class RealGame(Watched):
    """The installed command, started in `folder` and ended when its `with` block ends."""

    def __init__(self, display, folder, known=None, settings=None, command=COMMAND, **variables):
        self.folder = folder
        self.log = []
        self._partial = ""
        self.recording = folder / "mixer.raw"
        sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self.recording)}
        self.environment = environment(DISPLAY=display, **(sound | variables))
        settings = {
            "display.fit_screen": False,
            **(known.settings if known else {}),
            **(settings or {}),
        }
        (folder / "test.toml").write_text(as_toml(settings))
        words = ["--config", "test.toml", "--data-dir", "data", "--log", "log.jsonl"]
        if known:
            (folder / "deal.txt").write_text(write_deal(known.game, known.deal.cards))
            words += [known.game.name, "--cards", "deal.txt"]
        (folder / "log.jsonl").write_text("")
        self._file = (folder / "log.jsonl").open()
        self.process = subprocess.Popen([*command, *words], cwd=folder, env=self.environment)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(20)
        self.read()
        self._file.close()

    @property
    def window_process(self):
        """The process that has the window, which the one that was started supervises."""
        self.wait_until(psutil.Process(self.process.pid).children)
        return psutil.Process(self.process.pid).children()[0]

    def read(self):
        if self._file.closed:
            return
        *lines, self._partial = (self._partial + self._file.read()).split("\n")
        self.log += map(json.loads, lines)
