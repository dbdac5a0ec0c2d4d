"""Draws the round dial on which a game's hours stand."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.shapes import smooth
from games.drawing.table.geometry import Geometry
from games.drawing.theme import Theme


def paint_dial(surface: Surface, look: Look, geometry: Geometry, numbered: bool) -> None:
    if not (dial := geometry.plan.layout.dial):
        return
    # Painted hands would be taken for one more of the scanning clocks.
    face = _face(look.theme, geometry.width, dial.radius, hands=not geometry.clocks)
    surface.blit(face, face.get_rect(center=geometry.plan.dial))
    share = 0.26 if geometry.clocks else min(0.34 * look.text_scale, 0.46)
    size = max(round(geometry.width * share), min(SMALLEST_TEXT, round(geometry.width * 0.46)))
    for place, rect in geometry.hour_numbers.items() if numbered else ():
        image = look.text(str(geometry.cards.game.place(place).number), size, look.theme.accent)
        image = image.subsurface(image.get_bounding_rect())
        surface.blit(image, image.get_rect(center=rect.center))


@lru_cache(maxsize=6)
def _face(theme: Theme, width: int, radius: float, hands: bool) -> Surface:
    def paint(face: Surface, zoom: int) -> None:
        middle = Vector2(face.get_rect().center)
        unit = width * zoom

        def towards(hour: float, widths: float) -> Vector2:
            return Vector2(0, -widths * unit).rotate(hour * 30)

        pygame.draw.circle(face, theme.line, middle, middle.x)
        pygame.draw.circle(face, theme.dial, middle, middle.x - max(0.03 * unit, zoom))
        if not hands:
            return
        for minute in range(60):
            reach = (1.24 if minute % 5 else 1.14, 1.31)
            start, end = (middle + towards(minute / 5, widths) for widths in reach)
            pygame.draw.line(face, theme.line, start, end, max(round(0.022 * unit), zoom))
        for hour, length in ((10.15, 0.7), (1.8, 1.02)):
            side = towards(hour + 3, 0.06)
            tips = (towards(hour, length), side, towards(hour + 6, 0.2), -side)
            pygame.draw.polygon(face, theme.line, [middle + tip for tip in tips])
        pygame.draw.circle(face, theme.line, middle, 0.09 * unit)

    side = 2 * round(radius * width)
    return smooth((side, side), theme.line, paint, zoom=2)
