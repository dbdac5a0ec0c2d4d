"""Clicks by resting the pointer, for people who aim it with their head or their eyes."""

from collections.abc import Sequence

from games.drawing.geometry import Rect
from games.drawing.renderer import Renderer
from games.edge.nodes import Target
from games.rules.places import Spot

_GRACE = 0.25
"""Gaze jitters, so the pointer may be off its target for this many seconds."""
_REACH = 0.6
"""A card is taken from this far away, in card widths, if it is the nearest that can be played."""
_BUTTON_REACH = 12


class Dwell:
    def __init__(self) -> None:
        self.target: Target | None = None
        """What the pointer is resting on, and will choose."""
        self._spent: Target | None = None
        """The pointer must leave this before it can choose it, since it did not go there itself."""
        self._point: tuple[int, int] | None = None
        self._under: Target | None = None
        self._fresh = True
        """The screen is new, so whatever is under the pointer was not aimed at."""
        self._began = self._seen = 0.0

    def left(self, seconds: float, now: float) -> float | None:
        return None if self.target is None else max(1 - (now - self._began) / seconds, 0)

    def follow(
        self, point: tuple[int, int] | None, under: Target | None, seconds: float, now: float
    ) -> Target | None:
        """Return the target that has just been chosen, if one has."""
        came_to_it = point == self._point and under != self._under
        self._point = point
        self._under = under
        if point is None:
            self.target = None
            self._fresh = True
        elif self._fresh or came_to_it:
            self.target = None
            self._spent = under
            self._fresh = False
        elif under is not None and under == self.target:
            self._seen = now
            if now - self._began >= seconds:
                self.target = None
                self._fresh = True
                return under
        elif self.target is None or now - self._seen > _GRACE:
            self._begin(under, now)
        return None

    def _begin(self, under: Target | None, now: float) -> None:
        if under != self._spent:
            self._spent = None
        self.target = None if self._spent else under
        self._began = now
        self._seen = now


def nearest_target(
    point: tuple[int, int], targets: Sequence[Target], renderer: Renderer
) -> Target | None:
    """A covered card shows only a strip, so it takes its share of the whole pile."""
    found = []
    for number, target in enumerate(targets):
        if not renderer.shows(target):
            continue
        rect = renderer.rect_of(target)
        if isinstance(target, Spot):
            assert renderer.geometry
            whole = renderer.rect_of(Spot(target.place))
            beyond = _distance(point, whole) > _REACH * renderer.geometry.width
            if not (beyond or renderer.panel):
                card = renderer.geometry.card(target)
                found.append((_distance(point, whole), abs(point[1] - card.centery), number))
        elif _distance(point, rect) <= _BUTTON_REACH:
            found.append((_distance(point, rect), 0, number))
    return targets[min(found)[-1]] if found else None


def _distance(point: tuple[int, int], rect: Rect) -> int:
    x, y = point
    return max(rect.left - x, x - rect.right, rect.top - y, y - rect.bottom, 0)
