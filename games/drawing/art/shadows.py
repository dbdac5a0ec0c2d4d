"""The shadows that cards cast on the felt and on each other. Lengths are in card widths."""

from functools import cached_property

from games.drawing.canvas import Canvas, Graphics
from games.drawing.geometry import Rect, Size
from games.drawing.shapes import plain_box
from games.drawing.theme import BLACK

_BLUR = 0.07
_DROP = 0.022
_OPACITY = 0.46
_SHADE_FROM = 0.45
"""A covered card is shaded from here down, which is below its rank and suit."""
_SHADE_RAMP = 0.3
_SHADE_OPACITY = 0.24
_SHADE_COLOUR = (40, 34, 20)


class Shadows:
    """Paints the shadows of cards of one size. Only the parts that will show are blended."""

    def __init__(self, graphics: Graphics, size: Size, radius: int) -> None:
        self._graphics = graphics
        self._size = size
        self._radius = radius
        self._blur = max(round(size[0] * _BLUR), 1)
        self._drop = round(size[0] * _DROP)

    def paint_around(self, canvas: Canvas, rect: Rect) -> None:
        """Paint the shadow of a card, or of a pile of any length, that is about to fill `rect`."""
        halo = self._halo
        width, height = halo.size
        blur = self._blur
        outer = rect.inflate(2 * blur, 2 * blur).move(0, self._drop)
        end = min(blur + self._radius + self._drop, outer.height // 2)
        foot = outer.bottom - end
        canvas.draw(halo, outer.topleft, Rect(0, 0, width, end))
        canvas.draw(halo, (outer.left, foot), Rect(0, height - end, width, end))
        side = max(height - 2 * end, 1)
        for top in range(outer.top + end, foot, side):
            for x in (0, width - blur):
                canvas.draw(halo, (outer.left + x, top), Rect(x, end, blur, min(side, foot - top)))

    def paint_above(self, canvas: Canvas, rect: Rect) -> None:
        """Paint the shadow that a card in a pile casts on the one before it."""
        blur = self._blur
        part = Rect(blur, 0, rect.width, blur + self._radius - self._drop)
        canvas.draw(self._halo, (rect.left, rect.top - blur + self._drop), part)

    def paint_shade(self, canvas: Canvas, rect: Rect) -> None:
        """Darken the foot of a card that lies under the cards of the next row."""
        canvas.draw(self._shade, (rect.left, rect.bottom - self._shade.size[1]))

    @cached_property
    def _halo(self) -> Canvas:
        """A soft shadow that is larger than the card by the blur on every side."""
        blur = self._blur
        halo = self._graphics.canvas(Rect(0, 0, *self._size).inflate(2 * blur, 2 * blur).size)
        darkness = 0.0
        for step in range(blur):
            rect = halo.rect.inflate(-2 * step, -2 * step)
            layer = plain_box(self._graphics, rect.size, self._radius + blur - step, BLACK)
            wanted = _OPACITY * ((step + 1) / blur) ** 2
            halo.draw(layer, rect.topleft, opacity=(wanted - darkness) / (1 - darkness))
            darkness = wanted
        return halo

    @cached_property
    def _shade(self) -> Canvas:
        width, height = self._size
        card = plain_box(self._graphics, self._size, self._radius, _SHADE_COLOUR)
        top = round(width * _SHADE_FROM)
        ramp = round(width * _SHADE_RAMP)
        shade = self._graphics.canvas((width, height - top))
        if ramp:
            levels = bytes(round(255 * _SHADE_OPACITY * row / ramp) for row in range(ramp))
            column = self._graphics.from_opacities((1, ramp), _SHADE_COLOUR, levels)
            for left in range(width):
                shade.draw(column, (left, 0))
        shade.draw(card, (0, ramp), Rect(0, top + ramp, width, height - top - ramp), _SHADE_OPACITY)
        return shade
