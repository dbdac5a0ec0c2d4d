"""The page as the game's window."""

import json
import math
from base64 import b64encode
from pathlib import Path

from games.drawing.canvas import Canvas, Weight
from games.drawing.geometry import Point, Rect
from games.settings.definitions import LANGUAGE, SPEECH_LEVEL
from games.settings.values import Settings
from games.web.browser import Browser
from games.web.canvas import WebCanvas, WebGraphics

_SMALLEST = 480
"""The layout needs this many pixels each way. A smaller page shows a shrunken picture."""
_MOST_PIXELS = 3840 * 2160
"""The game keeps several pictures of this size, and a tablet limits their memory."""
_COMMON_FONTS = (
    *("Arial", "Atkinson Hyperlegible", "Comic Sans MS", "DejaVu Sans", "Georgia", "Helvetica"),
    *("Noto Sans", "Noto Serif", "OpenDyslexic", "Roboto", "Tahoma", "Trebuchet MS", "Verdana"),
)
"""A page cannot list the installed fonts, but can tell whether it has each of these."""
_SAMPLE = "Ace of Spades 10"


class WebWindow:
    """The browser's `WindowDevice`. The canvas has one pixel for each of the screen's."""

    def __init__(self, browser: Browser) -> None:
        self.stale = True
        self.place = Rect(0, 0, 0, 0)
        """The page, in CSS pixels."""
        self._shell = browser.shell
        self._notes = browser.notes
        self._graphics = WebGraphics(browser.painter)
        self._screen: WebCanvas | None = None
        self._followed: Settings | None = None
        self._shell.keepAwake(True)

    @property
    def focused(self) -> bool:
        return self._shell.hasFocus()

    def resized(self) -> None:
        self._screen = None
        self.stale = True

    def canvas(self) -> WebCanvas:
        if not self._screen:
            width, height, density = (max(each, 1) for each in json.loads(self._shell.shape()))
            self.place = Rect(0, 0, round(width), round(height))
            zoom = max(density, _SMALLEST / min(width, height))
            zoom = min(zoom, math.sqrt(_MOST_PIXELS / (width * height)))
            size = (max(round(width * zoom), _SMALLEST), max(round(height * zoom), _SMALLEST))
            self._screen = self._graphics.screen(size)
        return self._screen

    def on_canvas(self, x: float, y: float) -> Point:
        width, height = self.canvas().size
        return round(x * width / self.place.width), round(y * height / self.place.height)

    def show(self, canvas: Canvas, changed: list[Rect] | None = None) -> None:
        self._graphics.flush()
        if changed is None:
            self.stale = False

    def follow(self, settings: Settings) -> None:
        """The page notes the language and the wish for quiet, for when it next loads."""
        if settings is not self._followed:
            self._followed = settings
            self._shell.setLanguage(settings[LANGUAGE])
            self._notes.write("language", settings[LANGUAGE])
            self._notes.write("speech", settings[SPEECH_LEVEL])

    def toggle_fullscreen(self) -> None:
        self._shell.toggleFullscreen()

    def minimise(self) -> None:
        """A page cannot do this, so Step away is not offered."""

    def ask_for_focus(self) -> None:
        self._shell.askForFocus()

    def take_text(self, wanted: bool) -> None:
        """Every key press brings its text, and none opens a menu of accents."""

    def confine_pointer(self, confined: bool) -> None:
        """A page could do this only by hiding the pointer, which a helper needs."""

    def keep_display_awake(self, awake: bool) -> None:
        self._shell.keepAwake(awake)

    def show_file(self, path: str) -> None:
        file = Path(path)
        if file.suffix == ".html":
            self._shell.openPage(file.read_text(encoding="utf-8"))
        else:
            self._shell.download(file.name, b64encode(file.read_bytes()).decode())

    def pick_file(self) -> None:
        self._shell.pickFile()

    def font_names(self) -> list[str]:
        def width(name: str) -> int:
            return self._graphics.font(100, Weight.REGULAR, name).width(_SAMPLE)

        return [name for name in _COMMON_FONTS if width(name) != width("")]
