"""Shares the devices' events out among the switches, the keyboard's commands and the pointer."""

import math
from collections.abc import Collection, Sequence

from games.drawing.renderer import Renderer
from games.edge.devices import HELPERS_KEYS, MOVING_KEYS, SELECT_KEYS, Capture, DeviceState
from games.edge.inputs import (
    FileDropped,
    Heard,
    Input,
    Key,
    Outage,
    PointerInput,
    Raw,
    Summoned,
    SwitchDown,
    Typed,
)
from games.rules.places import Spot
from games.runtime.devices import InputDevice, WindowDevice
from games.runtime.events import DeviceEvent, KeyEvent, PointerButtonEvent, TextEvent, WindowEvent
from games.runtime.point_and_press import PointAndPress
from games.runtime.pointer import LEFT_BUTTON, RIGHT_BUTTON, PointerReader
from games.runtime.switch_reader import FocusTaking, SwitchReader
from games.settings.definitions import RECLAIM_FOCUS
from games.settings.input_names import input_name

IDLE_SECONDS = 2 * 3600
"""It is long, because a display that sleeps may lock, and a player who is alone cannot sign in."""
WAKING_SECONDS = 2
_FULL_SCREEN_KEY = "key:f11"
_PlayersAct = SwitchDown | PointerInput | Key | Typed | Raw | Heard


class EventRouter:
    """Turns the events of the keyboard, pointer and joysticks into the controller's inputs.

    A key or click that is bound to a switch does nothing else. The exceptions are "lent" to a
    helper: Space and Return while the keyboard's focus is showing, and a click on a card or button
    while a screen is listening for a new switch.
    """

    def __init__(self, window: WindowDevice, inputs: InputDevice, renderer: Renderer) -> None:
        self.pointer = PointerReader(renderer)
        self._window = window
        self._inputs = inputs
        self._renderer = renderer
        self._switches = SwitchReader()
        self._focus_taking = FocusTaking()
        self._point_and_press = PointAndPress()

    def start_afresh(self, renderer: Renderer) -> None:
        """After a fault, use the new renderer, and tell the restarted controller of any outage."""
        self.pointer = PointerReader(renderer)
        self._renderer = renderer
        self._switches.report_outage_again()

    def poll(self, state: DeviceState, now: float) -> Sequence[DeviceEvent]:
        return self._inputs.poll(state.bound_inputs, now)

    def read(self, events: Sequence[DeviceEvent], state: DeviceState, now: float) -> list[Input]:
        """Call this at every turn, with all the events of one `poll`."""
        pointing = self._point_and_press
        events = pointing.take_presses(events, state, self.pointer.at, self._renderer, now)
        bound = state.bound_inputs
        lent = self._lent_inputs(events, bound, state)
        inputs = [*self._switches.read(events, state, lent), *pointing.choices(now)]
        for event in events:
            if isinstance(event, KeyEvent | PointerButtonEvent) and event.name not in lent:
                is_taken = event.name in bound or _is_captured(event.name, state.capture)
                if is_taken:
                    continue
            if usual := self._do_usual_job(event, state, now):
                inputs.append(usual)
        return inputs + self.pointer.rest(state, now)

    def deadline(self, now: float) -> float:
        """When `read` must next be called, if there are no events."""
        return self._point_and_press.deadline(now)

    def rumble(self, sound: str) -> None:
        if (joystick := self._switches.joystick_in_hand) is not None:
            self._inputs.rumble(joystick, sound)

    def keep_switches_working(self, state: DeviceState, now: float) -> None:
        """Keep a mouse that is a switch inside the window, and win back the focus if it is lost."""
        settings = state.settings
        clicks = any(name.startswith("mouse:") for name in settings.switches())
        self._window.confine_pointer(clicks and not state.away)
        lost = self._switches.outage in (Outage.NO_FOCUS, Outage.MINIMISED)
        allowed = settings[RECLAIM_FOCUS] and not state.paused
        due = self._focus_taking.should_ask(lost, allowed, now)
        pressed = self._switches.take_press_while_minimised()
        if due or (pressed and not state.paused):
            self._window.ask_for_focus()

    def _lent_inputs(
        self, events: Sequence[DeviceEvent], bound: frozenset[str], state: DeviceState
    ) -> Collection[str]:
        """The inputs that a helper is using, which are then neither switches nor learnt as one."""
        uses_keyboard = state.keyboard_in_use
        aimed = {LEFT_BUTTON} if self.pointer.on_target else set()
        for event in events:
            match event:
                case TextEvent(text) if _is_typed(text, state):
                    uses_keyboard = True
                case KeyEvent(name, True, chord) if chord in MOVING_KEYS:
                    if name not in bound and not _is_captured(name, state.capture):
                        uses_keyboard = True
                case PointerButtonEvent(name, True) if self._is_aimed(event):
                    aimed.add(name)
        lent = aimed - bound
        if uses_keyboard:
            lent |= {f"key:{key}" for key in SELECT_KEYS}
        return lent

    def _is_aimed(self, click: PointerButtonEvent) -> bool:
        target = self._renderer.target_at(click.point)
        if click.name == RIGHT_BUTTON:
            return isinstance(target, Spot)
        return click.name == LEFT_BUTTON and target is not None

    def _do_usual_job(self, event: DeviceEvent, state: DeviceState, now: float) -> Input | None:
        """Handle an event that is no switch's."""
        match event:
            case KeyEvent(name, True) if name == _FULL_SCREEN_KEY:
                self._window.toggle_fullscreen()
            case KeyEvent(_, True, chord):
                return Key(chord)
            case TextEvent(text) if _is_typed(text, state):
                return Typed(text)
            case FileDropped():
                return event
            case WindowEvent.FOCUSED | WindowEvent.RESTORED:
                return Summoned()
            case WindowEvent.EXPOSED:
                self._window.stale = True
        return self.pointer.read(event, now)


def _is_captured(name: str, capture: Capture) -> bool:
    """Whether a screen that listens for switches takes this input away from its usual job."""
    return capture is Capture.ALL or (capture is not Capture.NOTHING and name not in HELPERS_KEYS)


def _is_typed(text: str, state: DeviceState) -> bool:
    """Whether somebody meant to type this.

    A switch box types as well: a space, its own key, or a backquote ahead of that key.
    """
    key = input_name(f"key:{text}")
    from_switch = not text.strip() or key == "key:`" or key in state.settings.switches()
    return state.typing and not from_switch


class DisplaySleep:
    """Lets the display sleep after hours without play, and wakes it with no blind choice."""

    def __init__(self, window: WindowDevice, now: float) -> None:
        self._window = window
        self._acted_at = now
        self._may_sleep = False
        self._woken_at = -math.inf

    def follow(self, now: float) -> None:
        if not self._may_sleep and now - self._acted_at >= IDLE_SECONDS:
            self._may_sleep = True
            self._window.keep_display_awake(False)

    def lets_through(self, event: Input, resting: bool, now: float) -> bool:
        """While the picture comes back, drop all that the player does but a press to end a rest."""
        if not isinstance(event, _PlayersAct):
            return True
        self._acted_at = now
        if self._may_sleep:
            self._may_sleep = False
            self._woken_at = now
            self._window.keep_display_awake(True)
        is_waking = 0 <= now - self._woken_at < WAKING_SECONDS
        return not is_waking or (resting and isinstance(event, SwitchDown))
