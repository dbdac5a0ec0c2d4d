"""With scanning off, a head or eye pointer aims and the player's switch chooses."""

import math
from collections.abc import Iterable, Sequence

from games.drawing.geometry import Point
from games.drawing.renderer import Renderer
from games.edge.devices import DeviceState
from games.edge.inputs import Input, PointedAndPressed
from games.edge.nodes import Target
from games.runtime.events import (
    DeviceEvent,
    JoystickEvent,
    KeyEvent,
    PointerMotionEvent,
    SoundEvent,
    WindowEvent,
)
from games.settings import definitions as keys
from scanner.events import Dropped
from scanner.options import Filters, Mode
from scanner.presses import Phase, Press, PressFilter

_REACHES_TO_TAKE_OVER = 2
"""After a key or a gamepad has been used, a mere nudge of the mouse must not take Space back."""


class PointAndPress:
    """Takes a switch's presses for the pointer, if that was used after the keys and the gamepad.

    The presses pass the same filters as in scanning. One chooses what was pointed at when it began,
    since pressing often moves the head.
    """

    def __init__(self) -> None:
        self._filter = PressFilter(Filters(0, 0, 0, math.inf))
        self._acts_at = Phase.HELD
        self._is_aiming = False
        self._left_at: Point | None = None
        """Where the pointer was when something else was last used."""
        self._down: dict[str, int] = {}
        """The inputs that are pressing for the pointer, each with its switch."""
        self._aims: dict[int, Target | None] = {}
        self._chosen: list[Input] = []

    def deadline(self, now: float) -> float:
        return self._filter.deadline(now) or math.inf

    def take_presses(
        self,
        events: Sequence[DeviceEvent],
        state: DeviceState,
        at: Point | None,
        renderer: Renderer,
        now: float,
    ) -> Sequence[DeviceEvent]:
        """Return the other events. The pointer was `at` this point before any of them."""
        switches = _switches(state)
        if not (switches or self._down):
            return events
        options = state.settings.scan_options()
        self._filter.filters = options.filters
        self._acts_at = Phase.RELEASED if options.act_on_release else Phase.HELD
        if WindowEvent.UNFOCUSED in events:
            for switch in self._down.values():
                self._filter.cancel(switch)
            self._down.clear()
        others = []
        for event in events:
            match event:
                case PointerMotionEvent(point, touch=False):
                    at = point
                    self._pointer_moved(point, renderer)
                case KeyEvent() | JoystickEvent() | SoundEvent() if self._take(
                    event, switches, at, renderer, now
                ):
                    continue
            others.append(event)
        return others

    def choices(self, now: float) -> list[Input]:
        self._follow(self._filter.advance(now))
        chosen = self._chosen
        self._chosen = []
        return chosen

    def _pointer_moved(self, point: Point, renderer: Renderer) -> None:
        far_enough = _REACHES_TO_TAKE_OVER * renderer.reach
        if self._left_at is None or math.dist(point, self._left_at) > far_enough:
            self._is_aiming = True

    def _take(
        self,
        event: KeyEvent | JoystickEvent | SoundEvent,
        switches: dict[str, int],
        at: Point | None,
        renderer: Renderer,
        now: float,
    ) -> bool:
        """Return whether the event was a press for the pointer."""
        self._follow(self._filter.advance(now))
        if not event.closed:
            released = self._down.pop(event.name, None)
            if released:
                self._follow(self._filter.up(released, now))
            return bool(released)
        switch = switches.get(event.name)
        if switch and at and self._is_aiming:
            self._down[event.name] = switch
            reports = self._filter.down(switch, now, lockable=True)
            if Press(switch, Phase.DOWN, now) in reports:
                self._aims[switch] = renderer.target_at(at)
            self._follow(reports)
            return True
        if not switch:
            self._is_aiming = False
            self._left_at = at
        return False

    def _follow(self, reports: Iterable[Press | Dropped]) -> None:
        for report in reports:
            if isinstance(report, Press) and report.phase is self._acts_at:
                self._filter.selected(report.switch, report.at)
                self._chosen.append(PointedAndPressed(report.switch, self._aims[report.switch]))


def _switches(state: DeviceState) -> dict[str, int]:
    """The inputs that may press for the pointer now, each with its switch."""
    settings = state.settings
    if settings.mode is not Mode.OFF or settings.by_ear or state.typing:
        return {}
    # A former switch must still be able to bring the scan back.
    if state.former_switches or state.capture.takes_switches:
        return {}
    return {name: switch for switch in (1, 2) for name in settings[keys.SWITCHES[switch]]}
