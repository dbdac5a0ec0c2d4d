"""What the pointer is doing, which the desktop knows and the view does not."""

from typing import NamedTuple

from games.edge.nodes import Target


class Pointing(NamedTuple):
    carried: tuple[int, int] = (0, 0)
    """How far the held card has been dragged."""
    over: Target | None = None
    """What a click, or letting go of a dragged card, would choose."""
    dwell: float | None = None
    """The share that is left of the rest that will click it."""


IDLE = Pointing()
