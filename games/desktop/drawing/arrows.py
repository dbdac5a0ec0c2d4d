"""The arrow that shows a whole move."""

import pygame
from pygame import Rect, Surface, Vector2

from games.desktop.drawing.look import Look
from games.desktop.drawing.shapes import smooth


def _exit_point(rect: Rect, towards: Vector2) -> Vector2:
    """An arrow ends near the edge of a card, so that it hides neither rank nor suit."""
    ends = rect.inflate(-rect.width // 5, -rect.width // 5).clipline(rect.center, towards)
    return Vector2(ends[1] if ends else rect.center)


def draw_arrow(
    surface: Surface, look: Look, source: Rect, target: Rect, both_ways: bool, faint: bool = False
) -> None:
    """A `faint` arrow marks a move without competing with the highlight."""
    start = _exit_point(source, Vector2(target.center))
    end = _exit_point(target, Vector2(source.center))
    length = start.distance_to(end)
    if length < 1:
        return
    shaft, edge, head = map(look.px, (2, 1.5, 18) if faint else (5, 3, 32))
    colour = look.theme.mark if faint else look.theme.highlight
    head = min(head, int(length / (2.2 if both_ways else 1.2)))
    wing = max(head * 0.55, shaft)
    tail = [(head, shaft), (head, wing), (0, 0)] if both_ways else [(0, shaft)]
    upper = [(length, 0), (length - head, wing), (length - head, shaft), *tail]
    points = [Vector2(x, y) for x, y in (*upper, *((x, -y) for x, y in reversed(upper)))]
    size = (round(length) + 4 * edge, round(2 * wing) + 4 * edge)

    def paint(flat: Surface, zoom: int) -> None:
        placed = [(point + Vector2(2 * edge, size[1] / 2)) * zoom for point in points]
        for angle in range(0, 360, 30):
            shift = Vector2(edge * zoom, 0).rotate(angle)
            pygame.draw.polygon(flat, look.theme.highlight_edge, [p + shift for p in placed])
        pygame.draw.polygon(flat, colour, placed)

    flat = smooth(size, look.theme.highlight_edge, paint, zoom=2)
    arrow = pygame.transform.rotozoom(flat, (end - start).angle_to((1, 0)), 1)
    surface.blit(arrow, arrow.get_rect(center=(start + end) / 2))
