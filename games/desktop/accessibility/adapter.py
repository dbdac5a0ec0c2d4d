"""Gives a snapshot to AccessKit, which gives it to the system."""

import sys
from collections import deque
from functools import partial
from typing import Any

import accesskit

from games.desktop.accessibility.system import pixels_to_a_point
from games.drawing.geometry import Rect
from games.runtime.accessibility_tree import ElementKind, Snapshot

_ROLES = {
    ElementKind.WINDOW: accesskit.Role.WINDOW,
    ElementKind.GROUP: accesskit.Role.GROUP,
    ElementKind.TITLE: accesskit.Role.HEADING,
    ElementKind.HEADING: accesskit.Role.HEADING,
    ElementKind.TEXT: accesskit.Role.LABEL,
    ElementKind.BUTTON: accesskit.Role.BUTTON,
    ElementKind.NEWS: accesskit.Role.LABEL,
}
_LEVELS = {ElementKind.TITLE: 1, ElementKind.HEADING: 2}
_WINDOWS = sys.platform == "win32"
_MACOS = sys.platform == "darwin"


class Adapter:
    """AccessKit's adapter for one window, with its callbacks turned into queues to be polled."""

    def __init__(self, window: object) -> None:
        """`window` is the system's handle. On Windows and macOS it must still be hidden."""
        self.active = False
        """A client has asked for the tree."""
        self._changes: deque[bool] = deque()
        self._requests: deque[Any] = deque()
        self._placed: tuple[Rect, bool] | None = None
        # AccessKit calls these on its own thread while it holds a lock. They run no Python code,
        # so that thread cannot be paused in one while the main thread waits for the lock.
        activated = partial(self._changes.append, True)
        deactivated = partial(self._changes.append, False)
        acted = self._requests.append
        if _WINDOWS:
            self._adapter = accesskit.windows.SubclassingAdapter(window, activated, acted)
        elif _MACOS:
            # SDL gives the keyboard to its window, not to the view inside it.
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(window, activated, acted)
        else:
            self._adapter = accesskit.unix.Adapter(activated, acted, deactivated)

    def take_activation(self) -> bool:
        """Whether a client has newly asked for the tree, and is now waiting for it."""
        changed = bool(self._changes)
        while self._changes:
            self.active = self._changes.popleft()
            self._placed = None
        return changed and self.active

    def take_clicks(self) -> list[int]:
        requests = [self._requests.popleft() for _ in range(len(self._requests))]
        return [each.target for each in requests if each.action == accesskit.Action.CLICK]

    def publish(self, snapshot: Snapshot, scale: float) -> None:
        """`scale` is the window's size over that of the canvas."""
        if _MACOS:
            scale *= pixels_to_a_point()
        # It is built here because an exception inside AccessKit's call would end the process.
        update = tree_update(snapshot, scale, live=_WINDOWS or _MACOS)
        if not self._changes:
            _raise(self._adapter.update_if_active(lambda: update))

    def place(self, window: Rect, focused: bool) -> None:
        """Say where the window is on the screen, and whether it has the keyboard."""
        if _WINDOWS or self._changes or self._placed == (window, focused):
            return
        self._placed = (window, focused)
        if _MACOS:
            _raise(self._adapter.update_view_focus_state(focused))
        else:
            self._adapter.set_root_window_bounds(_bounds(window, 1), _bounds(window, 1))
            self._adapter.update_window_focus_state(focused)


def tree_update(snapshot: Snapshot, scale: float, live: bool) -> Any:
    """The snapshot as AccessKit's nodes.

    With `live`, results are announced by a live region. Orca 43 ignores those, so otherwise they
    become the description of whatever has the focus.
    """
    update = accesskit.TreeUpdate(snapshot.focus)
    update.tree = accesskit.Tree(snapshot.root)
    for number, element in snapshot.elements.items():
        node = accesskit.Node(_ROLES[element.kind])
        node.set_bounds(_bounds(element.rect, scale))
        node.set_children(snapshot.children[number])
        if element.kind in (ElementKind.TEXT, ElementKind.NEWS):
            node.set_value(element.name)
        elif element.name:
            node.set_label(element.name)
        if element.kind in _LEVELS:
            node.set_level(_LEVELS[element.kind])
        if element.target is not None:
            node.add_action(accesskit.Action.CLICK)
        if live and element.kind is ElementKind.NEWS:
            node.set_live(accesskit.Live.POLITE)
        if not live and number == snapshot.focus and snapshot.announcement:
            node.set_description(snapshot.announcement)
        update.nodes.append((number, node))
    return update


def _bounds(rect: Rect, scale: float) -> Any:
    return accesskit.Rect(*(edge * scale for edge in (*rect.topleft, *rect.bottomright)))


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
