"""A pretend browser, so that the web front end runs on a fake clock."""

import json

from games.web.app import Opening, WebApp
from games.web.solver_worker import SlicedSolver


class _Recorder:
    """It notes each call that it has no method for."""

    def __init__(self):
        self.calls = []

    def __getattr__(self, name):
        return lambda *values: self.calls.append((name, *values))


class Painter:
    """It paints nothing, but knows which pictures exist."""

    def __init__(self):
        self.sizes = {}
        self.orders = set()

    def paint(self, orders):
        for name, number, *values in json.loads(orders):
            self.orders.add(name)
            if name == "make":
                self.sizes[number] = values[:2]
            assert number in self.sizes
            assert not name.startswith("draw") or values[0] in self.sizes
            if name == "free":
                del self.sizes[number]

    def inkBounds(self, number):
        return json.dumps([0, 0, *self.sizes[number]])

    def textWidth(self, font, text):
        return len(text) * int(font.split()[1].removesuffix("px")) / 2


class Shell(_Recorder):
    size = (1280, 720, 1)

    def shape(self):
        return json.dumps(self.size)

    def hasFocus(self):
        return True


class Notes(dict):
    write = dict.__setitem__

    def read(self, name):
        return self.get(name, "")


class Inputs(_Recorder):
    waiting = ()

    def take(self):
        events = self.waiting
        self.waiting = ()
        return json.dumps(events)


class Synthesiser:
    """Each text gets as far as `fate`, and stays there."""

    def __init__(self):
        self.installed = [["Ann", "en-GB"], ["Zosia", "pl-PL"]]
        self.fate = "ended"
        self.spoken = []

    def voices(self):
        return json.dumps(self.installed)

    def speak(self, text, voice, rate, volume):
        self.spoken.append((text, voice, volume))

    def hush(self):
        pass

    def state(self):
        return self.fate


class Worker:
    """The real solver, which works a slice whenever it is asked for its replies."""

    def __init__(self):
        self.solver = None
        self.hung = False

    def send(self, request):
        self.solver = self.solver or SlicedSolver()
        self.solver.take(request)

    def take(self):
        works = self.solver and self.solver.busy and not self.hung
        reply = self.solver.work_a_slice() if works else None
        return json.dumps([reply] if reply else [])

    def state(self):
        return "ready" if self.solver else "stopped"

    def stop(self):
        self.solver = None


class Tree:
    clicks = ()

    def publish(self, tree):
        self.shown = json.loads(tree)

    def takeClicks(self):
        clicks = self.clicks
        self.clicks = ()
        return json.dumps(clicks)


class Database:
    """A commit stays pending for as long as `fate` says so."""

    def __init__(self):
        self.files = {}
        self.fate = "stored"
        self.promise = "granted"

    def stored(self):
        return json.dumps(self.files)

    def commit(self, changes):
        self._changes = json.loads(changes)

    def outcome(self):
        if self.fate == "stored":
            merged = self.files | self._changes
            self.files = {path: content for path, content in merged.items() if content is not None}
        return self.fate

    def lasting(self):
        return self.promise


class PretendBrowser:
    def __init__(self, folder):
        self.folder = folder
        self.now = 0.0
        self.notes = Notes()
        self.database = Database()
        self.synthesiser = Synthesiser()
        self.worker = Worker()
        self.worker.hung = True

    def open(self, query="", languages=("en-GB",), crashes=0, cause=""):
        """Each page starts with an empty memory, as after a killed browser."""
        self.painter = Painter()
        self.shell = Shell()
        self.inputs = Inputs()
        self.sounds = _Recorder()
        self.microphone = _Recorder()
        self.tree = Tree()
        home = self.folder / str(len(list(self.folder.iterdir())))
        opening = Opening(f"?log&{query}", list(languages), None, 0, crashes, cause)
        self.app = WebApp(self, opening, home, lambda: self.now)
        self.wait(0.1)
        return self

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.now += max(min(self.app.step(), end - self.now), 0.01)
        assert not [call for call in self.shell.calls if call[0] == "logFault"]

    def send(self, *events):
        self.inputs.waiting = events
        self.wait(0.1)

    def key(self, key, code, **held):
        event = {"type": "key", "key": key, "code": code}
        event |= {"alt": False, "control": False, "shift": False} | held
        self.send(event | {"down": True}, event | {"down": False})

    def logged(self, event, field):
        lines = (json.loads(call[1]) for call in self.shell.calls if call[0] == "log")
        return [line[field] for line in lines if line["event"] == event]

    @property
    def buttons(self):
        elements = self.tree.shown["elements"]
        return {name: number for number, kind, name, *_ in elements if kind == "BUTTON"}

    def click(self, *starts):
        for start in starts:
            self.tree.clicks = [
                next(n for name, n in self.buttons.items() if name.startswith(start))
            ]
            self.wait(0.6)
