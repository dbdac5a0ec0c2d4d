"""Turns the mouse and touches into clicks, drags and dwell clicks on what was last drawn."""

import math
from collections.abc import Sequence

from games.drawing.geometry import Point
from games.drawing.pointing import Pointing
from games.drawing.renderer import Renderer
from games.edge.devices import DeviceState
from games.edge.inputs import CardDropped, Click, Drag, Dwelt, Input, RightClick
from games.edge.nodes import Target
from games.rules.places import Spot
from games.runtime.events import DeviceEvent, PointerButtonEvent, PointerMotionEvent, WindowEvent

LEFT_BUTTON = "mouse:left"
RIGHT_BUTTON = "mouse:right"
_DOUBLE_CLICK_SECONDS = 0.5
_HOVER_SECONDS = 4.0
"""A mouse that has been left lying must not seem to be a second highlight."""
_DWELL_STEPS = 24
_GRACE = 0.25
"""Gaze jitters, so the pointer may be off its target for this many seconds."""
_REACH = 0.6
"""A card is taken from this far away, in card widths, if it is the nearest that can be played."""


class PointerReader:
    """Follows the mouse or a finger, and says what it has clicked, dragged or rested on."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._dwell = DwellTimer()
        self._at: Point | None = None
        self._moved_at = float("-inf")
        self._pressed_at: Point | None = None
        self._pressed: Target | None = None
        self._finger: int | None = None
        """Only the latest finger counts, so that a resting hand blocks nothing."""
        self._carried: Point | None = None
        """How far a drag has gone."""
        self._first_click: tuple[float, Point] = (float("-inf"), (0, 0))
        self._again = False

    @property
    def on_target(self) -> bool:
        """Whether a click has begun on a button or a card."""
        return self._pressed is not None

    @property
    def at(self) -> Point | None:
        """Where it is, if it is in the window. A finger that has been lifted is nowhere."""
        return self._at

    def pointing(self, state: DeviceState, now: float) -> Pointing:
        """What the drawing is to show of the pointer."""
        if self._carried:
            return Pointing(self._carried, self._drop_target())
        if (left := self._dwell.left(state.dwell_seconds, now)) is not None:
            return Pointing(
                over=self._dwell.target, dwell=math.ceil(left * _DWELL_STEPS) / _DWELL_STEPS
            )
        hovering = self._at and now - self._moved_at < _HOVER_SECONDS and not _is_a_switch(state)
        return Pointing(over=self._renderer.target_at(self._at) if self._at and hovering else None)

    def read(self, event: DeviceEvent, now: float) -> Input | None:
        match event:
            case PointerButtonEvent(button, True, point, finger):
                put_back = self._give_up() if finger != self._finger else None
                self._finger = finger
                return self._press(button, point, now) or put_back
            case PointerButtonEvent() | PointerMotionEvent() if self._is_earlier_finger(event):
                pass
            case PointerButtonEvent(button, False, point):
                if button == LEFT_BUTTON and self._pressed_at:
                    return self._release(point)
            case PointerMotionEvent(point):
                # Unlike a mouse, a finger is nowhere once it is lifted, so it does not hover.
                self._at = None if event.touch else point
                self._moved_at = now
                if self._pressed_at:
                    return self._move(self._pressed_at, point)
            case WindowEvent.POINTER_LEFT:
                self._at = None
            case WindowEvent.UNFOCUSED:
                self._at = None
                return self._give_up()
        return None

    def rest(self, state: DeviceState, now: float) -> list[Input]:
        """Call this at every turn of the loop. It clicks once the pointer has rested."""
        point = None if self._pressed_at or _is_a_switch(state) else self._at
        under = _nearest_target(point, state.dwell_targets, self._renderer) if point else None
        chosen = self._dwell.follow(point, under, state.dwell_seconds, now)
        return [] if chosen is None else [Dwelt(chosen)]

    def _is_earlier_finger(self, event: PointerButtonEvent | PointerMotionEvent) -> bool:
        return event.touch and event.finger != self._finger

    def _press(self, button: str, point: Point, now: float) -> Input | None:
        target = self._renderer.target_at(point)
        if button == RIGHT_BUTTON and isinstance(target, Spot) and not self._pressed_at:
            return RightClick(target)
        if button == LEFT_BUTTON:
            when, where = self._first_click
            is_close = math.dist(point, where) <= self._renderer.reach / 2
            self._again = is_close and now - when < _DOUBLE_CLICK_SECONDS
            if not self._again:
                self._first_click = (now, point)
            self._pressed_at = point
            self._pressed = target
        return None

    def _move(self, start: Point, point: Point) -> Input | None:
        begins = not self._carried and math.dist(start, point) > self._renderer.reach
        if not isinstance(self._pressed, Spot) or not (begins or self._carried):
            return None
        self._carried = (point[0] - start[0], point[1] - start[1])
        return Drag(self._pressed) if begins else None

    def _release(self, point: Point) -> Input | None:
        pressed = self._pressed
        start = self._pressed_at
        if self._carried and start and isinstance(pressed, Spot):
            self._move(start, point)
            dropped = CardDropped(pressed, self._drop_target())
            self._let_go()
            return dropped
        self._let_go()
        return Click(pressed, self._again) if self._is_still_on(pressed, point) else None

    def _is_still_on(self, pressed: Target | None, point: Point) -> bool:
        """A click that has slipped a little counts for the button on which it began."""
        renderer = self._renderer
        if isinstance(pressed, Spot) or renderer.target_at(point) == pressed:
            return True
        if pressed is None or not renderer.shows(pressed):
            return False
        return renderer.rect_of(pressed).distance_to(point) <= renderer.reach

    def _drop_target(self) -> Spot | None:
        source = self._pressed
        renderer = self._renderer
        if not (self._carried and isinstance(source, Spot) and renderer.shows(source)):
            return None
        return next(iter(renderer.drop_target(source, self._carried)), None)

    def _give_up(self) -> Input | None:
        """End any click or drag, and put back a card that was being dragged."""
        pressed = self._pressed
        carried = self._carried
        self._let_go()
        return CardDropped(pressed, None) if carried and isinstance(pressed, Spot) else None

    def _let_go(self) -> None:
        self._pressed_at = None
        self._pressed = None
        self._carried = None


def _is_a_switch(state: DeviceState) -> bool:
    """When a click is a switch, it makes no difference where the pointer is."""
    return LEFT_BUTTON in state.settings.switches()


class DwellTimer:
    """Clicks by resting the pointer, for people who aim it with their head or their eyes."""

    def __init__(self) -> None:
        self.target: Target | None = None
        """What the pointer is resting on, and will choose."""
        self._spent: Target | None = None
        """The pointer must leave this before it can choose it, since it did not go there itself."""
        self._point: Point | None = None
        self._under: Target | None = None
        self._fresh = True
        """The screen is new, so whatever is under the pointer was not aimed at."""
        self._began = 0.0
        self._seen = 0.0
        """When the pointer was last on the target."""

    def left(self, seconds: float, now: float) -> float | None:
        """The share of the rest that is still to go, if there is a target."""
        return None if self.target is None else max(1 - (now - self._began) / seconds, 0)

    def follow(
        self, point: Point | None, under: Target | None, seconds: float, now: float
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


def _nearest_target(point: Point, targets: Sequence[Target], renderer: Renderer) -> Target | None:
    """The target that a dwell at this point means.

    A covered card shows only a strip, so the nearest pile is found first and then its nearest card.
    """
    found = []
    for number, target in enumerate(targets):
        if not renderer.shows(target):
            continue
        rect = renderer.rect_of(target)
        if isinstance(target, Spot):
            assert renderer.geometry
            whole = renderer.rect_of(Spot(target.place))
            beyond = whole.distance_to(point) > _REACH * renderer.geometry.width
            if not (beyond or renderer.panel):
                card = renderer.geometry.card(target)
                found.append((whole.distance_to(point), abs(point[1] - card.centery), number))
        elif rect.distance_to(point) <= renderer.reach:
            found.append((rect.distance_to(point), 0, number))
    return targets[min(found)[-1]] if found else None
