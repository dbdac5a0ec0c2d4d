"""Tells the game how its views come out in the window."""

from collections.abc import Callable, Mapping

from games.drawing.look import Look
from games.drawing.renderer import Renderer
from games.edge.display import Box
from games.edge.nodes import Target
from games.edge.view import Pages, View
from games.rules.places import Spot
from games.settings.values import Settings


class Measures:
    def __init__(self, renderer: Renderer, look: Callable[[Settings], Look]) -> None:
        self._renderer = renderer
        self._look = look

    def pages(self, view: View, settings: Settings) -> Pages:
        return self._renderer.pages_of(self._look(settings), view)

    def boxes(self) -> Mapping[Target, Box]:
        renderer = self._renderer
        places = renderer.geometry.rects if renderer.geometry else ()
        targets: list[Target] = [*renderer.buttons, *map(Spot, places)]
        rects = {target: renderer.rect_of(target) for target in targets}
        return {target: Box(*rect.topleft, *rect.bottomright) for target, rect in rects.items()}
