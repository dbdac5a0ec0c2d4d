"""The drawing's `Canvas` and `Graphics`, as orders for the page's Canvas 2D.

Orders are gathered and sent together, when a frame is shown or something must be read back.
"""

import json
import math
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import count

from games.drawing.canvas import Circle, Colour, Polygon, Polyline, Primitive, Weight
from games.drawing.geometry import Point, Rect, Size, Vector
from games.web.browser import Painter

OWN_FONT = "Switch Solitaire"
CSS_WEIGHTS = {Weight.REGULAR: 400, Weight.MEDIUM: 600, Weight.BOLD: 700}
_ASCENT = 0.984
_DESCENT = 0.273
"""These are Source Sans Pro's, in ems."""
_SCREEN = 0


@lru_cache(maxsize=512)
def _css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


class WebCanvas:
    """One of the page's pictures, known by its number. The page frees it when this is dropped."""

    def __init__(self, graphics: "WebGraphics", number: int, size: Size, opaque: bool) -> None:
        self.graphics = graphics
        self.number = number
        self.size = size
        self.rect = Rect(0, 0, *size)
        self._opaque = opaque
        self.order("make", *size, opaque)

    def __del__(self) -> None:
        if self.number != _SCREEN:
            self.order("free")

    def order(self, name: str, *arguments: object) -> None:
        self.graphics.orders.append((name, self.number, *arguments))

    def fill(self, colour: Colour, rect: Rect, opacity: float = 1) -> None:
        if rect.width > 0 and rect.height > 0:
            self.order("fill", _css(colour), rect.left, rect.top, rect.width, rect.height, opacity)

    def line(self, colour: Colour, start: Point, end: Point, width: int) -> None:
        # A line of odd width is sharp only if it runs through the middles of pixels.
        shift = width % 2 / 2
        self.order("line", _css(colour), [(x + shift, y + shift) for x, y in (start, end)], width)

    def draw(
        self, picture: "WebCanvas", at: Point, part: Rect | None = None, opacity: float = 1
    ) -> None:
        if part is None:
            self.order("draw", picture.number, at[0], at[1], opacity)
        elif inside := part.clip(picture.rect):
            x = at[0] + inside.left - part.left
            y = at[1] + inside.top - part.top
            self.order("drawPart", picture.number, x, y, opacity, *inside)

    def erase(self, polygon: Sequence[Vector]) -> None:
        self.order("erase", polygon)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        self.order("clip", *rect)
        try:
            yield
        finally:
            self.order("unclip")

    def cropped(self, rect: Rect) -> "WebCanvas":
        copy = self.graphics.canvas(rect.size, self._opaque)
        copy.draw(self, (0, 0), rect)
        return copy

    def scaled(self, size: Size) -> "WebCanvas":
        return self._transformed(
            size, size[0] / max(self.size[0], 1), size[1] / max(self.size[1], 1)
        )

    def flipped(self, left_to_right: bool, top_to_bottom: bool) -> "WebCanvas":
        return self._transformed(self.size, -1 if left_to_right else 1, -1 if top_to_bottom else 1)

    def turned(self, degrees: float, scale: float = 1) -> "WebCanvas":
        angle = math.radians(degrees)
        cosine = round(abs(math.cos(angle)), 6) * scale
        sine = round(abs(math.sin(angle)), 6) * scale
        width, height = self.size
        size = (
            math.ceil(width * cosine + height * sine),
            math.ceil(width * sine + height * cosine),
        )
        return self._transformed(size, scale, scale, angle)

    def ink_bounds(self) -> Rect:
        self.graphics.flush()
        return Rect(*json.loads(self.graphics.painter.inkBounds(self.number)))

    def _transformed(self, size: Size, across: float, down: float, angle: float = 0) -> "WebCanvas":
        copy = self.graphics.canvas(size)
        copy.order("drawCentred", self.number, across, down, angle)
        return copy


class WebFont:
    """The browser finds other fonts for missing letters, and orders right-to-left text itself."""

    def __init__(self, graphics: "WebGraphics", size: int, weight: Weight, name: str) -> None:
        self._graphics = graphics
        self._size = size
        families = ", ".join(json.dumps(each) for each in (name, OWN_FONT) if each)
        self._css = f"{CSS_WEIGHTS[weight]} {size}px {families}, sans-serif"

    def width(self, text: str) -> int:
        return math.ceil(self._graphics.painter.textWidth(self._css, text))

    def render(self, text: str, colour: Colour) -> WebCanvas:
        # Other scripts reach higher and lower, so there is equal room to spare on both sides.
        spare = 0 if text.isascii() else self._size // 4
        baseline = spare + math.ceil(_ASCENT * self._size)
        height = baseline + math.ceil(_DESCENT * self._size) + spare
        picture = self._graphics.canvas((max(self.width(text), 1), height))
        picture.order("text", _css(colour), self._css, text, baseline)
        return picture


class WebGraphics:
    """Makes the page's pictures and fonts, and holds the orders that have not been sent."""

    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.orders: list[tuple[object, ...]] = []
        self._numbers = count(_SCREEN + 1)

    def flush(self) -> None:
        orders = self.orders
        self.orders = []
        if orders:
            self.painter.paint(json.dumps(orders, check_circular=False))

    def screen(self, size: Size) -> WebCanvas:
        """The canvas that the page shows, which is cleared and given this size."""
        return WebCanvas(self, _SCREEN, size, opaque=True)

    def canvas(self, size: Size, opaque: bool = False) -> WebCanvas:
        return WebCanvas(self, next(self._numbers), size, opaque)

    def from_primitives(self, size: Size, primitives: Sequence[Primitive]) -> WebCanvas:
        picture = self.canvas(size)
        for primitive in primitives:
            match primitive:
                case Circle(colour, (x, y), radius, ring_width):
                    picture.order("circle", _css(colour), x, y, radius, ring_width)
                case Polygon(colour, points):
                    picture.order("polygon", _css(colour), points)
                case Polyline(colour, points, width):
                    picture.order("line", _css(colour), points, width)
        return picture

    def from_svg(self, size: Size, svg: str) -> WebCanvas:
        picture = self.canvas(size)
        picture.order("svg", svg)
        return picture

    def from_opacities(self, size: Size, colour: Colour, opacities: bytes) -> WebCanvas:
        picture = self.canvas(size)
        picture.order("opacities", colour, b64encode(opacities).decode())
        return picture

    def font(self, size: int, weight: Weight, name: str) -> WebFont:
        return WebFont(self, size, weight, name)
