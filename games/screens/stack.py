"""The owner of the open screens, the stop that each returns to, and notices that wait to open."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple, assert_never

from games.edge.commands import ScreenCommand
from games.edge.devices import Capture
from games.edge.jobs import JobDone
from games.edge.view import Panel
from games.screens.notices import notice
from games.screens.screen import (
    Close,
    CloseOver,
    Moment,
    Open,
    Refresh,
    Requests,
    Screen,
    StackRequest,
    Then,
)
from games.session.requests import LockOut, Rescan, Say, refuse
from games.settings.values import Settings
from games.text.devices import RESTING, RESTING_ON_PAUSE


class _Layer(NamedTuple):
    screen: Screen[Any]
    opened_from: Hashable
    id: Hashable


class ScreenStack:
    def __init__(self) -> None:
        self._layers: list[_Layer] = []
        self._numbers = count(1)
        self._chosen: Hashable = None
        self._problems: list[str] = []

    @property
    def top(self) -> Screen[Any] | None:
        return self._layers[-1].screen if self._layers else None

    @property
    def top_id(self) -> Hashable:
        return self._layers[-1].id if self._layers else None

    @property
    def captures(self) -> Capture:
        return self.top.captures if self.top else Capture.NOTHING

    @property
    def stops_clock(self) -> bool:
        return any(layer.screen.stops_clock for layer in self._layers)

    @property
    def names_stops(self) -> bool:
        return any(layer.screen.names_stops for layer in self._layers)

    @property
    def allows_shortcuts(self) -> bool:
        return all(layer.screen.allows_shortcuts for layer in self._layers)

    @property
    def unlocked(self) -> bool:
        return any(layer.screen.unlocks for layer in self._layers)

    @property
    def step(self) -> tuple[int, int] | None:
        return next((layer.screen.step for layer in self._layers[::-1] if layer.screen.step), None)

    @property
    def paused(self) -> bool:
        return any(layer.screen.pauses for layer in self._layers)

    @property
    def is_away(self) -> bool:
        return bool(self.top and self.top.ignores_switch)

    @property
    def is_free(self) -> bool:
        """Whether something that the player did not ask for may open now."""
        return not self.top or self.top.allows_notices

    @property
    def notice_due(self) -> bool:
        return bool(self._problems) and self.is_free

    @property
    def resting_prompt(self) -> str:
        return RESTING_ON_PAUSE() if self.top and self.top.wakes_to else RESTING()

    def panel(self, settings: Settings) -> Panel | None:
        if not self.top:
            return None
        panel = self.top.panel(settings)
        return replace(panel, step=self.step) if self.step else panel

    def note_chosen(self, key: Hashable) -> None:
        """A screen that opens next returns to this stop."""
        self._chosen = key

    def add_problems(self, problems: Iterable[str]) -> None:
        self._problems += problems

    def open_notice(self) -> Requests:
        problems = self._problems
        self._problems = []
        return [Open(notice(problems)), LockOut()]

    def handle(self, command: ScreenCommand, moment: Moment) -> Requests:
        """Give the command to the topmost screen that takes its type."""
        for screen in (layer.screen for layer in reversed(self._layers)):
            if screen.commands and isinstance(command, screen.commands):
                requests: Requests = screen.handle(command, moment)
                return requests
        raise LookupError(f"no open screen takes {command}")

    def carry_out(self, request: StackRequest, moment: Moment) -> Requests:
        match request:
            case Open(screen, replaces_top):
                if replaces_top:
                    self._chosen = self._layers.pop().opened_from
                self._layers.append(_Layer(screen, self._chosen, screen.key or next(self._numbers)))
                return [Rescan(), *screen.opened(moment)]
            case Close():
                self._chosen = self._layers[-1].opened_from
                return [*self._close_down_to(len(self._layers) - 1), Rescan(self._chosen)]
            case CloseOver(screen):
                screens = [layer.screen for layer in self._layers]
                return self._close_down_to(screens.index(screen) + 1)
            case Refresh():
                return [Rescan(self._chosen)]
            case Then(step):
                return step(moment)
            case _:
                assert_never(request)

    def job_done(self, done: JobDone) -> Requests:
        answers = [request for layer in self._layers for request in layer.screen.job_done(done)]
        told = refuse(done.text) if done.failed else [Say(done.text)] * bool(done.text)
        return [*answers, *told]

    def close_all(self) -> Requests:
        return self._close_down_to(0)

    def _close_down_to(self, depth: int) -> Requests:
        closing = self._layers[depth:]
        self._layers = self._layers[:depth]
        return [request for layer in reversed(closing) for request in layer.screen.closed()]
