"""What the page offers to Python. Each protocol is a module of `page/`."""

from typing import Protocol


class Painter(Protocol):
    """Paints on the page's canvas, which is picture 0, and on others that it keeps by number."""

    def paint(self, orders: str) -> None:
        """Carry out a JSON list of orders. Each names a function in `painter.js`."""

    def inkBounds(self, picture: int) -> str:
        """The left, top, width and height of all that is not transparent, as JSON."""

    def textWidth(self, font: str, text: str) -> float: ...


class Shell(Protocol):
    """The tab around the canvas."""

    def shape(self) -> str:
        """The page's width and height in CSS pixels, and its pixels to each of those, as JSON."""

    def hasFocus(self) -> bool: ...

    def askForFocus(self) -> None: ...

    def toggleFullscreen(self) -> None: ...

    def keepAwake(self, awake: bool) -> None: ...

    def setLanguage(self, language: str) -> None: ...

    def openPage(self, html: str) -> None: ...

    def download(self, name: str, base64: str) -> None: ...

    def pickFile(self) -> None: ...

    def log(self, line: str) -> None: ...

    def logFault(self, text: str) -> None: ...


class Notes(Protocol):
    """A few short texts about this browser, which belong to no profile."""

    def read(self, name: str) -> str:
        """It is empty if nothing has been written."""

    def write(self, name: str, text: str) -> None: ...


class PageInputs(Protocol):
    """The keyboard, pointers and gamepads."""

    def take(self) -> str:
        """The events since the last call, as a JSON list. `inputs.js` shows their fields."""

    def rumble(self, pad: int, heavy: float, light: float, milliseconds: int) -> None: ...


class Sounds(Protocol):
    """Web Audio."""

    def load(self, name: str, base64: str) -> None: ...

    def play(self, name: str, volume: float) -> bool:
        """Return whether it started, which it cannot before the first key press or touch."""

    def isPlaying(self) -> bool: ...


class PageMicrophone(Protocol):
    """The default microphone. While it is wanted, one that has been lost is opened again."""

    def listen(self, wanted: bool) -> None: ...

    def state(self) -> str:
        """The name of a `MicrophoneState`."""

    def take(self) -> str:
        """The samples since the last call."""


class PageSpeech(Protocol):
    """The voices that are on this device. One that speaks through a server is never used."""

    def voices(self) -> str:
        """The name and language of each, as JSON, with the default first."""

    def speak(self, text: str, voice: str, rate: float, volume: float) -> None: ...

    def hush(self) -> None: ...

    def state(self) -> str:
        """What became of the last text: `waiting`, `speaking`, `ended`, `forbidden` or `failed`."""


class PageWorker(Protocol):
    """A second Python, on another thread, which serves `solver_worker.py`."""

    def send(self, request: str) -> None:
        """Start the worker if it is not running."""

    def take(self) -> str:
        """Its replies since the last call, as a JSON list."""

    def state(self) -> str:
        """It is `stopped`, `starting` or `ready`."""

    def stop(self) -> None: ...


class Tree(Protocol):
    """Unseen elements that lie over the canvas, for screen readers and the like."""

    def publish(self, tree: str) -> None: ...

    def takeClicks(self) -> str:
        """The numbers of the elements that such software has clicked, as a JSON list."""


class Database(Protocol):
    """IndexedDB, which keeps each file under its path. A folder's path ends with a slash."""

    def stored(self) -> str:
        """All that it held when the page opened, as a JSON object. It can be taken only once."""

    def commit(self, changes: str) -> None:
        """Begin to store a JSON object of files, all or none. A null deletes one."""

    def outcome(self) -> str:
        """That of the last commit: `pending`, `stored`, `full` or `failed`."""

    def lasting(self) -> str:
        """Whether the browser promises not to erase it: `pending`, `granted` or `refused`."""


class Browser(Protocol):
    """All of them together."""

    painter: Painter
    shell: Shell
    notes: Notes
    inputs: PageInputs
    sounds: Sounds
    synthesiser: PageSpeech
    microphone: PageMicrophone
    worker: PageWorker
    tree: Tree
    database: Database
