"""The cloth that covers the table: a pool of light in the middle, with a fine grain."""

import math
import random
from functools import lru_cache

from games.drawing.canvas import Canvas, Colour, Graphics
from games.drawing.geometry import Size
from games.drawing.look import Look

_GRAIN = 44
"""The greatest opacity, out of 255, of the noise that dithers the steps between shades."""
_GRAIN_TILE = 192
_LIGHT_SAMPLES = 20


def felt(look: Look) -> Canvas:
    """A shared picture that fills the window."""
    return _cloth(look.graphics, look.size, look.theme.felt, look.theme.felt_edge)


@lru_cache(maxsize=1)
def _cloth(graphics: Graphics, size: Size, lit: Colour, unlit: Colour) -> Canvas:
    """Every pixel lies between the two colours, so text that suits both suits all the cloth."""
    cloth = graphics.canvas(size, opaque=True)
    if lit == unlit:
        cloth.fill(lit, cloth.rect)
        return cloth
    # Only the lower right quarter is worked out. The others are its mirror images.
    left, top = cloth.rect.center
    quarter = graphics.canvas((size[0] - left, size[1] - top), opaque=True)
    quarter.fill(unlit, quarter.rect)
    quarter.draw(_light(graphics, quarter.size, lit), (0, 0))
    for seed, colour in enumerate((lit, unlit)):
        grain = _grain(graphics, colour, seed)
        for x in range(0, quarter.size[0], _GRAIN_TILE):
            for y in range(0, quarter.size[1], _GRAIN_TILE):
                quarter.draw(grain, (x, y))
    for x, lower in ((left, quarter), (0, quarter.flipped(True, False))):
        cloth.draw(lower, (x, top))
        cloth.draw(lower.flipped(False, True), (x, 0))
    return cloth


def _light(graphics: Graphics, size: Size, colour: Colour) -> Canvas:
    """Light that fades away from the top left corner. It is worked out small, and scaled up."""
    opacities = bytearray()
    for y in range(_LIGHT_SAMPLES):
        for x in range(_LIGHT_SAMPLES):
            distance = math.hypot(x, 0.85 * y) / (1.45 * _LIGHT_SAMPLES)
            opacities.append(round(255 * math.cos(distance * math.pi / 2) ** 1.5))
    small = graphics.from_opacities((_LIGHT_SAMPLES, _LIGHT_SAMPLES), colour, bytes(opacities))
    return small.scaled(size)


def _grain(graphics: Graphics, colour: Colour, seed: int) -> Canvas:
    levels = bytes(level * _GRAIN // 255 for level in range(256))
    noise = random.Random(seed).randbytes(_GRAIN_TILE**2).translate(levels)
    return graphics.from_opacities((_GRAIN_TILE, _GRAIN_TILE), colour, noise)
