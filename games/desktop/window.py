"""The window: its size, full screen, the pointer's confinement and the focus."""

import contextlib
import os
import warnings

import pygame
from pygame import Rect, Surface

from games.desktop.drawing.shapes import suit_sign
from games.desktop.drawing.theme import DARK
from games.rules.cards import Suit
from games.settings.definitions import FULLSCREEN, HEIGHT, WIDTH
from games.settings.values import Settings
from games.text.screens import PRODUCT

_SMALLEST = 480
_PLAIN_SIZE = (1024, 720)
_UNSEEN = ("offscreen", "dummy")


class NoDisplayError(Exception):
    """There is no screen on which to open a window."""


class Window:
    def __init__(self, settings: Settings, plain: bool = False) -> None:
        """A `plain` window is a small one, whatever the settings ask for."""
        self._asked = ((settings[WIDTH], settings[HEIGHT]), settings[FULLSCREEN])
        self._size, self._full = (_PLAIN_SIZE, False) if plain else self._asked
        self._handle: object = None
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
            pygame.display.set_icon(suit_sign(Suit.HEARTS, 64, DARK.red))
            self._open()
        except pygame.error as error:
            raise NoDisplayError(f"cannot open a window on any display: {error}") from error
        pygame.font.init()
        pygame.key.stop_text_input()  # A held key must not bring up the system's accent menu.

    def canvas(self) -> Surface:
        """The surface to draw on. A window too small for the layout gets a shrunken picture."""
        screen = self._screen()
        width, height = screen.get_size()
        if min(width, height) >= _SMALLEST:
            return screen
        zoom = _SMALLEST / max(min(width, height), _SMALLEST // 4)
        return Surface((max(round(width * zoom), _SMALLEST), max(round(height * zoom), _SMALLEST)))

    def show(self, canvas: Surface, changed: list[Rect] | None = None) -> None:
        """`changed` names the parts that differ from the last picture, if only a few do."""
        screen = self._screen()
        if canvas is not screen:
            screen.blit(pygame.transform.smoothscale(canvas, screen.get_size()), (0, 0))
        elif changed is not None:
            pygame.display.update(changed)
            return
        pygame.display.flip()
        self.stale = False

    def on_canvas(self, point: tuple[int, int]) -> tuple[int, int]:
        (width, height), (wide, tall) = self._screen().get_size(), self.canvas().get_size()
        return point[0] * wide // max(width, 1), point[1] * tall // max(height, 1)

    def toggle_fullscreen(self) -> None:
        if not self._full:
            self._size = self._screen().get_size()
        self._full = not self._full
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pygame-ce warns of a wrong size, mended below.
            self._open()
        if not self._full:
            pygame.event.pump()
            self._open()  # Leaving full screen keeps the screen's size until asked again.

    def follow(self, settings: Settings) -> None:
        size, full = asked = ((settings[WIDTH], settings[HEIGHT]), settings[FULLSCREEN])
        before, self._asked = self._asked, asked
        if full != before[1] and full != self._full:
            self.toggle_fullscreen()
        if size != before[0]:
            self._size = size
            self._open()

    def confine_pointer(self, confined: bool) -> None:
        if pygame.event.get_grab() != confined:
            pygame.event.set_grab(confined)

    def ask_for_focus(self) -> None:
        with warnings.catch_warnings(), contextlib.suppress(RuntimeError, ImportError):
            warnings.simplefilter("ignore")  # pygame-ce deprecates this, but pygame has no other.
            from pygame._sdl2.video import Window as SdlWindow

            handle = SdlWindow.from_display_module()
            self._handle = handle  # SDL points to it from later events, so it must stay alive.
            if not pygame.display.get_active():
                handle.restore()
            handle.focus()
            # On X11 this also takes the keyboard when no window manager is running.
            handle.focus(input_only=True)

    def _screen(self) -> Surface:
        screen = pygame.display.get_surface()
        assert screen
        return screen

    def _open(self) -> None:
        self.stale = True
        desktop = pygame.display.get_desktop_sizes()[0]
        if self._full:
            pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        elif pygame.display.get_driver() in _UNSEEN:
            pygame.display.set_mode(self._size, pygame.RESIZABLE)
        else:
            size = (min(self._size[0], desktop[0]), min(self._size[1], desktop[1]))
            pygame.display.set_mode(size, pygame.RESIZABLE)
        handle = pygame.display.get_wm_info().get("window")
        self.system_handle = handle if isinstance(handle, int) else 0
