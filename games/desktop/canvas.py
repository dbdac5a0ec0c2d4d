"""The drawing's `Canvas` and `Graphics`, on pygame's surfaces."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import Surface

from games.desktop.fonts import render_text, text_width
from games.drawing.art.svg import read_svg
from games.drawing.canvas import Circle, Colour, Polygon, Polyline, Primitive, Weight
from games.drawing.geometry import Point, Rect, Size, Vector

_TRANSPARENT = (0, 0, 0, 0)
_VEIL_HEIGHT = 32


class PygameCanvas:
    """A canvas that paints on a pygame surface, which may be the window's."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface

    @property
    def graphics(self) -> "PygameGraphics":
        return GRAPHICS

    @property
    def size(self) -> Size:
        return self.surface.get_size()

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, *self.surface.get_size())

    def fill(self, colour: Colour, rect: Rect, opacity: float = 1) -> None:
        if rect.left < 0 or rect.top < 0:
            # pygame would slide the rectangle onto the surface instead of cutting it.
            rect = rect.clip(self.rect)
        if opacity >= 1:
            self.surface.fill(colour, (rect.left, rect.top, rect.width, rect.height))
            return
        # pygame's fill does not blend. A thin strip, drawn many times, stays in the CPU's cache.
        veil = _veil(self.surface.get_width(), colour, round(255 * opacity))
        for top in range(rect.top, rect.bottom, _VEIL_HEIGHT):
            self.surface.blit(veil, (rect.left, top), (0, 0, rect.width, rect.bottom - top))

    def line(self, colour: Colour, start: Point, end: Point, width: int) -> None:
        pygame.draw.line(self.surface, colour, start, end, width)

    def draw(
        self, picture: "PygameCanvas", at: Point, part: Rect | None = None, opacity: float = 1
    ) -> None:
        source = picture.surface if opacity >= 1 else _faded(picture.surface, round(255 * opacity))
        if part is None:
            self.surface.blit(source, at)
        else:
            self.surface.blit(source, at, (part.left, part.top, part.width, part.height))

    def erase(self, polygon: Sequence[Vector]) -> None:
        pygame.draw.polygon(self.surface, _TRANSPARENT, polygon)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(pygame.Rect(*rect)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def cropped(self, rect: Rect) -> "PygameCanvas":
        return PygameCanvas(self.surface.subsurface(pygame.Rect(*rect)).copy())

    def scaled(self, size: Size) -> "PygameCanvas":
        if self.surface.get_bitsize() < 24:  # Smooth scaling refuses a screen of few colours.
            return PygameCanvas(pygame.transform.scale(self.surface, size))
        return PygameCanvas(pygame.transform.smoothscale(self.surface, size))

    def flipped(self, left_to_right: bool, top_to_bottom: bool) -> "PygameCanvas":
        return PygameCanvas(pygame.transform.flip(self.surface, left_to_right, top_to_bottom))

    def turned(self, degrees: float, scale: float = 1) -> "PygameCanvas":
        if degrees % 90 == 0 and scale == 1:
            return PygameCanvas(pygame.transform.rotate(self.surface, -degrees))
        # Without a transparent margin, the edges would come out jagged.
        padded = Surface(self.rect.inflate(4, 4).size, pygame.SRCALPHA)
        padded.blit(self.surface, (2, 2))
        return PygameCanvas(pygame.transform.rotozoom(padded, -degrees, scale))

    def ink_bounds(self) -> Rect:
        return Rect(*self.surface.get_bounding_rect())


class PygameFont:
    """A font whose text is drawn by SDL_ttf, with installed fonts for any letters that it lacks."""

    def __init__(self, size: int, weight: Weight, name: str) -> None:
        self._size = size
        self._weight = weight
        self._name = name

    def width(self, text: str) -> int:
        return text_width(text, self._size, self._weight, self._name)

    def render(self, text: str, colour: Colour) -> PygameCanvas:
        return PygameCanvas(render_text(text, self._size, self._weight, self._name, colour))


class PygameGraphics:
    """Makes pygame's pictures and fonts. `GRAPHICS` is the only one that is needed."""

    def canvas(self, size: Size, opaque: bool = False) -> PygameCanvas:
        return PygameCanvas(Surface(size) if opaque else Surface(size, pygame.SRCALPHA))

    def from_primitives(self, size: Size, primitives: Sequence[Primitive]) -> PygameCanvas:
        """pygame draws hard edges, so the picture is supersampled: drawn large and scaled down."""
        zoom = _supersampling(size)
        large = Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
        # Scaling mixes in the colour of transparent pixels, and black would leave a dark fringe.
        large.fill((*primitives[0].colour, 0))
        for primitive in primitives:
            match primitive:
                case Circle(colour, (x, y), radius, ring_width):
                    centre = (x * zoom, y * zoom)
                    pygame.draw.circle(
                        large, colour, centre, radius * zoom, round(ring_width * zoom)
                    )
                case Polygon(colour, points):
                    pygame.draw.polygon(large, colour, _zoomed(points, zoom))
                case Polyline(colour, points, width):
                    thickness = max(round(width * zoom), 1)
                    pygame.draw.lines(large, colour, False, _zoomed(points, zoom), thickness)
        return PygameCanvas(pygame.transform.smoothscale(large, size))

    def from_svg(self, size: Size, svg: str) -> PygameCanvas:
        picture = Surface(size, pygame.SRCALPHA)
        if min(size) > 0:
            # Only pygame-ce can be told a size, so it is written into the document.
            sized = svg.replace("<svg ", f'<svg width="{size[0]}" height="{size[1]}" ', 1)
            # The loaded image has its bytes in an order that is slow to draw, so it is copied.
            picture.blit(pygame.image.load(io.BytesIO(sized.encode()), "art.svg"), (0, 0))
        return PygameCanvas(picture)

    def from_opacities(self, size: Size, colour: Colour, opacities: bytes) -> PygameCanvas:
        red, green, blue = colour
        # Other surfaces have their bytes in this order, and pygame is far quicker when they agree.
        pixels = bytearray((blue, green, red, 0)) * len(opacities)
        pixels[3::4] = opacities
        return PygameCanvas(pygame.image.frombuffer(pixels, size, "BGRA"))

    def font(self, size: int, weight: Weight, name: str) -> PygameFont:
        return PygameFont(size, weight, name)


GRAPHICS = PygameGraphics()


def icon_surface(size: int) -> Surface:
    """The program's icon, for a window or an installer."""
    return GRAPHICS.from_svg((size, size), read_svg("program-icon")).surface


def _supersampling(size: Size) -> int:
    """How many times larger a picture is drawn. A large one needs less, and would take long."""
    if max(size) <= 48:
        return 4
    return 3 if max(size) <= 170 else 2


def _zoomed(points: Sequence[Vector], zoom: int) -> list[Vector]:
    return [(x * zoom, y * zoom) for x, y in points]


@lru_cache(maxsize=2)
def _veil(width: int, colour: Colour, alpha: int) -> Surface:
    veil = Surface((width, _VEIL_HEIGHT))
    veil.fill(colour)
    veil.set_alpha(alpha)
    return veil


def _faded(surface: Surface, alpha: int) -> Surface:
    """The surface with less opacity. The original is left as it is."""
    if alpha == 255:  # Setting an alpha of 255 would make the blit very slow.
        return surface
    if not surface.get_masks()[3]:
        # A subsurface shares the pixels, but has an alpha of its own.
        faded = surface.subsurface(surface.get_rect())
        faded.set_alpha(alpha)
        return faded
    # Multiplying is several times faster than a blit with both per-pixel and per-surface alpha.
    faded = Surface(surface.get_size(), pygame.SRCALPHA)
    faded.fill((255, 255, 255, alpha))
    faded.blit(surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return faded
