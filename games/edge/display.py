"""What the game may ask of whatever draws it, since only that knows the window and the typeface."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from games.edge.nodes import Target
from games.edge.view import Pages, View
from games.settings.values import Settings


class Box(NamedTuple):
    """Where something was drawn, in pixels."""

    left: int
    top: int
    right: int
    bottom: int


class Display(Protocol):
    """The two things that the session has to ask of the drawing."""

    def pages(self, view: View, settings: Settings) -> Pages:
        """How the view's panel would be divided."""

    def boxes(self) -> Mapping[Target, Box]:
        """Where each button and each place was last drawn. A place is known by its lowest spot."""
