"""The drawing's canvas, on pygame."""

from pygame import Surface

from games.drawing.geometry import Size
from games.drawing.icon import icon


class PygameGraphics:
    """Makes pygame's canvases and fonts."""


GRAPHICS = PygameGraphics()


class PygameCanvas:
    """A canvas that paints on a pygame surface."""

    graphics = GRAPHICS

    def __init__(self, surface: Surface) -> None:
        self.surface = surface

    @property
    def size(self) -> Size:
        return self.surface.get_size()


def icon_surface(size: int) -> Surface:
    """The program's icon, for a window or an installer."""
    return icon(size)
