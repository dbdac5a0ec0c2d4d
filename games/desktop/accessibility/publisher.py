"""Keeps the system's tree in step with the view, and does nothing until a client asks for it."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from games.desktop.accessibility.readers import reader_is_running
from games.desktop.accessibility.tree import Snapshot, Tree
from games.desktop.window import Window
from games.drawing.look import Look
from games.drawing.renderer import Renderer
from games.edge.effects import Effect, Log
from games.edge.inputs import Click, Input
from games.edge.view import View

if TYPE_CHECKING:
    from games.desktop.accessibility.adapter import Adapter

_FRESH_SECONDS = 3.0
"""A client arrives a moment after the first screen is announced, and is still told of it."""
_ASK_AGAIN_SECONDS = 1.0


class Publisher:
    def __init__(self, record_fault: Callable[[Exception], object]) -> None:
        self.due = False
        """A client is waiting for its first tree."""
        self._record_fault = record_fault
        self._adapter: Adapter | None = None
        self._tree = Tree()
        self._snapshot: Snapshot | None = None
        self._shown: object = None
        self._results: list[tuple[float, str]] = []
        self._reader = False
        self._ask_at = float("-inf")
        self._faulted = False

    @property
    def letters(self) -> int:
        return self._snapshot.letters if self._snapshot else 0

    def attach(self, window: object) -> None:
        """Serve a new window, given the system's handle for it."""
        self.close()
        # There is no AccessKit for some computers, and the game plays without it.
        with self._guarded(), contextlib.suppress(ImportError):
            from games.desktop.accessibility.adapter import Adapter

            self._adapter = Adapter(window)

    def close(self) -> None:
        self._adapter = self._snapshot = None
        self.due = False

    def poll(self) -> list[Input]:
        """The clicks that clients have asked for."""
        if not (adapter := self._adapter):
            return []
        if adapter.take_activation():
            self.due = True
            self._shown = None
        if not adapter.active:
            self.due = False
            self._snapshot = None
        elements = self._snapshot.elements if self._snapshot else {}
        clicked = (elements[number] for number in adapter.take_clicks() if number in elements)
        return [Click(element.target) for element in clicked if element.target is not None]

    def note_results(self, effects: Sequence[Effect], now: float) -> None:
        """Take the effects of one call to the controller, in which a stop is named last."""
        self._results = [each for each in self._results if now - each[0] < _FRESH_SECONDS]
        for effect in effects:
            match effect:
                case Log("highlight"):
                    return
                case Log("say", {"spoken": str(text)} | {"text": str(text)}) if text:
                    self._results.append((now, text))

    def show(
        self, view: View, named: Callable[[], View], look: Look, renderer: Renderer, window: Window
    ) -> None:
        """`view` has just been drawn, and `named` gives the same view with its tree."""
        if not (self._adapter and self._adapter.active):
            return
        with self._guarded():
            self.due = False
            place = window.place
            lit = tuple(replace(each, countdown=None) for each in view.highlights)
            shown = (look, place.size, replace(view, glide=None, hands=None, highlights=lit))
            if shown != self._shown or self._results:
                results = list(dict.fromkeys(text for _, text in self._results))
                self._shown = shown
                self._results = []
                self._snapshot = self._tree.snapshot(named(), renderer, look.size, results)
                self._adapter.publish(self._snapshot, place.width / look.size[0])
            self._adapter.place(place, bool(pygame.key.get_focused()))

    def reader_speaks(self, now: float) -> bool:
        """A reader speaks only for the window that has the keyboard, and only from a sound tree."""
        if not (self._snapshot and pygame.key.get_focused()):
            return False
        if now >= self._ask_at:
            self._reader = False
            self._ask_at = now + _ASK_AGAIN_SECONDS
            with self._guarded():
                self._reader = reader_is_running()
        return self._reader

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """After a fault the game's own voice speaks, and the next view is tried afresh."""
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in AccessKit is not an Exception.
            self._snapshot = None
            if not self._faulted:
                self._faulted = True
                fault = RuntimeError("the accessibility tree failed")
                fault.__cause__ = error
                self._record_fault(fault)
