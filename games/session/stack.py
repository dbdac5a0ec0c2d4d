"""The screens that are open."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from games.catalogue import Template
from games.edge.devices import Capture
from games.edge.view import Panel
from games.screens.screen import Screen
from games.settings.values import Settings

_RESTING = Template("Resting. Press your switch to wake the highlight.")
_RESTING_ON_PAUSE = Template("Resting. Press your switch to carry on.")


class _Layer(NamedTuple):
    screen: Screen
    opened_from: Hashable
    id: Hashable


class ScreenStack:
    """The open screens, the stop that each returns to, and the problems that wait to be told."""

    def __init__(self) -> None:
        self._layers: list[_Layer] = []
        self._numbers = count(1)
        self.chosen: Hashable = None
        """The key of the stop that was chosen last."""
        self._problems: list[str] = []

    def __iter__(self) -> Iterator[Screen]:
        """From the bottom up."""
        return iter([layer.screen for layer in self._layers])

    @property
    def top(self) -> Screen | None:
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
    def knows_the_player(self) -> bool:
        return not self.top or self.top.knows_the_player

    @property
    def is_free(self) -> bool:
        """Whether something that the player did not ask for may open now."""
        return not self.top or self.top.allows_notices

    @property
    def notice_due(self) -> bool:
        return bool(self._problems) and self.is_free

    @property
    def resting_prompt(self) -> str:
        return _RESTING_ON_PAUSE() if self.top and self.top.wakes_to else _RESTING()

    def panel(self, settings: Settings) -> Panel | None:
        if not self.top:
            return None
        panel = self.top.panel(settings)
        return replace(panel, step=self.step) if self.step else panel

    def note_chosen(self, key: Hashable) -> None:
        """A screen that opens next returns to this stop."""
        self.chosen = key

    def add_problems(self, problems: Iterable[str]) -> None:
        self._problems += problems

    def take_problems(self) -> list[str]:
        problems = self._problems
        self._problems = []
        return problems

    def push(self, screen: Screen, replacing: bool) -> None:
        if replacing:
            self.chosen = self._layers.pop().opened_from
        self._layers.append(_Layer(screen, self.chosen, screen.key or next(self._numbers)))

    def pop(self) -> Screen:
        """Take off the top screen. The stop that opened it counts as chosen again."""
        layer = self._layers.pop()
        self.chosen = layer.opened_from
        return layer.screen

    def pop_above(self, screen: Screen | None) -> list[Screen]:
        """Take off every screen above this one, or all of them. The topmost comes first."""
        screens = list(self)
        depth = screens.index(screen) + 1 if screen else 0
        del self._layers[depth:]
        return screens[depth:][::-1]
