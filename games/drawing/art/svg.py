"""Loads the SVG files of this folder, in the colours that are wanted.

The desktop draws them with nanosvg and the browser with `web/page/svg.js`, so a file may use only
paths, circles, rectangles, groups and plain fills and strokes. Its `svg` element has a `viewBox`
and no width or height. `currentColor` stands for the colour that the caller gives.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from games.drawing.caching import picture_cache
from games.drawing.canvas import Canvas, Colour, Graphics
from games.drawing.geometry import Size
from games.icons import Icon
from games.rules.cards import Suit

CURRENT_COLOUR = "currentColor"


@cache
def read_svg(name: str) -> str:
    return (Path(__file__).parent / f"{name}.svg").read_text(encoding="utf-8")


def svg_picture(graphics: Graphics, name: str, size: Size, colours: Mapping[str, Colour]) -> Canvas:
    """`colours` maps a colour, as the file spells it, to the one that replaces it."""
    svg = read_svg(name)
    for spelling, (red, green, blue) in colours.items():
        svg = svg.replace(f'"{spelling}"', f'"rgb({red},{green},{blue})"')
    return graphics.from_svg(size, svg)


@picture_cache(megabytes=1)
def icon_picture(graphics: Graphics, icon: Icon, size: int, colour: Colour) -> Canvas:
    """`Icon.NEW_GAME` is drawn from `icons/new-game.svg`, and so on."""
    name = icon.name.lower().replace("_", "-")
    return svg_picture(graphics, f"icons/{name}", (size, size), {CURRENT_COLOUR: colour})


@picture_cache(megabytes=2)
def suit_sign(graphics: Graphics, suit: Suit, size: int, colour: Colour) -> Canvas:
    name = suit.name.lower()
    return svg_picture(graphics, f"suits/{name}", (size, size), {CURRENT_COLOUR: colour})
