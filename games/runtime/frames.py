"""Draws the views in the window, and only as much as has changed, since a frame costs CPU time."""

from collections.abc import Mapping
from dataclasses import replace

from games.drawing.canvas import Canvas
from games.drawing.look import Look
from games.drawing.pointing import Pointing
from games.drawing.renderer import Renderer
from games.edge.nodes import Target
from games.edge.view import Box, Hands, Pages, View
from games.rules.places import Spot
from games.runtime.devices import WindowDevice
from games.runtime.recovery import Recovery
from games.settings.values import Settings

_HANDS_FRAME_SECONDS = 0.02
_CAPTION_PAGE_SECONDS = 4


class Frames:
    """Draws each new view. It is also the controller's `Display`, which says how views come out."""

    def __init__(self, window: WindowDevice, recovery: Recovery) -> None:
        self.renderer = Renderer()
        self._window = window
        self._recovery = recovery
        self._drawn: object = None
        """All that the last frame depended on."""
        self._canvas: Canvas | None = None
        self._hands: Hands | None = None
        self._hands_known_at = 0.0
        self._hands_drawn_at = 0.0
        self._captions: object = None
        self._captioned_at = 0.0

    def look(self, settings: Settings) -> Look:
        canvas = self._window.canvas()
        if self._recovery.plain_look:
            return Look.plain(canvas, settings)
        return Look.of(canvas, settings)

    def draw(self, look: Look, view: View, pointing: Pointing, now: float) -> None:
        self._hands = view.hands
        self._hands_known_at = now
        page = self._caption_page(view, now)
        frame = (look, replace(view, hands=None), pointing, page)
        if frame == self._drawn and not self._window.stale:
            self.turn_hands(now)
            return
        self._drawn = frame
        self._hands_drawn_at = now
        self._canvas = self._window.canvas()
        self.renderer.draw(self._canvas, look, view, pointing, page)
        self._window.show(self._canvas)

    def turn_hands(self, now: float) -> None:
        """Draw only the clocks, which go on turning between one view and the next."""
        hands = self._hands
        if not (hands and self._canvas) or now - self._hands_drawn_at < _HANDS_FRAME_SECONDS:
            return
        self._hands_drawn_at = now
        turned = hands.turned
        if hands.running:
            turned += now - self._hands_known_at
        clocks = self.renderer.clocks
        clocks.turn(self._canvas, hands.period, turned)
        self._window.show(self._canvas, clocks.faces)

    def pages(self, view: View, settings: Settings) -> Pages:
        return self.renderer.pages_of(self.look(settings), view)

    def boxes(self) -> Mapping[Target, Box]:
        renderer = self.renderer
        places = renderer.geometry.rects if renderer.geometry else ()
        targets: list[Target] = [*renderer.buttons, *map(Spot, places)]
        rects = {target: renderer.rect_of(target) for target in targets}
        return {target: Box(*rect.topleft, *rect.bottomright) for target, rect in rects.items()}

    def _caption_page(self, view: View, now: float) -> int:
        """Captions that are too long for the bar are shown a page at a time, in turn."""
        # The prompt changes at every stop, which would keep the others on their first page.
        captions = (view.happened, view.lesson) if view.happened or view.lesson else view.prompt
        if captions != self._captions:
            self._captions = captions
            self._captioned_at = now
        turns = int((now - self._captioned_at) / _CAPTION_PAGE_SECONDS)
        return turns % self.renderer.caption_pages
