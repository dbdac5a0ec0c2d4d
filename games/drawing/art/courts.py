"""The twelve court figures. Each file in `figures` holds the top half of one, from the waist up."""

from games.drawing.art.svg import svg_picture
from games.drawing.caching import picture_cache
from games.drawing.canvas import Canvas, Colour, Graphics
from games.drawing.geometry import Size
from games.drawing.theme import mix
from games.rules.cards import JACK, KING, QUEEN, Card

_RANK_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king"}
# These three colours of the files are replaced, to follow the suit.
_ROBE_IN_FILE = "#22386c"
_TRIM_IN_FILE = "#7f8ba6"
_GROUND_IN_FILE = "#f8f0dd"
_NAVY = (34, 56, 108)
_GOLD = (218, 172, 76)
_PAPER = (255, 253, 247)
_FILE_HEIGHT = 0.7
"""A file's height, as a fraction of its width."""


def _file_of(card: Card) -> str:
    return f"figures/{_RANK_NAMES[card.rank]}-of-{card.suit.name.lower()}"


def _clothes(ink: Colour) -> dict[str, Colour]:
    """A figure is dressed in its suit's colour, or in navy if that is black."""
    robe = _NAVY if max(ink) < 64 else ink
    return {_ROBE_IN_FILE: robe, _TRIM_IN_FILE: mix(robe, _PAPER, 0.42)}


@picture_cache(megabytes=4)
def bust(graphics: Graphics, card: Card, width: int, ink: Colour) -> Canvas:
    """One head and shoulders, with nothing behind them."""
    size = (width, max(round(width * _FILE_HEIGHT), 1))
    return svg_picture(graphics, _file_of(card), size, _clothes(ink))


@picture_cache(megabytes=4)
def double_figure(
    graphics: Graphics, card: Card, size: Size, ink: Colour, ground: Colour
) -> Canvas:
    """A double-headed figure in a frame, as large as the card."""
    colours = {**_clothes(ink), _GROUND_IN_FILE: mix(ground, _GOLD, 0.14)}
    width, height = size
    half = graphics.canvas((width, height - height // 2))
    for name in ("figures/frame", _file_of(card), "figures/belt"):
        half.draw(svg_picture(graphics, name, half.size, colours), (0, 0))
    whole = graphics.canvas(size)
    whole.draw(half, (0, 0))
    whole.draw(half.flipped(True, True), (0, height // 2))
    return whole
