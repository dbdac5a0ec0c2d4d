"""The window: its size, full screen and the focus, and what it asks of the desktop around it."""

import contextlib
import ctypes
import os
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import cast

import pygame
from pygame import Surface
from pygame._sdl2.video import Window as SdlWindow

from games.desktop.canvas import PygameCanvas, icon_surface
from games.desktop.monitor import is_maximised, monitor_of, move_into, own_window
from games.drawing.canvas import Canvas
from games.drawing.geometry import Rect
from games.settings.definitions import FIT_SCREEN, FULLSCREEN, HEIGHT, WIDTH
from games.settings.values import Settings
from games.text.screens import PRODUCT

_SMALLEST = 480
_PLAIN_SIZE = (1024, 720)
_UNSEEN_SIZE = (1280, 720)
_MOUSE_MOVED = 1
_UNSEEN = ("offscreen", "dummy")
"""SDL's video drivers that show nothing."""
_ADOPTED_HIDDEN = ("windows", "cocoa")
"""With these drivers, AccessKit must be given a window before it is shown."""


class NoDisplayError(Exception):
    """There is no screen on which to open a window."""


def _asked_for(settings: Settings) -> tuple[tuple[int, int] | None, bool]:
    size = None if settings[FIT_SCREEN] else (settings[WIDTH], settings[HEIGHT])
    return size, settings[FULLSCREEN]


