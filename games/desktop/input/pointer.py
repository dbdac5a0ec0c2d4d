"""Turns the mouse, and touches that SDL reports as the mouse, into clicks and drags."""

import math

import pygame
from pygame.event import Event

from games.desktop.drawing.renderer import Renderer
from games.messages.inputs import Click, Drag, Drop, Input
from games.messages.nodes import Target
from games.rules.places import Spot

_SHAKE = 12
"""A hand may wander this many pixels during a click."""


class Pointer:
    def __init__(self, renderer: Renderer) -> None:
        self.carried = (0, 0)
        """How far the drag has gone."""
        self._renderer = renderer
        self._pressed_at: tuple[int, int] | None = None
        self._pressed: Target | None = None
        self._dragging = False

    @property
    def on_target(self) -> bool:
        """Whether a click has begun on a button or a card."""
        return self._pressed is not None

    def read(self, event: Event) -> Input | None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed_at, self._pressed = event.pos, self._renderer.target_at(event.pos)
        elif self._pressed_at is None:
            return None
        elif event.type == pygame.MOUSEMOTION:
            return self._move(self._pressed_at, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._release(event.pos)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._let_go()
        return None

    def _move(self, start: tuple[int, int], now: tuple[int, int]) -> Input | None:
        if self._dragging:
            self.carried = (now[0] - start[0], now[1] - start[1])
        elif isinstance(self._pressed, Spot) and math.dist(start, now) > _SHAKE:
            self._dragging, self.carried = True, (now[0] - start[0], now[1] - start[1])
            return Drag(self._pressed)
        return None

    def _release(self, point: tuple[int, int]) -> Input | None:
        pressed, dragged, target = self._pressed, self._dragging, self._renderer.target_at(point)
        if dragged and target is None and pressed and self._renderer.shows(pressed):
            # The pointer is off the table's cards, but the card it carries may be on one.
            target = self._renderer.target_at(
                self._renderer.rect_of(pressed).move(self.carried).center
            )
        self._let_go()
        if dragged and isinstance(pressed, Spot):
            return Drop(pressed, target)
        return Click(pressed) if isinstance(pressed, Spot) or target == pressed else None

    def _let_go(self) -> None:
        self._pressed_at, self._pressed, self._dragging, self.carried = None, None, False, (0, 0)
