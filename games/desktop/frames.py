"""Decides how much of the window must be drawn again, since a whole frame costs processor time."""

from dataclasses import replace

from games.desktop.canvas import PygameCanvas
from games.desktop.window import Window
from games.drawing.look import Look
from games.drawing.pointing import Pointing
from games.drawing.renderer import Renderer
from games.edge.view import Hands, View

_HANDS_FRAME_SECONDS = 0.02
_CAPTION_PAGE_SECONDS = 4


class Frames:
    def __init__(self, window: Window, renderer: Renderer) -> None:
        self._window = window
        self._renderer = renderer
        self._drawn: object = None
        self._canvas: PygameCanvas | None = None
        self._hands: Hands | None = None
        self._told_at = self._turned_at = 0.0
        self._captions: object = None
        self._captioned_at = 0.0

    def draw(self, look: Look, view: View, pointing: Pointing, now: float) -> None:
        self._hands = view.hands
        self._told_at = now
        page = self._caption_page(view, now)
        frame = (look, replace(view, hands=None), pointing, page)
        if frame == self._drawn and not self._window.stale:
            self.turn_hands(now)
            return
        self._drawn, self._canvas, self._turned_at = frame, self._window.canvas(), now
        self._renderer.draw(self._canvas, look, view, pointing, page)
        self._window.show(self._canvas)

    def _caption_page(self, view: View, now: float) -> int:
        """Captions that are too long for the bar take turns, for as long as they stand."""
        # The prompt changes at every stop, which would keep the others on their first page.
        captions = (view.happened, view.lesson) if view.happened or view.lesson else view.prompt
        if captions != self._captions:
            self._captions = captions
            self._captioned_at = now
        return (
            int((now - self._captioned_at) / _CAPTION_PAGE_SECONDS) % self._renderer.caption_pages
        )

    def turn_hands(self, now: float) -> None:
        """The clocks go on turning between one view and the next."""
        hands = self._hands
        clocks = self._renderer.clocks
        if hands and self._canvas and now - self._turned_at >= _HANDS_FRAME_SECONDS:
            self._turned_at = now
            turned = hands.turned + (now - self._told_at) * hands.running
            clocks.turn(self._canvas, hands.period, turned)
            self._window.show(self._canvas, clocks.faces)
