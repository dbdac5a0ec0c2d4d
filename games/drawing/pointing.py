"""What the pointer is doing, which the front end knows and the view does not."""

from typing import NamedTuple

from games.edge.nodes import Target


class Pointing(NamedTuple):
    """The hover, drag or dwell that is to be drawn over the view."""

    carried: tuple[int, int] = (0, 0)
    """How far the held card has been dragged."""
    over: Target | None = None
    """What a click, or letting go of a dragged card, would choose."""
    dwell: float | None = None
    """The fraction of the dwell time that remains before `over` is clicked."""


IDLE = Pointing()
