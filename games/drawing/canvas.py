"""All that the drawing asks of a front end: canvases to paint on, and fonts."""

from typing import Protocol

from games.drawing.geometry import Size


class Graphics(Protocol):
    """A front end's maker of canvases and fonts."""


class Canvas(Protocol):
    """A rectangle of pixels: the window, or a picture that is kept to be drawn on another."""

    @property
    def graphics(self) -> Graphics: ...

    @property
    def size(self) -> Size: ...