class Window:
    """The desktop's `WindowDevice`. Making one opens it, or raises NoDisplayError."""

    def __init__(
        self,
        settings: Settings,
        plain: bool = False,
        full: bool = False,
        adopt: Callable[[object], None] | None = None,
    ) -> None:
        """A `plain` window is a small one, whatever the settings ask for.

        `adopt` is given the system's handle of the first window, and of any that replaces it.
        """
        self._adopt = adopt
        self._adopted: tuple[int, int] | None = None
        self._asked = _asked_for(settings)
        self._size = self._asked[0]
        """With no size, the window fits the screen."""
        self._full = self._asked[1] or full
        if plain:
            self._size = _PLAIN_SIZE
            self._full = False
        self._handle: SdlWindow | None = None
        self._handles: list[SdlWindow] = []
        """Every handle is kept alive, since events that are still queued may point to it."""
        self.system_handle = 0
        self.stale = True
        """The window must be drawn again, even if the view has not changed."""
        try:
            pygame.display.init()
            # With no screen SDL falls back on one that nobody can see.
            if pygame.display.get_driver() in _UNSEEN and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no screen was found")
            if pygame.display.get_driver() == "x11":
                # Without this, SDL loads OpenGL only to copy pixels, which can cost 100 MB.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.display.set_caption(PRODUCT())
            pygame.display.set_icon(icon_surface(64))
            self._open()
        except pygame.error as error:
            raise NoDisplayError(f"cannot open a window on any display: {error}") from error
        pygame.font.init()
        self._takes_text = True
        self.take_text(False)

    @property
    def place(self) -> Rect:
        """Where the inside of the window is on the screen."""
        assert self._handle
        return Rect(*cast(tuple[int, int], self._handle.position), *self._screen().get_size())

    def canvas(self) -> PygameCanvas:
        """The surface to draw on. A window too small for the layout gets a shrunken picture."""
        screen = self._screen()
        width, height = screen.get_size()
        if min(width, height) >= _SMALLEST:
            return PygameCanvas(screen)
        zoom = _SMALLEST / max(min(width, height), _SMALLEST // 4)
        size = (max(round(width * zoom), _SMALLEST), max(round(height * zoom), _SMALLEST))
        return PygameCanvas(Surface(size))

    def show(self, canvas: Canvas, changed: list[Rect] | None = None) -> None:
        """`changed` names the parts that differ from the last picture, if only a few do."""
        assert isinstance(canvas, PygameCanvas)
        screen = self._screen()
        if canvas.surface is not screen:
            screen.blit(pygame.transform.smoothscale(canvas.surface, screen.get_size()), (0, 0))
        elif changed is not None:
            pygame.display.update([pygame.Rect(*rect) for rect in changed])
            return
        pygame.display.flip()
        self.stale = False

    def on_canvas(self, point: tuple[int, int]) -> tuple[int, int]:
        width, height = self._screen().get_size()
        wide, tall = self.canvas().size
        return point[0] * wide // max(width, 1), point[1] * tall // max(height, 1)

    def toggle_fullscreen(self) -> None:
        if not self._full:
            scale = monitor_of(self._handle).scale
            width, height = self._screen().get_size()
            self._size = (round(width / scale), round(height / scale))
        self._full = not self._full
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pygame-ce warns of a wrong size, mended below.
            self._open()
        if not self._full:
            pygame.event.pump()
            self._open()  # Leaving full screen keeps the screen's size until asked again.

    def follow(self, settings: Settings) -> None:
        size_before, full_before = self._asked
        self._asked = _asked_for(settings)
        size, full = self._asked
        if full != full_before and full != self._full:
            self.toggle_fullscreen()
        if size != size_before:
            self._size = size
            self._open()

    def take_text(self, wanted: bool) -> None:
        """Text is off unless it is needed, or a held key would open the system's accent menu."""
        if wanted != self._takes_text:
            self._takes_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def confine_pointer(self, confined: bool) -> None:
        if pygame.event.get_grab() != confined:
            pygame.event.set_grab(confined)

    def minimise(self) -> None:
        pygame.display.iconify()

    def keep_display_awake(self, awake: bool) -> None:
        pygame.display.set_allow_screensaver(not awake)  # On X11, forbidding it also wakes it.
        if not awake:
            return
        # A key wakes the display by itself, but a joystick or a voice does not.
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                ctypes.CDLL("user32").mouse_event(_MOUSE_MOVED, 0, 0, 0, None)
            elif sys.platform == "darwin":
                subprocess.Popen(["caffeinate", "-u", "-t", "1"])

    def show_file(self, path: str) -> None:
        file = Path(path).absolute()
        if sys.platform == "win32":
            # Whatever the game starts itself would end with it, so the running shell opens it.
            subprocess.Popen(["explorer", str(file)])
            return
        import webbrowser  # It is slow to import, and seldom needed.

        # With some browsers the call lasts until they are closed.
        threading.Thread(target=webbrowser.open, args=[file.as_uri()], daemon=True).start()

    def pick_file(self) -> None:
        """No screen asks for this here, where a file is dropped or put in a folder."""

    def font_names(self) -> list[str]:
        return sorted(pygame.font.get_fonts())

    @property
    def focused(self) -> bool:
        return bool(pygame.key.get_focused())

    @property
    def lacks_focus(self) -> bool:
        """Whether another window has the keyboard. With no screen, none has."""
        return pygame.display.get_driver() not in _UNSEEN and not self.focused

    def ask_for_focus(self) -> None:
        assert self._handle
        with warnings.catch_warnings(), contextlib.suppress(RuntimeError):
            warnings.simplefilter("ignore")  # pygame-ce deprecates `input_only`.
            if not pygame.display.get_active():
                self._handle.restore()
            was_maximised = is_maximised(self._handle)
            self._handle.focus()
            if was_maximised:
                self._handle.maximize()  # On Windows, forcing the focus restores the window.
            # On X11 this also takes the keyboard when no window manager is running.
            self._handle.focus(input_only=True)

    def _screen(self) -> Surface:
        screen = pygame.display.get_surface()
        assert screen
        return screen

    def _open(self) -> None:
        self.stale = True
        if self._full:
            # pygame's own full screen is exclusive, and would cover macOS's switch panels.
            number = monitor_of(self._handle).number
            size = pygame.display.get_desktop_sizes()[number]
            self._set_mode(size, pygame.RESIZABLE, number).set_fullscreen(desktop=True)
        elif pygame.display.get_driver() in _UNSEEN:
            self._set_mode(self._size or _UNSEEN_SIZE, pygame.RESIZABLE, 0)
        else:
            self._open_to_fit()

    def _open_to_fit(self) -> None:
        monitor = monitor_of(self._handle)
        size = monitor.fitted(self._size)
        handle = self._set_mode(size, pygame.RESIZABLE, monitor.number)
        # The frame can be measured only once there is a window.
        monitor = monitor_of(handle)
        if monitor.fitted(self._size) != size:
            handle = self._set_mode(monitor.fitted(self._size), pygame.RESIZABLE, monitor.number)
        move_into(handle, monitor.room)

    def _set_mode(self, size: tuple[int, int], flags: int, monitor: int) -> SdlWindow:
        driver = pygame.display.get_driver()
        adopt = None if driver in _UNSEEN else self._adopt
        hide = bool(adopt) and driver in _ADOPTED_HIDDEN
        hidden = pygame.HIDDEN if hide and not self._handle else 0
        pygame.display.set_mode(size, flags | hidden, display=monitor)
        handle = own_window()
        self._handle = handle
        self._handles.append(handle)
        native = pygame.display.get_wm_info().get("window")
        self.system_handle = native if isinstance(native, int) else 0
        if adopt and self._adopted != (handle.id, self.system_handle):
            self._adopted = (handle.id, self.system_handle)
            if hide:
                handle.hide()  # A window that replaces another is already showing.
            adopt(native)
            if hide:
                handle.show()
        return handle
