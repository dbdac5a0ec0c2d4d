"""All that the drawing asks of a front end: canvases to paint on, and fonts.

Painting always blends with what is already there, as it does in a browser. An opacity runs from 0
for invisible to 1 for solid. A picture that comes from a cache is shared, and is never painted on.
"""

from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager
from enum import Enum, auto
from typing import NamedTuple, Protocol, Self

from games.drawing.geometry import Point, Rect, Size, Vector

Colour = tuple[int, int, int]


class Circle(NamedTuple):
    """A disc, or a ring if it has a `ring_width`, which is measured inwards from the radius."""

    colour: Colour
    centre: Vector
    radius: float
    ring_width: float = 0


class Polygon(NamedTuple):
    """A filled shape with straight sides."""

    colour: Colour
    points: Sequence[Vector]


class Polyline(NamedTuple):
    """A thin line through several points."""

    colour: Colour
    points: Sequence[Vector]
    width: float


Primitive = Circle | Polygon | Polyline


class Weight(Enum):
    """The weights in which the game's own typeface is used."""

    REGULAR = auto()
    MEDIUM = auto()
    BOLD = auto()


OWN_FONTS = {
    Weight.REGULAR: "SourceSansPro",
    Weight.MEDIUM: "SourceSansProSemibold",
    Weight.BOLD: "SourceSansProBold",
}
"""The name of each in the package that has the typeface."""


class Canvas(Hashable, Protocol):
    """A rectangle of pixels: the window, or a picture that is kept to be drawn on another."""

    @property
    def graphics(self) -> "Graphics":
        """The maker of pictures and fonts that can be drawn on this canvas."""

    @property
    def size(self) -> Size: ...

    @property
    def rect(self) -> Rect:
        """The whole canvas, with its corner at (0, 0)."""

    def fill(self, colour: Colour, rect: Rect, opacity: float = 1) -> None: ...

    def line(self, colour: Colour, start: Point, end: Point, width: int) -> None: ...

    def draw(self, picture: Self, at: Point, part: Rect | None = None, opacity: float = 1) -> None:
        """Paint the picture, or one `part` of it, with its top left corner at `at`."""

    def erase(self, polygon: Sequence[Vector]) -> None:
        """Make the inside of the polygon transparent."""

    def clipped(self, rect: Rect) -> AbstractContextManager[None]:
        """Within the `with` block, nothing is painted outside `rect`."""

    def cropped(self, rect: Rect) -> Self:
        """A copy of a part that lies wholly within the canvas."""

    def scaled(self, size: Size) -> Self: ...

    def flipped(self, left_to_right: bool, top_to_bottom: bool) -> Self: ...

    def turned(self, degrees: float, scale: float = 1) -> Self:
        """A copy turned clockwise with smooth edges, on a canvas that is large enough for it."""

    def ink_bounds(self) -> Rect:
        """The smallest rectangle that holds every pixel that is not transparent."""


class Font(Protocol):
    """One typeface at one size and weight. It takes text of any script, in the order typed."""

    def width(self, text: str) -> int: ...

    def render(self, text: str, colour: Colour) -> Canvas:
        """One line on a transparent ground, with the font's line box centred from top to bottom."""


class Graphics(Hashable, Protocol):
    """A front end's maker of pictures and fonts."""

    def canvas(self, size: Size, opaque: bool = False) -> Canvas:
        """A transparent canvas, or an opaque black one, which is quicker to draw."""

    def from_primitives(self, size: Size, primitives: Sequence[Primitive]) -> Canvas:
        """The primitives with smooth edges, each over the one before, on a transparent ground."""

    def from_svg(self, size: Size, svg: str) -> Canvas:
        """An SVG document, scaled to the size. It has a `viewBox` and no width or height."""

    def from_opacities(self, size: Size, colour: Colour, opacities: bytes) -> Canvas:
        """A picture in one colour, with one byte of opacity for each pixel, row by row."""

    def font(self, size: int, weight: Weight, name: str) -> Font:
        """The installed font of that name, or else the game's own, Source Sans Pro."""
