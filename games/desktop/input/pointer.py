"""Turns the mouse, and touches that SDL reports as the mouse, into clicks, rests and drags."""

import math

import pygame
from pygame.event import Event

from games.desktop.input.dwell import Dwell, nearest_target
from games.desktop.input.fingers import finger_of
from games.drawing.pointing import Pointing
from games.drawing.renderer import Renderer
from games.edge.devices import DeviceState
from games.edge.inputs import Click, Drag, Drop, Dwelt, Input, RightClick
from games.edge.nodes import Target
from games.rules.places import Spot

_SHAKE = 12
"""A hand may wander this many pixels during a click."""
_DOUBLE_CLICK_SECONDS = 0.5
_HOVER_SECONDS = 4.0
"""A mouse that has been left lying must not seem to be a second highlight."""
_DWELL_STEPS = 24
_MOVING_OR_LIFTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)

_Point = tuple[int, int]


class Pointer:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._dwell = Dwell()
        self._at: _Point | None = None
        self._moved_at = float("-inf")
        self._pressed_at: _Point | None = None
        self._pressed: Target | None = None
        self._finger: int | None = None
        """Only the latest finger counts, so that a resting hand blocks nothing."""
        self._carried: _Point | None = None
        """How far a drag has gone."""
        self._first_click: tuple[float, _Point] = (float("-inf"), (0, 0))
        self._again = False

    @property
    def on_target(self) -> bool:
        """Whether a click has begun on a button or a card."""
        return self._pressed is not None

    def pointing(self, state: DeviceState, now: float) -> Pointing:
        if self._carried:
            return Pointing(self._carried, self._drop_target())
        if (left := self._dwell.left(state.dwell_seconds, now)) is not None:
            return Pointing(
                over=self._dwell.target, dwell=math.ceil(left * _DWELL_STEPS) / _DWELL_STEPS
            )
        hovering = self._at and now - self._moved_at < _HOVER_SECONDS and not _is_a_switch(state)
        return Pointing(over=self._renderer.target_at(self._at) if self._at and hovering else None)

    def read(self, event: Event, now: float) -> Input | None:
        if event.type == pygame.MOUSEBUTTONDOWN and finger_of(event) != self._finger:
            self._finger = finger_of(event)
            put_back = self._give_up()
            return self._press(event.button, event.pos, now) or put_back
        is_earlier_finger = _is_touch(event) and finger_of(event) != self._finger
        if is_earlier_finger and event.type in _MOVING_OR_LIFTING:
            return None
        if event.type == pygame.MOUSEMOTION:
            # A finger that has been lifted is no longer anywhere.
            self._at = None if _is_touch(event) else event.pos
            self._moved_at = now
            return self._move(self._pressed_at, event.pos) if self._pressed_at else None
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(event.button, event.pos, now)
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._release(event.pos) if self._pressed_at else None
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE):
            self._at = None
        if event.type == pygame.WINDOWFOCUSLOST:
            return self._give_up()
        return None

    def rest(self, state: DeviceState, now: float) -> list[Input]:
        """Call this at every turn of the loop. It clicks once the pointer has rested."""
        point = None if self._pressed_at or _is_a_switch(state) else self._at
        under = nearest_target(point, state.dwell_targets, self._renderer) if point else None
        chosen = self._dwell.follow(point, under, state.dwell_seconds, now)
        return [] if chosen is None else [Dwelt(chosen)]

    def _press(self, button: int, point: _Point, now: float) -> Input | None:
        target = self._renderer.target_at(point)
        if button == pygame.BUTTON_RIGHT and isinstance(target, Spot) and not self._pressed_at:
            return RightClick(target)
        if button == pygame.BUTTON_LEFT:
            when, where = self._first_click
            self._again = now - when < _DOUBLE_CLICK_SECONDS and math.dist(point, where) <= _SHAKE
            if not self._again:
                self._first_click = (now, point)
            self._pressed_at = point
            self._pressed = target
        return None

    def _move(self, start: _Point, point: _Point) -> Input | None:
        begins = not self._carried and math.dist(start, point) > _SHAKE
        if not isinstance(self._pressed, Spot) or not (begins or self._carried):
            return None
        self._carried = (point[0] - start[0], point[1] - start[1])
        return Drag(self._pressed) if begins else None

    def _release(self, point: _Point) -> Input | None:
        pressed = self._pressed
        start = self._pressed_at
        if self._carried and start and isinstance(pressed, Spot):
            self._move(start, point)
            dropped = Drop(pressed, self._drop_target())
            self._let_go()
            return dropped
        self._let_go()
        stayed = isinstance(pressed, Spot) or self._renderer.target_at(point) == pressed
        return Click(pressed, self._again) if stayed else None

    def _drop_target(self) -> Spot | None:
        source = self._pressed
        renderer = self._renderer
        if not (self._carried and isinstance(source, Spot) and renderer.shows(source)):
            return None
        return next(iter(renderer.drop_target(source, self._carried)), None)

    def _give_up(self) -> Input | None:
        pressed = self._pressed
        carried = self._carried
        self._let_go()
        return Drop(pressed, None) if carried and isinstance(pressed, Spot) else None

    def _let_go(self) -> None:
        self._pressed_at = self._pressed = self._carried = None


def _is_touch(event: Event) -> bool:
    return getattr(event, "touch", False)


def _is_a_switch(state: DeviceState) -> bool:
    """When a click is a switch, it makes no difference where the pointer is."""
    return "mouse:left" in state.settings.switches()
