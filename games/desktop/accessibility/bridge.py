"""Joins the loop to AccessKit, if this computer has it and there is a window to serve."""

import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from games.desktop.accessibility.system import reader_is_running
from games.drawing.geometry import Rect
from games.runtime.accessibility_tree import Snapshot
from games.runtime.screen_readers import TreeGuard

if TYPE_CHECKING:
    from games.desktop.accessibility.adapter import Adapter


class AccessKitBridge:
    """The desktop's `AccessibilityDevice`. While it has no adapter, no client is ever active."""

    def __init__(self, record_fault: Callable[[Exception], object]) -> None:
        self._guarded = TreeGuard(record_fault)
        self._adapter: Adapter | None = None

    def attach(self, window: object) -> None:
        """Serve a new window, given the system's handle for it."""
        self.close()
        with self._guarded(), contextlib.suppress(ImportError):
            from games.desktop.accessibility.adapter import Adapter

            self._adapter = Adapter(window)

    @property
    def active(self) -> bool:
        return self._adapter is not None and self._adapter.active

    def take_activation(self) -> bool:
        return self._adapter is not None and self._adapter.take_activation()

    def take_clicks(self) -> list[int]:
        return self._adapter.take_clicks() if self._adapter else []

    def publish(self, snapshot: Snapshot, scale: float) -> None:
        if self._adapter:
            self._adapter.publish(snapshot, scale)

    def place(self, window: Rect, focused: bool) -> None:
        if self._adapter:
            self._adapter.place(window, focused)

    def reader_is_running(self) -> bool:
        return reader_is_running()

    def close(self) -> None:
        self._adapter = None
